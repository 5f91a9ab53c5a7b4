#include "records/expression.h"
#include "base/pattern.h"
#include "records/functions.h"
#include <string.h>

constexpr int MAX_TOKENS = 1000;
constexpr int MAX_DEPTH = 32;

/* A hyphen belongs to the name that it touches. */
#define A_NAME "(?:\\.?\\w[\\w-]*)(?:\\.[\\w-]+)*"
#define A_STRING "['‘’][^'‘’]*['‘’]"
#define TOKEN DECIMAL "(?![\\w.-])|" A_NAME "|" A_STRING "|[<>=!]=|&&|\\|\\||\\S"

/* How tightly a sign binds, from the loosest. */
typedef enum { ANYTHING, EITHER, BOTH, DENIAL, RELATION, SUM, PRODUCT, SIGN, EXPONENT } Binding;

typedef struct {
    const char *typed;
    Binding binding;
    Term term; /* without its operands */
} Infix;

static const Infix infixes[] = {
    {"or", EITHER, {OR, "or"}},
    {"||", EITHER, {OR, "or"}},
    {"and", BOTH, {AND, "and"}},
    {"&&", BOTH, {AND, "and"}},
    {"<", RELATION, {COMPARISON, "<", .relation = LESS}},
    {"<=", RELATION, {COMPARISON, "<=", .relation = AT_MOST}},
    {">", RELATION, {COMPARISON, ">", .relation = GREATER}},
    {">=", RELATION, {COMPARISON, ">=", .relation = AT_LEAST}},
    {"==", RELATION, {COMPARISON, "==", .relation = EQUAL}},
    {"!=", RELATION, {COMPARISON, "!=", .relation = UNEQUAL}},
    {"~", RELATION, {COMPARISON, "~", .relation = NEAR}},
    {"+", SUM, {ARITHMETIC, "+", .operation = PLUS}},
    {"-", SUM, {ARITHMETIC, "-", .operation = MINUS}},
    {"*", PRODUCT, {ARITHMETIC, "*", .operation = TIMES}},
    {"/", PRODUCT, {ARITHMETIC, "/", .operation = OVER}},
    {"%", PRODUCT, {ARITHMETIC, "%", .operation = REMAINDER}},
    {"^", EXPONENT, {ARITHMETIC, "^", .operation = POWER}},
};

typedef struct {
    GPtrArray *tokens;
    unsigned at;
    int depth;
    const char *problem;
} Parser;

static const char *peek(const Parser *parser)
{
    bool is_over = parser->problem || parser->at == parser->tokens->len;
    return is_over ? "" : ((Match *)parser->tokens->pdata[parser->at])->group[0];
}

static bool take(Parser *parser, const char *token)
{
    bool found = text_is(peek(parser), token);
    parser->at += found;
    return found;
}

static Term *refuse(Parser *parser, const char *problem)
{
    parser->problem = parser->problem ? parser->problem : problem;
    return nullptr;
}

static Term *unexpected(Parser *parser)
{
    const char *token = peek(parser);
    if (text_is(token, "="))
        return refuse(parser, "= compares nothing; write == for equality");
    if (text_is(token, ","))
        return refuse(parser, "a comma stands here; write a decimal as 1.5");
    if (!*token)
        return refuse(parser, "it ends too soon; finish it, and close each bracket");
    return refuse(parser, text_format("\"%s\" cannot stand there; mend it", token));
}

static Term *read_above(Parser *parser, Binding binding);

static Term *read_closed(Parser *parser)
{
    Term *term = read_above(parser, ANYTHING);
    return take(parser, ")") ? term : unexpected(parser);
}

static Term *read_application(Parser *parser, const char *name)
{
    const Function *function = functions_find(name);
    if (!function)
        return refuse(
            parser,
            text_format("%s is no function; use one of %s, or have the program record it in a cell",
                        name, functions_names()));
    return KEEP_COPY(Term, APPLICATION, name, read_closed(parser), .function = function);
}

static Term *read_operand(Parser *parser)
{
    const char *token = peek(parser);
    if (take(parser, "("))
        return read_closed(parser);
    if (take(parser, "-"))
        return KEEP_COPY(Term, NEGATIVE, "-", read_above(parser, SIGN));
    if (take(parser, "not") || take(parser, "!"))
        return KEEP_COPY(Term, NOT, "not", read_above(parser, DENIAL));
    const Match *leaf = pattern_first("^(?:(" DECIMAL ")|(" A_STRING ")|" A_NAME ")$", token);
    if (!leaf)
        return unexpected(parser);
    parser->at++;
    if (*leaf->group[1])
        return KEEP_COPY(Term, NUMBER, token);
    if (*leaf->group[2])
        return KEEP_COPY(Term, STRING, pattern_replace("^.|.$", token, ""));
    return take(parser, "(") ? read_application(parser, token) : KEEP_COPY(Term, NAME, token);
}

/* Takes the next token if it is a sign that binds more tightly than `binding`. */
static const Infix *take_infix(Parser *parser, Binding binding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(infixes); i++)
        if (infixes[i].binding > binding && take(parser, infixes[i].typed))
            return &infixes[i];
    return nullptr;
}

/* Reads as far as the signs bind more tightly than `binding`. a < b < c is a < b and b < c, and
 * a ^ b ^ c is a ^ (b ^ c). */
static Term *read_above(Parser *parser, Binding binding)
{
    if (++parser->depth > MAX_DEPTH)
        return refuse(parser, text_format("it nests over %d deep; simplify it", MAX_DEPTH));
    Term *whole = read_operand(parser);
    const Term *compared = nullptr; /* the right side of a comparison that has just ended */
    for (const Infix *infix; (infix = take_infix(parser, binding));) {
        Term *term = keep(g_memdup2(&infix->term, sizeof(Term)), g_free);
        bool is_chained = compared && infix->binding == RELATION;
        term->left = is_chained ? compared : whole;
        term->right = read_above(parser, infix->binding == EXPONENT ? SIGN : infix->binding);
        whole = is_chained ? KEEP_COPY(Term, AND, "and", whole, term) : term;
        compared = infix->binding == RELATION ? term->right : nullptr;
    }
    parser->depth--;
    return whole;
}

const Term *expression_read(const char *text, const char **problem)
{
    Parser parser = {pattern_all(TOKEN, text)};
    if (parser.tokens->len > MAX_TOKENS)
        refuse(&parser, text_format("it has over %d parts; split it", MAX_TOKENS));
    const Term *term = read_above(&parser, ANYTHING);
    if (*peek(&parser))
        unexpected(&parser);
    *problem = parser.problem;
    return *problem ? nullptr : term;
}

const char *expression_tidy(const char *text)
{
    GString *tidy = keep_buffer();
    GPtrArray *tokens = pattern_all(TOKEN, text);
    const char *before = "("; /* no space stands at the start */
    EACH(Match, token, tokens) {
        const char *text = token->group[0];
        bool is_joined = *before == '(' || *text == ')' || (*text == '(' && functions_find(before));
        g_string_append_printf(tidy, is_joined ? "%s" : " %s", text);
        before = text;
    }
    return pattern_replace("[‘’]", text_one_line(tidy->str), "'");
}
