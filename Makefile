# The stages of the build, top to bottom. `make help` lists the targets.
#
#             ┌─ notangle ─ cc ─ run ─▶ tables ─ gnuplot
#   lesson.nw ┤                           │        │      ┌─ pandoc ─▶ HTML ────────┐
#             └─ noweave ─▶ tree ─ translate, fill, check ┤                         ├─ read back
#                                                         └─ pandoc ─ typst ─▶ PDF ─┘

LESSON ?= nqueens.nw
CFLAGS ?= -O2 -march=native
PREFIX ?= /usr/local

all: html pdf ## the lesson as HTML and PDF (the default)

include $(addprefix tools/make/,rules.mk packages.mk pinned.mk tool.mk)

# 1. Read. The source is cleaned and parsed by noweave, and its chunks are checked.

$(eval $(call remember,$(WORK)/source.sum,$$(call checksum,$(SOURCE))))

$(WORK)/stream: $(SOURCE) $(WORK)/source.sum $(TOOL) | $(PINNED)
	$(call stage,read)
	touch $@

# 2. Tangle. The recipes above and below also write code.sum and program.c, but only when their
# content changes, so a prose edit stops here.

$(WORK)/code.sum: $(WORK)/stream ;

$(WORK)/tangled: $(WORK)/code.sum tools/scripts/tangle.sh $(if $(wildcard $(WORK)/program.c),,FORCE)
	tools/scripts/tangle.sh $(WORK)
	touch $@

$(WORK)/program.c: $(WORK)/tangled ;

# 3. Compile.

COMPILE = $(CC) $(WARNINGS) -fopenmp -Itools/include $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
$(eval $(call remember,$(WORK)/compiler,$$(COMPILE)))

$(PROGRAM): $(WORK)/program.c tools/include/record.h $(WORK)/compiler
	$(say) compile $@
	tools/scripts/compile.sh "$$LESSON" $(WORK) $(COMPILE) -o $(NEW) -MMD -MP -MT $@ -MF $(NEW).d \
	    $(call explained,compile)
	mv $(NEW).d $(WORK)/program.d
	mv $(NEW) $@

-include $(WORK)/program.d

# 4. Run, whenever the program or any stored result is not what the last run left.

RESULTS = (LC_ALL=C; cd $(dir $(SOURCE)) && cksum build/work/$(NAME)/records tables/*.tsv 2>&1 || :)

$(WORK)/run.sum: $(PROGRAM) $(TOOL) $(call unless_holds,$(WORK)/run.sum,$(shell $(RESULTS)))
	$(say) run $(PROGRAM)
	$(RM) $@
	$(PROGRAM) tables | head -c 8M >$(NEW) || (echo "$$LESSON:1: the program failed, or printed" \
	    "over 8 MiB; run $(PROGRAM) tables to see where it stops" >&2; exit 1) $(call explained,run)
	mv $(NEW) $(WORK)/records
	$(call stage,store) $(HOME_DIR)tables
	$(RESULTS) >$@

# 5. Draw the figures whose script or tables changed.

$(WORK)/drawn: $(WORK)/tangled $(WORK)/run.sum tools/scripts/draw.sh
	tools/scripts/draw.sh "$$LESSON" $(WORK) $(HOME_DIR)tables $(call explained,draw)
	touch $@

# 6. Weave: translate, check, fill in the values, call pandoc, and read the page back.

$(foreach l,$(LANGUAGES),$(eval \
    $(call remember,$(WORK)/$l.sum,$$(call checksum,$(HOME_DIR)po/$l.po))))

$(LANGUAGES:%=$(WORK)/%.po): $(WORK)/%.po: $(HOME_DIR)po/%.po $(WORK)/%.sum $(TOOL)
	$(TOOL) catalog "$(SHOWN_DIR)po/$*.po" $(WORK) $*.po
	touch $@

VERSIONS := tr $(LANGUAGES) $(LANGUAGES:%=%.draft)
$(eval $(call remember,$(WORK)/style.sum,$$(call checksum,style/*/*)))
WOVEN = $(WORK)/stream $(WORK)/drawn $(WORK)/style.sum $$(call catalogue,$$*) $(FONTS) $(PINNED)
catalogue = $(patsubst %,$(WORK)/%.po,$(filter-out tr,$(basename $1)))
weave = $(call stage,$1) $* "$(SHOWN_DIR)po/$(basename $*).po"

# Where several documents are asked for, their mistakes are looked for first, and so reported once.
SEVERAL := $(or $(word 2,$(MAKECMDGOALS)),$(filter all translations,$(or $(MAKECMDGOALS),all)))
CHECKED = $(if $(SEVERAL),$(WORK)/%.checked)

$(VERSIONS:%=$(WORK)/%.checked): $(WORK)/%.checked: $(WOVEN)
	$(call weave,check)
	touch $@

$(LANGUAGES:%=$(WORK)/%.checked): | $(WORK)/tr.checked

$(VERSIONS:%=$(OUT)/$(NAME).%.html): $(OUT)/$(NAME).%.html: $(WOVEN) | $(CHECKED)
	$(say) weave $@
	$(call weave,screen) $@
	touch $@

# 7. Print. A handout's name does not say which lesson it belongs to, so that is remembered.

$(eval $(call remember,$(OUT)/work/last.lesson,$(NAME)))
print = $(say) print $@; trap 'rm -f $(NEW)' EXIT; $(call weave,$1) $(NEW); mv $(NEW) $@

$(VERSIONS:%=$(OUT)/$(NAME).%.pdf): $(OUT)/$(NAME).%.pdf: $(WOVEN) | $(CHECKED)
	$(call print,print)

$(VERSIONS:%=$(OUT)/handout.%.pdf): $(OUT)/handout.%.pdf: $(WOVEN) $(OUT)/work/last.lesson | $(CHECKED)
	$(call print,handout)

# What to ask for.

html: $(OUT)/$(NAME).tr.html ## the HTML alone
pdf: $(OUT)/$(NAME).tr.pdf ## the PDF alone
handout: $(OUT)/handout.tr.pdf ## a PDF without appendices, answers or code details

documents = $(foreach l,$1,$(OUT)/$(NAME).$l.html $(OUT)/$(NAME).$l.pdf $(OUT)/handout.$l.pdf)
translations: $(call documents,$(LANGUAGES)) ## every document in every language of po/

# Under -j, the audit waits for whatever else was asked for.
audit: | $(filter-out audit clean,$(MAKECMDGOALS))
audit: $(TOOL) $(FONTS) $(PINNED) ## compare the tables and documents with a fresh run
	tools/scripts/audit.sh "$(MAKE)" $(SOURCE)

watch: ## rebuild the HTML on each save (GOAL=pdf for another target)
	tools/scripts/watch.sh $(SOURCE) $(MAKE) --no-print-directory $(or $(GOAL),html)

$(WORK)/messages.pot: $(WORK)/stream $(WORK)/style.sum
	$(call stage,template) $(NEW)
	mv $(NEW) $@

new-language: $(WORK)/messages.pot ## start po/de.po, with L=de
	tools/scripts/catalogues.sh $< $(HOME_DIR)po "$${L:?name the language: make new-language L=de}"

update-po: $(WORK)/messages.pot $(LANGUAGES:%=$(WORK)/%.po) ## bring the catalogues up to date
	tools/scripts/catalogues.sh $< $(HOME_DIR)po

include tools/make/release.mk tests/tests.mk

clean: ## remove what was built; tables/ stays
	rm -rf $(WORK) $(OUT)/work/last.lesson $(if $(HOME_DIR),,$(addprefix build/,tools fonts bench fuzz))
	rm -f $(PROGRAM) $(PROGRAM)-*.tar.gz $(call documents,$(VERSIONS)) \
	    $(foreach l,. $(LANGUAGES:%=.%.),$(OUT)/audit$lhtml $(OUT)/audit$ltsv)
	rmdir $(OUT)/work 2>/dev/null || :

help: ## list the targets
	sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16
	echo 'LESSON=path/to/other.nw builds another lesson; V=1 shows the commands.'

.PHONY: all html pdf handout translations audit watch new-language update-po clean help
