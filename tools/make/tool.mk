# What every lesson shares: the C tool and the fonts.

TOOL_CFLAGS ?= -O2
TOOL := build/tools/weave
TOOL_SOURCES := $(wildcard tools/src/*.c tools/src/*/*.c)
TOOL_OBJECTS := $(TOOL_SOURCES:tools/src/%.c=build/tools/%.o)
TOOL_PACKAGES := glib-2.0 icu-i18n libpcre2-8 harfbuzz libcmark-gfm
TOOL_INCLUDES = -Itools/src $$(pkg-config --cflags $(TOOL_PACKAGES))
TOOL_LIBRARIES = -lcmark-gfm-extensions $$(pkg-config --libs $(TOOL_PACKAGES)) -lgettextpo -lm
TOOL_COMPILE = $(CC) $(WARNINGS) -Wno-missing-field-initializers $(TOOL_CFLAGS)
$(eval $(call remember,build/tools/compiler,$$(TOOL_COMPILE)))

$(TOOL_OBJECTS): build/tools/%.o: tools/src/%.c $(wildcard tools/src/*/*.h) build/tools/compiler | $(READY)
	mkdir -p $(@D)
	$(TOOL_COMPILE) $(TOOL_INCLUDES) -c $< -o $@.$$PPID
	mv $@.$$PPID $@

$(TOOL): $(TOOL_OBJECTS)
	$(say) link $@
	$(TOOL_COMPILE) $^ $(TOOL_LIBRARIES) -o $@.$$PPID
	mv $@.$$PPID $@

FONTS := build/fonts/ready

$(FONTS): tools/scripts/fonts.sh | $(READY)
	$(say) subset $(@D)
	$< $(FONT_DIR) $(MATHS_FONT) $(@D)
	touch $@
