# The checks of the project itself.

TESTS ?= tests
FUZZ_SECONDS ?= 120
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
LIBRARY := $(filter-out tools/main.c,$(wildcard tools/*.c))
NODE_MODULES := tests/browser/node_modules

build/tools/properties: tests/properties.c $(TOOL)
	$(TOOL_COMPILE) $(TOOL_INCLUDES) $< $(LIBRARY:tools/%.c=build/tools/%.o) $(TOOL_LIBRARIES) -o $@

test: all handout translations build/tools/properties | needs-test ## the tests (TESTS=tests/audit.bats for some)
	bats --tap --print-output-on-failure --jobs "$$(nproc)" $(TESTS) | awk '{ print; fflush() } \
	    /^ok.* # skip/ { s++; next } /^ok/ { p++ } /^not ok/ { f++ } \
	    END { printf "%d passed, %d failed, %d skipped\n", p, f, s }'

$(NODE_MODULES): tests/browser/package-lock.json | needs-browser
	(cd $(@D); npm ci --silent)
	touch $@

test-browser: html translations $(NODE_MODULES) ## the HTML, in Chromium
	node --test --test-reporter=spec tests/browser/page.test.js

test-sanitized: | needs-sanitizers ## the tests, under ASan and UBSan
	$(MAKE) test CFLAGS='$(SANITIZE) -march=native' TOOL_CFLAGS='$(SANITIZE)'

fuzz: pdf | needs-sanitizers ## fuzz each parser for FUZZ_SECONDS
	mkdir -p build/fuzz
	clang $(SANITIZE) -fsanitize=fuzzer $(TOOL_INCLUDES) tests/fuzz.c $(LIBRARY) $(TOOL_LIBRARIES) \
	    -o build/fuzz/fuzzer
	tests/fuzz.sh $(WORK) $(FUZZ_SECONDS)

lint: $(WORK)/program.c $(NODE_MODULES) | needs-lint ## formatters, linters and type checkers
	clang-format --dry-run -Werror tools/*.[ch] tests/*.[ch] bench/*.c
	cppcheck --quiet --error-exitcode=1 --enable=warning,portability \
	    --suppress=assertWithSideEffect:tests/properties.c --library=gtk -D'G_GNUC_PRINTF(a,b)=' \
	    -Itools tools tests/*.c bench $<
	shellcheck -x tools/*.sh bench/*.sh tests/*.sh tests/*.bash tests/*.bats .ci/run
	flake8 --max-line-length=100 tools bench
	mypy --strict --ignore-missing-imports --cache-dir=/dev/null tools/*.py bench/*.py
	$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js style tests/browser $(WORK)/*.js

bench: all | needs-bench ## time the counter and the rebuilds beside their peers (PEER=, QUARTO=)
	bench/run.sh

.PHONY: test test-browser test-sanitized fuzz lint bench
