#include "records/expression.h"
#include "base/pattern.h"
#include "records/rational.h"
#include <string.h>

enum { MAX_TOKENS = 1000, MAX_DEPTH = 32 };

/* A hyphen belongs to the name that it touches. */
#define A_NAME "(?:\\.?\\w[\\w-]*)(?:\\.[\\w-]+)*"
#define A_STRING "['‘’][^'‘’]*['‘’]"
#define TOKEN DECIMAL "(?![\\w.-])|" A_NAME "|" A_STRING "|[<>=!]=|&&|\\|\\||\\S"

enum { OR = 1, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, POWER };

static const struct {
    const char *typed, *meant;
    int binding;
} infixes[] = {{"or", "or", OR},         {"||", "or", OR},         {"and", "and", AND},
               {"&&", "and", AND},       {"<", "<", COMPARISON},   {"<=", "<=", COMPARISON},
               {">", ">", COMPARISON},   {">=", ">=", COMPARISON}, {"==", "==", COMPARISON},
               {"!=", "!=", COMPARISON}, {"~", "~", COMPARISON},   {"+", "+", SUM},
               {"-", "-", SUM},          {"*", "*", PRODUCT},      {"/", "/", PRODUCT},
               {"%", "%", PRODUCT},      {"^", "^", POWER}};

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
    return NULL;
}

static Term *unexpected(Parser *parser)
{
    const char *token = peek(parser);
    return refuse(parser, text_is(token, "=")   ? "= compares nothing; write == for equality"
                          : text_is(token, ",") ? "a comma stands here; write a decimal as 1.5"
                          : *token ? text_format("\"%s\" cannot stand there; mend it", token)
                                   : "it ends too soon; finish it, and close each bracket");
}

static Term *operation(const char *name, const Term *first, const Term *second)
{
    Term *term = KEEP_COPY(Term, OPERATION, name, keep_list());
    g_ptr_array_add(term->operands, (Term *)first);
    if (second)
        g_ptr_array_add(term->operands, (Term *)second);
    return term;
}

static Term *read_above(Parser *parser, int binding);

static Term *read_closed(Parser *parser)
{
    Term *term = read_above(parser, 0);
    return take(parser, ")") ? term : unexpected(parser);
}

static Term *read_operand(Parser *parser)
{
    const char *token = peek(parser);
    if (take(parser, "("))
        return read_closed(parser);
    if (take(parser, "-"))
        return operation("neg", read_above(parser, SIGN), NULL);
    if (take(parser, "not") || take(parser, "!"))
        return operation("not", read_above(parser, NOT), NULL);
    if (!pattern_test("^(?:" DECIMAL "|" A_NAME "|" A_STRING ")$", token))
        return unexpected(parser);
    parser->at++;
    if (pattern_test("^" DECIMAL "$", token))
        return KEEP_COPY(Term, NUMBER, token);
    if (pattern_test("^" A_STRING, token))
        return KEEP_COPY(Term, STRING, pattern_replace("^.|.$", token, ""));
    if (!take(parser, "("))
        return KEEP_COPY(Term, NAME, token);
    if (!pattern_test("^(?:abs|prev|min|max|sum)$", token))
        return refuse(parser, text_format("%s is no function; use abs, prev, min, max or sum, or "
                                          "have the program record it in a cell",
                                          token));
    return operation(token, read_closed(parser), NULL);
}

/* Reads as far as the operators bind more tightly than `binding`. a < b < c is a < b and b < c. */
static Term *read_above(Parser *parser, int binding)
{
    if (++parser->depth > MAX_DEPTH)
        return refuse(parser, text_format("it nests over %d deep; simplify it", MAX_DEPTH));
    Term *left = read_operand(parser), *compared = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(infixes); i++) {
        int own = infixes[i].binding;
        if (own <= binding || !take(parser, infixes[i].typed))
            continue;
        Term *right = read_above(parser, own - (own == POWER));
        left = own == COMPARISON && compared
                   ? operation("and", left, operation(infixes[i].meant, compared, right))
                   : operation(infixes[i].meant, left, right);
        compared = own == COMPARISON ? right : NULL;
        i = -1;
    }
    parser->depth--;
    return left;
}

const Term *expression_read(const char *text, const char **problem)
{
    Parser parser = {pattern_all(TOKEN, text)};
    if (parser.tokens->len > MAX_TOKENS)
        refuse(&parser, text_format("it has over %d parts; split it", MAX_TOKENS));
    const Term *term = read_above(&parser, 0);
    if (*peek(&parser))
        unexpected(&parser);
    *problem = parser.problem;
    return *problem ? NULL : term;
}

const char *expression_tidy(const char *text)
{
    GString *tidy = keep_buffer();
    GPtrArray *tokens = pattern_all(TOKEN, text);
    EACH(Match, token, tokens)
        g_string_append_printf(tidy, tidy->len ? " %s" : "%s", token->group[0]);
    return pattern_replace(A_STRING
                           "(*SKIP)(*FAIL)|(?<=\\() | (?=\\))|(?<=abs|prev|min|max|sum) (?=\\()",
                           pattern_replace("[‘’]", text_one_line(tidy->str), "'"), "");
}
