#include "fill/works.h"
#include "language/locale.h"

static const char *plain_address(const Match *field, void *)
{
    return pattern_replace("\\{\\\\([_%&#])\\}|\\\\([_%&#])", field->group[0], "$1$2");
}

static const char *as_command(const Match *tag, void *)
{
    static const char *const commands[][2] = {{"i", "emph"},
                                              {"em", "emph"},
                                              {"b", "textbf"},
                                              {"sup", "textsuperscript"},
                                              {"sub", "textsubscript"},
                                              {"scp", "textsc"}};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (text_is(commands[i][0], tag->group[1]))
            return text_format("{\\%s{%s}}", commands[i][1], works_mend_export(tag->group[2]));
    return text_format("{%s}", works_mend_export(tag->group[2]));
}

/* Google Scholar escapes the TeX that it finds in a title. */
static const char *unescaped_maths(const Match *formula, void *)
{
    const char *tex = pattern_replace("\\$\\\\backslash\\$ ?", formula->group[1], "\\");
    tex = pattern_replace("\\$\\\\([{}])\\$|\\\\(_)|\\\\(\\^)(?:\\{\\})?", tex, "$1$2$3");
    return text_format("$%s$", text_one_line(tex));
}

const char *works_mend_export(const char *bibtex)
{
    bibtex = pattern_replace("\\{\\\\textless\\}|\\$<\\$", bibtex, "<");
    bibtex = pattern_replace("\\{\\\\textgreater\\}|\\$>\\$", bibtex, ">");
    bibtex = pattern_rewrite("<(i|em|b|sup|sub|scp|span)(?: [^<>]*)?>([^\n]*?)</\\1>", bibtex,
                             as_command, nullptr);
    bibtex = pattern_replace("\\\\?&amp;", bibtex, "\\&");
    bibtex = pattern_replace(
        "\\$\\\\\\{\\$(?=\\pL+\\$\\\\\\}\\$)(\\pL+)\\$\\\\\\}\\$(?![^$\n]*\\$\\\\backslash)",
        bibtex, "{$1}");
    bibtex = pattern_rewrite(
        "\\$((?:[^$\n]|\\$\\\\[{}]\\$)*+(?:\\$\\\\backslash\\$(?:[^$\n]|\\$\\\\[{}]\\$)*+)++)\\$",
        bibtex, unescaped_maths, nullptr);
    bibtex = pattern_replace(
        "(?i)\\bdoi\\s*=\\s*[{\"]\\s*\\K(?:https?://(?:dx\\.)?doi\\.org/|doi:\\s*)", bibtex, "");
    return pattern_rewrite("(?i)\\b(?:doi|url)\\s*=\\s*(?:(\\{(?:[^{}]|(?1))*\\})|\"[^\"]*\")",
                           bibtex, plain_address, nullptr);
}

/* A word with I that the author never typed is one of the style's own, such as "içinde". */
static const char *dotted(const Match *word, void *typed)
{
    bool is_styles_own =
        !strstr(typed, word->group[0]) && !strstr(typed, text_format("ı%s", word->group[1]));
    return is_styles_own ? text_format("İ%s", word->group[1]) : word->group[0];
}

typedef struct {
    Node *work;
    const char *key;
} Sorted;

static int by_key(const void *a, const void *b)
{
    return strcmp((*(Sorted *const *)a)->key, (*(Sorted *const *)b)->key);
}

/* Only the first author's surname is compared, and the sort is stable, so citeproc's order holds
 * within that. A dash stands for the author before. A numbered list stays as it is. */
static void sort(Node *works, const char *language)
{
    GPtrArray *sorted = keep_list();
    const char *key = "";
    EACH(Node, work, works->children) {
        const char *text = tree_text(work);
        if (pattern_test("^\\W*[0-9]", text))
            return;
        const Match *name = pattern_first("^[\\s“\"]*(\\pL[^,.(]*)", text);
        key = name ? locale_sort_key(language, name->group[1]) : key;
        g_ptr_array_add(sorted, KEEP_COPY(Sorted, work, key));
    }
    g_ptr_array_sort(sorted, by_key);
    for (unsigned i = 0; i < sorted->len; i++)
        works->children->pdata[i] = ((Sorted *)sorted->pdata[i])->work;
}

void works_mend_turkish(Node *works, const char *language, const char *typed)
{
    GPtrArray *texts = tree_find(works, TEXT);
    EACH(Node, text, texts)
        text->text = pattern_rewrite("\\bI(\\p{Ll}+)", text->text, dotted, (char *)typed);
    sort(works, language);
}
