#include "base/template.h"
#include "base/fault.h"
#include "base/file.h"

static const char *line_if_it_holds(const Match *line, void *context)
{
    const Filler *filler = context;
    return filler->holds(filler->context, line->group[1]) ? line->group[2] : "";
}

static void add_base64(GString *out, const char *file)
{
    size_t length;
    const char *bytes = file_read(file, &length);
    g_string_append(out, text_base64(bytes, length));
}

void template_write(const Filler *filler, const char *file)
{
    const char *text = pattern_rewrite("(?m)^\\$if (\\w+)\\$([^\n]*\n)", file_read(file, nullptr),
                                       line_if_it_holds, (Filler *)filler);
    GPtrArray *slots = pattern_all("\\$([a-z]+) ?([\\w./-]*)\\$", text);
    EACH(Match, slot, slots) {
        g_string_append_len(filler->out, text, slot->start - text);
        if (text_is(slot->group[1], "file"))
            template_write(filler, slot->group[2]);
        else if (text_is(slot->group[1], "base"))
            add_base64(filler->out, slot->group[2]);
        else if (!filler->fill(filler->context, slot->group[1], slot->group[2]))
            fault_give_up(file, text_format("nothing fills %s; correct its name", slot->group[0]));
        text = slot->end;
    }
    g_string_append(filler->out, text);
}
