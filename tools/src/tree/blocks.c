#include "tree/blocks.h"

/* clang-format off */
static const Block blocks[] = {
    {"table",       TABLE,     NUMBERED, "table",       IS_NAMED_IN_CODE | MAKES_SLIDE, .quarto = "tbl"},
    {"figure",      FIGURE,    NUMBERED, "figure",      IS_NAMED_IN_CODE | MAKES_SLIDE, .quarto = "fig"},
    {"algorithm",   ALGORITHM, NUMBERED, "algorithm",   MAKES_SLIDE, .quarto = "alg"},
    {"run",         RUN},
    {"definition",  DIVISION,  NUMBERED, "definition",  HAS_PARTS | MAKES_SLIDE, .quarto = "def"},
    {"theorem",     DIVISION,  NUMBERED, "theorem",     HAS_PARTS | MAKES_SLIDE, .quarto = "thm"},
    {"lemma",       DIVISION,  NUMBERED, "lemma",       HAS_PARTS | MAKES_SLIDE, .quarto = "lem"},
    {"corollary",   DIVISION,  NUMBERED, "corollary",   HAS_PARTS | MAKES_SLIDE, .quarto = "cor"},
    {"proposition", DIVISION,  NUMBERED, "proposition", HAS_PARTS | MAKES_SLIDE, .quarto = "prp"},
    {"proof",       DIVISION,  WORD,     "proof_head",  HAS_PARTS | ENDS_WITH_SIGN, .class = "argument"},
    {"example",     DIVISION,  NUMBERED, "example",     HAS_PARTS, .quarto = "exm"},
    {"remark",      DIVISION,  NUMBERED, "remark",      HAS_PARTS, .quarto = "rem"},
    {"note",        DIVISION,  WORD,     "note",        HAS_PARTS},
    {"tip",         DIVISION,  WORD,     "tip",         HAS_PARTS},
    {"warning",     DIVISION,  WORD,     "warning",     HAS_PARTS, .class = "caution"},
    {"equation",    DIVISION,  TAGGED,   "equation",    HAS_PARTS | MAKES_SLIDE, .quarto = "eq"},
    {"exercise",    DIVISION,  NUMBERED, "exercise",    HAS_PARTS | IS_NAMED_IN_CODE | MAKES_SLIDE, .quarto = "exr"},
    {"answer",      DIVISION,  FOLD,     "answer",      HAS_PARTS, ANSWERS, .inside = "exercise"},
    {"given",       DIVISION,  .traits = HAS_PARTS | GIVES_NUMBERS},
    {"code",        DIVISION},
    {"detail",      DIVISION,  .part = DETAILS},
    {"folded",      DIVISION,  FOLD,     "made_by"},
    {"online",      DIVISION,  FOLD,     "made_by",     .part = ONLINE},
    {"appendix",    DIVISION,  .traits = LETTERS_SECTIONS, .part = DETAILS},
    {"references",  DIVISION},
    {"slide",       DIVISION,  .traits = HAS_PARTS, .part = SLIDES},
    {"show",        DIVISION,  .traits = IS_ONE_LINE, .inside = "slide"},

    {"lesson",      DIVISION,  .traits = IS_MADE},
    {"byline",      DIVISION,  .traits = IS_MADE},
    {"abstract",    DIVISION,  WORD,     "abstract",    IS_MADE},
    {"answers",     DIVISION,  .traits = IS_MADE},
    {"speech",      DIVISION,  .traits = IS_MADE, .class = "notes"}, /* a slide's notes */
    {"footnote",    DIVISION,  .traits = IS_MADE}, /* on a slide */
    {"works",       DIVISION,  .traits = IS_MADE, .class = "unchecked works"},
    {"work",        DIVISION,  .traits = IS_MADE},
    {"index",       DIVISION,  .traits = IS_MADE, .class = "detail index"},
    /* What a misspelt line opens, so that its closing line is no second mistake. */
    {"unknown",     DIVISION,  .traits = IS_MADE | HAS_PARTS},
};
/* clang-format on */

GPtrArray *blocks_all()
{
    GPtrArray *all = keep_list();
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++)
        g_ptr_array_add(all, (Block *)&blocks[i]);
    return all;
}

const Block *blocks_find(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++)
        if (text_is(blocks[i].name, name))
            return &blocks[i];
    return nullptr;
}

Node *blocks_make(const char *name, Place place)
{
    const Block *block = blocks_find(name);
    g_assert(block);
    Node *node = tree_at(block->kind, place);
    node->block = block;
    return node;
}

bool blocks_is(const Node *node, const char *name)
{
    return node->block && text_is(node->block->name, name);
}

bool blocks_has(const Node *node, Trait trait)
{
    return node->block && node->block->traits & trait;
}

bool blocks_is_numbered(const Block *block)
{
    return block->head == NUMBERED || block->head == TAGGED;
}

const char *blocks_class(const Block *block)
{
    return block->class ? block->class : block->name;
}
