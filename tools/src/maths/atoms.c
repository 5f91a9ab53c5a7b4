#include "base/pattern.h"
#include "maths/reader.h"
#include "maths/spacing.h"

/* Hangul has no bold or script letters for a style to change these into. */
constexpr int FIRST_STAND_IN = 0xAC00;

static Atom *read_element(Reader *reader, const Xml *element, AtomSize size);

Atom *atoms_new(AtomKind kind, AtomSize size)
{
    Atom *atom = memset(keep_room(sizeof *atom), 0, sizeof *atom);
    atom->kind = kind;
    atom->size = size;
    atom->text = "";
    atom->parts = keep_list();
    return atom;
}

Atom *atoms_refuse(Reader *reader, const char *why)
{
    if (!reader->problem)
        reader->problem = why;
    return atoms_new(ATOM_ROW, TEXT_SIZE);
}

static Atom *refuse_unknown(Reader *reader, const char *what)
{
    return atoms_refuse(
        reader,
        text_format("pandoc gives it %s, which is not known here; spell that part in another way",
                    what));
}

Atom *atoms_part(const Atom *atom, unsigned index)
{
    return atom->parts->pdata[index];
}

static Atom *around(AtomKind kind, AtomSize size, Atom *part)
{
    Atom *atom = atoms_new(kind, size);
    g_ptr_array_add(atom->parts, part);
    return atom;
}

static Atom *marked(Marking marking, AtomSize size, Atom *part)
{
    Atom *atom = around(ATOM_MARKED, size, part);
    atom->marked.marking = marking;
    return atom;
}

static const Xml *child(const Xml *element, unsigned index)
{
    return element->children->pdata[index];
}

static int index_among(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (text_is(words[i], word))
            return i;
    return -1;
}

/* Inside \mathbb and its like, pandoc has changed the directive's letters too. */
const char **atoms_directive(const Xml *element)
{
    if (!text_is(element->name, "mtext") || !g_str_has_prefix(element->text, "〔"))
        return nullptr;
    const char *plain = text_keep(g_utf8_normalize(element->text, -1, G_NORMALIZE_NFKC));
    return text_split(text_one_line(pattern_replace("^〔|〕$", plain, "")), " ");
}

static bool is_directive(const Xml *element, const char *name)
{
    const char **words = atoms_directive(element);
    return words && text_is(*words, name);
}

/* Leaves */

static Atom *leaf(AtomKind kind, AtomSize size, const char *text)
{
    Atom *atom = atoms_new(kind, size);
    atom->text = text;
    return atom;
}

/* Pandoc gives a few signs the code of one that only looks alike. */
static const char *sign_of(const Xml *element)
{
    static const char *const anywhere[][2] = {{"*", "∗"}, {"\\", "∖"}, {"•", "∙"}, {"-", "−"}};
    for (size_t i = 0; i < G_N_ELEMENTS(anywhere); i++)
        if (text_is(element->text, anywhere[i][0]))
            return anywhere[i][1];
    if (*xml_attribute(element, "form") && text_is(element->text, "∥"))
        return "‖";
    return *xml_attribute(element, "form") && text_is(element->text, "∣") ? "|" : element->text;
}

static Atom *read_sign(const Xml *element, AtomSize size)
{
    const char *form = xml_attribute(element, "form");
    Atom *atom = leaf(ATOM_SIGN, size, sign_of(element));
    atom->class = spacing_class_of(atom->text, text_is(element->name, "mo"));
    atom->takes_limits = spacing_takes_limits(atom->text);
    atom->sign.height = g_ascii_strtod(xml_attribute(element, "minsize"), nullptr) / 100;
    atom->sign.is_middle = text_is(form, "infix");
    if (atom->sign.is_middle)
        atom->class = ORDINARY;
    else if (*form && !pattern_test("[|‖]", atom->text))
        atom->class = text_is(form, "prefix") ? OPENING : CLOSING;
    return atom;
}

static Atom *read_name(const Xml *element, AtomSize size)
{
    Atom *atom = leaf(ATOM_NAME, size, element->text);
    atom->class = OPERATOR;
    atom->takes_limits = spacing_takes_limits(atom->text);
    return atom;
}

static Atom *read_identifier(const Xml *element, AtomSize size)
{
    if (!*element->text)
        return atoms_new(ATOM_ROW, size);
    if (pattern_test("^\\X\\X", element->text))
        return read_name(element, size);
    if (!pattern_test("^[\\pL∂]", element->text))
        return read_sign(element, size);
    Atom *atom = leaf(ATOM_LETTER, size, element->text);
    atom->letter.is_upright = text_is(xml_attribute(element, "mathvariant"), "normal");
    return atom;
}

static Atom *read_text(Reader *reader, const Xml *element, AtomSize size)
{
    if (atoms_directive(element))
        return atoms_refuse(reader, "\\hline or \\limits is out of place; put it at the start of a "
                                    "row, or after an operator");
    const Match *stand_in = pattern_first("^〖(.)〗$", element->text);
    if (!stand_in)
        return leaf(pattern_test("^[0-9]+,[0-9]+$", element->text) ? ATOM_NUMBER : ATOM_NAME, size,
                    element->text);
    Atom *atom = atoms_new(ATOM_STAND_IN, size);
    atom->stand_in.index = g_utf8_get_char(stand_in->group[1]) - FIRST_STAND_IN;
    atom->stand_in.is_bold = g_str_has_prefix(xml_attribute(element, "mathvariant"), "bold");
    return atom;
}

const char *atoms_stand_in(unsigned index)
{
    GString *text = g_string_append(keep_buffer(), "\\text{〖");
    return g_string_append(g_string_append_unichar(text, FIRST_STAND_IN + index), "〗}")->str;
}

/* Scripts and accents */

static AtomSize script_size(AtomSize size)
{
    return size <= TEXT_SIZE ? SCRIPT_SIZE : TINY_SIZE;
}

static Atom *read_script(Reader *reader, const Xml *element, AtomSize size)
{
    Atom *script = read_element(reader, element, script_size(size));
    return script->kind == ATOM_ROW && !script->parts->len ? nullptr : script;
}

/* `base` stands in place of the element's first child. */
static Atom *read_scripts(Reader *reader, const Xml *element, Atom *base, AtomSize size)
{
    const char *name = element->name;
    Atom *atom = atoms_new(ATOM_SCRIPTS, size);
    atom->class = base->class;
    atom->scripts.base = base;
    atom->scripts.are_limits =
        !g_str_has_prefix(name, "msu") || (base->takes_limits && size == DISPLAY_SIZE);
    if (!text_is(name, "msup") && !text_is(name, "mover"))
        atom->scripts.below = read_script(reader, child(element, 1), size);
    if (!text_is(name, "msub") && !text_is(name, "munder"))
        atom->scripts.above = read_script(reader, list_last(element->children), size);
    return atom->scripts.below || atom->scripts.above ? atom : base;
}

/* Each accent is kept as Unicode's combining mark. Returns nullptr if the sign is no accent. */
static const char *accent_of(const char *sign)
{
    if (text_is(sign, "‾"))
        return "\u0304";
    if (text_is(sign, "→"))
        return "\u20D7";
    return pattern_test("^\\p{Mn}$", sign) ? sign : nullptr;
}

static Atom *read_under_or_over(Reader *reader, const Xml *element, AtomSize size)
{
    static const char *const over[] = {[OVERLINE] = "¯", "", "⏞", "", "⎴", nullptr};
    static const char *const under[] = {"", [UNDERLINE] = "_", "", "⏟", "", "⎵", nullptr};
    bool is_over = text_is(element->name, "mover");
    const Xml *script = child(element, 1);
    Atom *base = read_element(reader, child(element, 0), size);
    if (text_is(xml_attribute(script, "accent"), "true")) {
        int marking = index_among(script->text, is_over ? over : under);
        if (marking >= 0)
            return marked(marking, size, base);
        if (is_over && accent_of(script->text)) {
            Atom *atom = around(ATOM_ACCENT, size, base);
            atom->text = accent_of(script->text);
            return atom;
        }
    }
    return read_scripts(reader, element, base, size);
}

/* Directives */

/* Pandoc's \mathbf is bold italic, and LaTeX's is upright. Unicode has each alphabet as one run. */
static void set_upright(Atom *atom)
{
    GPtrArray *all = atoms_all(atom);
    EACH(Atom, each, all) {
        gunichar letter = each->kind == ATOM_LETTER ? g_utf8_get_char(each->text) : 0;
        if (letter >= U'𝑨' && letter <= U'𝒛')
            each->text = g_string_append_unichar(keep_buffer(), letter - U'𝑨' + U'𝐀')->str;
    }
}

static Atom *read_coloured(Reader *reader, const char *name, Atom *part, AtomSize size)
{
    static const char *const colours[] = {"red",  "blue",  "green", "orange", "purple",
                                          "teal", "brown", "gray",  "black",  nullptr};
    if (index_among(name, colours) < 0)
        return atoms_refuse(reader, text_format("\\color has no %s; use one of %s", name,
                                                text_keep(g_strjoinv(", ", (char **)colours))));
    Atom *atom = around(ATOM_COLOURED, size, part);
    atom->text = name;
    atom->class = part->class;
    return atom;
}

static Atom *read_directed(Reader *reader, const Xml *element, const char **words, AtomSize size)
{
    static const char *const classes[] = {"ordinary",    "operator", "binary",
                                          "relation",    "opening",  "closing",
                                          "punctuation", "inner",    nullptr};
    static const char *const sizes[] = {"display", "text", "script", "tiny", nullptr};
    const char *verb = words[0];
    const char *object = verb && words[1] ? words[1] : "";
    if (text_is(verb, "size") && index_among(object, sizes) >= 0) {
        AtomSize inner = index_among(object, sizes);
        return around(ATOM_SIZED, size, read_element(reader, element, inner));
    }
    Atom *part = read_element(reader, element, size);
    if (text_is(verb, "class") && index_among(object, classes) >= 0) {
        part->class = index_among(object, classes);
        part->takes_limits = part->class == OPERATOR;
    } else if (text_is(verb, "upright")) {
        set_upright(part);
    } else if (text_is(verb, "wide") && part->kind == ATOM_ACCENT) {
        part->accent.is_wide = true;
    } else if (text_is(verb, "strut")) {
        return marked(STRUT, size, part);
    } else if (text_is(verb, "colour")) {
        return read_coloured(reader, object, part, size);
    } else {
        return refuse_unknown(reader, "a directive");
    }
    return part;
}

/* Rows and fractions */

static bool has_scripts(const Xml *element)
{
    return g_str_has_prefix(element->name, "msu") && element->children->len >= 2;
}

/* \limits and \nolimits stand between an operator and its scripts, so pandoc gives the scripts to
 * them. */
static bool read_limits(Reader *reader, const Xml *element, GPtrArray *row, AtomSize size)
{
    const Xml *base = has_scripts(element) ? child(element, 0) : element;
    if (!row->len || !(is_directive(base, "limits") || is_directive(base, "nolimits")))
        return false;
    if (base == element)
        return true;
    Atom *operator = g_ptr_array_steal_index(row, row->len - 1);
    Atom *atom = read_scripts(reader, element, operator, size);
    if (atom != operator)
        atom->scripts.are_limits = is_directive(base, "limits");
    g_ptr_array_add(row, atom);
    return true;
}

Atom *atoms_read_row(Reader *reader, GPtrArray *elements, AtomSize size, bool continues)
{
    Atom *row = atoms_new(ATOM_ROW, size);
    if (continues)
        g_ptr_array_add(row->parts, atoms_new(ATOM_ROW, size));
    EACH(Xml, element, elements)
        if (!read_limits(reader, element, row->parts, size))
            g_ptr_array_add(row->parts, read_element(reader, element, size));
    spacing_settle(row->parts);
    return row;
}

static GPtrArray *without_ends(GPtrArray *elements, unsigned first, unsigned last)
{
    GPtrArray *rest = keep_list();
    for (unsigned i = first; i + last < elements->len; i++)
        g_ptr_array_add(rest, elements->pdata[i]);
    return rest;
}

/* The directive of \over or \atop, which starts the lower part; nullptr for any other fraction. */
static const Xml *infix_of(const Xml *fraction)
{
    if (!text_is(fraction->name, "mfrac") || fraction->children->len != 2)
        return nullptr;
    const Xml *lower = child(fraction, 1);
    const Xml *first =
        text_is(lower->name, "mrow") && lower->children->len ? child(lower, 0) : lower;
    return is_directive(first, "over") || is_directive(first, "atop") ? first : nullptr;
}

static Atom *read_fraction(Reader *reader, const Xml *element, AtomSize size)
{
    AtomSize inner = MIN(size + 1, TINY_SIZE);
    const Xml *infix = infix_of(element);
    const Xml *lower = child(element, 1);
    Atom *atom = around(ATOM_FRACTION, size, read_element(reader, child(element, 0), inner));
    g_ptr_array_add(atom->parts, infix ? atoms_read_row(reader, without_ends(lower->children, 1, 0),
                                                        inner, false)
                                       : read_element(reader, lower, inner));
    atom->fraction.has_bar =
        infix ? is_directive(infix, "over") : !*xml_attribute(element, "linethickness");
    return atom;
}

static bool is_fence(const Xml *element, const char *form)
{
    return element && text_is(xml_attribute(element, "form"), form) &&
           text_is(xml_attribute(element, "stretchy"), "true") &&
           !*xml_attribute(element, "minsize");
}

static Atom *read_group(Reader *reader, const Xml *element, AtomSize size)
{
    GPtrArray *children = element->children;
    if (children->len == 2 &&
        text_is(child(element, 1)->text, "\u2061")) /* "function application" */
        return read_name(child(element, 0), size);
    if (children->len == 3 && infix_of(child(element, 1)))
        return read_fraction(reader, child(element, 1), size);
    bool opens = children->len && is_fence(child(element, 0), "prefix");
    bool closes = is_fence(list_last(children), "postfix");
    Atom *row = atoms_read_row(reader, without_ends(children, opens, closes), size, false);
    bool has_middle = false;
    EACH(Atom, part, row->parts)
        has_middle |= part->kind == ATOM_SIGN && part->sign.is_middle;
    if (opens || closes || has_middle) {
        row->kind = ATOM_FENCED;
        row->class = INNER;
        row->fenced.opening = opens ? sign_of(child(element, 0)) : nullptr;
        row->fenced.closing = closes ? sign_of(list_last(children)) : nullptr;
    }
    return row;
}

static Atom *read_enclosed(Reader *reader, const Xml *element, AtomSize size)
{
    static const char *const notations[] = {"box", "updiagonalstrike", "downdiagonalstrike",
                                            "updiagonalstrike downdiagonalstrike", nullptr};
    int notation = index_among(xml_attribute(element, "notation"), notations);
    if (notation < 0)
        return refuse_unknown(reader, xml_attribute(element, "notation"));
    return marked(BOXED + notation, size, atoms_read_row(reader, element->children, size, false));
}

/* Each element that is known, with the attributes that it may have, and its count of children if
 * that is fixed. */
static const struct {
    const char *name, *attributes;
    int children;
} known[] = {
    {"mi", "mathvariant minsize maxsize stretchy"},
    {"mn", "mathvariant"},
    {"mo", "mathvariant minsize maxsize stretchy form accent"},
    {"mtext", "mathvariant"},
    {"mspace", "width"},
    {"mrow", "", -1},
    {"mstyle", "displaystyle", -1},
    {"mphantom", "", -1},
    {"menclose", "notation", -1},
    {"msqrt", "", -1},
    {"mroot", "", 2},
    {"mfrac", "linethickness", 2},
    {"msub", "", 2},
    {"msup", "", 2},
    {"msubsup", "", 3},
    {"munder", "", 2},
    {"mover", "", 2},
    {"munderover", "", 3},
    {"mtable", "", -1},
};

/* What the element has that is not in that table, or nullptr. */
static const char *unknown_in(const Xml *element)
{
    size_t i = 0;
    while (i < G_N_ELEMENTS(known) && !text_is(known[i].name, element->name))
        i++;
    if (i == G_N_ELEMENTS(known) ||
        (known[i].children >= 0 && known[i].children != (int)element->children->len))
        return text_format("<%s>", element->name);
    if (!element->attributes)
        return nullptr;
    GHashTableIter each;
    g_hash_table_iter_init(&each, element->attributes);
    for (void *name; g_hash_table_iter_next(&each, &name, nullptr);)
        if (!g_strv_contains(text_split(known[i].attributes, " "), name))
            return text_format("<%s %s>", element->name, (char *)name);
    return nullptr;
}

static Atom *read_element(Reader *reader, const Xml *element, AtomSize size)
{
    const char *name = element->name;
    if (unknown_in(element))
        return refuse_unknown(reader, unknown_in(element));
    if (text_is(name, "mi"))
        return read_identifier(element, size);
    if (text_is(name, "mn"))
        return leaf(ATOM_NUMBER, size, element->text);
    if (text_is(name, "mo"))
        return read_sign(element, size);
    if (text_is(name, "mtext"))
        return read_text(reader, element, size);
    if (text_is(name, "mrow"))
        return read_group(reader, element, size);
    if (text_is(name, "mfrac"))
        return read_fraction(reader, element, size);
    if (text_is(name, "mtable"))
        return grid_read(reader, element, size);
    if (text_is(name, "menclose"))
        return read_enclosed(reader, element, size);
    if (text_is(name, "mphantom"))
        return marked(UNSEEN, size, atoms_read_row(reader, element->children, size, false));
    if (text_is(name, "msqrt"))
        return around(ATOM_ROOT, size, atoms_read_row(reader, element->children, size, false));
    if (text_is(name, "mspace")) {
        Atom *space = atoms_new(ATOM_SPACE, size);
        space->space.width = g_ascii_strtod(xml_attribute(element, "width"), nullptr);
        return space;
    }
    if (text_is(name, "mstyle")) {
        AtomSize inner =
            text_is(xml_attribute(element, "displaystyle"), "true") ? DISPLAY_SIZE : TEXT_SIZE;
        return around(ATOM_SIZED, size, atoms_read_row(reader, element->children, inner, false));
    }
    if (text_is(name, "mroot")) {
        Atom *root = around(ATOM_ROOT, size, read_element(reader, child(element, 0), size));
        g_ptr_array_add(root->parts, read_element(reader, child(element, 1), TINY_SIZE));
        return root;
    }
    if (text_is(name, "munder") && atoms_directive(child(element, 1)))
        return read_directed(reader, child(element, 0), atoms_directive(child(element, 1)), size);
    if (text_is(name, "munder") || text_is(name, "mover"))
        return read_under_or_over(reader, element, size);
    return read_scripts(reader, element, read_element(reader, child(element, 0), size), size);
}

/* Pandoc writes <math><semantics>, and in that the formula and then its TeX. */
const Atom *atoms_read(const Xml *math, bool is_displayed, const char **problem)
{
    Reader reader = {};
    const Xml *semantics = list_last(math->children);
    const Atom *atom =
        semantics && semantics->children->len == 2
            ? read_element(&reader, child(semantics, 0), is_displayed ? DISPLAY_SIZE : TEXT_SIZE)
            : refuse_unknown(&reader, "no <semantics>");
    *problem = reader.problem;
    return atom;
}

static GPtrArray *gather(const Atom *atom, GPtrArray *all)
{
    if (!atom)
        return all;
    g_ptr_array_add(all, (Atom *)atom);
    if (atom->kind == ATOM_SCRIPTS) {
        gather(atom->scripts.base, all);
        gather(atom->scripts.below, all);
        gather(atom->scripts.above, all);
    }
    EACH(Atom, part, atom->parts)
        gather(part, all);
    return all;
}

GPtrArray *atoms_all(const Atom *atom)
{
    return gather(atom, keep_list());
}
