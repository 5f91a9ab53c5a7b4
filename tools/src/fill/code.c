/* Sets the program: numbered chunks, highlighted and linked, and the index of identifiers. */
#include "fill/fill.h"
#include "language/locale.h"
#include "language/numerals.h"
#include "noweb/csyntax.h"
#include <string.h>

enum { IN_COMMENT = 1, IN_STRING, A_KEYWORD, A_MEMBER, AN_IDENTIFIER, A_USE };
/* A keyword is also a directive, or the names of the attributes in [[…]]. */
static const char lexer[] =
    C_COMMENT_OR_STRING "|(\\b(?:" C_KEYWORDS ")\\b|#\\s*[a-z]+|(?<=\\[\\[)[\\w:, ]+|\\w+::\\w+)"
                        "|((?:\\.|->)\\w+)|([A-Za-z_]\\w*)|\1([^\1]*)\1";

typedef struct {
    const Document *document;
    GHashTable *shown;       /* chunk name → list of its parts in this edition */
    GHashTable *definitions; /* identifier → chunk */
    GHashTable *tags;        /* the identifiers that name only a struct, union or enum */
    GHashTable *mentions;    /* identifier → list of chunks */
} Linker;

static void note_definitions(Linker *linker, const Chunk *chunk)
{
    g_ptr_array_add(list_at(linker->shown, chunk->name), (Chunk *)chunk);
    GPtrArray *names = csyntax_definitions(chunk->file_scope ? chunk->bare : "");
    g_ptr_array_extend(names, chunk->identifiers, nullptr, nullptr);
    GHashTable *tags = csyntax_tags(names->len ? chunk->bare : "");
    EACH(char, name, names) {
        if (!g_hash_table_contains(tags, name))
            g_hash_table_remove(linker->tags, name);
        else if (!g_hash_table_contains(linker->definitions, name))
            g_hash_table_add(linker->tags, name);
        if (!g_hash_table_contains(linker->definitions, name))
            g_hash_table_insert(linker->definitions, name, (Chunk *)chunk);
    }
}

static const char *anchor(const Chunk *chunk)
{
    return text_format("chunk-%d", chunk->number);
}

/* A title reads ⟨The chunk's name 12⟩. The program's file name is the same in every language. */
static Node *chunk_title(const Document *document, const Chunk *chunk)
{
    Node *title = tree_at(PHRASE, chunk->place);
    Node *name = g_hash_table_lookup(document->chunk_names, chunk->name);
    tree_add_text(title, TEXT, "⟨");
    if (name)
        tree_add(title, name);
    else
        tree_add_text(title, COUNT, chunk->name);
    tree_add_text(title, TEXT, "\u00A0");
    tree_add_text(title, COUNT, text_format("%d", chunk->number));
    tree_add_text(title, TEXT, "⟩");
    return title;
}

/* The chunk that a use names, or nullptr. One that is online alone keeps its name and number on
 * paper. */
static const Chunk *chunk_named(const Linker *linker, const char *name)
{
    const Document *document = linker->document;
    GPtrArray *parts = g_hash_table_lookup(linker->shown, name);
    if (!parts && editions_keeps(document->edition, DETAILS))
        parts = g_hash_table_lookup(document->web->parts, name);
    const Chunk *first = parts && parts->len ? parts->pdata[0] : nullptr;
    return first && first->number ? first : nullptr;
}

static bool has_withheld_part(const Document *document, const char *name)
{
    GPtrArray *parts = g_hash_table_size(document->withheld.chunks)
                           ? g_hash_table_lookup(document->web->parts, name)
                           : nullptr;
    for (unsigned i = 0; parts && i < parts->len; i++)
        if (document_withholds(document, parts->pdata[i]))
            return true;
    return false;
}

static void become_link(const Linker *linker, Node *node, const Chunk *chunk)
{
    tree_become(node, LINK);
    node->link.role = TO_CHUNK;
    node->link.address =
        text_format("#%s", g_hash_table_contains(linker->shown, chunk->name) ? anchor(chunk) : "");
    tree_add(node, chunk_title(linker->document, chunk));
}

/* A hole reads ⟨The chunk's name: left to the reader⟩, after a link to any part that is shown. */
static void become_hole(const Linker *linker, Node *use)
{
    const Document *document = linker->document;
    const char *name = use->use.name;
    Node *title = g_hash_table_lookup(document->chunk_names, name);
    tree_become(use, PHRASE);
    if (g_hash_table_contains(linker->shown, name)) {
        become_link(linker, tree_add(use, tree_node(LINK, use)), chunk_named(linker, name));
        tree_add_text(use, TEXT, " ");
        title = nullptr;
    }
    Node *hole = tree_add(use, tree_node(EMPHASIS, use));
    tree_add_text(hole, TEXT, "⟨");
    if (title) {
        tree_add(hole, title);
        tree_add_text(hole, TEXT, ": ");
    }
    tree_add(hole, document_word(document, "hole"));
    tree_add_text(hole, TEXT, "⟩");
}

static void link_use(const Linker *linker, Node *use)
{
    const char *name = use->use.name;
    const Chunk *chunk = chunk_named(linker, name);
    if (has_withheld_part(linker->document, name)) {
        become_hole(linker, use);
    } else if (chunk) {
        become_link(linker, use, chunk);
    } else if (g_hash_table_contains(linker->document->chunk_names, name) || !use->use.user) {
        fault(use->place,
              "<<%s>> is not shown in this document; correct its name, or move one of the two "
              "into or out of its ::: detail",
              name);
    }
}

/* The chunk that a node shows; nullptr for code that is quoted in prose. */
static const Chunk *chunk_of(const Node *code)
{
    return code->kind == CHUNK ? code->chunk.code : nullptr;
}

static void add_name(const Linker *linker, Node *code, const char *name, const Chunk *home)
{
    GPtrArray *mentions = list_at(linker->mentions, name);
    const Chunk *chunk = chunk_of(code);
    if (chunk && list_last(mentions) != chunk)
        g_ptr_array_add(mentions, (Chunk *)chunk);
    tree_add_text(tree_add_link(code, anchor(home), TO_DEFINITION), TEXT, name);
}

/* Each number in a comment has been marked or accepted, and is exempt. */
static void add_comment_text(Node *code, const char *text, const char *language, Place place)
{
    GPtrArray *numerals = numerals_find(language, text);
    EACH(Numeral, numeral, numerals) {
        if (numeral->is_name)
            continue;
        tree_add_text(code, REMARK, text_slice(text, numeral->start));
        tree_add(code, tree_at(EXEMPT, place))->text = numeral->text;
        text = numeral->start + strlen(numeral->text);
    }
    tree_add_text(code, REMARK, text);
}

static void add_remark(const Linker *linker, Node *code, const Match *token, int lines)
{
    const char *text = pattern_replace("\1([^\1]*)\1", token->group[0], "⟨$1⟩");
    const char *language = linker->document->web->language;
    Place place = place_after(code->source, lines);
    if (!*token->group[IN_COMMENT]) {
        tree_add_text(code, REMARK, text);
        return;
    }
    GPtrArray *exempt = pattern_all("\\{\\{=([^{}]*)\\}\\}", text);
    EACH(Match, match, exempt) {
        add_comment_text(code, text_slice(text, match->start), language, place);
        tree_add(code, tree_at(EXEMPT, place))->text = match->group[1];
        text = match->end;
    }
    add_comment_text(code, text, language, place);
}

/* A variable may have the name of a function elsewhere, or of a struct. `own` are the chunk's. */
static bool is_global(const Linker *linker, GHashTable *own, const char *keyword, const char *name)
{
    return pattern_test("^(?:struct|union|enum)$", keyword) ||
           !(g_hash_table_contains(own, name) || g_hash_table_contains(linker->tags, name));
}

/* Code that is quoted in prose is linked, and not coloured. */
static void add_tokens(const Linker *linker, Node *code, const char *text)
{
    const char *plain = text, *counted = text; /* from here on, nothing has been added yet */
    int lines = 1;
    const Chunk *chunk = chunk_of(code);
    GPtrArray *tokens = pattern_all(lexer, text);
    GHashTable *own = csyntax_variables(chunk ? chunk->bare : "");
    const char *keyword = ""; /* just before the token */
    EACH(Match, token, tokens) {
        const char *const *group = token->group;
        const Chunk *home = g_hash_table_lookup(linker->definitions, group[AN_IDENTIFIER]);
        bool is_name =
            home && home != chunk && (!chunk || is_global(linker, own, keyword, group[0]));
        keyword = group[A_KEYWORD];
        if (!is_name && (!chunk || *group[A_MEMBER] || *group[AN_IDENTIFIER]))
            continue;
        tree_add_text(code, TEXT, text_slice(plain, token->start));
        plain = token->end;
        if (is_name) {
            add_name(linker, code, group[0], home);
        } else if (*group[A_USE]) {
            lines += text_newlines(counted, token->start);
            counted = token->start;
            Node *use = tree_add(code, tree_at(CHUNK_USE, place_after(code->source, lines)));
            use->use.name = group[A_USE];
            use->use.user = chunk;
            link_use(linker, use);
        } else if (*group[A_KEYWORD]) {
            tree_add_text(code, KEYWORD, group[0]);
        } else {
            lines += text_newlines(counted, token->start);
            counted = token->start;
            add_remark(linker, code, token, lines);
        }
    }
    tree_add_text(code, TEXT, plain);
}

/* In C, a word follows another only in a declaration or after a keyword. */
static bool is_command(const Linker *linker, const char *text)
{
    const Match *words =
        pattern_first("^(?!(?:" C_KEYWORDS "|\\w+_t)\\b)([\\w./-]+) +(-*\\w)", text);
    return words && !(g_hash_table_contains(linker->definitions, words->group[1]) &&
                      g_ascii_isalpha(*words->group[2]));
}

static void link_quoted(const Linker *linker, Node *code)
{
    if (is_command(linker, tree_text(code)))
        return;
    GPtrArray *pieces = code->children;
    code->children = keep_list();
    EACH(Node, piece, pieces)
        if (piece->kind == TEXT)
            add_tokens(linker, code, piece->text);
        else
            tree_add(code, piece);
}

static GPtrArray *only_shown(const Linker *linker, GPtrArray *chunks)
{
    GPtrArray *shown = keep_list();
    EACH(Chunk, chunk, chunks) {
        GPtrArray *parts = g_hash_table_lookup(linker->shown, chunk->name);
        if (parts && !document_withholds(linker->document, chunk) &&
            (linker->document->edition->medium == PAGE || g_ptr_array_find(parts, chunk, nullptr)))
            g_ptr_array_add(shown, chunk);
    }
    return shown;
}

static void add_numbers(Node *parent, GPtrArray *chunks, const char *first_comma, LinkRole role)
{
    EACH(Chunk, chunk, chunks) {
        tree_add_text(parent, TEXT, chunk == chunks->pdata[0] ? first_comma : ", ");
        tree_add_text(tree_add_link(parent, anchor(chunk), role), TEXT,
                      text_format("%d", chunk->number));
    }
}

static void add_relatives(const Linker *linker, Node *links, const char *word, GPtrArray *chunks,
                          LinkRole role)
{
    chunks = only_shown(linker, chunks);
    if (!chunks->len)
        return;
    tree_add_text(links, TEXT, " ");
    tree_add(links, document_word(linker->document, word));
    add_numbers(links, chunks, ":\u00A0", role);
    tree_add_text(links, TEXT, ".");
}

/* The first part has the whole lists; a later one points to the next, and to a sole user. */
static Node *relatives(const Linker *linker, const Chunk *chunk)
{
    const Web *web = linker->document->web;
    GPtrArray *parts = list_at(web->parts, chunk->name), *first = keep_list(), *next = keep_list();
    GPtrArray *users = list_at(web->users, chunk->name);
    if (chunk->part)
        g_ptr_array_add(first, parts->pdata[0]);
    for (unsigned i = chunk->part + 1; i < parts->len && !(chunk->part && next->len); i++)
        g_ptr_array_add(next, parts->pdata[i]);
    Node *links = tree_at(PHRASE, chunk->place);
    add_relatives(linker, links, "defined_in", first, CHUNK_NUMBER);
    add_relatives(linker, links, "continued_in", next, chunk->part ? CHUNK_NUMBER : PART_NUMBER);
    if (!chunk->part || users->len == 1)
        add_relatives(linker, links, "used_in", users, CHUNK_NUMBER);
    return links;
}

static void set_chunk(const Linker *linker, Node *node)
{
    node->anchor = anchor(node->chunk.code);
    node->chunk.title = chunk_title(linker->document, node->chunk.code);
    node->chunk.relatives = relatives(linker, node->chunk.code);
    add_tokens(linker, node, web_chunk_text(node->chunk.code));
}

static int by_key(const void *a, const void *b)
{
    return strcmp((*(Node *const *)a)->entry.sort_key, (*(Node *const *)b)->entry.sort_key);
}

static Node *index_entry(const Linker *linker, const char *identifier, const Chunk *home)
{
    Node *entry = tree_at(ENTRY, home->place), *code = tree_add(entry, tree_node(CODE, entry));
    entry->entry.sort_key = locale_sort_key(linker->document->language, identifier);
    code->code.is_made = true;
    tree_add_text(code, TEXT, identifier);
    GPtrArray *homes = keep_list();
    g_ptr_array_add(homes, (Chunk *)home);
    add_numbers(entry, homes, "\u00A0", HOME_NUMBER);
    add_numbers(entry, list_at(linker->mentions, identifier), ", ", CHUNK_NUMBER);
    return entry;
}

static Node *make_index(const Linker *linker)
{
    Node *index = document_back_matter(linker->document, "index");
    tree_add(tree_add(index, tree_node(PARAGRAPH, index)),
             document_word(linker->document, "index_note"));
    Node *entries = tree_add(index, tree_node(ENTRIES, index));
    GHashTableIter each;
    g_hash_table_iter_init(&each, linker->definitions);
    for (void *identifier, *home; g_hash_table_iter_next(&each, &identifier, &home);)
        tree_add(entries, index_entry(linker, identifier, home));
    g_ptr_array_sort(entries->children, by_key);
    return index;
}

/* A chunk's name that quoted a chunk could hold itself. */
static void link_phrase(const Linker *linker, const Node *phrase, bool is_name)
{
    GPtrArray *nodes = tree_all(phrase);
    EACH(Node, node, nodes)
        if (node->kind == CODE)
            link_quoted(linker, node);
        else if (node->kind == CHUNK_USE && !is_name)
            link_use(linker, node);
        else if (node->kind == CHUNK_USE)
            fault(node->place, "a chunk's name cannot quote a chunk; reword it");
}

void code_link(Document *document)
{
    Linker linker = {document, keep_map(), keep_map(), keep_map(), keep_map()};
    GPtrArray *chunks = tree_find(document->root, CHUNK);
    GPtrArray *calls = tree_find(document->root, CALL);
    EACH(Node, node, chunks)
        note_definitions(&linker, node->chunk.code);
    EACH(Node, node, chunks) {
        link_phrase(&linker, node, true);
        node->children = keep_list();
    }
    link_phrase(&linker, document->root, false);
    link_phrase(&linker, document->title, false);
    link_phrase(&linker, document->byline, false);
    EACH(Node, call, calls)
        if (call->call.note)
            link_phrase(&linker, call->call.note, false);
    EACH(Node, node, chunks)
        set_chunk(&linker, node);
    if (editions_keeps(document->edition, INDEX) &&
        g_hash_table_size(linker.definitions) > 1) /* not main alone */
        tree_add(document->root, make_index(&linker));
}
