# The stages of the build, top to bottom. `make help` lists the targets.
#
#             ┌─ notangle ─ cc ─ run ─▶ tables ─ gnuplot
#   lesson.nw ┤                           │        │      ┌─ pandoc ─▶ HTML ─┐
#             └─ noweave ─▶ tree ─ translate, check, fill ┤                  ├─ read back
#                                                         └─ Typst ─▶ PDF ───┘

LESSON ?= nqueens.nw
CFLAGS ?= -O2 -march=native
PREFIX ?= /usr/local

include tools/make/editions.mk tools/make/rules.mk
ifneq ($(LOCKED),$(if $(filter-out help watch bench bench-edits,$(GOALS)),$(FOLDER),$(LOCKED)))
include tools/make/lock.mk
else

all: html pdf ## the lesson as HTML and PDF (the default)

include $(addprefix tools/make/,keyed.mk packages.mk pinned.mk tool.mk)

# 1. Read. The source is cleaned and parsed by noweave, and its chunks are checked.

READ := $(addprefix $(WORK)/,lesson.nw web.nw roots linked standard code.sum commands command-lines data shown.files)

# Where a course.yaml may be, with defaults for the front matter.
COURSE = $(patsubst %,$(BESIDE)%/course.yaml,. .. ../.. ../../.. ../../../..)

$(WORK)/stream: $(SOURCE) $(TOOL) FORCE | $(PINNED) $(FONTS)
	$(call keyed,$(call stage,read) $(OWN),$(COURSE),$(READ))

# 2. Tangle. code.sum follows the code alone, so a prose edit stops here.

CODE := $(WORK)/program.c $(WORK)/src/* $(WORK)/standard $(WORK)/linked

$(WORK)/program.c: tools/scripts/tangle.sh FORCE | $(WORK)/stream
	$(call keyed,$< $(WORK),$(WORK)/code.sum,$(addprefix $(WORK)/,*.gp *.js src/* includes))

# What else the program takes: headers, embedded files, data and -D flags. Where there may be any, they
# are looked for each time, and their quick checksum becomes part of the command.

SEARCHED = -Itools/include -iquote $${BESIDE}. --embed-dir=$${BESIDE}.
COMPILE = $(CC) -std=$(file <$(WORK)/standard) -fopenmp -ffp-contract=off $(SEARCHED) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
MAY_HAVE_INPUTS = $(file <$(WORK)/includes)$(file <$(WORK)/data)$(filter -I% -i% -D% -U%,$(CPPFLAGS) $(CFLAGS))
inputs = BESIDE=$(BESIDE); export BESIDE; tools/scripts/inputs.sh $1 $(WORK) $(COMPILE)

$(WORK)/inputs: tools/scripts/inputs.sh $(WORK)/program.c FORCE
	$(call keyed,$(if $(MAY_HAVE_INPUTS),: $(shell $(call inputs,cksum) 2>&1 | cksum); $(call inputs,sha256sum),:) >$@)

# 3. Compile: the program, and a copy that stops at undefined behaviour. make watch sets LESSON_EARLY to the
# name of its page, which is then shown once before that copy has run.

compile = $(say) compile $(call shown,$@); : $(COMPILER); \
    $${LESSON_EARLY:+tools/scripts/early.sh $(WORK) $$LESSON_EARLY} \
    tools/scripts/compile.sh "$$LESSON" $(WORK) $@ $(COMPILE) $(call explained,compile)

$(PROGRAM): $(WORK)/program.c $(WORK)/inputs tools/scripts/compile.sh $(wildcard tools/include/* tools/trapping/*) FORCE
	$(call keyed,$(if $(file <$<),$(compile),rm -f $@ $(WORK)/trapping),$(CODE),$(WORK)/trapping)

# 4. Run both copies side by side, for the tables and for each ::: run. They must agree.

RUN := $(PROGRAM) $(WORK)/inputs tools/scripts/run.sh tools/scripts/limits.sh
run = tools/scripts/run.sh "$$LESSON" $(WORK) $(PROGRAM) $1 9<&- $(call explained,run)
say_run = $(if $(file <$(WORK)/program.c),$(say) run $(call shown,$(PROGRAM));)

$(WORK)/trapping.records: $(RUN) $(TOOL) FORCE
	$(call keyed,$(say_run) $(call run,tables); $(call stage,agree),$(WORK)/trapping)

$(WORK)/shown: $(RUN) FORCE | $(WORK)/tables.list
	$(call keyed,$(call run,commands); touch $@,$(WORK)/trapping $(WORK)/commands,$(WORK)/*.out)

# What MEASURED records is taken from tables/, or if that is out of date, from a run of its own.
measure = $(say) measure $(call shown,$(PROGRAM)); $(call run,alone); \
    $(call stage,measure) $(TABLES) $(call quoted,$(COMPILER) $(filter -O% -m% -f%,$(CFLAGS)))

$(WORK)/records: $(WORK)/trapping.records $(WORK)/inputs $(TOOL) FORCE
	$(call keyed,$(call stage,reuse) $(TABLES); [[ -e $@ ]] || { $(measure); },$(CODE),$(TABLES)/measured.txt)

$(WORK)/tables.list: $(WORK)/records $(TOOL) FORCE
	$(call keyed,$(call stage,store) $(TABLES),,$(TABLES)/*.tsv)

# The audit starts from nothing, and asks for this while the program runs.
$(WORK)/prepared: | $(PROGRAM)
	$(call stage,prepare) &>/dev/null || :

# 5. Draw the figures whose script or tables changed.

$(WORK)/drawn: tools/scripts/draw.sh $(WORK)/records $(TOOL) FORCE | $(WORK)/tables.list
	$(call keyed,$(if $(filter %.gp,$(file <$(WORK)/roots)),$(call stage,plots);) \
	    $< "$$LESSON" $(WORK) $(TABLES) $(call explained,draw); touch $@, \
	    $(WORK)/*.gp $(TABLES)/*.tsv,$(WORK)/*.svg)

# 6. Weave: translate, check, and fill in the values.

$(LANGUAGES:%=$(WORK)/%.po): $(WORK)/%.po: $(HOME_DIR)po/%.po $(TOOL) FORCE
	$(call keyed,$(TOOL) catalog "$(SHOWN_DIR)po/$*.po" $(WORK) '' $*.po)

FINISHED := $(foreach l,$(OWN) $(LANGUAGES),$l $l.student)
VERSIONS := $(FINISHED) $(LANGUAGES:%=%.draft)
STYLE := $(wildcard style/*/*.* style/office/docx/word/*)
WOVEN = $(addprefix $(WORK)/,stream inputs records shown drawn) $$(call catalogue,$$*) \
    tools/make/editions.mk $(TOOL) $(PINNED) $(FONTS) $(STYLE) FORCE
catalogue = $(patsubst %,$(WORK)/%.po,$(filter-out $(OWN),$(basename $1)))
weave = $(call stage,$1) $* "$(SHOWN_DIR)po/$(basename $*).po" '$(PREVIEW)'

# The names of images and bibliographies may hold spaces, so their checksum is part of the command.
ATTACHED = $(if $(file <$(WORK)/shown.files), \
    $(shell (cd $(BESIDE). && xargs -d '\n' cksum --) <$(WORK)/shown.files 2>&1 | cksum))
woven = $(call keyed,: $(ATTACHED); $1,$(addprefix $(WORK)/,lesson.nw *.svg *.out) tools/include/* $(COURSE),$(LEDGER))

# Where several documents are asked for, their mistakes are looked for first, and so reported once.
SEVERAL := $(or $(word 2,$(GOALS)),$(filter all translations slides student published,$(GOALS)))
CHECKED = $(if $(SEVERAL),$(WORK)/%.checked)

$(VERSIONS:%=$(WORK)/%.checked): $(WORK)/%.checked: $(WOVEN)
	$(call woven,$(call weave,check); touch $@)

$(patsubst %,$(WORK)/%.checked,$(filter-out $(OWN) %.draft,$(VERSIONS))): | $(WORK)/$(OWN).checked

# 7. Write each edition of tools/make/editions.mk: a PDF through Typst, and any other through pandoc.

write = $(say) $(if $(filter %.pdf,$@),print,weave) $(call shown,$@); \
    $(call weave,write) $1 $(NEW); mv $(NEW) $@

define edition_rules
$(foreach v,$(VERSIONS),$(call edition_file,$1,$v)): $(call edition_file,$1,%): $$(WOVEN) | $$(CHECKED)
	$$(call woven,$$(call write,$1))

$1: $(call edition_file,$1,$(OWN))
endef
$(foreach e,$(EDITIONS),$(eval $(call edition_rules,$e)))

# What else to ask for.

slides: $(DECKS) ## the lecture's deck, as HTML and PDF
$(filter %.html,$(call documents,$(DECKS),$(VERSIONS))): $(REVEAL)

ASKED := $(USUAL) $(filter $(EDITIONS),$(GOALS)) $(if $(filter slides,$(GOALS)),$(DECKS))
translations: html $(call documents,$(ASKED),$(LANGUAGES)) ## the usual documents, and others named with it, in every language of po/

student: $(call documents,html pdf,$(OWN).student) ## the HTML and the PDF without their answers

accept: $(WORK)/drawn ## confirm reworded sentences and harmless numbers, once you have read them
	$(call stage,accept)

measure: $(WORK)/trapping.records $(TOOL) ## take the timings that MEASURED records again
	grep -q ^measured $< || { echo "$$LESSON: its program has no MEASURED, so there is nothing to measure"; exit; }
	$(measure)
	$(call stage,store) $(TABLES)

# The old reports go first, whatever fails after. Under -j, the audit waits for the other goals.
REPORTS := $(foreach l,. $(patsubst %,.%.,$(filter-out $(OWN),$(FINISHED))),$(OUT)/audit$lhtml $(OUT)/audit$ltsv)
$(if $(filter audit,$(MAKECMDGOALS)),$(shell rm -f $(REPORTS)))
audit: | $(if $(filter audit,$(MAKECMDGOALS)),$(filter-out audit clean,$(MAKECMDGOALS)))
audit: $(TOOL) $(FONTS) $(PINNED) ## compare the tables and documents with a fresh run
	+$(AUDIT)

AUDIT = tools/scripts/audit.sh "$(MAKE)" $(SOURCE) $(OWN) $(foreach e,$(EDITIONS),'$(notdir $(call edition_file,$e,*))')

# lesson site asks for this, and names the documents that it wants. The audit looks at every document
# that exists, so the others are renewed too. It is not repeated while all that it saw is the same.
AUDITED := $(sort $(PUBLISHED:%=$(OUT)/%) $(call documents,html pdf,$(OWN)) \
    $(wildcard $(call documents,$(EDITIONS),$(FINISHED))))

published: $(WORK)/audited
$(WORK)/audited: $(AUDITED) $(addprefix $(WORK)/,stream inputs records) tools/scripts/audit.sh $(TOOL) FORCE
	+$(call keyed,rm -f $(REPORTS); $(AUDIT); touch $@,$(TABLES)/* $(LEDGER) $(HOME_DIR)po/*.po $(COURSE),$(REPORTS))

tool: $(TOOL) $(FONTS)

WATCHED = $(patsubst slides,slides-html,$(or $(GOAL),html))
PAGE = $(or $(filter %.html,$(WATCHED) $(call edition_file,$(WATCHED),$(OWN))),$(call edition_file,html,$(OWN)))
watch: $(SERVER) ## serve the page, and reload it on each save (PORT=, GOAL=slides or another target)
	exec $< $(or $(PORT),8000) $(PAGE) $(WORK)/unchecked.html '$(WORK)/*.files' $(SOURCE) $(LEDGER) $(COURSE) '$(HOME_DIR)po/*.po' 'style/*/*' \
	    -- $(MAKE) --no-print-directory PREVIEW=1 LESSON_EARLY=$(if $(filter %html,$(WATCHED)),$(notdir $(PAGE))) $(WATCHED)

new-language: $(WORK)/records $(TOOL) ## start po/de.po, with L=de
	tools/scripts/catalogues.sh $(WORK) $(OWN) "$(SHOWN_DIR)po" "$${L:?name the language: make new-language L=de}"

update-po: $(WORK)/records $(TOOL) $(LANGUAGES:%=$(WORK)/%.po) ## bring the catalogues up to date
	tools/scripts/catalogues.sh $(WORK) $(OWN) "$(SHOWN_DIR)po"

include tools/make/runner.mk tools/make/release.mk $(wildcard tests/tests.mk)

clean: ## remove what was built; tables/ stays
	rm -f $(PROGRAM) $(RUNNER) $(addprefix $(OUT)/,$(strip $(file <$(WORK)/archives))) $(call documents,$(EDITIONS),$(VERSIONS)) $(REPORTS)
	rm -rf $(WORK) $(if $(HOME_DIR),,$(addprefix build/,tools fonts bench fuzz course))
	rmdir $(OUT)/work 2>/dev/null || :

help: ## list the targets
	sed -nE 's/^(edition\.)?([a-z-]+) *:.*## /\2\t/p' $(MAKEFILE_LIST) | expand -t 16
	echo 'LESSON=path/to/other.nw builds another lesson; V=1 shows the commands.'

.PHONY: all $(EDITIONS) slides translations student accept measure audit published tool watch new-language update-po clean help
endif
