# The checks of the project itself.

TESTS ?= tests/lesson tests/tool
BROWSERS ?= chromium firefox
FUZZ_SECONDS ?= 120
SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
LIBRARY := $(filter-out %/main.c,$(TOOL_SOURCES))
NODE_MODULES := tests/browser/node_modules

build/tools/properties: tests/tool/properties.c $(TOOL)
	$(TOOL_COMPILE) $(TOOL_INCLUDES) $< $(LIBRARY:tools/src/%.c=build/tools/%.o) $(TOOL_LIBRARIES) -o $@

$(WORK)/messages.pot: $(WORK)/records $(TOOL) FORCE
	$(call stage,template) $(OWN) '' $@

test: all handout translations build/tools/properties $(SERVER) | needs-test ## the tests (TESTS=tests/tool/audit.bats for some)
	bats --tap --print-output-on-failure --jobs "$$(nproc)" --no-parallelize-within-files $(TESTS) | awk '{ print; fflush() } \
	    /^ok.* # skip/ { s++; next } /^ok/ { p++ } /^not ok/ { f++ } \
	    END { printf "%d passed, %d failed, %d skipped\n", p, f, s }'

$(NODE_MODULES): tests/browser/package-lock.json | needs-browser
	(cd $(@D); npm ci --silent)
	touch $@

test-browser: all handout translations audit $(SERVER) $(NODE_MODULES) | needs-browser ## the HTML, in Chromium and Firefox
	for browser in $(BROWSERS); do ENGINE=$$browser node --test --test-reporter=spec tests/browser/*.test.js; done

VERAPDF_VERSION := 1.31.79

test-pdf: pdf handout translations | needs-pdf ## the PDFs, against PDF/UA-1 (needs conda or veraPDF)
	tools/scripts/pin.sh $(BIN) verapdf $(VERAPDF_VERSION)
	tests/lesson/accessible.sh $(filter %.pdf,$(call documents,tr $(LANGUAGES)))

test-sanitized: | needs-sanitizers ## the tests, under ASan and UBSan
	export LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.txt:print_suppressions=0
	$(MAKE) test CFLAGS='$(SANITIZE) -march=native' TOOL_CFLAGS='$(SANITIZE)'

fuzz: html | needs-sanitizers ## fuzz each parser for FUZZ_SECONDS
	mkdir -p build/fuzz
	clang -g $(SANITIZE) -fsanitize=fuzzer $(TOOL_INCLUDES) tests/tool/fuzz.c $(LIBRARY) $(TOOL_LIBRARIES) \
	    -Wl,--wrap=fault_stop -o build/fuzz/fuzzer
	tests/tool/fuzz.sh $(WORK) $(FUZZ_SECONDS)

lint: $(WORK)/program.c $(NODE_MODULES) | needs-lint ## formatters, linters and type checkers
	clang-format --dry-run -Werror tools/*/*.c tools/src/*/*.[ch] tests/*/*.[ch] bench/*.c
	cppcheck --quiet --error-exitcode=1 --enable=warning,portability \
	    --suppress=assertWithSideEffect:tests/tool/properties.c --library=gtk -D'G_GNUC_PRINTF(a,b)=' \
	    -Itools/src -Itools/include tools tests/*/*.c bench $<
	shellcheck -x tools/scripts/*.sh bench/*.sh tests/*/*.sh tests/*.bash tests/*/*.bats .ci/run
	$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js style tests/browser $(WORK)/*.js

bench: | $(NODE_MODULES) needs-bench ## time the counter and the rebuilds beside their peers (PEER=, QUARTO=)
	$(MAKE) --no-print-directory all
	bench/run.sh

bench-edits: ## count the seeded false edits that stop the build
	bench/edits.sh

.PHONY: bench-edits test test-browser test-pdf test-sanitized fuzz lint bench
