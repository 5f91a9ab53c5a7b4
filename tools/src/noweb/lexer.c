#include "noweb/lexer.h"
#include <string.h>

/* [[ opens code, unless it is a bracket before another mark: [[[x]]](address), [[a]{given}
 * b]]{claim=c}. */
#define OPENS_CODE "\\[\\[(?!\\[(?![^][\n]*\\]{3}(?![({])))"
#define CLOSES_CODE "\\]\\](?!\\{\\s*(?:(?:claim|test|each|where|holds)\\s*=|given|word))"

/* As in pandoc, no space stands just inside the dollar signs, so "$5 or $6" is money. */
#define OPENS_MATHS "\\$(?![\\s$]|[,.;:)]\\s)"
#define CLOSES_MATHS "(?<!\\s)\\$"

/* Where several rules match at one place, the first wins. Group 1 is the inside,
 * but for backticks, whose inside is cmark's to read. */
static const struct {
    char first;
    TokenKind kind;
    const char *pattern;
} rules[] = {
    {'\\', ESCAPED, "\\\\([!-/:-@\\[-`{-~])"},
    {'@', ESCAPED_SIGN, NOWEB_ESCAPE},
    {'{', BRACES, PLACEHOLDER},
    {'[', QUOTED_CODE, OPENS_CODE "([^\n]+?\\]*)" CLOSES_CODE},
    {'`', BACKTICKS, "(?<!`)(`++).+?(?<!`)\\1(?!`)|`++"},
    {'<', COMMENT, "<" GUARD "?!(?=--)([^\n]*?)(?:-->|(?=\n)|$)"},
    {'<', AUTOLINK, "<([A-Za-z][A-Za-z0-9+.-]+:[^\\s<>]*|[^\\s<>@{\\\\]+@[A-Za-z0-9.-]+)>"},
    {'$', DISPLAY_MATHS, "\\$\\$((?:\\\\.|[^\\\\$]|\\$(?!\\$))++)\\$\\$"},
    {'$', INLINE_MATHS, OPENS_MATHS "((?:\\\\text\\{[^{}]*\\}|\\\\.|[^\\\\$`])++)" CLOSES_MATHS},
    {'$', LONE_DOLLARS, "\\$\\$"},
    {']', TEST, "\\]\\{((?:" TEST_ATTRIBUTE ")++)\\s*\\}"},
};

static const char first_letters[] = "\\@{[`<$]";

const Token *lexer_at(const char *text, const char *at, unsigned kinds)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (rules[i].first != *at || !(rules[i].kind & kinds))
            continue;
        const Match *match = pattern_at(rules[i].pattern, text, at);
        if (match)
            return KEEP_COPY(Token, rules[i].kind, match->start, match->end, match->group[0],
                             match->group[1]);
    }
    return nullptr;
}

GPtrArray *lexer_tokens(const char *text, unsigned kinds)
{
    GPtrArray *tokens = keep_list();
    for (const char *at = strpbrk(text, first_letters); at;) {
        const Token *token = lexer_at(text, at, kinds);
        if (token)
            g_ptr_array_add(tokens, (Token *)token);
        at = strpbrk(token ? token->end : at + 1, first_letters);
    }
    return tokens;
}

const char *lexer_rewrite(const char *text, unsigned kinds, TokenRewrite *rewrite, void *context)
{
    GString *out = keep_buffer();
    GPtrArray *tokens = lexer_tokens(text, kinds);
    EACH(Token, token, tokens) {
        g_string_append_len(out, text, token->start - text);
        g_string_append(out, rewrite(token, context));
        text = token->end;
    }
    return g_string_append(out, text)->str;
}

typedef struct {
    GPtrArray *tokens;
    unsigned spared;
    const char *replacement;
} Replacing;

static const char *unless_spared(const Match *match, void *context)
{
    const Replacing *replacing = context;
    EACH(Token, token, replacing->tokens)
        if (token->kind & replacing->spared && token->start <= match->start &&
            match->start < token->end)
            return match->group[0];
    return replacing->replacement;
}

const char *lexer_replace_outside(const char *pattern, const char *text, unsigned spared,
                                  const char *replacement)
{
    if (!pattern_test(pattern, text))
        return text;
    Replacing replacing = {lexer_tokens(text, IN_MARKDOWN), spared, replacement};
    return pattern_rewrite(pattern, text, unless_spared, &replacing);
}
