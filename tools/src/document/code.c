/* Sets the program: numbered chunks, highlighted and linked, and the index of identifiers. */
#include "document/passes.h"
#include "language/locale.h"
#include "noweb/csyntax.h"
#include <string.h>

enum { IN_COMMENT = 1, IN_STRING, A_KEYWORD, A_MEMBER, AN_IDENTIFIER, A_USE };
static const char lexer[] =
    C_COMMENT_OR_STRING "|(\\b(?:" C_KEYWORDS
                        ")\\b|#\\s*[a-z]+)|((?:\\.|->|\\b[0-9])\\w+)|([A-Za-z_]\\w*)|\1([^\1]*)\1";

typedef struct {
    const Document *document;
    GHashTable *shown;       /* chunk name → list of its parts in this edition */
    GHashTable *definitions; /* identifier → chunk */
    GHashTable *tags;        /* the identifiers that name only a struct, union or enum */
    GHashTable *mentions;    /* identifier → list of chunks */
} Linker;

static void learn(Linker *linker, const Chunk *chunk)
{
    g_ptr_array_add(list_at(linker->shown, chunk->name), (Chunk *)chunk);
    GPtrArray *names = csyntax_definitions(chunk->file_scope ? chunk->bare : "");
    g_ptr_array_extend(names, chunk->identifiers, NULL, NULL);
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

/* The program's file name is the same in every language. */
/* ⟨The chunk's name 12⟩ */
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

static void link_use(const Linker *linker, Node *use)
{
    const Document *document = linker->document;
    GPtrArray *shown = g_hash_table_lookup(linker->shown, use->name);
    /* A chunk that is online alone keeps its name and number in print, and has no link. */
    GPtrArray *parts = shown || document->edition != PRINT
                           ? shown
                           : g_hash_table_lookup(document->web->parts, use->name);
    if (parts && parts->len && ((Chunk *)parts->pdata[0])->number) {
        *use = (Node){LINK,
                      use->source,
                      use->place,
                      keep_list(),
                      .text = text_format("#%s", shown ? anchor(parts->pdata[0]) : ""),
                      .name = "use"};
        tree_add(use, chunk_title(document, parts->pdata[0]));
    } else if (g_hash_table_contains(linker->document->chunk_names, use->name) || !use->chunk) {
        fault(use->place,
              "<<%s>> is not shown in this document; correct its name, or move one of the two "
              "into or out of its ::: detail",
              use->name);
    }
}

static void add_name(const Linker *linker, Node *code, const char *name, const Chunk *home)
{
    GPtrArray *mentions = list_at(linker->mentions, name);
    if (code->chunk && list_last(mentions) != code->chunk)
        g_ptr_array_add(mentions, (Chunk *)code->chunk);
    tree_add_text(tree_add_link(code, anchor(home), "name"), TEXT, name);
}

/* A comment may hold an exempt number. */
static void add_remark(Node *code, const Match *token, int lines)
{
    const char *text = pattern_replace("\1([^\1]*)\1", token->group[0], "⟨$1⟩");
    GPtrArray *exempt = pattern_all("\\{\\{=([^{}]*)\\}\\}", *token->group[IN_COMMENT] ? text : "");
    EACH(Match, match, exempt) {
        tree_add_text(code, REMARK, text_slice(text, match->start));
        tree_add(code, tree_at(EXEMPT, place_after(code->source, lines)))->text = match->group[1];
        text = match->end;
    }
    tree_add_text(code, REMARK, text);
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
    GPtrArray *tokens = pattern_all(lexer, text);
    GHashTable *own = csyntax_variables(code->chunk ? code->chunk->bare : "");
    const char *keyword = ""; /* just before the token */
    EACH(Match, token, tokens) {
        const char *const *group = token->group;
        const Chunk *home = g_hash_table_lookup(linker->definitions, group[AN_IDENTIFIER]);
        bool is_name = home && home != code->chunk &&
                       (!code->chunk || is_global(linker, own, keyword, group[0]));
        keyword = group[A_KEYWORD];
        if (!is_name && (!code->chunk || *group[A_MEMBER] || *group[AN_IDENTIFIER]))
            continue;
        tree_add_text(code, TEXT, text_slice(plain, token->start));
        plain = token->end;
        if (is_name) {
            add_name(linker, code, group[0], home);
        } else if (*group[A_USE]) {
            lines += text_newlines(counted, token->start);
            counted = token->start;
            Node *use = tree_add(code, tree_at(CHUNK_USE, place_after(code->source, lines)));
            use->name = group[A_USE];
            use->chunk = code->chunk;
            link_use(linker, use);
        } else if (*group[A_KEYWORD]) {
            tree_add_text(code, KEYWORD, group[0]);
        } else {
            lines += text_newlines(counted, token->start);
            counted = token->start;
            add_remark(code, token, lines);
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
        if (parts && (linker->document->edition == SCREEN || g_ptr_array_find(parts, chunk, NULL)))
            g_ptr_array_add(shown, chunk);
    }
    return shown;
}

static void add_numbers(Node *parent, GPtrArray *chunks, const char *first_comma, const char *role)
{
    EACH(Chunk, chunk, chunks) {
        tree_add_text(parent, TEXT, chunk == chunks->pdata[0] ? first_comma : ", ");
        tree_add_text(tree_add_link(parent, anchor(chunk), role), TEXT,
                      text_format("%d", chunk->number));
    }
}

static void add_relatives(const Linker *linker, Node *links, const char *word, GPtrArray *chunks,
                          const char *role)
{
    chunks = only_shown(linker, chunks);
    if (!chunks->len)
        return;
    tree_add_text(links, TEXT, " ");
    tree_add(links, tree_word(linker->document, word));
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
    add_relatives(linker, links, "defined_in", first, "count");
    add_relatives(linker, links, "continued_in", next, chunk->part ? "count" : "count part");
    if (!chunk->part || users->len == 1)
        add_relatives(linker, links, "used_in", users, "count");
    return links;
}

static void set_chunk(const Linker *linker, Node *node)
{
    node->id = anchor(node->chunk);
    node->label = chunk_title(linker->document, node->chunk);
    node->target = relatives(linker, node->chunk);
    add_tokens(linker, node, web_chunk_text(node->chunk));
}

static int by_key(const void *a, const void *b)
{
    return strcmp((*(Node *const *)a)->data, (*(Node *const *)b)->data);
}

static Node *index_entry(const Linker *linker, const char *identifier, const Chunk *home)
{
    Node *entry = tree_at(ENTRY, home->place), *code = tree_add(entry, tree_node(CODE, entry));
    entry->data = locale_sort_key(linker->document->language, identifier);
    code->name = "program";
    tree_add_text(code, TEXT, identifier);
    GPtrArray *homes = keep_list();
    g_ptr_array_add(homes, (Chunk *)home);
    add_numbers(entry, homes, "\u00A0", "count home");
    add_numbers(entry, list_at(linker->mentions, identifier), ", ", "count");
    return entry;
}

static Node *make_index(const Linker *linker)
{
    Node *index = edition_back_matter(linker->document, "index");
    tree_add(tree_add(index, tree_node(PARAGRAPH, index)),
             tree_word(linker->document, "index_note"));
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
        learn(&linker, node->chunk);
    EACH(Node, node, chunks) {
        link_phrase(&linker, node, true);
        node->children = keep_list();
    }
    link_phrase(&linker, document->root, false);
    link_phrase(&linker, document->title, false);
    link_phrase(&linker, document->byline, false);
    EACH(Node, call, calls)
        if (call->target)
            link_phrase(&linker, call->target, false);
    EACH(Node, node, chunks)
        set_chunk(&linker, node);
    if (document->edition != HANDOUT &&
        g_hash_table_size(linker.definitions) > 1) /* not main alone */
        tree_add(document->root, make_index(&linker));
}
