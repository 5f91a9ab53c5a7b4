#include "language/placeholder.h"
#include <string.h>

static void add_wording(Placeholder *placeholder, const Match *wording)
{
    if (!placeholder->wordings)
        placeholder->wordings = keep_map();
    g_hash_table_insert(placeholder->wordings, (char *)wording->group[1],
                        (char *)wording->group[2]);
}

/* Returns whether the filter is one that changes the number. */
static bool add_scale(Placeholder *placeholder, const char *filter)
{
    if (g_ascii_isdigit(*filter) && !filter[1])
        placeholder->decimals = *filter - '0';
    else if (text_is(filter, "percent"))
        placeholder->percent = true;
    else if (text_is(filter, "scientific"))
        placeholder->scientific = true;
    else if (text_is(filter, "tick"))
        placeholder->tick = true;
    else
        return false;
    return true;
}

static void add_spelling(Placeholder *placeholder, const char *filter)
{
    if (text_is(filter, "words") || text_is(filter, "Words")) {
        placeholder->words = true;
        placeholder->capital = *filter == 'W';
    } else if (text_is(filter, "ordinal")) {
        placeholder->ordinal = true;
    } else if (text_is(filter, "plain")) {
        placeholder->plain = true;
    } else if (text_is(filter, "any")) {
        placeholder->serves_any = true;
    } else {
        if (!placeholder->grammar)
            placeholder->grammar = keep_list();
        g_ptr_array_add(placeholder->grammar, (char *)filter);
    }
}

const Placeholder *placeholder_parse(const char *spec)
{
    const char *bar = spec + strcspn(spec, "|");
    const char *expression = text_slice(spec, bar);
    Placeholder *placeholder =
        KEEP_COPY(Placeholder, spec, expression, expression, expression, .decimals = -1);
    if (!*bar)
        return placeholder;
    for (const char **filter = text_split(bar, "|") + 1; *filter; filter++) {
        const Match *wording = pattern_first("^(zero|one|two|few|many|other)=(.*)", *filter);
        if (wording) {
            add_wording(placeholder, wording);
            continue;
        }
        placeholder->number = text_format("%s|%s", placeholder->number, *filter);
        if (add_scale(placeholder, *filter))
            placeholder->meaning = text_format("%s|%s", placeholder->meaning, *filter);
        else
            add_spelling(placeholder, *filter);
    }
    placeholder->hides_number = placeholder->wordings && !strchr(bar, '#');
    return placeholder;
}
