# How make behaves, and where a lesson's files are.

SHELL := bash
.SHELLFLAGS := -e -o pipefail -c
MAKEFLAGS += --no-builtin-rules
.DEFAULT_GOAL := all
.ONESHELL:
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: FORCE
ifeq ($(filter-out 0,$(V)),)
.SILENT:
endif

# A path is taken as it was typed. Make would read the $b of a$b as a variable.
override LESSON := $(value LESSON)
export LESSON
export LC_ALL := C.UTF-8
export TZ := UTC
GOALS := $(or $(MAKECMDGOALS),all)

same = $(and $(findstring <$(strip $1)>,<$(strip $2)>),$(findstring <$(strip $2)>,<$(strip $1)>))
quoted = '$(subst ','\'',$1)'
# $(shell …) under plain sh, which starts in half the time of bash. Each build asks a dozen such questions.
quick_shell = $(foreach SHELL,/bin/sh,$(foreach .SHELLFLAGS,-c,$(shell $1)))
say = printf '%-8s %s\n'
shown = "$(SHOWN_DIR)$(1:$(HOME_DIR)%=%)"
stage = $(TOOL) $1 "$$LESSON" $(WORK) '$(BESIDE)'

# After a command: if it fails, its errors are shown among the lesson's other mistakes, and if it
# does not, its warnings are shown as they are.
explained = 2>$(NEW).errors || { $(call stage,explain) $1 $(NEW).errors || rm $(NEW).errors; exit 1; }; \
    cat $(NEW).errors >&2; rm $(NEW).errors

# The compiler's name and version, which count as an input of all that it compiles. The make inside
# the lock has both this and the lesson's place from the make outside.
ifneq ($(filter-out help clean uninstall,$(GOALS)),)
ifneq ($(CC),$(CHECKED_CC))
export COMPILER := $(call quick_shell,exec tools/scripts/require.sh compiler $(CC))
export CHECKED_CC := $(CC)
$(if $(COMPILER),,$(error no compiler to build with))
endif
endif

LOCATED := $(if $(call same,$(LESSON),$(LOCKED_LESSON)),$(LOCATED), \
    $(call quick_shell,exec tools/scripts/locate.sh $(call quoted,$(LESSON))))
SOURCE := $(firstword $(LOCATED))
$(if $(SOURCE),,$(error no lesson to build))
NAME := $(basename $(notdir $(SOURCE)))
# The lesson's own language.
OWN := $(word 2,$(LOCATED))
# Its folder, as make can name it and as its author does.
HOME_DIR := $(patsubst ./,,$(dir $(SOURCE)))
SHOWN_DIR := $${LESSON%$(NAME).nw}
FOLDER := $(abspath $(HOME_DIR).)
# Where its headers, data, images and bibliography are. The audit builds a copy somewhere else.
export BESIDE := $(HOME_DIR)
OUT := $(HOME_DIR)build
WORK := $(OUT)/work/$(NAME)
PROGRAM := $(OUT)/$(NAME)
TABLES := $(HOME_DIR)tables
LEDGER := $(HOME_DIR)$(NAME).claims
LANGUAGES := $(filter-out $(OWN),$(basename $(notdir $(wildcard $(HOME_DIR)po/*.po))))

# A recipe writes here and then renames, so that no file is ever half done.
NEW = $(WORK)/new.$(@F)

# What follows from the rows of editions.mk.
EDITIONS := $(sort $(patsubst edition.%,%,$(filter edition.%,$(.VARIABLES))))
USUAL := $(foreach e,$(EDITIONS),$(if $(filter always,$(word 4,$(edition.$e))),$e))
comma := ,
DECKS := $(foreach e,$(EDITIONS),$(if $(filter slides,$(subst $(comma), ,$(word 2,$(edition.$e)))),$e))

# $(call edition_file,EDITION,VERSION) is its path, and $(call documents,EDITIONS,VERSIONS) those of several.
edition_file = $(OUT)/$(subst %,$2,$(patsubst NAME.%,$(NAME).%,$(firstword $(edition.$1))))
documents = $(foreach v,$2,$(foreach e,$1,$(call edition_file,$e,$v)))
