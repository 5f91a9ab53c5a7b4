#include "check/wording.h"
#include "language/numerals.h"
#include "language/value.h"
#include "records/falsify.h"

/* A leaf as it was typed, whatever its emphasis and wherever its lines broke. */
static const char *typed(const Node *node)
{
    const char *mark = tree_typed_mark(node);
    if (mark)
        return mark;
    return node->kind == BREAK ? " " : node->text;
}

static const char *words_of(GPtrArray *nodes)
{
    GString *words = keep_buffer();
    EACH(Node, node, nodes)
        g_string_append(words, typed(node));
    return text_one_line(pattern_replace("\u00A0", words->str, " "));
}

/* A named claim's test is its predicates. */
static const char *test_of(const Results *results, const Node *claim)
{
    if (claim->claim.test)
        return claim->claim.test->wording;
    GString *test = g_string_append(g_string_append(keep_buffer(), "claim="), claim->claim.name);
    GPtrArray *cases = g_hash_table_lookup(results->claims, claim->claim.name);
    GHashTable *seen = keep_map();
    for (unsigned i = 0; cases && i < cases->len; i++) {
        const char *predicate = ((Case *)cases->pdata[i])->test;
        if (g_hash_table_add(seen, (char *)predicate))
            g_string_append_printf(test, " {%s}", pattern_replace("\\s", predicate, ""));
    }
    return test->str;
}

static bool has_row(GPtrArray *cells, const Cell *wanted)
{
    EACH(Cell, cell, cells)
        if (cell->row == wanted->row)
            return true;
    return false;
}

/* Says which row is named and never quoted, while another of its table is quoted and never named.
 */
static const char *other_row(const Results *results, GPtrArray *nodes)
{
    GPtrArray *named = keep_list(), *quoted = keep_list();
    EACH(Node, node, nodes) {
        const Cell *cell = node->kind == VALUE
                               ? value_cell(results, node->value.placeholder, node->place)
                               : nullptr;
        if (cell && cell->sources)
            g_ptr_array_extend(quoted, cell->sources, nullptr, nullptr);
        else if (cell && cell->row)
            g_ptr_array_add(cell == cell->row->pdata[0] ? named : quoted, (Cell *)cell);
    }
    EACH(Cell, key, named)
        EACH(Cell, cell, quoted)
            if (cell->row && cell->table == key->table && !has_row(named, cell) &&
                !has_row(quoted, key))
                return text_format("this sentence names the row %s.%s, but quotes {{%s}}",
                                   key->table->name, key->value, cell->name);
    return nullptr;
}

static Place first_value(GPtrArray *nodes)
{
    EACH(Node, node, nodes)
        if (node->kind == VALUE)
            return node->place;
    g_assert_not_reached();
}

/* 0.63 beside a percent sign is most likely a share that was meant to be scaled. */
static const char *unscaled_share(const Results *results, GPtrArray *nodes)
{
    const char *words = words_of(nodes);
    EACH(Node, node, nodes) {
        const Cell *cell = node->kind == VALUE
                               ? value_cell(results, node->value.placeholder, node->place)
                               : nullptr;
        if (!cell || !pattern_test("^-?0\\.0*[1-9]", cell->value))
            continue;
        const char **around = text_split(words, typed(node));
        if (around[1] &&
            (pattern_test("(?i)(?:%|\\b" WORD_FOR_PERCENT_BEFORE "\\}* )$", around[0]) ||
             pattern_test("^ ?(?:%(?![{\\d])|" WORD_FOR_PERCENT_AFTER "\\b)", around[1])))
            return text_format("this sentence prints %s as a percentage; a share needs |percent in "
                               "place of the sign",
                               cell->name);
    }
    return nullptr;
}

/* The sentences of one message. */
typedef struct {
    GPtrArray *sentences; /* a list of nodes for each; a text is cut where a sentence ends */
    GHashTable *claim_of; /* each of those nodes that is a claim, or stands in one */
} Splitter;

static void add_piece(Splitter *splitter, Node *piece, const Node *claim)
{
    g_ptr_array_add(list_last(splitter->sentences), piece);
    if (claim)
        g_hash_table_insert(splitter->claim_of, piece, (Node *)claim);
}

/* A stop ends a sentence, unless a small letter follows. */
static void split_text(Splitter *splitter, const Node *node, const Node *claim)
{
    GPtrArray *sentences = splitter->sentences;
    if (pattern_test("^\\s++(?!\\p{Ll})", node->text) &&
        pattern_test(SENTENCE_STOP "$", words_of(list_last(sentences))))
        g_ptr_array_add(sentences, keep_list());
    GPtrArray *parts = pattern_all("(?=.).*?(?:" SENTENCE_STOP "(\\s++)(?!\\p{Ll})|$)", node->text);
    EACH(Match, part, parts) {
        Node *piece = tree_node(TEXT, node);
        piece->text = part->group[0];
        add_piece(splitter, piece, claim);
        if (*part->group[1])
            g_ptr_array_add(sentences, keep_list());
    }
}

static void split(Splitter *splitter, const Node *parent, const Node *claim)
{
    EACH(Node, node, parent->children) {
        const Node *around = node->kind == CLAIM ? node : claim;
        if (node->kind == TEXT) {
            split_text(splitter, node, claim);
        } else {
            add_piece(splitter, node, around);
            split(splitter, node, around);
        }
    }
}

/* A claim about a numbered equation stands or falls with that. */
static const char *equation_of(const Document *document, const Node *reference)
{
    GPtrArray *targets = g_hash_table_lookup(document->targets, reference->reference.name);
    const Node *paragraph = targets ? tree_child(targets->pdata[0], PARAGRAPH) : nullptr;
    return paragraph && g_str_has_prefix(reference->reference.name, "equation ")
               ? text_format(" (%s)", words_of(tree_all(tree_source(paragraph))))
               : "";
}

/* The claim with the rest of its sentence, since words outside the brackets could negate it.
 * Another claim there is a … */
static const char *words_around(const Document *document, const Splitter *splitter,
                                const Node *claim)
{
    GString *words = keep_buffer();
    EACH(GPtrArray, pieces, splitter->sentences) {
        bool holds_it = false;
        EACH(Node, piece, pieces)
            holds_it |= g_hash_table_lookup(splitter->claim_of, piece) == claim;
        if (!holds_it)
            continue;
        EACH(Node, piece, pieces) {
            const Node *around = g_hash_table_lookup(splitter->claim_of, piece);
            if (!around || around == claim)
                g_string_append(words, typed(piece));
            else if (piece == around)
                g_string_append(words, "…");
            if (around == claim && piece->kind == REFERENCE)
                g_string_append(words, equation_of(document, piece));
        }
    }
    return text_one_line(pattern_replace("\u00A0", words->str, " "));
}

static bool cannot_fail(const Results *results, const Node *claim)
{
    const Stated *stated = claim->claim.test;
    return stated && *stated->test.holds && !verdict_reach(results, &stated->test)->problem &&
           !falsify_finds_way(results, &stated->test);
}

/* A head's words are `column: Head`. */
static void add_heads(GPtrArray *found, const Document *document)
{
    GPtrArray *tables = tree_find(document->root, TABLE);
    EACH(Node, table, tables) {
        GPtrArray *fields = tree_find(table, FIELD);
        EACH(Node, field, fields) {
            const char *group = field->field.group ? text_format("%s :: ", field->field.group) : "";
            const char *words = text_format("%s: %s%s", text_split(field->field.key, "|")[0], group,
                                            words_of(tree_all(tree_source(field))));
            g_ptr_array_add(found,
                            KEEP_COPY(Sentence, text_format("heads of %s", table->table.shown),
                                      text_one_line(words), field->source, nullptr, field));
        }
    }
}

GPtrArray *wording_find(const Document *document)
{
    GPtrArray *found = keep_list();
    add_heads(found, document);
    EACH(Node, phrase, document->phrases) {
        const Node *source = tree_source(phrase);
        GPtrArray *claims = tree_find(source, CLAIM);
        if (source->kind == LISTING || (!claims->len && !tree_find(source, VALUE)->len))
            continue;
        Splitter splitter = {keep_list(), keep_set()};
        g_ptr_array_add(splitter.sentences, keep_list());
        split(&splitter, source, nullptr);
        EACH(Node, claim, claims) {
            const char *test = test_of(document->results, claim);
            const char *words = words_around(document, &splitter, claim);
            Node *shown = source == phrase ? claim : phrase;
            g_ptr_array_add(found, KEEP_COPY(Sentence, test, words, claim->place, nullptr, shown));
            if (cannot_fail(document->results, claim))
                g_ptr_array_add(found,
                                KEEP_COPY(Sentence, "a test that seems unable to fail is meant",
                                          test, claim->place,
                                          "no change to its cells was found that makes this test "
                                          "false, so it seems to test nothing",
                                          shown));
        }
        EACH(GPtrArray, nodes, splitter.sentences) {
            const char *doubt = other_row(document->results, nodes);
            if (doubt)
                g_ptr_array_add(found, KEEP_COPY(Sentence, "another row is meant", words_of(nodes),
                                                 first_value(nodes), doubt, phrase));
            doubt = unscaled_share(document->results, nodes);
            if (doubt)
                g_ptr_array_add(found, KEEP_COPY(Sentence, "a percentage is meant", words_of(nodes),
                                                 first_value(nodes), doubt, phrase));
        }
    }
    return found;
}
