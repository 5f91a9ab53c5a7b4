/* What stands between a run and a document: no typed number. */
#include "document/passes.h"
#include "language/locale.h"
#include "language/numerals.h"
#include "noweb/csyntax.h"
#include <string.h>

#define NUMBER "\uE001" /* stands for a value or an exempt number */
#define ROUND "\uE002"  /* follows one like "on" or "yüz", which a further word would add to */

enum { SUGGESTIONS = 3, FAULTS_WITH_SUGGESTIONS = 20, ROWS_OF_RAW_DATA = 40 };

/* The filters with which the cell would print what was typed, or NULL. */
static const char *filters_for(const Cell *cell, const Numeral *typed, const char *language)
{
    if (typed->in_words)
        return text_is(cell->value, text_format("%" G_GINT64_FORMAT, typed->value)) ? "|words"
                                                                                    : NULL;
    if (cell->is_text)
        return text_is(cell->value, typed->text) ? "" : NULL;
    bool percent = strchr(typed->text, '%'), real = strchr(cell->value, '.');
    if (!real)
        return text_is(cell->value, typed->text) ||
                       text_is(locale_digits(language, cell->value, 0, false), typed->text)
                   ? ""
                   : NULL;
    for (int decimals = !percent; decimals <= 4; decimals++)
        if (text_is(locale_digits(language, cell->value, decimals, percent), typed->text))
            return text_format("%s|%d", percent ? "|percent" : "", decimals);
    return NULL;
}

/* An ordinal or a size is no result. A key or a small number is, only beside others of its table.
 */
static bool is_plausible(const Cell *cell, const Numeral *typed, const char *paragraph)
{
    const char *after = typed->start + strlen(typed->text);
    bool is_common = cell == cell->row->pdata[0] || strlen(cell->value) == 1;
    return !pattern_test("^(?:\\.\\s+\\p{Ll}|\\s*[×x]\\s*[0-9]|(?:st|nd|rd|th)\\b)", after) &&
           cell->table->rows->len < ROWS_OF_RAW_DATA &&
           (!is_common || strstr(paragraph, text_format("{{%s.", cell->table->name)) ||
            strstr(paragraph, text_format("{{table %s}}", cell->table->name)));
}

static const char *remedy(const Numeral *typed, const Message *message, const Results *results)
{
    if (pattern_test("(?i)^yüzde$", typed->text))
        return "for a share, drop the word and add |percent to the placeholder";
    GString *names = keep_buffer();
    int found = 0;
    GPtrArray *tables =
        results && fault_count() < FAULTS_WITH_SUGGESTIONS ? results->tables : keep_list();
    EACH(Table, table, tables)
        EACH(GPtrArray, row, table->rows)
            EACH(Cell, cell, row) {
                const char *filters =
                    found < SUGGESTIONS && is_plausible(cell, typed, message->text)
                        ? filters_for(cell, typed, message->language)
                        : NULL;
                if (filters)
                    g_string_append_printf(names, "%s{{%s%s}}", found++ ? " or " : "", cell->name,
                                           filters);
            }
    return names->len ? text_format("write %s", names->str) : "if it is a result, name its cell";
}

static void report(const Document *document, const Node *phrase, Place place, const Numeral *typed,
                   const char *mark)
{
    const char *text = text_one_line(typed->text);
    if (phrase->original)
        fault(place, "\"%s\" is a typed number; use the original's placeholder or {given} mark%s",
              text,
              typed->in_words ? text_format(", or if it is an ordinary word write [%s]{word}", text)
                              : "");
    else
        fault(place, "\"%s\" is a typed number; %s, or if it is no measurement write {{=%s}}%s",
              text, remedy(typed, phrase->message, document->results), text, mark);
}

/* A message as it will be read, across its emphasis and links, without what is accounted for. */
typedef struct {
    GString *text;
    GPtrArray *nodes; /* the one behind each byte */
} Reading;

static void add(Reading *reading, const Node *node, const char *text)
{
    g_string_append(reading->text, text);
    while (reading->nodes->len < reading->text->len)
        g_ptr_array_add(reading->nodes, (Node *)node);
}

/* TeX prints no command's name, length or space. After \frac, ^ or _, two numbers stand apart. */
static const char *printed_tex(const char *tex, bool *parts_next)
{
    *parts_next = pattern_test("(?:frac|binom|[\\^_])\\s*$", tex);
    tex = pattern_replace(
        "\\\\(?:begin|end)\\{[a-zA-Z*]+\\}(?:\\{[lcr|0-9 ]+\\})?|\\\\[a-zA-Z]+|"
        "(?:(?<=\\\\\\\\\\[)|(?<=space\\{))-?[0-9.]+(?=pt|em|ex|mm|cm|mu)|\\}\\s*\\{",
        tex, "#");
    tex = pattern_replace("[\\^_]\\s*(?:[0-9]|\\{[^{}]*\\})|,\\s", tex, "#");
    return pattern_replace("[0-9]+(?:[.,][0-9]+)*", pattern_replace("[ \t{}]", tex, ""), NUMBER);
}

/* The audit lists these with their numbers. */
static bool needs_no_mark(const Node *node)
{
    return node->kind == GIVEN || node->kind == CITATION ||
           (node->kind == LINK && *node->text != '#');
}

static void read_children(Reading *reading, const Node *parent)
{
    bool parts_next = false;
    EACH(Node, node, parent->children) {
        bool is_number = node->kind == VALUE || node->kind == EXEMPT;
        bool is_round = node->cell && pattern_test("\\|[wW]ords$", node->name) && !*node->suffix &&
                        pattern_test("[1-9]0+$", node->cell->value);
        if (is_number)
            add(reading, node, parts_next ? NUMBER "#" : is_round ? NUMBER ROUND : NUMBER);
        else if (node->kind == TEXT)
            add(reading, node, node->text);
        else if (node->kind == TEX)
            add(reading, node, printed_tex(node->text, &parts_next));
        else if (node->children->len && !(node->kind == LINK && node->data) && !needs_no_mark(node))
            read_children(reading, node);
        else
            add(reading, node, node->kind == BREAK ? " " : "#");
        parts_next &= node->kind == TEX;
        if (node->label && !needs_no_mark(node)) {
            add(reading, node, "#");
            read_children(reading, node->label);
            add(reading, node, "#");
        }
    }
}

static Place place_of(const Reading *reading, const char *at)
{
    size_t offset = at - reading->text->str, start = offset;
    const Node *node = reading->nodes->pdata[offset];
    while (start && reading->nodes->pdata[start - 1] == node)
        start--;
    return place_after(node->place, text_newlines(reading->text->str + start, at));
}

static void check_formulas(const Document *document, const Node *phrase, const Node *parent)
{
    EACH(Node, node, parent->children) {
        const char *tex;
        GPtrArray *results = node->kind == FORMULA ? sides_results(node, &tex) : keep_list();
        EACH(Match, number, results)
            report(document, phrase, place_after(node->place, text_newlines(tex, number->start)),
                   &(Numeral){number->start, number->group[0]}, ", or [$…$]{given}");
        if (!needs_no_mark(node))
            check_formulas(document, phrase, node);
    }
}

static void check_numbers(const Document *document, const Node *phrase)
{
    Reading reading = {keep_buffer(), keep_list()};
    read_children(&reading, phrase);
    GPtrArray *numerals = numerals_find(phrase->message->language, reading.text->str);
    EACH(Numeral, typed, numerals)
        if (!typed->is_name)
            report(document, phrase, place_of(&reading, typed->start), typed,
                   phrase->kind == LISTING
                       ? "; tag code with its language, and show output with ::: run"
                   : typed->in_words && !document->web->front->len && text_is(typed->text, "on")
                       ? "; for English, put `lang: en` in the front matter"
                       : ", or [a phrase]{given}");
    if (strchr(phrase->message->text, '$'))
        check_formulas(document, phrase, phrase);
    GPtrArray *joined =
        pattern_all(NUMBER ROUND "?[.,]?" NUMBER "|" ROUND " (?:(?:bir|iki|one|two)\\b|" NUMBER ")",
                    reading.text->str);
    EACH(Match, pair, joined)
        fault(place_of(&reading, pair->start),
              "two numbers run together here, and would be read as one; use one placeholder, or "
              "part them");
}

/* {t.a.v} would be printed as it stands. */
static void check_braces(const Results *results, const Node *parent)
{
    EACH(Node, node, parent->children) {
        GPtrArray *found = node->kind == TEXT || node->kind == TEX
                               ? pattern_all("\\{\\s*([\\w-]*)\\.[\\w.|-]+\\s*\\}", node->text)
                               : keep_list();
        EACH(Match, match, found)
            if (*match->group[1] ? g_hash_table_contains(results->table_named, match->group[1])
                                 : node->kind == TEXT)
                fault(node->place, "%s is no placeholder; give it two braces on each side",
                      match->group[0]);
        if (node->kind != CODE)
            check_braces(results, node);
    }
}

static void check_comments(const Chunk *chunk, const char *language)
{
    const char *code = web_chunk_text(chunk);
    GPtrArray *tokens = pattern_all("\1[^\1]*\1(*SKIP)(*FAIL)|" C_COMMENT_OR_STRING, code);
    EACH(Match, token, tokens) {
        GPtrArray *numerals =
            numerals_find(language, pattern_replace("\\{\\{=[^{}]*\\}\\}", token->group[1], "#"));
        EACH(Numeral, typed, numerals)
            if (!typed->is_name)
                fault(place_after(chunk->place, 1 + text_newlines(code, token->start)),
                      "this comment is printed, and \"%s\" is a typed number; move it to the "
                      "prose, or if it is no measurement write {{=%s}}",
                      typed->text, typed->text);
    }
}

void check_document(const Document *document)
{
    EACH(Node, phrase, document->phrases) {
        if (phrase->kind != LISTING || !phrase->leave)
            check_numbers(document, phrase);
        if (document->results && phrase->kind != LISTING && strchr(phrase->message->text, '{'))
            check_braces(document->results, phrase);
    }
    EACH(Chunk, chunk, document->web->chunks)
        if (chunk->number)
            check_comments(chunk, document->web->language);
}
