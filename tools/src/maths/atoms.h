/* A formula's structure, from which both the page and the PDF are written.
 *
 * It is pandoc's MathML, with TeX's choices made: the spacing class of each atom, its size, and
 * whether an operator's scripts stand above and below it. */
#pragma once
#include "maths/xml.h"

typedef enum {
    ATOM_ROW,
    ATOM_LETTER,
    ATOM_NUMBER,
    ATOM_SIGN,
    ATOM_NAME,     /* upright letters, such as log */
    ATOM_STAND_IN, /* for a value or a run of words, which pandoc never saw */
    ATOM_SPACE,
    ATOM_FRACTION, /* of two parts */
    ATOM_ROOT,     /* of a part, and perhaps an index */
    ATOM_SCRIPTS,
    ATOM_ACCENT, /* over its part */
    ATOM_FENCED, /* its parts, between \left and \right */
    ATOM_GRID,   /* its parts are rows, and theirs are cells */
    ATOM_MARKED, /* its part, with a line, a box or the like */
    ATOM_SIZED,
    ATOM_COLOURED,
} AtomKind;

/* These decide the spaces between neighbours; see The TeXbook, chapter 18. */
typedef enum {
    ORDINARY,
    OPERATOR,
    BINARY,
    RELATION,
    OPENING,
    CLOSING,
    PUNCTUATION,
    INNER
} AtomClass;

typedef enum { DISPLAY_SIZE, TEXT_SIZE, SCRIPT_SIZE, TINY_SIZE } AtomSize;

typedef enum {
    OVERLINE,
    UNDERLINE,
    OVERBRACE,
    UNDERBRACE,
    OVERBRACKET,
    UNDERBRACKET,
    BOXED,
    STRUCK_UP,
    STRUCK_DOWN,
    CROSSED_OUT,
    UNSEEN,
    STRUT
} Marking;

/* Lengths are in ems. */
typedef struct {
    char side; /* l, c or r */
    double before, after;
    bool has_rule; /* on its left */
} Column;

typedef struct Atom Atom;
struct Atom {
    AtomKind kind;
    AtomClass class;
    AtomSize size;
    const char *text; /* of a letter, a number, a sign, a name, an accent or a colour; else "" */
    GPtrArray *parts;
    bool takes_limits; /* as \sum does, in a displayed formula */

    /* Only the member of the atom's own kind may be used. */
    union {
        struct {
            bool is_upright;
        } letter;
        struct {
            double height;  /* of \big and its like; else 0 */
            bool is_middle; /* \middle */
        } sign;
        struct {
            unsigned index;
            bool is_bold;
        } stand_in;
        struct {
            double width;
        } space;
        struct {
            bool has_bar;
        } fraction;
        struct {
            Atom *base, *below, *above; /* either script may be nullptr */
            bool are_limits;
        } scripts;
        struct {
            bool is_wide;
        } accent;
        struct {
            const char *opening, *closing; /* either may be nullptr */
        } fenced;
        struct {
            Column *columns; /* and one more, for a rule on the right */
            unsigned count;
            bool *has_rule; /* above each row, and below the last */
            double row_gap;
        } grid;
        struct {
            Marking marking;
        } marked;
    };
};

/* Sets *problem, with its remedy, if the MathML holds anything that is not known here. */
const Atom *atoms_read(const Xml *math, bool is_displayed, const char **problem);

/* The TeX that stands in for the part of a formula with that index. */
const char *atoms_stand_in(unsigned index);

Atom *atoms_part(const Atom *atom, unsigned index);

/* Every atom of the formula, in reading order. */
GPtrArray *atoms_all(const Atom *atom);
