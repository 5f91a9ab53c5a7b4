#include "check/statement.h"
#include "language/locale.h"
#include "maths/latex.h"
#include "maths/tex.h"

#define OPERAND "\uE001" /* stands for a value, an exempt number or a run of words */

typedef struct {
    const Document *document;
    const char *language;
    GPtrArray *nodes; /* that those stand for */
    unsigned next;
    GPtrArray *sides;
    int depth; /* of brackets; a relation inside them belongs to no chain of ours */
} Reader;

static Side *start_side(Reader *reader)
{
    g_ptr_array_add(reader->sides, KEEP_COPY(Side, keep_buffer(), keep_list()));
    return list_last(reader->sides);
}

static void add(Reader *reader, const char *arithmetic)
{
    g_string_append(((Side *)list_last(reader->sides))->arithmetic, arithmetic);
}

static void add_more(Reader *reader)
{
    ((Side *)list_last(reader->sides))->has_more = true;
}

static void add_operand(Reader *reader, Shown number, Node *value, bool is_percent)
{
    g_ptr_array_add(((Side *)list_last(reader->sides))->operands,
                    KEEP_COPY(Operand, number, value, is_percent));
    add(reader, "(#)");
}

/* A word makes its side more than arithmetic, since it may be a unit: 1 h = 60 min. */
static void read_node(Reader *reader, Node *node)
{
    if (node->kind == VALUE) {
        const Placeholder *placeholder = node->value.placeholder;
        Shown number = value_shown(reader->document->results, placeholder, node->place);
        if (number.exact)
            add_operand(reader, number, node, placeholder->percent);
        else
            add_more(reader);
        return;
    }
    GPtrArray *typed = numbers_in_text(reader->language, node->text);
    if (node->kind == EXEMPT && typed->len == 1 &&
        pattern_test("^[-−]?%?[0-9.,]+%?$|^\\pL+$", node->text))
        add_operand(reader, *(Shown *)typed->pdata[0], nullptr, strchr(node->text, '%'));
    else
        add_more(reader);
}

static bool read_relation(Reader *reader, const char *token)
{
    static const struct {
        const char *pattern;
        Relation relation;
    } relations[] = {
        {"^=$", EQUAL},
        {"^(?:<|\\\\lt)$", LESS},
        {"^(?:>|\\\\gt)$", GREATER},
        {"^(?:≠|\\\\neq?)$", UNEQUAL},
        {"^(?:≤|\\\\leq?(?:slant)?)$", AT_MOST},
        {"^(?:≥|\\\\geq?(?:slant)?)$", AT_LEAST},
    };
    for (size_t i = 0; !reader->depth && i < G_N_ELEMENTS(relations); i++)
        if (pattern_test(relations[i].pattern, token)) {
            Side *side = start_side(reader);
            side->is_related = true;
            side->relation = relations[i].relation;
            return true;
        }
    return false;
}

static const char *read_item(Reader *reader, const char *at);

/* An argument without braces is one digit, as in \frac12. */
static const char *read_argument(Reader *reader, const char *at)
{
    at = tex_space_end(at);
    const char *end = tex_argument_end(at);
    reader->depth++;
    add(reader, "(");
    for (const char *inside = text_slice(at, end); *inside;)
        inside = read_item(reader, inside);
    add(reader, ")");
    reader->depth--;
    return end;
}

/* Reads one number, sign or command, and returns its end. */
static const char *read_item(Reader *reader, const char *at)
{
    const Match *number =
        g_ascii_isdigit(*at) ? pattern_at("[0-9]+(?:\\.[0-9]+)?", at, at) : nullptr;
    if (number) {
        add_operand(reader, numbers_typed(number->group[0]), nullptr, false);
        return number->end;
    }
    const char *end = tex_token_end(at);
    const char *token = text_slice(at, end);
    if (text_is(token, OPERAND) && reader->next < reader->nodes->len) {
        read_node(reader, reader->nodes->pdata[reader->next++]);
    } else if (pattern_test("^\\\\[dtc]?frac$", token)) {
        add(reader, "(");
        end = read_argument(reader, end);
        add(reader, "/");
        end = read_argument(reader, end);
        add(reader, ")");
    } else if (strchr("{(", *token) || strchr("})", *token)) {
        bool opens = strchr("{(", *token);
        reader->depth += opens ? 1 : -1;
        add(reader, opens ? "(" : ")");
    } else if (pattern_test("^(?:[-−+/^*×·÷]|\\\\(?:cdot|times|div))$", token)) {
        add(reader,
            pattern_replace("−",
                            pattern_replace("÷|\\\\div",
                                            pattern_replace("[×·]|\\\\(?:cdot|times)", token, "*"),
                                            "/"),
                            "-"));
    } else if (!reader->depth &&
               pattern_test("^(?:[,;≈]|\\\\(?:\\\\|q?quad|approx|implies|iff|Rightarrow))$",
                            token)) {
        start_side(reader);
    } else if (!read_relation(reader, token)) {
        add_more(reader);
    }
    return end;
}

/* Without what only lays the formula out. A row that starts with a relation goes on from the one
 * before. */
static const char *bare(const char *tex, const char *language)
{
    if (locale_has_decimal_comma(language))
        tex = pattern_replace(LATEX_DECIMAL_COMMA, tex, "$1.$2");
    else
        tex = pattern_replace("(?<=[0-9])(?:\\{,\\}|,)(?=[0-9]{3}\\b)", tex, "");
    tex = pattern_replace("(?<=[0-9])\\\\,(?=[0-9]{3}\\b)", tex, "");
    tex = pattern_replace(
        "\\\\\\\\(?=[\\s&]*(?:[-+=<>]|\\\\(?:[lg]eq?|neq?|approx|cdot|times)\\b))", tex, " ");
    tex = pattern_replace(
        "\\\\\\\\(*SKIP)(*FAIL)|\\\\(?:begin|end)\\{(?:align|gather|split|eqnarray)[a-z*]*\\}|"
        "\\\\(?:left|right|[Bb]igg?[lr]?|(?:display|text)style|mathbf|boxed)(?![a-zA-Z])|\\\\[ "
        ",;:!]|[&~]",
        tex, " ");
    tex = pattern_replace("\\\\not\\s*=", tex, "≠");
    return pattern_replace("(\\\\[a-zA-Z]+)\\s+(?=[a-zA-Z])(*SKIP)(*FAIL)|(?<=[0-9])\\s+(?=[0-9])(*"
                           "SKIP)(*FAIL)|\\s+|\\.\\s*$",
                           tex, "");
}

GPtrArray *statement_read(const Document *document, const Node *formula, const char *language)
{
    Reader reader = {document, language, keep_list(), .sides = keep_list()};
    GString *tex = keep_buffer();
    EACH(Node, node, formula->children) {
        g_string_append(tex, node->kind == TEX ? node->text : OPERAND);
        if (node->kind != TEX)
            g_ptr_array_add(reader.nodes, node);
    }
    start_side(&reader);
    for (const char *at = bare(tex->str, language); *at;)
        at = read_item(&reader, at);
    return reader.sides;
}
