#include "read/quarto.h"
#include "tree/blocks.h"

static const char *const remedies[][2] = {
    {"#refs\\b", "write ::: references, or nothing: the list comes last by itself"},

    {"^:::.*\\.solution", "write ::: answer inside the exercise"},
    {"^:::", "use a ::: block of ours, such as note, warning or example, or a > quote"},
    {"^`", "record the number with CELL, and write {{table.row.column}}"},
    {"^\\{\\w+[},]",
     "tag it without braces to show the code, or write ::: run ARGUMENTS to show what the "
     "lesson's program prints"},
    {"width|height", "give an image its width alone, as {width=50%} or {width=6cm}"},
    {"^.", "delete it"},
};

/* What we call the thing that Quarto's labels give this prefix. */
static const char *kind_labelled(const char *prefix)
{
    GPtrArray *blocks = blocks_all();
    EACH(Block, block, blocks)
        if (text_is(block->quarto, prefix))
            return block->name;
    return "section";
}

/* For a label such as #fig-tree, or a reference such as @fig-tree. */
static const char *remedy_for_label(const Match *label)
{
    const char *kind = kind_labelled(label->group[2]);
    const char *name = label->group[3];
    if (text_is(kind, "section"))
        return "a section is named by its heading, as {{section first-steps}} for \"First Steps\"";
    if (*label->group[1] == '@')
        return text_format("write {{%s %s}}", kind, name);
    if (text_is(kind, "table"))
        return text_format("write `::: table %s`, its caption, a blank line, the table and `:::`",
                           name);
    return text_format("put the %s between the lines `::: %s %s` and `:::`", kind, kind, name);
}

static const char *remedy(const char *typed)
{
    const Match *label = pattern_first("([#@])(" QUARTO_KIND ")-([\\w-]+)", typed);
    if (label)
        return remedy_for_label(label);
    GPtrArray *classes = pattern_all("(?:^:::|\\G(?!^)).*?\\.(?:callout-)?(\\w+)", typed);
    EACH(Match, class, classes) {
        const Block *block = blocks_find(class->group[1]);
        if (block && block->kind == DIVISION && block->head != NO_HEAD)
            return text_format("write ::: %s", block->name);
    }
    size_t i = 0;
    while (!pattern_test(remedies[i][0], typed))
        i++;
    return remedies[i][1];
}

const char *quarto_advice(const char *typed)
{
    return text_format("%s is Quarto's spelling; %s", typed, remedy(typed));
}
