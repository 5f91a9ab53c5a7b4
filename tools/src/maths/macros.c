#include "maths/macros.h"
#include "maths/tex.h"
#include "noweb/lexer.h"

constexpr int MAX_EXPANSIONS = 10000;
constexpr size_t MAX_EXPANDED_BYTES = 200000;

typedef struct {
    const char *body;
    int arguments;
    const char *usual;   /* the first argument is optional, and this if left out; or nullptr */
    bool is_declaration; /* the last argument is the rest of its group */
    int line;
} Macro;

/* Each of these reads on from *at. */

/* A placeholder is a group of its own, and keeps its braces. */
static const char *take_argument(const char **at)
{
    const char *start = tex_space_end(*at);
    *at = tex_argument_end(start);
    const char *argument = text_slice(start, *at);
    const Match *value = *start == '{' ? pattern_first("^" PLACEHOLDER "$", argument) : nullptr;
    if (*start != '{' || (*at)[-1] != '}' || (value && !tex_is_braced_twice(value->group[1])))
        return argument;
    return text_slice(start + 1, *at - 1);
}

static const char *take_option(const char **at)
{
    const char *start = tex_space_end(*at);
    const char *end = tex_option_end(start);
    if (!end)
        return nullptr;
    *at = end;
    return text_slice(start + 1, end - 1);
}

static bool take_sign(const char **at, char sign)
{
    const char *next = tex_space_end(*at);
    if (*next == sign)
        *at = next + 1;
    return *next == sign;
}

/* The [2][usual] of \newcommand, and then the body. */
static Macro take_body(const char **at)
{
    const char *count = take_option(at);
    Macro macro = {.arguments = count ? MAX(g_ascii_digit_value(*tex_space_end(count)), 0) : 0};
    macro.usual = take_option(at);
    macro.body = take_argument(at);
    return macro;
}

static void add(Macros *macros, const char *name, Macro macro, int line)
{
    macro.line = line;
    macro.body = pattern_replace("\\\\.(*SKIP)(*FAIL)|%[^\n]*\\s*", macro.body, "");
    macro.body = pattern_replace("\n", macro.body, " ");
    g_ptr_array_add(list_at(macros, name), keep(g_memdup2(&macro, sizeof macro), g_free));
}

/* Reads what follows the command that defines. Returns false if that names no command. */
static bool take_definition(Macros *macros, const char *command, const char **at, int line)
{
    bool has_star = take_sign(at, '*');
    const char *name = text_one_line(take_argument(at));
    Macro macro = {};
    if (strstr(command, "environment")) {
        add(macros, text_format("\\begin{%s}", name), take_body(at), line);
        add(macros, text_format("\\end{%s}", name), (Macro){take_argument(at)}, line);
        return true;
    }
    if (text_is(command, "DeclareMathOperator")) {
        macro.body = text_format("\\operatorname%s{%s}", has_star ? "*" : "", take_argument(at));
    } else if (text_is(command, "DeclarePairedDelimiter")) {
        const char *opening = take_argument(at);
        macro = (Macro){text_format("\\left%s #1 \\right%s ", opening, take_argument(at)), 1};
        add(macros, text_format("%s*", name), macro, line);
    } else if (text_is(command, "let")) {
        take_sign(at, '=');
        macro.body = take_argument(at);
        if (!g_hash_table_contains(macros, macro.body))
            macro.body = text_format("\\primitive%s", macro.body);
    } else if (text_is(command, "def")) {
        for (; take_sign(at, '#'); macro.arguments++)
            *at = tex_token_end(*at);
        macro.body = take_argument(at);
    } else {
        macro = take_body(at);
        macro.is_declaration = text_is(command, "newdeclaration");
    }
    add(macros, name, macro, line);
    return pattern_test("^\\\\(?:[A-Za-z]+\\*?|.)$", name) && macro.arguments <= 9;
}

const char *macros_define(Macros *macros, const char *tex, Place place)
{
    static const char defining[] =
        "%[^\n]*(*SKIP)(*FAIL)|\\\\((?:(?:re)?new|provide)(?:command|environment)|newdeclaration|"
        "DeclareMathOperator|DeclarePairedDelimiter|def|let)(?![A-Za-z])|\\\\.(*SKIP)(*FAIL)";
    GString *rest = keep_buffer();
    GPtrArray *commands = pattern_all(defining, tex);
    EACH(Match, command, commands) {
        if (command->start < tex) /* inside the definition before */
            continue;
        g_string_append_len(rest, tex, command->start - tex);
        place.line += text_newlines(tex, command->start);
        tex = command->end;
        if (!take_definition(macros, command->group[1], &tex, place.line))
            fault(place, "this defines no command; write it as \\newcommand{\\name}{text}");
        for (int lines = text_newlines(command->start, tex); lines; lines--) {
            g_string_append_c(rest, '\n');
            place.line++;
        }
    }
    return g_string_append(rest, tex)->str;
}

typedef struct {
    Macros *lesson, *own;
    int line;
} Scope;

static const Macro *find(Scope scope, const char *name)
{
    GPtrArray *own = scope.own ? g_hash_table_lookup(scope.own, name) : nullptr;
    GPtrArray *definitions = g_hash_table_lookup(scope.lesson, name);
    if (own || !definitions)
        return own ? list_last(own) : nullptr;
    const Macro *found = definitions->pdata[0];
    EACH(Macro, macro, definitions)
        if (macro->line <= scope.line)
            found = macro;
    return found;
}

/* A star may be part of a command's name. That of an environment only leaves its rows unnumbered.
 */
static const Macro *take_macro(Scope scope, const char **at)
{
    const char *name = text_slice(*at, tex_token_end(*at));
    *at += strlen(name);
    if (text_is(name, "\\begin") || text_is(name, "\\end"))
        return find(scope,
                    text_format("%s{%s}", name, pattern_replace("\\*$", take_argument(at), "")));
    const Macro *starred = **at == '*' ? find(scope, text_format("%s*", name)) : nullptr;
    *at += starred != nullptr;
    return starred ? starred : find(scope, name);
}

/* Joins the two as TeX's tokens: neither a command's name nor a pair of braces runs on. */
static void join(GString *tex, const char *more)
{
    const char *last = tex->str + tex->len;
    while (last > tex->str && g_ascii_isalpha(last[-1]))
        last--;
    bool ends_in_name = *last && last > tex->str && last[-1] == '\\';
    const Match *value = *more == '{' ? pattern_at(PLACEHOLDER, more, more) : nullptr;
    bool doubles_brace = *more == '{' && !value && g_str_has_suffix(tex->str, "{");
    if ((ends_in_name && g_ascii_isalpha(*more)) || doubles_brace)
        g_string_append_c(tex, ' ');
    g_string_append(tex, more);
}

static const char *take_expansion(const Macro *macro, const char **at)
{
    const char *arguments[9];
    for (int i = 0; i < MIN(macro->arguments, 9); i++) {
        if (i == 0 && macro->usual) {
            const char *option = take_option(at);
            arguments[i] = option ? option : macro->usual;
        } else if (macro->is_declaration && i + 1 == macro->arguments) {
            const char *start = *at;
            *at = tex_group_end(start);
            arguments[i] = text_slice(start, *at);
        } else {
            arguments[i] = take_argument(at);
        }
    }
    GString *expansion = keep_buffer();
    const char *body = macro->body;
    GPtrArray *uses = pattern_all("\\\\.(*SKIP)(*FAIL)|#([1-9])", body);
    EACH(Match, use, uses) {
        int index = *use->group[1] - '1';
        join(expansion, text_slice(body, use->start));
        join(expansion, index < macro->arguments ? arguments[index] : use->group[0]);
        body = use->end;
    }
    join(expansion, body);
    return expansion->str;
}

/* TeX takes a macro as an argument first, and expands it afterwards: \bar\R is \bar{\R}. */
static bool awaits_argument(const GString *done)
{
    const char *end = done->str + done->len - MIN(done->len, 60);
    return pattern_test(
        "(?:(?<!\\\\)[_^]|\\\\(?:(?:wide)?(?:hat|tilde)|bar|vec|d?dot|check|breve|acute|grave|sqrt|"
        "(?:over|under)line|math[a-z]{2,4}|boldsymbol|bm)|"
        "\\\\(?:[dt]?frac|binom)(?:\\s*(?:\\{[^{}]*\\}|\\\\[A-Za-z]++|\\w))?)\\s*$",
        end);
}

const char *macros_expand(Macros *lesson, Macros *own, int line, const char *tex)
{
    Scope scope = {lesson, own, line};
    GString *done = keep_buffer();
    GString *rest = g_string_append(keep_buffer(), tex);
    int expansions = 0;
    for (const char *at = rest->str; *at;) {
        const char *start = at;
        const Macro *macro = *at == '\\' ? take_macro(scope, &at) : nullptr;
        if (!macro) {
            if (g_str_has_prefix(start, "\\primitive"))
                start = tex_token_end(start);
            at = *start == '\\' ? tex_token_end(start) : start + strcspn(start, "\\");
            g_string_append_len(done, start, at - start);
            continue;
        }
        if (++expansions > MAX_EXPANSIONS || done->len + rest->len > MAX_EXPANDED_BYTES)
            return nullptr;
        bool is_argument = !macro->is_declaration && awaits_argument(done);
        const char *expansion = take_expansion(macro, &at);
        if (is_argument)
            expansion = text_format("{ %s }", expansion);

        /* The expansion is read again, for the macros in it. */
        bool follows_name =
            done->len && g_ascii_isalpha(done->str[done->len - 1]) && g_ascii_isalpha(*expansion);
        bool follows_brace = g_str_has_suffix(done->str, "{") && *expansion == '{';
        g_autoptr(GString) next = g_string_new(follows_name || follows_brace ? " " : "");
        g_string_append(next, expansion);
        join(next, at);
        at = g_string_assign(rest, next->str)->str;
    }
    return done->str;
}
