/* A figure's numbers come from the tables, so its script may bring no data of its own. */
#include "check/check.h"

#define SOURCE "(?:\\b(?:s?p(?:lot|lo|l)?|stats|load|call)|,)\\s*(?:(?:for\\s*)?\\[[^]\n]*\\]\\s*)*"

static const struct {
    const char *pattern, *what;
} typed_data[] = {
    {"(?:" GNUPLOT_STRING ")(*SKIP)(*FAIL)|\\$\\w+\\s*<<|\\bset\\s+pr\\w*\\s+\\$",
     "a block of data"},
    {"\\bs?p(?:lot|lo|l)?\\b[^\n;]*?(?<=[tlop,\\]])\\s*(['\"])-\\1\\s*(?![\\s),])|"
     "\\bs?p(?:lot|lo|l)?\\s*(['\"])-\\2",
     "inline data"},
    {SOURCE "['\"]<|\\bsystem\\b|(?:" GNUPLOT_STRING ")(*SKIP)(*FAIL)|`", "a command's output"},
    {"\\b(?:s?plot|stats|load|call)\\s*(?:\\[[^]\n]*\\]\\s*)*['\"][^'\"\n]*/|,\\s*['\"]\\.{0,2}/"
     "\\w",
     "a file outside the tables"},
    {"\\barray\\s+(\\w+)\\s*(?:\\[[^]\n]*\\])?\\s*=\\s*\\[\\s*-?[0-9.].*?"
     "\\bs?plot\\b[^\n;]*(?<![\\w\"'])\\1\\b(?![\"'])",
     "an array of typed numbers"},
};

void scripts_check(Place place, const char *script)
{
    script = pattern_replace("(?:" GNUPLOT_STRING ")(*SKIP)(*FAIL)|#[^\n]*|\\\\\n", script, " ");
    for (size_t i = 0; i < G_N_ELEMENTS(typed_data); i++)
        if (pattern_test(typed_data[i].pattern, script))
            fault(place,
                  "this script plots %s, which no audit sees; record the numbers with CELL, and "
                  "plot their table",
                  typed_data[i].what);
}
