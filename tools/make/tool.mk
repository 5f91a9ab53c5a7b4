# What every lesson shares: the C tool and the fonts.

TOOL_CFLAGS ?= -O2
TOOL := build/tools/weave
TOOL_SOURCES := $(wildcard tools/src/*.c tools/src/*/*.c)
TOOL_OBJECTS := $(TOOL_SOURCES:tools/src/%.c=build/tools/%.o)
TOOL_PACKAGES := glib-2.0 icu-i18n libpcre2-8 harfbuzz libcmark-gfm gmp yaml-0.1
TOOL_INCLUDES = -Itools/src $$(pkg-config --cflags $(TOOL_PACKAGES))
TOOL_LIBRARIES = -lcmark-gfm-extensions $$(pkg-config --libs $(TOOL_PACKAGES)) -lgettextpo -lm
TOOL_COMPILE = $(CC) $(WARNINGS) -Wno-missing-field-initializers $(TOOL_CFLAGS)
SERVER := build/tools/preview
FONTS := build/fonts/ready

# Builds of different lessons may meet here, so each writes under a name of its own.
$(TOOL_OBJECTS) $(TOOL) $(SERVER) $(FONTS) build/tools/headers: private KEY = $@.key

build/tools/headers: FORCE
	$(call keyed,cksum tools/src/*/*.h >$@.$$PPID; mv $@.$$PPID $@,tools/src/*.h)

$(TOOL_OBJECTS): build/tools/%.o: tools/src/%.c build/tools/headers FORCE | $(READY)
	$(call keyed,$(TOOL_COMPILE) $(TOOL_INCLUDES) -c $< -o $@.$$PPID; mv $@.$$PPID $@)

$(TOOL): $(TOOL_OBJECTS) FORCE
	$(call keyed,$(say) link $@; \
	    $(TOOL_COMPILE) $(TOOL_OBJECTS) $(TOOL_LIBRARIES) -o $@.$$PPID; mv $@.$$PPID $@)

$(SERVER): tools/preview/preview.c FORCE | $(READY) needs-preview
	$(call keyed,$(TOOL_COMPILE) $< $$(pkg-config --cflags --libs glib-2.0 libmicrohttpd) -o $@.$$PPID; \
	    mv $@.$$PPID $@)

$(FONTS): tools/scripts/fonts.sh FORCE | $(READY)
	$(call keyed,$(say) subset $(@D); $< $(FONT_DIR) $(MATHS_FONT) $(@D); cksum $< >$@)
