# How make behaves, and where a lesson's files are.

SHELL := bash
.SHELLFLAGS := -e -o pipefail -c
MAKEFLAGS += --no-builtin-rules
.ONESHELL:
.DELETE_ON_ERROR:
.SECONDEXPANSION:
$(V).SILENT:
.PHONY: FORCE

export LESSON
export LC_ALL := C.UTF-8
export TZ := UTC

same = $(and $(findstring <$(strip $1)>,<$(strip $2)>),$(findstring <$(strip $2)>,<$(strip $1)>))
say = printf '%-8s %s\n'
shown = "$(SHOWN_DIR)$(1:$(HOME_DIR)%=%)"
stage = $(TOOL) $1 "$$LESSON" $(WORK)
# After a command: if it fails, its errors are shown among the lesson's other mistakes.
explained = 2>$(NEW).errors || { $(call stage,explain) $1 $(NEW).errors || rm $(NEW).errors; exit 1; }; \
    rm -f $(NEW).errors
WARNINGS := -std=gnu11 -Wall -Wextra -Werror

# HOME_DIR is the lesson's folder as make can name it, and SHOWN_DIR as its author does. OWN is
# its language, and BESIDE is where its headers, images and bibliography are.
LOCATED := $(if $(call same,$(LESSON),$(LOCKED_LESSON)),$(LOCATED), \
    $(shell tools/scripts/locate.sh '$(subst ','\'',$(value LESSON))'))
SOURCE := $(firstword $(LOCATED))
OWN := $(word 2,$(LOCATED))
$(if $(SOURCE),,$(error no lesson to build))
NAME := $(basename $(notdir $(SOURCE)))
HOME_DIR := $(patsubst ./,,$(dir $(SOURCE)))
SHOWN_DIR := $${LESSON%$(NAME).nw}
OUT := $(HOME_DIR)build
WORK := $(OUT)/work/$(NAME)
PROGRAM := $(OUT)/$(NAME)
export BESIDE := $(HOME_DIR)
TABLES := $(HOME_DIR)tables
LEDGER := $(HOME_DIR)$(NAME).claims
FOLDER := $(abspath $(HOME_DIR).)
LANGUAGES := $(filter-out $(OWN),$(basename $(notdir $(wildcard $(HOME_DIR)po/*.po))))

# A recipe writes here and then renames, so that no file is ever half done.
NEW = $(WORK)/new.$(@F)
