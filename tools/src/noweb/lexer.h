/* The one lexer of the marks that hold text of another kind: placeholders, code, formulas and
 * tests.
 *
 * Whatever must know where such a mark starts and ends asks here: the reader of inlines, the guard
 * of a table's cells, the curling of apostrophes, and the choice of what to translate. */
#pragma once
#include "base/pattern.h"

/* Patterns: what noweb reads in prose, and the same escaped. */
#define NOWEB_SIGN "<<|>>|\\[\\[|\\]\\]"
#define NOWEB_ESCAPE "@(" NOWEB_SIGN ")"

/* A letter that stands for nothing, and keeps cmark from reading what follows as structure. */
#define GUARD "\3"

/* Patterns for the marks that also stand inside others. The group is the inside. */
#define PLACEHOLDER "\\{\\{(?!\\{)([^{}]*)\\}\\}"
#define TEST_ATTRIBUTE "\\s*(each|where|holds)\\s*=\\s*(?|\"([^\"]*)\"|[“”]([^“”]*)[“”]|([\\w-]+))"

/* Each kind is a bit, so that several can be asked for at once. */
typedef enum : unsigned {
    ESCAPED = 1 << 0,       /* \* */
    ESCAPED_SIGN = 1 << 1,  /* @<< */
    BRACES = 1 << 2,        /* {{table.row.column}} */
    QUOTED_CODE = 1 << 3,   /* [[code]] */
    BACKTICKS = 1 << 4,     /* `code` */
    AUTOLINK = 1 << 5,      /* <https://example.org> */
    DISPLAY_MATHS = 1 << 6, /* $$x$$ */
    INLINE_MATHS = 1 << 7,  /* $x$ */
    LONE_DOLLARS = 1 << 8,  /* a $$ that the text does not close */
    TEST = 1 << 9,          /* ]{holds="a < b"} */
    COMMENT = 1 << 10,      /* <!-- to its end, or to that of the line --> */
} TokenKind;

constexpr unsigned ANY_CODE = QUOTED_CODE | BACKTICKS;
constexpr unsigned ANY_MATHS = DISPLAY_MATHS | INLINE_MATHS;

/* The kinds that are looked for in Markdown, and in plain text such as a chunk's name. Comments are
 * taken out before either is read, and there only code can hide one. */
constexpr unsigned IN_PLAIN_TEXT = ESCAPED_SIGN | BRACES | QUOTED_CODE | TEST;
constexpr unsigned IN_MARKDOWN =
    IN_PLAIN_TEXT | ESCAPED | BACKTICKS | AUTOLINK | ANY_MATHS | LONE_DOLLARS;
constexpr unsigned AMONG_COMMENTS = ESCAPED | ANY_CODE | COMMENT;

typedef struct {
    TokenKind kind;
    const char *start, *end;
    const char *text;   /* all of it */
    const char *inside; /* without its delimiters */
} Token;

/* The token of one of these kinds that starts exactly there, or nullptr. */
const Token *lexer_at(const char *text, const char *at, unsigned kinds);

/* The tokens of these kinds from left to right. None is looked for inside another. */
GPtrArray *lexer_tokens(const char *text, unsigned kinds);

typedef const char *TokenRewrite(const Token *token, void *context);
const char *lexer_rewrite(const char *text, unsigned kinds, TokenRewrite *rewrite, void *context);

/* Replaces each match of the pattern in Markdown, except inside the tokens of the `spared` kinds.
 */
const char *lexer_replace_outside(const char *pattern, const char *text, unsigned spared,
                                  const char *replacement);
