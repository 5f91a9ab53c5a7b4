# The stages of the build, top to bottom. `make help` lists the targets.
#
#             ┌─ notangle ─ cc ─ run ─▶ tables ─ gnuplot
#   lesson.nw ┤                           │        │      ┌─ pandoc ─▶ HTML ────────┐
#             └─ noweave ─▶ tree ─ translate, fill, check ┤                         ├─ read back
#                                                         └─ pandoc ─ typst ─▶ PDF ─┘

LESSON ?= nqueens.nw
CFLAGS ?= -O2 -march=native
PREFIX ?= /usr/local

include tools/make/rules.mk
ifneq ($(LOCKED),$(if $(filter-out help watch bench bench-edits,$(or $(MAKECMDGOALS),all)),$(FOLDER),$(LOCKED)))
include tools/make/lock.mk
else

all: html pdf ## the lesson as HTML and PDF (the default)

include $(addprefix tools/make/,keyed.mk packages.mk pinned.mk tool.mk)

# 1. Read. The source is cleaned and parsed by noweave, and its chunks are checked.

READ := $(addprefix $(WORK)/,lesson.nw web.nw roots linked code.sum commands command-lines files)

$(WORK)/stream: $(SOURCE) $(TOOL) FORCE | $(PINNED) $(FONTS)
	$(call keyed,$(call stage,read) $(OWN),,$(READ))

# 2. Tangle. code.sum follows the code alone, so a prose edit stops here.

$(WORK)/program.c: tools/scripts/tangle.sh FORCE | $(WORK)/stream
	$(call keyed,$< $(WORK),$(WORK)/code.sum,$(addprefix $(WORK)/,*.gp *.js src/* includes))

# 3. Compile: the program, and a copy that stops at undefined behaviour. A lesson that has headers of
# its own is preprocessed to see whether they changed.

COMPILE = $(CC) $(WARNINGS) -fopenmp -ffp-contract=off -Itools/include -iquote $${BESIDE}. \
    $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
INCLUDED = $(if $(or $(file <$(WORK)/includes),$(filter -I% -i%,$(CPPFLAGS) $(CFLAGS))), \
    $(shell BESIDE=$(BESIDE); $(COMPILE) -iquote $(WORK)/src -E -P $(WORK)/{program.c,src/*.c} 2>/dev/null | cksum))
compile = $(say) compile $(call shown,$@); : $(INCLUDED); \
    tools/scripts/compile.sh "$$LESSON" $(WORK) $@ $(COMPILE) $(call explained,compile)

$(PROGRAM): $(WORK)/program.c tools/scripts/compile.sh $(wildcard tools/include/*.h) FORCE
	$(call keyed,$(if $(file <$<),$(compile),rm -f $@ $(WORK)/trapping),$(WORK)/src/* $(WORK)/linked,$(WORK)/trapping)

# 4. Run: for the tables, and for each ::: run.

$(WORK)/records: tools/scripts/run.sh FORCE | $(PROGRAM)
	$(call keyed,$(if $(file <$(WORK)/program.c),$(say) run $(call shown,$(PROGRAM));) \
	    $< "$$LESSON" $(WORK) tables 9<&- $(call explained,run),$(WORK)/trapping)

$(WORK)/shown: tools/scripts/run.sh FORCE | $(PROGRAM) $(WORK)/tables.list
	$(call keyed,$< "$$LESSON" $(WORK) commands 9<&- $(call explained,run); touch $@, \
	    $(WORK)/trapping $(WORK)/commands,$(WORK)/*.out)

# The audit starts from nothing, and asks for this while the program runs.
$(WORK)/prepared: | $(PROGRAM)
	$(call stage,prepare) &>/dev/null || :

$(WORK)/tables.list: $(WORK)/records $(TOOL) FORCE
	$(call keyed,$(call stage,store) $(TABLES),,$(TABLES)/*.tsv)

# 5. Draw the figures whose script or tables changed.

$(WORK)/drawn: tools/scripts/draw.sh $(WORK)/records FORCE | $(WORK)/tables.list
	$(call keyed,$< "$$LESSON" $(WORK) $(TABLES) $(call explained,draw); touch $@, \
	    $(WORK)/*.gp $(TABLES)/*.tsv,$(WORK)/*.svg)

# 6. Weave: translate, check, fill in the values, call pandoc, and read the page back.

$(LANGUAGES:%=$(WORK)/%.po): $(WORK)/%.po: $(HOME_DIR)po/%.po $(TOOL) FORCE
	$(call keyed,$(TOOL) catalog "$(SHOWN_DIR)po/$*.po" $(WORK) $*.po)

VERSIONS := $(OWN) $(LANGUAGES) $(LANGUAGES:%=%.draft)
WOVEN = $(addprefix $(WORK)/,stream records shown drawn) $(TOOL) $$(call catalogue,$$*) $(FONTS) FORCE
catalogue = $(patsubst %,$(WORK)/%.po,$(filter-out $(OWN),$(basename $1)))
weave = PREVIEW=$(PREVIEW) LANGUAGES='$(OWN) $(sort $(LANGUAGES))' $(call stage,$1) $* "$(SHOWN_DIR)po/$(basename $*).po"
ATTACHED = $(if $(file <$(WORK)/files),$(shell (cd $(BESIDE). && xargs -d '\n' cksum --) <$(WORK)/files 2>&1 | cksum))
woven = $(call keyed,: $(PINS) $(ATTACHED); $1,style/* $(HOME_DIR)*.h $(addprefix $(WORK)/,lesson.nw *.svg *.out),$(LEDGER))

# Where several documents are asked for, their mistakes are looked for first, and so reported once.
SEVERAL := $(or $(word 2,$(MAKECMDGOALS)),$(filter all translations,$(or $(MAKECMDGOALS),all)))
CHECKED = $(if $(SEVERAL),$(WORK)/%.checked)

$(VERSIONS:%=$(WORK)/%.checked): $(WORK)/%.checked: $(WOVEN)
	$(call woven,$(call weave,check); touch $@)

$(LANGUAGES:%=$(WORK)/%.checked): | $(WORK)/$(OWN).checked

$(VERSIONS:%=$(OUT)/$(NAME).%.html): $(OUT)/$(NAME).%.html: $(WOVEN) | $(CHECKED)
	$(call woven,$(say) weave $(call shown,$@); $(call weave,screen) $@)

# 7. Print.

print = $(call woven,$(say) print $(call shown,$@); $(call weave,$1) $(NEW); mv $(NEW) $@)

$(VERSIONS:%=$(OUT)/$(NAME).%.pdf): $(OUT)/$(NAME).%.pdf: $(WOVEN) | $(CHECKED)
	$(call print,print)

$(VERSIONS:%=$(OUT)/handout.%.pdf): $(OUT)/handout.%.pdf: $(WOVEN) | $(CHECKED)
	$(call print,handout)

# What to ask for.

html: $(OUT)/$(NAME).$(OWN).html ## the HTML alone
pdf: $(OUT)/$(NAME).$(OWN).pdf ## the PDF alone
handout: $(OUT)/handout.$(OWN).pdf ## a PDF without appendices, answers or code details

documents = $(foreach l,$1,$(OUT)/$(NAME).$l.html $(OUT)/$(NAME).$l.pdf $(OUT)/handout.$l.pdf)
translations: html $(call documents,$(LANGUAGES)) ## every document in every language of po/

accept: $(WORK)/drawn ## confirm the reworded sentences, once you have read them
	$(call stage,accept)

# The old reports go first, whatever fails after. Under -j, the audit waits for the other goals.
REPORTS := $(foreach l,. $(LANGUAGES:%=.%.),$(OUT)/audit$lhtml $(OUT)/audit$ltsv)
$(if $(filter audit,$(MAKECMDGOALS)),$(shell rm -f $(REPORTS)))
audit: | $(if $(filter audit,$(MAKECMDGOALS)),$(filter-out audit clean,$(MAKECMDGOALS)))
audit: $(TOOL) $(FONTS) $(PINNED) ## compare the tables and documents with a fresh run
	tools/scripts/audit.sh "$(MAKE)" $(SOURCE) $(OWN)

PAGE = $(or $(filter %.html,$(GOAL)),$(OUT)/$(NAME).$(OWN).html)
watch: $(SERVER) ## serve the page, and reload it on each save (PORT=, GOAL=another target)
	exec $< $(or $(PORT),8000) $(PAGE) $(WORK)/files $(SOURCE) $(LEDGER) '$(HOME_DIR)po/*.po' '$(HOME_DIR)*.h' 'style/*/*' \
	    -- $(MAKE) --no-print-directory PREVIEW=1 $(or $(GOAL),html)

new-language: $(WORK)/records $(TOOL) ## start po/de.po, with L=de
	tools/scripts/catalogues.sh $(WORK) $(OWN) "$(SHOWN_DIR)po" "$${L:?name the language: make new-language L=de}"

update-po: $(WORK)/records $(TOOL) $(LANGUAGES:%=$(WORK)/%.po) ## bring the catalogues up to date
	tools/scripts/catalogues.sh $(WORK) $(OWN) "$(SHOWN_DIR)po"

include tools/make/release.mk $(wildcard tests/tests.mk)

clean: ## remove what was built; tables/ stays
	rm -f $(PROGRAM) $(addprefix $(OUT)/,$(strip $(file <$(WORK)/archives))) $(call documents,$(VERSIONS)) $(REPORTS)
	rm -rf $(WORK) $(if $(HOME_DIR),,$(addprefix build/,tools fonts bench fuzz))
	rmdir $(OUT)/work 2>/dev/null || :

help: ## list the targets
	sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16
	echo 'LESSON=path/to/other.nw builds another lesson; V=1 shows the commands.'

.PHONY: all html pdf handout translations accept audit watch new-language update-po clean help
endif
