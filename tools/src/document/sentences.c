#include "document/sentences.h"
#include "language/value.h"

/* A leaf as it was typed, whatever its emphasis and wherever its lines broke. */
static const char *typed(const Node *node)
{
    switch (node->kind) {
    case TEXT:
    case TEX:
        return node->text;
    case VALUE:
    case REFERENCE:
        return text_format("{{%s}}", node->name);
    case EXEMPT:
        return text_format("{{=%s}}", node->text);
    case CITATION:
        return node->data;
    case CHUNK_USE:
        return text_format("<<%s>>", node->name);
    default:
        return node->kind == BREAK ? " " : "";
    }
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
    if (claim->test)
        return claim->test->wording;
    GString *test = g_string_append(g_string_append(keep_buffer(), "claim="), claim->name);
    GPtrArray *cases = g_hash_table_lookup(results->claims, claim->name);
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
        const Cell *cell =
            node->kind == VALUE ? value_cell(results, node->name, node->place) : NULL;
        if (cell && cell->sources)
            g_ptr_array_extend(quoted, cell->sources, NULL, NULL);
        else if (cell && cell->row)
            g_ptr_array_add(cell == cell->row->pdata[0] ? named : quoted, (Cell *)cell);
    }
    EACH(Cell, key, named)
        EACH(Cell, cell, quoted)
            if (cell->row && cell->table == key->table && !has_row(named, cell) &&
                !has_row(quoted, key))
                return text_format("this sentence names the row %s.%s, but quotes {{%s}}",
                                   key->table->name, key->value, cell->name);
    return NULL;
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
        const Cell *cell =
            node->kind == VALUE ? value_cell(results, node->name, node->place) : NULL;
        if (!cell || !pattern_test("^-?0\\.0*[1-9]", cell->value))
            continue;
        const char **around = text_split(words, typed(node));
        if (around[1] && (pattern_test("(?i)(?:%|\\byüzde\\}* )$", around[0]) ||
                          pattern_test("^ ?(?:%(?![{\\d])|per ?cent\\b)", around[1])))
            return text_format("this sentence prints %s as a percentage; a share needs |percent in "
                               "place of the sign",
                               cell->name);
    }
    return NULL;
}

static bool ends_sentence(GPtrArray *nodes)
{
    return pattern_test(SENTENCE_STOP "$", words_of(nodes));
}

static void add_piece(GPtrArray *sentences, Node piece, const Node *claim)
{
    piece.target = (Node *)claim;
    g_ptr_array_add(list_last(sentences), keep(g_memdup2(&piece, sizeof piece), g_free));
}

/* A list of pieces for each sentence; a piece is a copy of a leaf, whose `target` is its claim. A
 * stop ends a sentence, unless a small letter follows. */
static GPtrArray *split(GPtrArray *sentences, const Node *parent, const Node *claim)
{
    EACH(Node, node, parent->children) {
        if (node->kind != TEXT) {
            add_piece(sentences, *node, node->kind == CLAIM ? node : claim);
            split(sentences, node, node->kind == CLAIM ? node : claim);
            continue;
        }
        if (pattern_test("^\\s++(?!\\p{Ll})", node->text) && ends_sentence(list_last(sentences)))
            g_ptr_array_add(sentences, keep_list());
        GPtrArray *parts =
            pattern_all("(?=.).*?(?:" SENTENCE_STOP "(\\s++)(?!\\p{Ll})|$)", node->text);
        EACH(Match, part, parts) {
            add_piece(sentences, (Node){TEXT, .text = part->group[0]}, claim);
            if (*part->group[1])
                g_ptr_array_add(sentences, keep_list());
        }
    }
    return sentences;
}

/* A claim about a numbered equation stands or falls with that. */
static const char *equation_of(const Document *document, const Node *reference)
{
    GPtrArray *targets = g_hash_table_lookup(document->targets, reference->name);
    const Node *paragraph = targets ? tree_child(targets->pdata[0], PARAGRAPH, NULL) : NULL;
    return paragraph && g_str_has_prefix(reference->name, "equation ")
               ? text_format(" (%s)", words_of(tree_all(tree_source(paragraph))))
               : "";
}

/* The claim with the rest of its sentence, since words outside the brackets could negate it.
 * Another claim there is a … */
static const char *words_around(const Document *document, GPtrArray *sentences, const Node *claim)
{
    GString *words = keep_buffer();
    EACH(GPtrArray, pieces, sentences) {
        bool holds_it = false;
        EACH(Node, piece, pieces)
            holds_it |= piece->target == claim;
        for (unsigned i = 0; holds_it && i < pieces->len; i++) {
            const Node *piece = pieces->pdata[i];
            bool is_other = piece->target && piece->target != claim;
            g_string_append(words, !is_other ? typed(piece) : piece->kind == CLAIM ? "…" : "");
            if (piece->target == claim && piece->kind == REFERENCE)
                g_string_append(words, equation_of(document, piece));
        }
    }
    return text_one_line(pattern_replace("\u00A0", words->str, " "));
}

GPtrArray *sentences_find(const Document *document)
{
    GPtrArray *found = keep_list();
    EACH(Node, phrase, document->phrases) {
        const Node *source = tree_source(phrase);
        GPtrArray *claims = tree_find(source, CLAIM), *sentences = keep_list();
        if (source->kind == LISTING || (!claims->len && !tree_find(source, VALUE)->len))
            continue;
        g_ptr_array_add(sentences, keep_list());
        split(sentences, source, NULL);
        EACH(Node, claim, claims)
            g_ptr_array_add(found, KEEP_COPY(Sentence, test_of(document->results, claim),
                                             words_around(document, sentences, claim), claim->place,
                                             NULL, source == phrase ? claim : phrase));
        EACH(GPtrArray, nodes, sentences) {
            const char *doubt = other_row(document->results, nodes);
            if (doubt)
                g_ptr_array_add(found, KEEP_COPY(Sentence, "another row is meant", words_of(nodes),
                                                 first_value(nodes), doubt, phrase));
            if ((doubt = unscaled_share(document->results, nodes)))
                g_ptr_array_add(found, KEEP_COPY(Sentence, "a percentage is meant", words_of(nodes),
                                                 first_value(nodes), doubt, phrase));
        }
    }
    return found;
}
