# What every lesson shares: the C tool and the fonts.

TOOL_CFLAGS ?= -O2
TOOL := build/tools/lesson
TOOL_OBJECTS := $(patsubst tools/%.c,build/tools/%.o,$(wildcard tools/*.c))
TOOL_INCLUDES = -Itools $$(pkg-config --cflags glib-2.0 icu-i18n libpcre2-8)
TOOL_LIBRARIES = $$(pkg-config --libs glib-2.0 icu-i18n libpcre2-8) -lgettextpo
TOOL_COMPILE = $(CC) $(WARNINGS) $(TOOL_CFLAGS)
$(eval $(call remember,build/tools/compiler,$$(TOOL_COMPILE)))

$(TOOL_OBJECTS): build/tools/%.o: tools/%.c $(wildcard tools/*.h) build/tools/compiler | $(READY)
	$(TOOL_COMPILE) $(TOOL_INCLUDES) -c $< -o $@.$$PPID
	mv $@.$$PPID $@

$(TOOL): $(TOOL_OBJECTS)
	$(say) link $@
	$(TOOL_COMPILE) $^ $(TOOL_LIBRARIES) -o $@.$$PPID
	mv $@.$$PPID $@

FONTS := build/fonts/ready

$(FONTS): tools/fonts.py | $(READY)
	$(say) subset $(@D)
	$(PYTHON) $< $(FONT_DIR) $(@D)
	touch $@
