# Dates decide nothing. Each rule has FORCE, and its recipe is $(call keyed,COMMANDS,READS,WRITES).
# That is empty while the rule's key stands: its commands, and the checksums of its prerequisites, of
# its target, and of the further files (or shell patterns) that it READS and WRITES.

KEY = $(WORK)/$(@F).key
cksum = cksum $1 2>/dev/null | sed 's| |:|g; s|:$(HOME_DIR)|:|' || :

# One call serves all rules, until the first of them has work to do.
SURVEYED := $(SOURCE) $(LEDGER) $(PROGRAM) $(WORK)/* $(OUT)/*.html $(OUT)/*.pdf \
    $(TABLES)/*.tsv $(HOME_DIR)po/*.po style/*/* tools/*/* tools/src/*/* \
    build/tools/weave build/tools/headers build/tools/*.o build/tools/*/*.o build/tools/bin/ready build/fonts/ready
SURVEY := $(shell $(call cksum,$(SURVEYED)))
SURVEYED := $(wildcard $(SURVEYED))

sums = $(if $(or $(WORKED),$(filter-out $(SURVEYED),$(wildcard $1))),$(shell $(call cksum,$1)), \
    $(filter $(addprefix %:,$(patsubst $(HOME_DIR)%,%,$(wildcard $1))),$(SURVEY)))

# What is read is summed before the commands run, so an edit meanwhile is seen by the next make.
empty :=
before = $(subst $(empty) ,_,$(strip $(subst $(HOME_DIR),,$1))) \
    $(call sums,$(filter-out FORCE,$^) $2)
stands = $(and $(if $(findstring B,$(firstword -$(MAKEFLAGS))),,asked),$(wildcard $(KEY)), \
    $(call same,$(sort $(file <$(KEY))),$(sort $(key.$@) $(call sums,$@ $1))))

export KEY_BEFORE = $(key.$@)
define keyed
$(eval key.$@ := $$(call before,$$1,$$2))$(if $(call stands,$3),,$(eval WORKED := yes)\
mkdir -p $(dir $(KEY)); rm -f $(KEY)
$1
{ echo "$$KEY_BEFORE"; $(call cksum,$@ $3); } >$(KEY))
endef
