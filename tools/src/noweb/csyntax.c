#include "noweb/csyntax.h"

#define PARENTHESES "(\\((?:[^()]++|(?-1))*+\\))"
#define BRACED "(\\{(?:[^{}]++|(?-1))*+\\})"

/* The code without what stands between a type and the name that it declares: attributes, the
 * operand of typeof and its like, and the type under an enum. */
static const char *simplified(const char *code)
{
    code = pattern_replace("\\[\\[.*?\\]\\]|\\b(?:__attribute__|alignas|_Alignas)\\s*" PARENTHESES,
                           code, " ");
    code = pattern_replace("\\b(?:typeof(?:_unqual)?|__typeof__|_BitInt|_Atomic)\\s*" PARENTHESES,
                           code, "int ");
    code = pattern_replace("(\\benum\\b\\s*\\w*)\\s*:[\\w\\s]+(?=[{;])", code, "$1 ");
    return pattern_replace(C_NUMBER, code, "0");
}

/* The code is worn down, a step at a time, until only declared names stand before ( [ { , or ;. */
static const char *const steps[][2] = {
    {"\1[^\1]*\1", " "},
    {"#\\s*define\\s+(\\w+)(?:\\\\\n|[^\n])*|#[^\n]*", "$1;"},
    {PARENTHESES, "()"},
    {"\\benum\\s*(\\w*)\\s*\\{([^{}]*)\\}", "$1;$2;"},
    {BRACED, "{}"},
    {"=[^,;]*|\\w+\\s*\\(\\)\\s*;", ";"},
    {"\\b(?:" C_KEYWORDS ")\\b", " "},
};

const char *csyntax_bare(const char *code)
{
    char *bare = keep(g_strdup(code), g_free);
    GPtrArray *found = pattern_all("\1[^\1]*\1(*SKIP)(*FAIL)|" C_COMMENT_OR_STRING, code);
    EACH(Match, token, found)
        for (const char *c = token->start; c < token->end; c++)
            bare[c - code] = *c == '\n' ? '\n' : ' ';
    return bare;
}

GPtrArray *csyntax_definitions(const char *code)
{
    code = simplified(code);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        code = pattern_replace(steps[i][0], code, steps[i][1]);
    GPtrArray *names = keep_list();
    GPtrArray *found = pattern_all("\\b[A-Za-z_]\\w*+(?=\\s*[(\\[{,;])", code);
    EACH(Match, name, found)
        g_ptr_array_add(names, (char *)name->group[0]);
    return names;
}

GHashTable *csyntax_variables(const char *code)
{
    GHashTable *names = keep_map();
    GPtrArray *found =
        pattern_all("\\b(?!(?:return|else|do|case|goto|sizeof|struct|union|enum)\\b)"
                    "[A-Za-z_]\\w*+ +\\**([A-Za-z_]\\w*+)(?= *[=;,[)])",
                    pattern_replace("\\bextern\\b[^;]*|\1[^\1]*\1", simplified(code), ";"));
    EACH(Match, declaration, found)
        g_hash_table_add(names, (char *)declaration->group[1]);
    return names;
}

GHashTable *csyntax_tags(const char *code)
{
    GHashTable *tags = keep_map();
    GPtrArray *names = pattern_all("\\b((?:struct|union|enum)\\s+)?(\\w+)", simplified(code));
    EACH(Match, name, names)
        if (*name->group[1])
            g_hash_table_add(tags, (char *)name->group[2]);
    EACH(Match, name, names)
        if (!*name->group[1])
            g_hash_table_remove(tags, name->group[2]);
    return tags;
}
