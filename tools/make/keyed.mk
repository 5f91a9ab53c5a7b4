# Dates decide nothing. Each rule has FORCE, and its recipe is $(call keyed,COMMANDS,READS,WRITES).
# That is empty while the rule's key stands: its commands, and the checksums of its prerequisites, of
# its target, and of the further files that it READS and WRITES. Those may have one * each.

KEY = $(WORK)/$(@F).key

# Gives a word NAME=SUM for each file, with names as `local` has them.
cksum = cksum $1 2>/dev/null | sed -E 's|^(\S+) (\S+) ($(HOME_DIR))?(.*)|\4\n\1.\2|; s|[^\n[:alnum:]./-]|_|g; s|\n|=|' || :
local = $(subst *,%,$(patsubst $(HOME_DIR)%,%,$1))

# Every file that a rule may name is summed once, before any rule runs, so an edit meanwhile is seen
# by the next make. What a rule writes is learnt from its key by the rules that follow it.
learn = $(foreach sum,$1,$(eval sum.$(sum)))$(eval SUMMED += $(foreach sum,$1,$(firstword $(subst =, ,$(sum)))))
SUMMED :=
SURVEYED := $(SOURCE) $(LEDGER) $(PROGRAM) $(WORK)/{,src/}* $(OUT)/*.{html,pdf} $(TABLES)/*.tsv \
    $(HOME_DIR){po/*.po,*.h} style/*/* tools/*/* tools/src/*/* build/tools/{weave,preview,headers,*.o,*/*.o} \
    build/fonts/ready
$(call learn,$(shell $(call cksum,$(SURVEYED))))

relearn = $(if $(wrote.$1),$(eval SUMMED := $(filter-out $(wrote.$1),$(SUMMED))) \
    $(call learn,$(filter-out :% $(key.$1),$(file <$(key_of.$1))))$(eval wrote.$1 :=))
sums = $(foreach name,$(filter $(call local,$1),$(SUMMED)),$(name)=$(sum.$(name)))

empty :=
before = $(foreach p,$^ $|,$(call relearn,$p)) :$(subst $(empty) ,_,$(strip $(subst $(HOME_DIR),,$1))) \
    $(call sums,$^ $2)
stands = $(and $(if $(findstring B,$(firstword -$(MAKEFLAGS))),,asked), \
    $(call same,$(sort $(file <$(KEY))),$(sort $(key.$@) $(call sums,$@ $1))))

export KEY_BEFORE = $(key.$@)
define keyed
$(eval key.$@ := $$(call before,$$1,$$2))$(if $(call stands,$3),,$(eval wrote.$@ := $(call local,$@ $3))$(eval key_of.$@ := $(KEY))\
[[ -d $(dir $(KEY)) ]] || mkdir -p $(dir $(KEY))
: >$(KEY)
$1
{ echo "$$KEY_BEFORE"; $(call cksum,$@ $3); } >$(KEY))
endef
