# What every lesson shares: the C tool, the preview's server, and the fonts.

TOOL_CC ?= $(CC)
TOOL_CFLAGS ?= -O2
TOOL_COMPILER := $(if $(call same,$(TOOL_CC),$(CC)),$(COMPILER),$(shell tools/scripts/require.sh compiler $(TOOL_CC)))
WARNINGS := -std=gnu23 -Wall -Wextra -Werror
TOOL := build/tools/weave
TOOL_SOURCES := $(wildcard tools/src/*.c tools/src/*/*.c)
TOOL_HEADERS := $(wildcard tools/src/*/*.h)
TOOL_OBJECTS := $(TOOL_SOURCES:tools/src/%.c=build/tools/%.o)
TOOL_PACKAGES := glib-2.0 icu-i18n libpcre2-8 harfbuzz libcmark-gfm gmp yaml-0.1
TOOL_INCLUDES = -Itools/src $$(pkg-config --cflags $(TOOL_PACKAGES))
TOOL_LIBRARIES = -lcmark-gfm-extensions $$(pkg-config --libs $(TOOL_PACKAGES)) -lgettextpo -lm
TOOL_COMPILE = : $(TOOL_COMPILER); $(TOOL_CC) $(WARNINGS) -Wno-missing-field-initializers $(TOOL_CFLAGS)
SERVER := build/tools/preview
FONTS := build/fonts/ready

SHARED := $(TOOL_OBJECTS) $(TOOL) $(SERVER) $(FONTS)
$(SHARED): private KEY = $@.key
$(SHARED): private MOVABLE :=

# Builds of different lessons may meet here, so each writes under a name of its own.
in_one_step = -o $@.$$PPID; mv $@.$$PPID $@

$(TOOL_OBJECTS): build/tools/%.o: tools/src/%.c $(TOOL_HEADERS) FORCE | $(READY)
	$(call keyed,$(TOOL_COMPILE) $(TOOL_INCLUDES) -c $< $(in_one_step))

# Checking every object's key would slow each build. So they are looked at only if one checksum over
# all that they are made from is not in the tool's own key, or the tool is gone.
TOOL_SUM := $(firstword $(call quick_shell,cksum $(TOOL_SOURCES) $(TOOL_HEADERS) tools/make/tool.mk | cksum))
TOOL_MADE_FROM := : $(TOOL_SUM); $(TOOL_COMPILE)
TOOL_IS_CURRENT = $(and $(wildcard $(TOOL)),$(findstring $(strip $(TOOL_MADE_FROM)) $(firstword $(TOOL_OBJECTS)),$(file <$(TOOL).key)))

$(TOOL): FORCE | $(if $(TOOL_IS_CURRENT),,$(TOOL_OBJECTS))
	$(call keyed,$(say) link $@; $(TOOL_MADE_FROM) $(TOOL_OBJECTS) $(TOOL_LIBRARIES) $(in_one_step))

$(SERVER): tools/preview/preview.c FORCE | $(READY) needs-preview
	$(call keyed,$(TOOL_COMPILE) $< $$(pkg-config --cflags --libs glib-2.0 libmicrohttpd) $(in_one_step))

$(FONTS): tools/scripts/fonts.sh FORCE | $(READY)
	$(call keyed,$(say) subset $(@D); $< $(FONT_DIR) $(MATHS_FONT) $(@D); cksum $< >$@)
