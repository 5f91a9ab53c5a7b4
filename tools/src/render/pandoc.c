#include "render/pandoc.h"
#include "base/fault.h"
#include "base/file.h"
#include "base/program.h"
#include <string.h>

#define BETWEEN "\x1E" /* no lesson holds a control character */

struct Pandoc {
    const char *cache_file;
    const char *version;
    GHashTable *known; /* JSON → text */
    GHashTable *asked; /* JSON → fragment */
    GPtrArray *fragments;
    Running *waiting; /* a pandoc that was started early, or nullptr */
};

/* The cache is pandoc's version, and then JSON and text in turn. */
Pandoc *pandoc_open(const char *cache_file)
{
    Pandoc *pandoc = KEEP_COPY(Pandoc, cache_file, file_read("build/tools/bin/ready", nullptr),
                               keep_map(), keep_map(), keep_list());
    const char **part =
        text_split(file_exists(cache_file) ? file_read(cache_file, nullptr) : "", BETWEEN);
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
static Running *start()
{
    return program_start((const char *[]){PANDOC, "+RTS", "-V0", "-A2m", "-O64m", "-RTS",
                                          "--from=json", "--to=html", "--wrap=none",
                                          "--math-method=mathml", "--data-dir=.", nullptr});
}

void pandoc_start_early(Pandoc *pandoc)
{
    pandoc->waiting = start();
}

static const char *document_of(const char *blocks)
{
    return text_format("{\"pandoc-api-version\":[1,23],\"meta\":{},\"blocks\":[%s]}", blocks);
}

const char *pandoc_run(Pandoc *pandoc)
{
    GString *blocks = keep_buffer();
    static const char between[] = ",{\"t\":\"RawBlock\",\"c\":[\"html\",\"\\u001e\"]},";
    EACH(Fragment, fragment, pandoc->fragments)
        if (!fragment->text)
            g_string_append(g_string_append(blocks, blocks->len ? between : ""), fragment->json);
    if (!blocks->len)
        return "";
    Outcome outcome =
        program_finish(pandoc->waiting ? pandoc->waiting : start(), document_of(blocks->str));
    pandoc->waiting = nullptr;
    if (!outcome.succeeded)
        fault_give_up(PANDOC, *outcome.errors ? outcome.errors : "it failed");
    const char **text = text_split(outcome.output, BETWEEN);
    EACH(Fragment, fragment, pandoc->fragments)
        if (!fragment->text) {
            g_assert(*text);
            fragment->text = g_strstrip((char *)*text++);
        }
    return outcome.errors;
}

void pandoc_close(Pandoc *pandoc)
{
    if (pandoc->waiting)
        program_cancel(pandoc->waiting);
    GString *cache = g_string_append(keep_buffer(), pandoc->version);
    EACH(Fragment, fragment, pandoc->fragments) {
        g_string_append(g_string_append(cache, BETWEEN), fragment->json);
        g_string_append(g_string_append(cache, BETWEEN), fragment->text);
    }
    file_write_scratch(pandoc->cache_file, g_string_append(cache, BETWEEN)->str);
}

const char *pandoc_warnings(const char *json)
{
    return program_finish(start(), document_of(json)).errors;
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
