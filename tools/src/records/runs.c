#include "records/runs.h"
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The fields of a record: its kind, its place, and then as record.h prints them. */
enum { KIND, WHERE, NAME, VALUE, WITNESSES = 6 };

/* Their first digits are the same, or they are so close that a carry parts them: 0.999… and 1. */
static bool reals_agree(const char *one, const char *other, int digits)
{
    long double a = strtold(one, nullptr), b = strtold(other, nullptr);
    long double unit = powl(10, floorl(log10l(fmaxl(fabsl(a), fabsl(b)))) - digits + 1);
    return a == b || fabsl(a - b) < unit / 2 || truncl(a / unit) == truncl(b / unit);
}

/* A claim's numbers have no type, so those with a fraction are taken for doubles. */
static bool witnesses_agree(const char *one, const char *other)
{
    const char **a = text_split(one, ", "), **b = text_split(other, ", ");
    for (; *a && *b; a++, b++) {
        bool is_real = strchr(*a, '.') || strchr(*b, '.');
        if (!text_is(*a, *b) && !(is_real && reals_agree(*a, *b, DIGITS_TWO_RUNS_SHARE)))
            return false;
    }
    return !*a && !*b;
}

static bool fields_agree(const char *kind, int index, const char *one, const char *other)
{
    /* Of a call that has several lines, gcc names the first and clang the last. */
    if (text_is(one, other) || index == WHERE)
        return true;
    if (index == WITNESSES && text_is(kind, "claim"))
        return witnesses_agree(one, other);
    if (index == VALUE && text_is(kind, "double"))
        return reals_agree(one, other, DIGITS_TWO_RUNS_SHARE);
    if (index == VALUE && text_is(kind, "float"))
        return reals_agree(one, other, FLT_DIG);
    return index == VALUE && g_str_has_prefix(kind, "measured ");
}

static bool records_agree(const char **one, const char **other)
{
    int i = 0;
    for (; one[i] && other[i]; i++)
        if (!fields_agree(one[KIND], i, one[i], other[i]))
            return false;
    return !one[i] && !other[i];
}

static bool is_cell(const char **field)
{
    return g_strv_length((char **)field) == VALUE + 1;
}

/* What a record says, for a message. */
static const char *said(const char **field)
{
    if (g_strv_length((char **)field) <= NAME)
        return "nothing";
    const char *text =
        is_cell(field) ? field[VALUE] : text_keep(g_strjoinv(" ", (char **)field + NAME));
    return pattern_replace("^(.{80}).+", text_keep(g_utf8_make_valid(text, -1)), "$1…");
}

static void report(const Web *web, const char *row, const char **one, const char **other,
                   OtherRun kind)
{
    const char **known = g_strv_length((char **)one) > NAME ? one : other;
    bool has_place = g_strv_length((char **)known) > NAME;
    bool is_one_cell = is_cell(one) && is_cell(other) && text_is(one[NAME], other[NAME]);
    const char *subject =
        is_one_cell ? text_format("the cell %s.%s", row, one[NAME]) : "this record";
    Place place = web_origin(web, has_place ? known[WHERE] : "")->place;
    switch (kind) {
    case NATIVE_RUN:
        fault(place,
              "two runs of the program disagree: %s is %s in one and %s in the other; look for "
              "memory "
              "that is read before it is set, an address, a race between threads, or the clock. "
              "Record "
              "a timing with MEASURED, and compute from it in the text",
              subject, said(one), said(other));
        break;
    case BROWSER_RUN:
        fault(place,
              "%s is %s here but %s in a browser; there long and size_t have 32 bits, and rand "
              "differs. Use int64_t, and a generator of your own",
              subject, said(one), said(other));
        break;
    }
}

void runs_compare(const Web *web, const char *records, const char *others, OtherRun kind)
{
    if (text_is(records, others))
        return;
    const char **line = text_split(records, "\n"), **other_line = text_split(others, "\n");
    const char *table = "", *key = nullptr;
    while (*line || *other_line) {
        const char **one = text_split(*line ? *line++ : "", "\t");
        const char **other = text_split(*other_line ? *other_line++ : "", "\t");
        if (!records_agree(one, other)) {
            report(web, key ? text_format("%s.%s", table, key) : table, one, other, kind);
            return;
        }
        if (text_is(one[KIND], "row") && g_strv_length((char **)one) > NAME) {
            table = one[NAME];
            key = nullptr;
        } else if (!key && is_cell(one)) {
            key = one[VALUE];
        }
    }
}
