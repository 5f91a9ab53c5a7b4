/* An author's text reaches Typst only as a string. */
#include "render/typst.h"
#include <string.h>

const char *typst_string(const char *text)
{
    GString *out = g_string_append_c(keep_buffer(), '"');
    for (; *text; text++)
        if (*text == '\n')
            g_string_append(out, "\\n");
        else if (*text == '"' || *text == '\\')
            g_string_append_c(g_string_append_c(out, '\\'), *text);
        else
            g_string_append_c(out, *text);
    return g_string_append_c(out, '"')->str;
}

/* Only a bare string ends in a quote, and the next one can go on inside it. */
void typst_text(Writer *writer, const char *function, const char *text)
{
    GString *raw = writer->out;

    if (!*text)
        return;
    if (!*function && raw->len && raw->str[raw->len - 1] == '"')
        g_string_append(g_string_truncate(raw, raw->len - 1), typst_string(text) + 1);
    else
        writer_print(writer, *function ? "#%s(%s)" : "#%s%s", function, typst_string(text));
}
