#include "check.h"
#include "csyntax.h"
#include "numerals.h"
#include "spell.h"
#include "value.h"
#include <string.h>

enum { SUGGESTIONS = 3, FAULTS_WITH_SUGGESTIONS = 20, ROWS_OF_RAW_DATA = 100 };

/* The filters with which the cell would print what was typed, or NULL. */
static const char *filters_for(const Cell *cell, const Numeral *typed, const char *language)
{
    if (typed->in_words)
        return text_is(cell->value, text_format("%" G_GINT64_FORMAT, typed->value)) ? "|words"
                                                                                    : NULL;
    if (!run_is_number(cell->value))
        return NULL;
    bool percent = strchr(typed->text, '%'), real = strchr(cell->value, '.');
    if (!real)
        return text_is(cell->value, typed->text) ||
                       text_is(spell_digits(language, cell->value, 0, false), typed->text)
                   ? ""
                   : NULL;
    for (int decimals = !percent; decimals <= 4; decimals++)
        if (text_is(spell_digits(language, cell->value, decimals, percent), typed->text))
            return text_format("%s|%d", percent ? "|percent" : "", decimals);
    return NULL;
}

static const char *remedy(const Numeral *typed, const char *language, const Run *run)
{
    GString *names = keep_buffer();
    int found = fault_count() < FAULTS_WITH_SUGGESTIONS ? 0 : SUGGESTIONS;
    EACH(Table, table, run->tables)
        EACH(GPtrArray, row, table->rows)
            EACH(Cell, cell, row) {
                bool wanted = found < SUGGESTIONS && table->rows->len < ROWS_OF_RAW_DATA;
                const char *filters = wanted ? filters_for(cell, typed, language) : 0;
                if (filters)
                    g_string_append_printf(names, "%s{{%s%s}}", found++ ? " or " : "", cell->name,
                                           filters);
            }
    return names->len ? text_format("write %s", names->str) : "name a cell as {{table.row.column}}";
}

static void check_text(const Mark *mark, const char *language, const Run *run)
{
    GPtrArray *numerals = numerals_find(language, mark->text);
    EACH(Numeral, typed, numerals) {
        Place place = mark->place;
        place.line += text_newlines(mark->text, typed->start);
        const char *text = text_one_line(typed->text);
        if (text_is(language, SOURCE_LANGUAGE))
            fault(place, "\"%s\" is a typed number; %s, or {{=%s}} if it is no measurement", text,
                  remedy(typed, language, run), text);
        else
            fault(place,
                  "\"%s\" is a typed number; use the original's placeholder, or another word",
                  text);
    }
}

static void check_claim(const Mark *mark, const Run *run)
{
    GPtrArray *cases = g_hash_table_lookup(run->claims, mark->text);
    const Case *broken = cases ? run_counter_example(cases) : NULL;
    if (!cases)
        fault(mark->place,
              "claim %s has no predicate; test it with CLAIM(\"%s\", …) in the program "
              "(the nearest that ran is \"%s\")",
              mark->text, mark->text, fault_nearest(mark->text, run->claims));
    else if (broken)
        fault(mark->place,
              "claim %s is false: \"%s\"\n%s:%d: counter-example: %s fails for %s = %s; "
              "correct the sentence and its predicate",
              mark->text, mark->sentence, broken->origin->place.file, broken->origin->place.line,
              broken->test, broken->names, broken->values);
}

static void check_marks(const Message *message, const Run *run, GHashTable *marked)
{
    GPtrArray *marks = marks_parse(message);
    EACH(Mark, mark, marks)
        if (mark->kind == MARK_TEXT || mark->kind == MARK_MATHS || mark->kind == MARK_LITERAL) {
            check_text(mark, message->language, run);
        } else if (mark->kind == MARK_VALUE) {
            value_spell(run, message->language, mark->text, mark->suffix, mark->place);
        } else if (mark->kind == MARK_CLAIM) {
            check_claim(mark, run);
            g_hash_table_add(marked, (char *)mark->text);
        }
}

static void check_comments(const Chunk *chunk)
{
    const char *code = web_chunk_text(chunk);
    GPtrArray *tokens = pattern_all(C_COMMENT_OR_STRING, code);
    EACH(Match, token, tokens)
        if (numerals_find(SOURCE_LANGUAGE, token->group[1])->len)
            fault((Place){chunk->place.file,
                          chunk->place.line + 1 + text_newlines(code, token->start)},
                  "this comment is printed and holds a typed number; move it to the prose");
}

void check_lesson(const Lesson *lesson, const Run *run)
{
    GHashTable *marked = keep_map();
    EACH(Message, message, lesson->messages)
        check_marks(message, run, marked);
    EACH(Chunk, chunk, lesson->web->chunks)
        if (chunk->number)
            check_comments(chunk);
    EACH(char, name, run->claim_names)
        if (!g_hash_table_contains(marked, name))
            fault(((const Case *)list_at(run->claims, name)->pdata[0])->origin->place,
                  "no sentence makes claim %s; mark one as [sentence]{claim=%s}, or delete this "
                  "predicate",
                  name, name);
}
