#include "document/quarto.h"

static const char *const kinds[][2] = {
    {"eq", "equation"}, {"thm", "theorem"},    {"cor", "theorem"}, {"prp", "theorem"},
    {"lem", "lemma"},   {"def", "definition"}, {"exm", "example"}, {"exr", "exercise"},
    {"fig", "figure"},  {"tbl", "table"},      {"sec", "section"}};

static const char *const remedies[][2] = {
    {"#refs\\b", "write ::: references, or nothing: the list comes last by itself"},
    {"^:::.*\\.(proof|answer|definition|theorem|lemma|example|exercise)\\b", "write ::: $1"},
    {"^:::.*\\.solution", "write ::: answer inside the exercise"},
    {"^:::", "use a ::: block of ours, such as example or detail, or a > quote"},
    {"^`", "record the number with CELL, and write {{table.row.column}}"},
    {"^\\{\\w+[},]",
     "tag it without braces to show the code, or write ::: run ARGUMENTS to show what the "
     "lesson's program prints"},
    {"width", "delete it, and scale the image itself"},
    {"^.", "delete it"},
};

static const char *remedy(const char *typed)
{
    const Match *label = pattern_first("([#@])(" QUARTO_KIND ")-([\\w-]+)", typed);
    for (size_t i = 0; label && i < G_N_ELEMENTS(kinds); i++) {
        const char *kind = kinds[i][1], *name = label->group[3];
        if (!text_is(kinds[i][0], label->group[2]))
            continue;
        if (text_is(kind, "table") && *label->group[1] == '#')
            return "only the program's tables are numbered, by `::: table NAME`; introduce a typed "
                   "one in the text";
        if (text_is(kind, "section"))
            return "a section is named by its heading, as {{section first-steps}} for \"First "
                   "Steps\"";
        return *label->group[1] == '@'
                   ? text_format("write {{%s %s}}", kind, name)
                   : text_format("put the %s between the lines `::: %s %s` and `:::`", kind, kind,
                                 name);
    }
    size_t i = 0;
    while (!pattern_test(remedies[i][0], typed))
        i++;
    return pattern_replace("\\$1", remedies[i][1], pattern_first(remedies[i][0], typed)->group[1]);
}

const char *quarto_advice(const char *typed)
{
    return text_format("%s is Quarto's spelling; %s", typed, remedy(typed));
}
