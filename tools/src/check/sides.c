/* In a formula a number is a constant, a power or an index, unless it is a whole side, as in Q =
 * 92, or has decimals. */
#include "check/check.h"
#include "maths/latex.h"

enum { OPENS = 1, CLOSES, BRACE, RELATION, COMMA, SYMBOL, DIGITS };

#define SPACE "\\\\[hv]space\\*?\\{[^{}]*\\}|\\\\(?:m?kern|[hm]skip)\\s*-?[0-9.]+\\s*[a-z]{2}"
#define UNIT "(?<=[0-9])(?:\\s|\\\\[,;! ])*\\\\mathrm\\{[^{}]*\\}"
#define GRID "\\{[a-zA-Z]*(?:cases|matrix|array)\\*?\\}"
#define OPENER "\\\\begin" GRID "(?:\\{[lcr| ]+\\})?|[_^]\\s*\\{|[([]|\\\\\\{"
#define CLOSER "\\\\end" GRID "|[)\\]]|\\\\\\}"
#define OTHER_ENVIRONMENT "\\\\(?:begin|end)\\{[a-z*]+\\}(?:\\{[0-9]\\})?"
#define NEW_LINE "\\\\\\\\(?:\\[[^]]*\\])?"
#define COMPARISON "[lg]eq?(?:slant)?|[lg]t|neq?|approx|sim(?:eq)?|equiv|cong|coloneqq|ll|gg"
#define CONNECTIVE "q?quad|to|implies|iff|[Ll]eft(?:right)?arrow|[Rr]ightarrow|land|lor"
#define DIVIDER "[=<>&:≤≥≠≈]|" NEW_LINE "|\\\\(?:" COMPARISON "|" CONNECTIVE ")\\b"
#define GREEK                                                                          \
    "alpha|beta|gamma|delta|(?:var)?(?:epsilon|theta|phi)|zeta|eta|iota|kappa|lambda|" \
    "mu|nu|xi|pi|rho|sigma|tau|chi|psi|omega"
#define LETTER "\\\\(?i:" GREEK "|ell|infty|[lcvd]?dots|[pb]?mod)(?![a-zA-Z])|\\p{L}"
#define NUMBER "[0-9]+(?:(?:\\.|,|\\{,\\})[0-9]+)*"

static const char token[] =
    SPACE "|" UNIT "|(" OPENER ")|(" CLOSER ")|" OTHER_ENVIRONMENT "|([{}])|(" DIVIDER
          ")|([,;])|(" LETTER ")|(" NUMBER ")|\\\\[a-zA-Z]+|\\\\.";

typedef struct {
    GString *open; /* ( for what nests, { for a plain group, and ) for a bracket that only keeps
                      commas */
    const Match *number; /* the first of this side */
    bool has_symbol, is_empty;
    GPtrArray *results;
} Side;

static void end_side(Side *side)
{
    if (side->number && !side->has_symbol)
        g_ptr_array_add(side->results, (Match *)side->number);
    *side = (Side){side->open, .is_empty = true, .results = side->results};
}

static void read_token(Side *side, const Match *match, bool is_series)
{
    const char *const *group = match->group;
    GString *open = side->open;
    bool is_nested = strchr(open->str, '(');
    if (*group[BRACE] == '{')
        g_string_append_c(open, '{');
    else if (*group[OPENS])
        g_string_append_c(open, side->is_empty && *group[0] == '(' ? ')' : '(');
    else if ((*group[CLOSES] || *group[BRACE]) && open->len)
        g_string_truncate(open, open->len - 1);
    else if (!is_nested &&
             (*group[RELATION] || (*group[COMMA] && !is_series && !strchr(open->str, ')'))))
        end_side(side);
    side->has_symbol |= *group[SYMBOL] != '\0';
    if (*group[DIGITS] && !side->number)
        side->number = match;
    side->is_empty &= !*group[SYMBOL] && !*group[DIGITS];
}

GPtrArray *sides_of_numbers(const Node *formula, bool has_decimal_comma, const char **tex)
{
    /* Words end a side, as in Q = 92 \text{ and } n = 8. */
    GString *whole = keep_buffer();
    EACH(Node, node, formula->children)
        if (node->kind == TEX)
            g_string_append(whole, node->text);
        else
            g_string_append(whole, node->kind == VALUE || node->kind == EXEMPT ? " x " : "&");
    *tex = whole->str;
    Side side = {keep_buffer(), .is_empty = true, .results = keep_list()};
    GPtrArray *tokens = pattern_all(token, *tex);
    bool is_series = strstr(*tex, "dots");
    EACH(Match, match, tokens)
        read_token(&side, match, is_series);
    end_side(&side);
    EACH(Match, match, tokens) {
        bool has_decimals =
            strchr(match->group[DIGITS], '.') ||
            (has_decimal_comma && pattern_at(LATEX_DECIMAL_COMMA, *tex, match->start));
        if (has_decimals && !g_ptr_array_find(side.results, match, nullptr))
            g_ptr_array_add(side.results, match);
    }
    return side.results;
}
