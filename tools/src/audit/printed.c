#include "audit/printed.h"

constexpr int NEIGHBOURS = 8; /* bytes on either side of a value that say which one it is */

struct Search {
    const Document *document;
    GString *text;    /* of the document, as by `bare` */
    GString *inside;  /* for each byte of that, '1' if a number runs on into it */
    const char *last; /* where the latest value was found */
    GHashTable *used; /* the places where values were found */
    GPtrArray
        *lone; /* the Words that have no neighbours to be told by, which are looked for last */
};

/* Letters and digits, decimal marks and percent signs; no space or hyphen, for lines break
 * anywhere. */
const char *printed_bare(const char *text)
{
    return pattern_replace("(?<=\\d)[.,](?=\\d)(*SKIP)(*FAIL)|[^\\p{L}\\p{N}%✓✗]", text, "");
}

typedef struct {
    const Node *value;
    size_t start, end; /* in its run */
    const char *text;
} Word;

static bool stands_alone(const Search *search, const char *at, const Word *word)
{
    const char *inside = search->inside->str + (at - search->text->str);
    return *inside != '1' && inside[strlen(word->text)] != '1';
}

/* `wanted` has the word after `lead` bytes. Two lone words cannot be found at one place. */
static bool finds_from(Search *search, const char *from, const char *wanted, size_t lead,
                       const Word *word)
{
    bool is_lone = text_is(wanted, word->text);
    for (const char *at = from; (at = strstr(at, wanted)); at++) {
        if (!stands_alone(search, at + lead, word) ||
            (is_lone && g_hash_table_contains(search->used, at)))
            continue;
        g_hash_table_add(search->used, (char *)at + lead);
        search->last = at + 1;
        return true;
    }
    return false;
}

static bool finds(Search *search, const char *wanted, size_t lead, const Word *word)
{
    return finds_from(search, search->last, wanted, lead, word) ||
           finds_from(search, search->text->str, wanted, lead, word);
}

static void report_missing(const Word *word)
{
    fault(word->value->place,
          "the document's text lacks \"%s\", the value of {{%s}}, as a number of its own; give it "
          "more "
          "room",
          word->value->text, word->value->value.placeholder->spec);
}

/* Adds the node's text to the run. A | stands wherever the printed text may have another order than
 * the tree: around a formula's parts, a drawing's labels, an image and a note's mark. */
static void gather(const Node *node, GString *run, GPtrArray *words, bool apart)
{
    if (node->kind == IMAGE) {
        g_string_append(run, "|");
        return;
    }
    apart |= node->kind == FORMULA;
    g_string_append(run, apart || node->kind == CALL ? "|" : "");
    if (node->kind == VALUE) {
        GPtrArray *parts = pattern_all("[^\\s/-]+", node->text);
        EACH(Match, part, parts) {
            size_t start = run->len;
            g_string_append(run, printed_bare(part->group[0]));
            g_ptr_array_add(words,
                            KEEP_COPY(Word, node, start, run->len, printed_bare(part->group[0])));
        }
    } else if (node->kind == TEXT || node->kind == EXEMPT || node->kind == COUNT) {
        g_string_append(run, printed_bare(node->text));
    }
    EACH(Node, child, node->children)
        gather(child, run, words, apart || node->kind == DRAWING);
    if (node->kind == FORMULA && node->formula.tag)
        gather(node->formula.tag, run, words, true);
    g_string_append(run, apart ? "|" : "");
}

/* A page can end on one side of a value, so it must be found with the text on the other. */
static void check_run(Search *search, const Node *block)
{
    GString *run = keep_buffer();
    GPtrArray *words = keep_list();
    if (tree_find(block, VALUE)->len)
        gather(block, run, words, false);
    EACH(Word, word, words) {
        const char *start = run->str + word->start, *end = run->str + word->end;
        const char *before = start, *after = end + MIN(strcspn(end, "|"), NEIGHBOURS);
        while (before > run->str && before[-1] != '|' && start - before < NEIGHBOURS)
            before--;
        if (start == end)
            continue;
        if ((before < start && finds(search, text_slice(before, end), start - before, word)) ||
            (after > end && finds(search, text_slice(start, after), 0, word)))
            continue;
        /* It has no neighbours, or a page may have ended on its one known side. */
        if ((before == start && (after == end || word->start)) || *end == '|')
            g_ptr_array_add(search->lone, word);
        else
            report_missing(word);
    }
}

static void check_values(Search *search, const Node *node)
{
    bool is_picture = node->kind == DRAWING && search->document->edition->medium != PAPER;
    if (node->kind == FIELD || is_picture)
        return;
    if (node->message || node->kind == DRAWING || node->kind == CELL ||
        (node->kind == ROW && node->row.has_values))
        check_run(search, node);
    else if (node->kind == CHUNK)
        check_run(search, node->chunk.title);
    else
        EACH(Node, child, node->children)
            check_values(search, child);
}

void printed_add_word(Search *search, const char *word)
{
    GPtrArray *parts = pattern_all("([0-9]+(?:[.,][0-9]+)*)|[^0-9]+", word);
    EACH(Match, part, parts) {
        const char *text = printed_bare(part->group[0]);
        g_string_append(search->text, text);
        for (const char *at = text; *at; at++)
            g_string_append_c(search->inside, *part->group[1] && at > text ? '1' : '0');
    }
}

Search *printed_start(const Document *document)
{
    return KEEP_COPY(Search, document, keep_buffer(), keep_buffer(), .used = keep_set(),
                     .lone = keep_list());
}

void printed_check(Search *search)
{
    const Document *document = search->document;
    search->last = search->text->str;
    check_values(search, document->title);
    check_values(search, document->byline);
    check_values(search, document->root);
    EACH(Node, note, document->notes)
        check_values(search, note);
    EACH(Word, word, search->lone)
        if (!finds(search, word->text, 0, word))
            report_missing(word);
}
