#include "render/pandoc.h"
#include "base/file.h"
#include "base/pattern.h"
#include <string.h>

#define BETWEEN "\x1E" /* no lesson holds a control character */

struct Pandoc {
    const char *format, *cache_file;
    const char *version;
    GHashTable *known; /* JSON → text */
    GHashTable *asked; /* JSON → fragment */
    GPtrArray *fragments;
};

/* The cache is pandoc's version, and then JSON and text in turn. */
Pandoc *pandoc_open(const char *format, const char *cache_file)
{
    Pandoc *pandoc = KEEP_COPY(Pandoc, format, cache_file, file_read("build/tools/bin/ready", NULL),
                               keep_map(), keep_map(), keep_list());
    const char **part =
        text_split(file_exists(cache_file) ? file_read(cache_file, NULL) : "", BETWEEN);
    if (text_is(*part, pandoc->version))
        for (part++; part[0] && part[1] && part[2]; part += 2)
            g_hash_table_insert(pandoc->known, (char *)part[0], (char *)part[1]);
    return pandoc;
}

const Fragment *pandoc_ask(Pandoc *pandoc, const char *json)
{
    Fragment *fragment = g_hash_table_lookup(pandoc->asked, json);
    if (!fragment) {
        fragment = KEEP_COPY(Fragment, json, g_hash_table_lookup(pandoc->known, json));
        g_hash_table_insert(pandoc->asked, (char *)json, fragment);
        g_ptr_array_add(pandoc->fragments, fragment);
    }
    return fragment;
}

/* For a run this short, Haskell does best with no clock, a small nursery and no full collection. */
#define COMMAND(pandoc)                                                                          \
    (const char *[])                                                                             \
    {                                                                                            \
        "build/tools/bin/pandoc", "+RTS", "-V0", "-A2m", "-O64m", "-RTS", "--from=json", "--to", \
            (pandoc)->format, "--wrap=none", "--math-method=mathml", "--data-dir=.", NULL        \
    }

static const char *document_of(const char *blocks)
{
    return text_format("{\"pandoc-api-version\":[1,23],\"meta\":{},\"blocks\":[%s]}", blocks);
}

void pandoc_run(Pandoc *pandoc)
{
    GString *blocks = keep_buffer();
    EACH(Fragment, fragment, pandoc->fragments)
        if (!fragment->text)
            g_string_append_printf(blocks, "%s%s,{\"t\":\"RawBlock\",\"c\":[\"%s\",\"\\u001e\"]}",
                                   blocks->len ? "," : "", fragment->json, pandoc->format);
    if (!blocks->len)
        return;
    const char **text =
        text_split(file_filtered(COMMAND(pandoc), document_of(blocks->str)), BETWEEN);
    EACH(Fragment, fragment, pandoc->fragments)
        if (!fragment->text) {
            g_assert(text[0] && text[1]);
            fragment->text = g_strstrip((char *)*text++);
        }
}

void pandoc_save(Pandoc *pandoc)
{
    GString *cache = g_string_append(keep_buffer(), pandoc->version);
    EACH(Fragment, fragment, pandoc->fragments)
        g_string_append_printf(cache, BETWEEN "%s" BETWEEN "%s", fragment->json, fragment->text);
    file_write(pandoc->cache_file, g_string_append(cache, BETWEEN)->str);
}

const char *pandoc_warnings(const Pandoc *pandoc, const char *json)
{
    return file_filter(COMMAND(pandoc), document_of(json)).errors;
}

void pandoc_add_string(GString *json, const char *text)
{
    g_string_append_c(json, '"');
    for (; *text; text++)
        if ((unsigned char)*text < ' ')
            g_string_append_printf(json, "\\u%04x", *text);
        else if (*text == '"' || *text == '\\')
            g_string_append_c(g_string_append_c(json, '\\'), *text);
        else
            g_string_append_c(json, *text);
    g_string_append_c(json, '"');
}
