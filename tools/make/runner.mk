# The runner: one file beside the page, with which a browser runs the lesson's program again.
# Where the program cannot have one, WORK/runner/refusal says why, and there is no such file.

RUNNER := $(OUT)/$(NAME).runner.js
REFUSAL := $(WORK)/runner/refusal
RUNNER_SOURCES := tools/scripts/runner.sh tools/scripts/limits.sh $(wildcard tools/runner/*) $(WASI) $(TOOL)

COMPILE_FOR_BROWSER = clang-22 -std=$(file <$(WORK)/standard) $(SEARCHED) $(CPPFLAGS) $(filter -D% -U% -I%,$(CFLAGS))
runner_script = tools/scripts/runner.sh $1 "$$LESSON" $(WORK)

$(REFUSAL): $(WORK)/shown $(WORK)/trapping.records $(WORK)/inputs tools/scripts/compile.sh $(RUNNER_SOURCES) FORCE | needs-runner
	$(call keyed,$(call runner_script,rehearse) $(COMPILE_FOR_BROWSER),$(CODE) $(WORK)/commands $(WORK)/*.out,$(@D)/program.json)

# It knows each page that exists or is asked for with it. A student's edition offers none.
RUNNER_PAGES := $(filter $(call documents,html,$(OWN) $(LANGUAGES)),$(sort $(call edition_file,html,$(OWN)) \
    $(wildcard $(OUT)/*.html) $(GOALS) $(PUBLISHED:%=$(OUT)/%) $(if $(filter translations,$(GOALS)),$(call documents,html,$(LANGUAGES)))))

$(WORK)/runner/bundled: $(REFUSAL) $(RUNNER_PAGES) $(WORK)/records $(RUNNER_SOURCES) FORCE
	$(call keyed,$(call runner_script,bundle) $(RUNNER) $(RUNNER_PAGES); touch $@,$(@D)/program.json,$(RUNNER))
	cat $(REFUSAL) >&2
	[[ ! -e $(@D)/unsettled ]] || rm -f $(WORK)/refusal.key

runner: $(WORK)/runner/bundled ## the file with which the page runs its program again
	[[ -s $(WORK)/program.c ]] || echo "$$LESSON:1: there is no program to run; add a root chunk <<NAME.c>>=" >&2
	[[ -e $(RUNNER) ]]

# lesson site installs nothing. It asks for this once, and sets WITH_RUNNER if that went well.
runner-tools: $(if $(call missing,runner),,needs-node $(WASI))
	$(if $(call missing,runner),echo 'these Debian packages are missing: $(call missing,runner)' >&2; exit 1)

published: $(if $(WITH_RUNNER),$(if $(findstring .student.,$(PUBLISHED)),,$(WORK)/runner/bundled))

.PHONY: runner runner-tools
