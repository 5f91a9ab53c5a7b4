/* Sets the lines of an algorithm: keywords in bold, and a comment after // in italics. */
#include "fill/fill.h"
#include "language/locale.h"
#include "read/words.h"

#define A_WORD "[\\pL\\pN_]+(?:[-’][\\pL\\pN_]+)*"

typedef struct {
    const char *language;
    GHashTable *keywords;
} Setter;

static void add_keywords(Setter *setter, const Node *word)
{
    for (const char **keyword = text_split(text_one_line(word->message->text), " "); *keyword;
         keyword++)
        g_hash_table_add(setter->keywords, (char *)*keyword);
}

static bool is_keyword(const Setter *setter, const Match *word)
{
    return word && (g_hash_table_contains(setter->keywords, locale_lower("en", word->group[0])) ||
                    g_hash_table_contains(setter->keywords,
                                          locale_lower(setter->language, word->group[0])));
}

/* Moves the comment out of the line. Returns nullptr if there is none. */
static Node *take_comment(Node *line)
{
    Node *comment = nullptr;
    GPtrArray *nodes = line->children;
    line->children = keep_list();
    EACH(Node, node, nodes) {
        const Match *start =
            !comment && node->kind == TEXT ? pattern_first("(?<!\\S)//", node->text) : nullptr;
        if (start) {
            tree_add_text(line, TEXT, text_slice(node->text, start->start));
            node->text = start->start;
            comment = tree_node(EMPHASIS, node);
        }
        tree_add(comment ? comment : line, node);
    }
    return comment;
}

/* In "add x to the list" no word is a keyword. A line has them only if it starts or ends with one.
 */
static bool has_keywords(const Setter *setter, const Node *line)
{
    const char *text = tree_text(line);
    return is_keyword(setter, pattern_first("^" A_WORD, text)) ||
           is_keyword(setter, pattern_first(A_WORD "(?=:?\\s*$)", text));
}

static void set_keywords(const Setter *setter, Node *line)
{
    GPtrArray *nodes = line->children;
    line->children = keep_list();
    EACH(Node, node, nodes) {
        GPtrArray *words = pattern_all(A_WORD, node->kind == TEXT ? node->text : "");
        EACH(Match, word, words) {
            if (!is_keyword(setter, word))
                continue;
            tree_add_text(line, TEXT, text_slice(node->text, word->start));
            tree_add_text(tree_add(line, tree_node(STRONG, node)), TEXT, word->group[0]);
            node->text = word->end;
        }
        tree_add(line, node);
    }
}

/* The English keywords serve in every language, beside its own. */
void steps_fill(Document *document)
{
    GPtrArray *steps = tree_find(document->root, STEP);
    if (!steps->len)
        return;
    Setter setter = {document->language, keep_map()};
    add_keywords(&setter, g_hash_table_lookup(words_read("any"), "keywords"));
    add_keywords(&setter, document_word(document, "keywords"));
    EACH(Node, step, steps) {
        Node *line = tree_unwrapped(step);
        Node *comment = take_comment(line);
        if (has_keywords(&setter, line))
            set_keywords(&setter, line);
        if (comment)
            tree_add(line, comment);
    }
}
