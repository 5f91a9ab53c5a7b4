#include "maths/tex.h"

const char *tex_space_end(const char *at)
{
    return at + strspn(at, " \t\n");
}

const char *tex_token_end(const char *at)
{
    if (!*at)
        return at;
    if (*at != '\\' || !at[1])
        return g_utf8_next_char(at);
    if (!g_ascii_isalpha(*++at))
        return g_utf8_next_char(at);
    while (g_ascii_isalpha(*at))
        at++;
    return at;
}

/* Up to the first `closing` that is outside all braces, or to the end of the text. */
static const char *find_outside_braces(const char *at, char closing)
{
    for (int depth = 0; *at && (depth || *at != closing); at = tex_token_end(at))
        depth += (*at == '{') - (*at == '}');
    return at;
}

const char *tex_argument_end(const char *at)
{
    if (*at == '}')
        return at;
    return tex_token_end(*at == '{' ? find_outside_braces(at + 1, '}') : at);
}

const char *tex_option_end(const char *at)
{
    const char *closing = *at == '[' ? find_outside_braces(at + 1, ']') : "";
    return *closing ? closing + 1 : nullptr;
}

static bool is_among(const char *at, const char *const *tokens)
{
    return g_strv_contains(tokens, text_slice(at, tex_token_end(at)));
}

const char *tex_group_end(const char *at)
{
    static const char *const opening[] = {"{", "\\left", "\\begin", "\\grid", nullptr};
    static const char *const closing[] = {"}", "\\right", "\\end", "\\endgrid", nullptr};
    static const char *const parting[] = {"&",      "\\\\",     "\\middle", "\\over",
                                          "\\atop", "\\choose", nullptr};
    for (int depth = 0; *at; at = tex_token_end(at)) {
        if (!strchr("{}&\\", *at))
            continue;
        if (!depth && (is_among(at, closing) || is_among(at, parting)))
            break;
        depth += is_among(at, opening) - is_among(at, closing);
    }
    return at;
}

bool tex_is_braced_twice(const char *inside)
{
    return pattern_test("^\\s*\\pL?\\s*$|^[^|=]*[\\\\#]", inside);
}
