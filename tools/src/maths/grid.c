/* Matrices, arrays, cases and aligned rows. Pandoc keeps only their cells, so style/maths/latex.tex
 * puts the rest into the first cell as a directive: "grid array |c|l". */
#include "base/pattern.h"
#include "maths/reader.h"

/* Lengths are in ems. */
typedef struct {
    const char *name;
    AtomSize size; /* of its cells */
    double margin; /* outside its first and last columns */
    double gap;    /* between columns */
    double row_gap;
    bool has_pairs; /* of columns, which meet at a relation with no gap */
} Layout;

static const Layout layouts[] = {
    {"array", TEXT_SIZE, 0.5, 1, 0.3},         {"matrix", TEXT_SIZE, 0.1, 1, 0.3},
    {"small", SCRIPT_SIZE, 0.1, 0.4, 0.1},     {"stack", SCRIPT_SIZE, 0, 0.4, 0.05},
    {"lines", DISPLAY_SIZE, 0, 1, 0.6},        {"pairs", DISPLAY_SIZE, 0, 2, 0.6, true},
    {"joined", DISPLAY_SIZE, 0, 0, 0.6, true},
};

/* Takes the directive of that name from the start of the cell, if it is there. */
static const char **take_directive(GPtrArray *elements, const char *name)
{
    const char **words = elements->len ? atoms_directive(elements->pdata[0]) : nullptr;
    if (!words || !text_is(*words, name))
        return nullptr;
    g_ptr_array_remove_index(elements, 0);
    return words;
}

static GPtrArray *first_cell(const Xml *row)
{
    return row->children->len ? ((const Xml *)row->children->pdata[0])->children : keep_list();
}

/* `spec` has a letter for each column, and a bar for each rule. Where it has too few, it starts
 * again. */
static void set_columns(Atom *grid, const Layout *layout, const char *spec)
{
    unsigned count = grid->grid.count;
    Column *columns = grid->grid.columns = keep(g_new0(Column, count + 1), g_free);
    const char *at = spec;
    for (unsigned i = 0; i < count; i++) {
        columns[i].has_rule = *at == '|';
        at += strspn(at, "|");
        if (!*at)
            at = spec + strspn(spec, "|");
        columns[i].side = *at ? *at++ : 'c';
        bool meets_left = layout->has_pairs && i % 2 == 1;
        bool meets_right = layout->has_pairs && i % 2 == 0;
        columns[i].before = meets_left ? 0 : layout->gap / 2;
        columns[i].after = meets_right ? 0 : layout->gap / 2;
    }
    columns[count].has_rule = *at == '|';
    columns[0].before = columns[count - 1].after = layout->margin;
}

static Atom *read_cells(Reader *reader, const Xml *row, const Layout *layout, AtomSize size)
{
    Atom *cells = atoms_new(ATOM_ROW, size);
    EACH(Xml, cell, row->children) {
        bool continues = layout->has_pairs && cells->parts->len % 2 == 1;
        g_ptr_array_add(cells->parts, atoms_read_row(reader, cell->children, size, continues));
    }
    return cells;
}

Atom *grid_read(Reader *reader, const Xml *table, AtomSize size)
{
    GPtrArray *rows = table->children;
    const char **words = rows->len ? take_directive(first_cell(rows->pdata[0]), "grid") : nullptr;
    const Layout *layout = nullptr;
    for (size_t i = 0; words && i < G_N_ELEMENTS(layouts); i++)
        if (text_is(layouts[i].name, words[1]))
            layout = &layouts[i];
    const char *spec = layout ? text_keep(g_strjoinv("", (char **)words + 2)) : "";
    if (!layout || !pattern_test("^[lcr|]*$", spec))
        return atoms_refuse(
            reader, "its columns cannot be read; write \\begin{array} with l, c, r and | alone");

    Atom *grid = atoms_new(ATOM_GRID, size);
    grid->grid.row_gap = layout->row_gap;
    grid->grid.has_rule = keep(g_new0(bool, rows->len + 1), g_free);
    grid->grid.count = 1;
    AtomSize inner = text_is(layout->name, "stack") ? MAX(size, layout->size) : layout->size;
    EACH(Xml, row, rows) {
        while (take_directive(first_cell(row), "rule"))
            grid->grid.has_rule[grid->parts->len] = true;
        bool is_empty = row->children->len <= 1 && !first_cell(row)->len;
        if (is_empty && row == list_last(rows) && grid->parts->len)
            break; /* a \\ after the last row starts no other */
        g_ptr_array_add(grid->parts, read_cells(reader, row, layout, inner));
        grid->grid.count = MAX(grid->grid.count, row->children->len);
    }
    EACH(Atom, row, grid->parts)
        while (row->parts->len < grid->grid.count)
            g_ptr_array_add(row->parts, atoms_new(ATOM_ROW, inner));
    set_columns(grid, layout, spec);
    return grid;
}
