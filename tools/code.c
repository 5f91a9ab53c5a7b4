/* Sets the program: numbered chunks, highlighted and linked, and the index of identifiers. */
#include "csyntax.h"
#include "spell.h"
#include "weave.h"
#include <string.h>

enum { COMMENT = 1, STRING, KEYWORD, MEMBER, IDENTIFIER, USE };
static const char lexer[] =
    C_COMMENT_OR_STRING "|(\\b(?:" C_KEYWORDS
                        ")\\b|#\\s*[a-z]+)|((?:\\.|->|\\b[0-9])\\w+)|([A-Za-z_]\\w*)|\1([^\1]*)\1";

void code_prepare(Weave *weave)
{
    weave->shown = keep_map();
    weave->definitions = keep_map();
    weave->mentions = keep_map();
    EACH(Block, block, weave->lesson->blocks) {
        if (block->kind != BLOCK_CHUNK || !body_shows(weave, block))
            continue;
        Chunk *chunk = (Chunk *)block->chunk;
        g_ptr_array_add(list_at(weave->shown, chunk->name), chunk);
        GPtrArray *names = csyntax_definitions(chunk->file_scope ? web_chunk_text(chunk) : "");
        g_ptr_array_extend(names, chunk->identifiers, NULL, NULL);
        EACH(char, name, names)
            if (!g_hash_table_contains(weave->definitions, name))
                g_hash_table_insert(weave->definitions, name, chunk);
    }
}

static const char *title(const Weave *weave, const Chunk *chunk)
{
    const Message *name = g_hash_table_lookup(weave->lesson->chunk_names, chunk->name);
    return text_format("⟨%s\u00A0<data class=\"count\">%d</data>⟩",
                       name ? phrase(weave, name)
                            : text_format("<data class=\"count\">%s</data>", chunk->name),
                       chunk->number);
}

const char *code_link(const Weave *weave, const Chunk *chunk)
{
    return text_format("<a href=\"#chunk-%d\" class=\"use\">%s</a>", chunk->number,
                       title(weave, chunk));
}

const char *code_reference(const Weave *weave, const char *name, Place place)
{
    static int depth; /* a chunk's name may quote a chunk */
    GPtrArray *parts = g_hash_table_lookup(weave->shown, name);
    if (!parts || depth > 1) {
        fault(place,
              "<<%s>> is not shown in this document, or is quoted in a chunk's name; move "
              "one of the two into or out of its ::: detail",
              name);
        return "";
    }
    depth++;
    const char *link = code_link(weave, parts->pdata[0]);
    depth--;
    return link;
}

/* The chunk is NULL for code quoted in prose, which is linked and not coloured. */
static const char *token_html(const Weave *weave, const Chunk *chunk, const Match *token)
{
    const char *text = token->group[0];
    const Chunk *home = g_hash_table_lookup(weave->definitions, token->group[IDENTIFIER]);
    if (*token->group[USE])
        return code_reference(weave, token->group[USE], chunk->place);
    if (home && home != chunk) {
        GPtrArray *mentions = list_at(weave->mentions, text);
        if (chunk && list_last(mentions) != chunk)
            g_ptr_array_add(mentions, (Chunk *)chunk);
        return text_format("<a href=\"#chunk-%d\" class=\"name\">%s</a>", home->number, text);
    }
    if (chunk && *token->group[KEYWORD])
        return text_format("<b>%s</b>", text);
    if (chunk && (*token->group[STRING] || *token->group[COMMENT]))
        return text_format("<i>%s</i>", text_html(pattern_replace("\1", text, "")));
    return text_html(text);
}

static const char *highlight(const Weave *weave, const Chunk *chunk, const char *code)
{
    GString *out = keep_buffer();
    GPtrArray *tokens = pattern_all(lexer, code);
    EACH(Match, token, tokens) {
        g_string_append(out, text_html(text_slice(code, token->start)));
        g_string_append(out, token_html(weave, chunk, token));
        code = token->end;
    }
    return g_string_append(out, text_html(code))->str;
}

const char *code_quoted(const Weave *weave, const char *text)
{
    return highlight(weave, NULL, text);
}

/* The numbers of the chunks that this edition shows, as links. */
static const char *numbers(const Weave *weave, GPtrArray *chunks, const char *class)
{
    GString *out = keep_buffer();
    EACH(Chunk, chunk, chunks)
        if (chunk->number && (weave->edition != HANDOUT ||
                              g_ptr_array_find(list_at(weave->shown, chunk->name), chunk, NULL)))
            g_string_append_printf(out, "%s<a href=\"#chunk-%d\" class=\"count%s\">%d</a>",
                                   out->len ? ", " : "", chunk->number, class, chunk->number);
    return out->str;
}

static const char *note(const Weave *weave, const char *word, GPtrArray *chunks, const char *class)
{
    const char *links = numbers(weave, chunks, class);
    return *links ? text_format(" %s:\u00A0%s.", phrase_word(weave, word), links) : "";
}

const char *code_chunk(const void *context, const void *item)
{
    const Weave *weave = context;
    const Chunk *chunk = item;
    const Web *web = weave->lesson->web;
    GPtrArray *parts = list_at(web->parts, chunk->name), *first = keep_list(), *next = keep_list();
    if (chunk->part)
        g_ptr_array_add(first, parts->pdata[0]);
    /* The first part has the whole lists; a later one points to the next, and to a sole user. */
    for (unsigned i = chunk->part + 1; i < parts->len && !(chunk->part && next->len); i++)
        g_ptr_array_add(next, parts->pdata[i]);
    GPtrArray *users = list_at(web->users, chunk->name);
    if (chunk->part && users->len > 1)
        users = keep_list();
    const char *links = text_format("%s%s%s", note(weave, "defined_in", first, ""),
                                    note(weave, "continued_in", next, chunk->part ? "" : " part"),
                                    note(weave, "used_in", users, ""));
    return text_format(
        "<div class=\"chunk\" id=\"chunk-%d\"><p class=\"head\"><span>"
        "<span class=\"title\">%s</span>\u00A0%s</span><span class=\"links\">%s</span>"
        "</p><pre class=\"program\" tabindex=\"0\">%s</pre></div>",
        chunk->number, title(weave, chunk), chunk->part ? "+≡" : "≡", links,
        highlight(weave, chunk, web_chunk_text(chunk)));
}

typedef struct {
    const char *key, *identifier;
} Entry;

static int by_key(const void *a, const void *b)
{
    return strcmp((*(Entry *const *)a)->key, (*(Entry *const *)b)->key);
}

const char *code_index(const Weave *weave)
{
    if (g_hash_table_size(weave->definitions) < 2) /* main alone needs no index */
        return "";
    GPtrArray *entries = keep_list();
    GHashTableIter identifiers;
    g_hash_table_iter_init(&identifiers, weave->definitions);
    for (void *name; g_hash_table_iter_next(&identifiers, &name, NULL);)
        g_ptr_array_add(entries, KEEP_COPY(Entry, spell_sort_key(weave->language, name), name));
    g_ptr_array_sort(entries, by_key);
    GString *out = keep_buffer();
    EACH(Entry, entry, entries) {
        const Chunk *home = g_hash_table_lookup(weave->definitions, entry->identifier);
        const char *uses = numbers(weave, list_at(weave->mentions, entry->identifier), "");
        g_string_append_printf(out,
                               "<li><code class=\"program\">%s</code>\u00A0<a href=\"#chunk-%d\" "
                               "class=\"count home\">%d</a>%s%s</li>\n",
                               text_html(entry->identifier), home->number, home->number,
                               *uses ? ", " : "", uses);
    }
    return out->str;
}
