#include "records/results.h"
#include "noweb/csyntax.h"
#include "records/rational.h"
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool results_is_number(const char *value)
{
    return pattern_test("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?$", value);
}

static bool check_name(const char *name, const Line *origin)
{
    size_t length = strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-");
    bool good = length && length <= 64 && !name[length] && *name != '-';
    if (!good)
        fault(origin->place,
              "\"%s\" cannot name a table, row, column or claim; use up to 64 ASCII letters, "
              "digits, _ and -, with no - first",
              name);
    return good;
}

static Table *add_row(Results *results, const char *name, const Line *origin)
{
    if (!check_name(name, origin))
        return nullptr;
    Table *table = g_hash_table_lookup(results->table_named, name);
    if (!table) {
        Cell *count = KEEP_COPY(Cell, text_format("%s.rows", name), "rows", "", origin);
        table = KEEP_COPY(Table, name, keep_list(), count);
        count->table = table;
        g_hash_table_insert(results->table_named, (char *)name, table);
        g_ptr_array_add(results->tables, table);
    }
    g_ptr_array_add(table->rows, keep_list());
    return table;
}

/* The shortest decimal that gives the same float or double back. */
static const char *shortest(double number, int digits)
{
    const char *decimal;
    for (int tried = digits;; tried++) {
        decimal = text_format("%.*g", tried, number);
        if (digits == FLT_DIG ? strtof(decimal, nullptr) == (float)number
                              : strtod(decimal, nullptr) == number)
            break;
    }
    decimal = strchr(decimal, 'e') || !number
                  ? rational_decimal(rational_read(decimal), DBL_DECIMAL_DIG)
                  : decimal;
    return strchr(decimal, '.') ? decimal : text_format("%s.0", decimal);
}

static void add_cell(Results *results, Table *table, const char **field, const Line *origin)
{
    bool is_measured = g_str_has_prefix(*field, "measured ");
    *field += is_measured ? strlen("measured ") : 0;
    Cell *cell = KEEP_COPY(Cell, nullptr, field[2], field[3], origin, text_is(*field, "text"),
                           text_is(*field, "double") ? DBL_DIG : text_is(*field, "float") * FLT_DIG,
                           table, table ? list_last(table->rows) : nullptr);
    cell->is_measured = is_measured;
    if (is_measured)
        g_ptr_array_add(results->measured, cell);
    double real = cell->digits ? strtod(cell->value, nullptr) : 0;
    if (!isfinite(real))
        fault(origin->place, "%s is %s, which is no number; check the divisor, and for overflow",
              cell->column, cell->value);
    else if (cell->digits)
        cell->value = shortest(real, cell->digits);
    if (!table)
        fault(origin->place, "this CELL is in no row; call ROW first");
    else if (is_measured && !cell->row->len)
        fault(origin->place,
              "a row's first cell is its key, and cannot be MEASURED; record a CELL first");
    else if (check_name(cell->column, origin))
        g_ptr_array_add(cell->row, cell);
}

/* C takes any number for a test. So a count in the test's place, or an assignment, would hold. */
static void check_test(const char *test, const char *witnesses, bool is_count, const Line *origin)
{
    const char *comparison = "[=!]=|(?<![-<>])[<>](?![<>])|&&|\\|\\||!";
    const char *bare = csyntax_bare(test);
    if (pattern_test("\\{.*\\}(*SKIP)(*FAIL)|(?<![-+*/%&|^=!<>])=(?!=)", bare) &&
        !pattern_test("^[^=]*\\(.*=.*\\).*(?:[=!]=|[<>])", bare))
        fault(origin->place, "the test %s assigns; write == to compare", test);
    else if (!pattern_test("(?<![\\w.'])(?!(?:true|false)\\b)[A-Za-z_]", test))
        fault(origin->place,
              "the test %s is a constant, and so tests nothing; compare what the program has "
              "computed",
              test);
    else if (!pattern_test(comparison, bare) &&
             ((is_count && !pattern_test("\\w\\(|&", bare)) ||
              pattern_test(comparison, pattern_replace("[^,]*\\?[^,]*", witnesses, ""))))
        fault(origin->place,
              "%s is a number, and no test; write CLAIM(\"name\", test, numbers to show), with a "
              "comparison as the test",
              test);
}

static void add_case(Results *results, const char **field, const Line *origin)
{
    if (!check_name(field[2], origin))
        return;
    GPtrArray *cases = list_at(results->claims, field[2]);
    if (!cases->len)
        g_ptr_array_add(results->claim_names, (char *)field[2]);
    check_test(field[4], field[5], text_is(field[3], "2"), origin);
    g_ptr_array_add(cases,
                    KEEP_COPY(Case, !text_is(field[3], "0"), field[4], field[5], field[6], origin));
}

/* Returns the figure that is being drawn. */
static GPtrArray *add_shape(Results *results, GPtrArray *figure, const char **field,
                            const Line *origin)
{
    Shape *shape = KEEP_COPY(Shape, field[2], field[4], .origin = origin);
    double *n = shape->number;
    bool starts = text_is(shape->kind, "figure");
    if (starts)
        figure = list_at(results->sketches, shape->text);
    if (sscanf(field[3], "%x %lf %lf %lf %lf %lf", &shape->colour, n, n + 1, n + 2, n + 3, n + 4) !=
            6 ||
        !(fabs(n[0]) + fabs(n[1]) + fabs(n[2]) + fabs(n[3]) + fabs(n[4]) < 1e6) ||
        shape->colour > 0xFFFFFF ||
        ((starts || text_is(shape->kind, "panel")) && (n[2] < 1 || n[3] < 1)))
        fault(origin->place,
              "this %s has no place, size or colour that can be drawn; check its numbers",
              shape->kind);
    else if (starts && figure->len)
        fault(origin->place, "figure %s is drawn twice; give one another name", shape->text);
    else if (!figure)
        fault(origin->place, "this %s is in no figure; call FIGURE first", shape->kind);
    else
        g_ptr_array_add(figure, shape);
    return figure;
}

static bool name_cell(Results *results, const char *name, Cell *cell)
{
    bool is_new = g_hash_table_insert(results->cells, (char *)name, cell);
    if (!is_new)
        fault(cell->origin->place,
              "two cells are called %s; give each row and column its own name, other than "
              "first, last and rows",
              name);
    return is_new;
}

/* The short form table.row names the key. */
static void name_row(Results *results, const Table *table, const char *row_name, GPtrArray *row)
{
    const char *prefix = text_format("%s.%s", table->name, row_name);
    if (!name_cell(results, prefix, row->pdata[0]))
        return;
    EACH(Cell, cell, row) {
        const char *name = text_keep(g_strconcat(prefix, ".", cell->column, nullptr));
        cell->name = cell->name ? cell->name : name;
        name_cell(results, name, cell);
    }
}

static const char *columns(GPtrArray *row)
{
    GString *line = keep_buffer();
    EACH(Cell, cell, row)
        g_string_append(g_string_append(line, line->len ? "\t" : ""), cell->column);
    return line->str;
}

static void name_table(Results *results, Table *table)
{
    const char *head = columns(table->rows->pdata[0]);
    EACH(GPtrArray, row, table->rows) {
        const Cell *key = row->len ? row->pdata[0] : table->count;
        if (!row->len || !text_is(columns(row), head)) {
            fault(key->origin->place,
                  "a row of %s is empty or differs from the first in its columns; write the same "
                  "cells in each row",
                  table->name);
            return;
        }
        if (!check_name(key->value, key->origin))
            return;
        name_row(results, table, key->value, row);
    }
    name_row(results, table, "first", table->rows->pdata[0]);
    name_row(results, table, "last", list_last(table->rows));
    table->count->value = text_format("%u", table->rows->len);
    name_cell(results, table->count->name, table->count);
}

Results *results_parse(const Web *web, const char *records, size_t length)
{
    Results *results = KEEP_COPY(Results, keep_list(), keep_list(), keep_map(), keep_map(),
                                 keep_map(), keep_map(), keep_map(), keep_map(), keep_list());
    const Line *origin = web_origin(web, "");
    if (!g_utf8_validate_len(records, length, nullptr)) {
        fault(origin->place, "the program's output is not UTF-8; record only text and numbers");
        return results;
    }
    Table *table = nullptr;
    GPtrArray *figure = nullptr;
    GHashTable *origins = keep_map();
    bool is_plain = !pattern_test(TEXT_FORBIDDEN, records);
    for (const char **line = text_split(records, "\n"); *line && (**line || line[1]); line++) {
        const char **field = text_split(*line, "\t");
        bool whole = line[1] && (is_plain || !pattern_test(TEXT_FORBIDDEN, *line));
        unsigned fields = whole ? g_strv_length((char **)field) : 0;
        if (fields > 1 && !g_hash_table_contains(origins, field[1]))
            g_hash_table_insert(origins, (char *)field[1], (Line *)web_origin(web, field[1]));
        if (fields > 1)
            origin = g_hash_table_lookup(origins, field[1]);
        if (fields == 3 && text_is(field[0], "row"))
            table = add_row(results, field[2], origin);
        else if (fields == 4 &&
                 pattern_test("^(?:measured )?(?:whole|text|double|float)$", field[0]))
            add_cell(results, table, field, origin);
        else if (fields == 5 && text_is(field[0], "measurement"))
            results->measurement = KEEP_COPY(Measurement, field[2], field[3], field[4]);
        else if (fields == 5 && text_is(field[0], "shape"))
            figure = add_shape(results, figure, field, origin);
        else if (fields == 7 && text_is(field[0], "claim"))
            add_case(results, field, origin);
        else
            fault(origin->place,
                  "near here the program printed \"%s\", which is no record; print only through "
                  "ROW, CELL and CLAIM, with no tab or line break in a cell",
                  *line);
    }
    EACH(Table, each, results->tables)
        name_table(results, each);
    return results;
}

const Table *results_table_of_column(const Results *results, const char *name)
{
    const char **part = text_split(name, ".");
    bool is_column =
        *part && part[1] && !part[2] && !g_hash_table_contains(results->cells, name) &&
        g_hash_table_contains(results->cells, text_format("%s.first.%s", *part, part[1]));
    return is_column ? g_hash_table_lookup(results->table_named, *part) : nullptr;
}

/* Of rows that are numbers, the nearest is the nearest in value. */
const char *results_unknown(const Results *results, const char *name)
{
    const Match *part = pattern_first("^([\\w-]+)\\.([0-9]{1,9})(\\..*)?$", name);
    const Table *table = part ? g_hash_table_lookup(results->table_named, part->group[1]) : nullptr;
    const char *nearest = name, *advice = "";
    long least = LONG_MAX;
    for (unsigned i = 0; table && i < table->rows->len; i++) {
        const Cell *key = ((GPtrArray *)table->rows->pdata[i])->pdata[0];
        long apart =
            labs(strtol(part->group[2], nullptr, 10) - (int)strtol(key->value, nullptr, 10));
        if (apart < least) {
            least = apart;
            nearest = text_format("%s.%s%s", table->name, key->value, part->group[3]);
            advice =
                apart ? ", but that is another row: widen the table, or rewrite the sentence" : "";
        }
    }
    if (pattern_test("-[^.]*$|-.*\\..*\\..*\\.", name))
        advice = ", and a minus needs a space on each side";
    return text_format("%s names no cell; the nearest is {{%s}}%s", name,
                       fault_nearest(nearest, results->cells), advice);
}

bool results_any_measured(GPtrArray *cells)
{
    EACH(Cell, cell, cells)
        if (cell->is_measured)
            return true;
    return false;
}

GPtrArray *results_distinct(GPtrArray *cases)
{
    GPtrArray *distinct = keep_list();
    GHashTable *seen = keep_map();
    EACH(Case, each, cases)
        if (each->witnesses ||
            g_hash_table_add(
                seen, (char *)text_format("%s\t%s\t%s", each->test, each->names, each->values)))
            g_ptr_array_add(distinct, each);
    return distinct;
}

const Case *results_counter_example(GPtrArray *cases)
{
    EACH(Case, each, cases)
        if (!each->held)
            return each;
    return nullptr;
}
