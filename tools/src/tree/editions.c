#include "tree/editions.h"
#include "base/file.h"

static const char table[] = "tools/make/editions.mk";

static Part part_named(const char *name)
{
    static const struct {
        const char *name;
        Part part;
    } parts[] = {{"-", CORE},          {"details", DETAILS}, {"online", ONLINE},
                 {"answers", ANSWERS}, {"index", INDEX},     {"slides", SLIDES}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (text_is(parts[i].name, name))
            return parts[i].part;
    fault_give_up(
        table,
        text_format("an edition cannot keep \"%s\"; see the parts at the top of that file", name));
}

static const char *unless_dash(const char *column)
{
    return text_is(column, "-") ? nullptr : column;
}

/* The place of a word in a list that has it, which is in the order of its enum. */
static int index_of(const char *word, const char *list)
{
    const char **words = text_split(list, "|");
    int index = 0;
    while (!text_is(words[index], word))
        index++;
    return index;
}

#define MEDIA "html|pdf|docx|epub"
#define PUBLICATIONS "always|own-slides|on-request"

static Edition *read_row(const char *row)
{
    enum { EDITION = 1, FILE_NAME, KEEPS, PLACE_OF_ANSWERS, PUBLISHED, LINK_WORD, NOTE_WORD };
    const Match *columns =
        pattern_first("^edition\\.([a-z-]+) *:= *([\\w.-]+\\.%\\.(?:" MEDIA ")) +(\\S+) +"
                      "(in-place|at-back|-) +(" PUBLICATIONS ") +([\\w-]+) +([\\w-]+) +## \\S",
                      row);
    if (!columns)
        fault_give_up(table, text_format("this row lacks a column, or has a wrong one: %s", row));
    const char *const *column = columns->group;
    Edition *edition = KEEP_COPY(Edition, column[EDITION], column[FILE_NAME]);
    edition->medium = index_of(strrchr(edition->file, '.') + 1, MEDIA);
    edition->publication = index_of(column[PUBLISHED], PUBLICATIONS);
    for (const char **name = text_split(column[KEEPS], ","); *name; name++)
        edition->parts |= part_named(*name);
    if (editions_keeps(edition, ANSWERS) == text_is(column[PLACE_OF_ANSWERS], "-"))
        fault_give_up(
            table, text_format("%s must say where its answers are if it keeps them, and only then",
                               edition->name));
    if (edition->medium == PAGE && !editions_keeps(edition, DETAILS))
        fault_give_up(
            table,
            text_format("%s must keep the details, since the numbers of a page lead to their code",
                        edition->name));
    edition->has_answers_at_back = text_is(column[PLACE_OF_ANSWERS], "at-back");
    edition->link = unless_dash(column[LINK_WORD]);
    edition->note = unless_dash(column[NOTE_WORD]);
    return edition;
}

GPtrArray *editions_all()
{
    GPtrArray *editions = keep_list();
    GPtrArray *rows = pattern_all("(?m)^edition\\.[^\n]*", file_read(table, nullptr));
    EACH(Match, row, rows)
        g_ptr_array_add(editions, read_row(row->group[0]));
    return editions;
}

const Edition *editions_find(const char *name)
{
    GPtrArray *editions = editions_all();
    EACH(Edition, edition, editions)
        if (text_is(edition->name, name))
            return edition;
    fault_give_up(table, text_format("there is no edition %s", name));
}

const Edition *editions_main(Medium medium)
{
    GPtrArray *editions = editions_all();
    EACH(Edition, edition, editions)
        if (edition->medium == medium)
            return edition;
    fault_give_up(table, "it needs both a page and a PDF");
}

const Edition *editions_for_students(const Edition *edition)
{
    Edition *students = keep(g_memdup2(edition, sizeof *edition), g_free);
    students->parts &= ~ANSWERS;
    return students;
}

bool editions_keeps(const Edition *edition, Part part)
{
    return (edition->parts & part) == part;
}

const char *editions_file(const Edition *edition, const char *lesson, const char *version)
{
    return pattern_replace("^NAME", pattern_replace("%", edition->file, version), lesson);
}

const char *editions_runner(const char *lesson)
{
    return text_format("%s.runner.js", lesson);
}

bool editions_is_deck(const Edition *edition)
{
    return editions_keeps(edition, SLIDES);
}
