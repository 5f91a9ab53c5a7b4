# Contents decide what is built, and dates decide nothing. So each rule has FORCE among its
# prerequisites, and its recipe is
#
#     $(call keyed,COMMANDS,INPUTS,OUTPUTS)
#
# The rule reads its prerequisites and the further INPUTS, and writes its target and the further
# OUTPUTS. Those two lists are for files that make cannot name in advance, and may hold the shell's
# wildcards. After COMMANDS have run, the rule's key file records them, with a checksum of each of
# these files. While all of that is still the same, the recipe is empty.

KEY = $(WORK)/$(@F).key

# A command that prints the checksum and the name of each of these files that exists.
checksums = exec cksum $(filter-out FORCE,$1) /dev/null 2>/dev/null

# The lesson's folder is left out of a key, so that a built lesson can be moved.
MOVABLE := $(HOME_DIR)
movable = $(strip $(subst $(MOVABLE),,$1))

key_now = $(call movable,$1 $(call quick_shell,$(call checksums,$^ $2 /dev/null $@ $3)))
is_forced = $(findstring B,$(firstword -$(MAKEFLAGS)))
is_current = $(if $(is_forced),,$(call same,$(file <$(KEY)),$(key_now)))

# The inputs are summed before the commands run, so the next make notices an edit made meanwhile. The
# key is empty while they run, so the next make also notices that they were interrupted.
define run_and_record
[[ -d $(dir $(KEY)) ]] || mkdir -p $(dir $(KEY))
: >$(KEY)
sums=$$($(call checksums,$^ $2)) || :
$1
sums+=" $$($(call checksums,$@ $3))" || :
echo $(call quoted,$(call movable,$1)) "$${sums//'$(MOVABLE)'}" >$(KEY)
endef

keyed = $(if $(is_current),,$(run_and_record))
