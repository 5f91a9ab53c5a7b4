# The checks of the project itself.

TESTS ?= tests/lesson tests/tool
BROWSERS ?= chromium firefox
FUZZ_SECONDS ?= 120
SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
LIBRARY := $(filter-out %/main.c,$(TOOL_SOURCES))
OUR_C := $(TOOL_SOURCES) $(wildcard tools/preview/*.c tools/trapping/*.c tools/runner/*.c tests/*/*.c bench/*.c)
NODE_MODULES := tests/browser/node_modules

build/tools/properties: tests/tool/properties.c $(TOOL)
	$(TOOL_COMPILE) $(TOOL_INCLUDES) $< $(LIBRARY:tools/src/%.c=build/tools/%.o) $(TOOL_LIBRARIES) -o $@

$(WORK)/messages.pot: $(WORK)/records $(TOOL) FORCE
	$(call stage,template) $(OWN) '' $@

test: $(USUAL) translations $(REVEAL) $(WASI) build/tools/properties $(SERVER) | needs-test ## the tests (TESTS=tests/tool/audit.bats for some)
	bats --tap --print-output-on-failure --jobs "$$(nproc)" --no-parallelize-within-files $(TESTS) | awk '{ print; fflush() } \
	    /^ok.* # skip/ { s++; next } /^ok/ { p++ } /^not ok/ { f++ } \
	    END { printf "%d passed, %d failed, %d skipped\n", p, f, s }'

$(NODE_MODULES): tests/browser/package-lock.json | needs-node needs-browser
	(cd $(@D); npm ci --silent)
	touch $@

test-browser: $(USUAL) $(call documents,slides-html,$(OWN) $(LANGUAGES)) translations audit $(SERVER) $(NODE_MODULES) | needs-browser ## the HTML, in Chromium and Firefox
	$(MAKE) --no-print-directory runner
	tests/browser/course.sh
	for browser in $(BROWSERS); do ENGINE=$$browser node --test --test-reporter=spec tests/browser/*.test.js; done

VERAPDF_VERSION := 1.31.79

PDFS = $(filter %.pdf,$(call documents,$(EDITIONS),$(OWN) $(LANGUAGES)))
test-pdf: $(PDFS) | needs-pdf ## the PDFs, against PDF/UA-1 (needs conda or veraPDF)
	tools/scripts/pin.sh $(BIN) verapdf $(VERAPDF_VERSION)
	tests/lesson/accessible.sh $(PDFS)

test-office: $(call documents,docx epub,$(OWN) $(LANGUAGES)) | needs-office ## the Word files in LibreOffice, and the e-books in epubcheck
	tests/lesson/office.sh $^

test-sanitized: | needs-sanitizers ## the tests, under ASan and UBSan
	export LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.txt:print_suppressions=0
	$(MAKE) test CFLAGS='$(SANITIZE) -march=native' TOOL_CFLAGS='$(SANITIZE)'

fuzz: html | needs-sanitizers ## fuzz each parser for FUZZ_SECONDS
	mkdir -p build/fuzz
	clang-22 -std=gnu23 -g $(SANITIZE) -fsanitize=fuzzer $(TOOL_INCLUDES) tests/tool/fuzz.c $(LIBRARY) $(TOOL_LIBRARIES) \
	    -Wl,--wrap=fault_stop -o build/fuzz/fuzzer
	tests/tool/fuzz.sh $(WORK) $(FUZZ_SECONDS)

lint: $(WORK)/program.c $(NODE_MODULES) | needs-lint ## formatters, linters and type checkers
	clang-format-22 --dry-run -Werror $(OUR_C) tools/src/*/*.h tests/*/*.h
	printf '%s\n' $(OUR_C) | xargs -P "$$(nproc)" -I {} clang-tidy-22 --quiet {} -- -std=gnu23 $(TOOL_INCLUDES)
	for lesson in nqueens.nw starter/starter.nw; do
	    notangle -R"$$(basename $$lesson .nw).c" $$lesson |
	        $(CC) $(WARNINGS) -O2 -march=native -fopenmp -Itools/include -x c -c - -o /dev/null
	done
	shellcheck -x tools/scripts/*.sh bench/*.sh tests/*/*.sh tests/*.bash tests/*/*.bats .ci/run
	$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js style tools/runner tests/browser $(WORK)/*.js

bench: | $(NODE_MODULES) needs-bench ## time the counter and the rebuilds beside their peers (PEER=, QUARTO=)
	$(MAKE) --no-print-directory all
	bench/run.sh

bench-edits: ## count the seeded false edits that stop the build
	bench/edits.sh

.PHONY: bench-edits test test-browser test-pdf test-office test-sanitized fuzz lint bench
