/* Makes a deck of the finished lesson. A section has the slides that its author wrote, or else
 * slides of its statements, exhibits, exercises and checked sentences. Its prose becomes their
 * notes. */
#include "check/wording.h"
#include "fill/fill.h"
#include "fill/showing.h"

typedef struct {
    Document *document;
    GHashTable *present; /* every node of the edition */
    GPtrArray *slides;
    Node *speech;      /* the prose since the last slide */
    Node *heading;     /* the latest */
    Node *open;        /* the automatic slide under that heading, once it has anything */
    bool is_automatic; /* the section is */
} Deck;

static bool is_slide(const Node *node)
{
    return blocks_is(node, "slide");
}

/* Of a block that only groups others, the deck sees those. The program's details make no slide. */
static void flatten(Node *parent, bool is_detail, GPtrArray *blocks)
{
    EACH(Node, node, parent->children) {
        const Block *block = node->kind == DIVISION ? node->block : nullptr;
        if (is_slide(node)) {
            g_ptr_array_add(blocks, node);
        } else if (block && !node->label && !node->anchor && !blocks_is(node, "works")) {
            flatten(node, is_detail || block->part & (DETAILS | ONLINE), blocks);
        } else {
            if (!is_detail)
                g_ptr_array_add(blocks, node);
            if (block)
                flatten(node, true, blocks);
        }
    }
    for (unsigned i = parent->children->len; i--;)
        if (is_slide(parent->children->pdata[i]))
            g_ptr_array_remove_index(parent->children, i);
}

static void hand_over_speech(Deck *deck, Node *slide)
{
    Node *speech = list_last(slide->children);
    if (!deck->speech->children->len || deck->document->edition->medium != PAGE)
        return;
    if (speech && blocks_is(speech, "speech"))
        g_ptr_array_extend(speech->children, deck->speech->children, nullptr, nullptr);
    else
        tree_add(slide, deck->speech);
    deck->speech = blocks_make("speech", slide->source);
}

/* The prose that leads up to a slide is spoken to it. */
static void add_own_slide(Deck *deck, Node *slide)
{
    GPtrArray *blocks = slide->children;
    slide->children = keep_list();
    EACH(Node, block, blocks)
        if (blocks_is(block, "show"))
            showing_add(deck->document, slide, block, deck->present);
        else
            tree_add(slide, block);
    hand_over_speech(deck, slide);
    g_ptr_array_add(deck->slides, slide);
}

static Node *automatic_slide(Deck *deck)
{
    if (!deck->open) {
        deck->open = blocks_make("slide", deck->heading->source);
        Node *title = tree_add(deck->open, tree_node(CAPTION, deck->heading));
        title->children = deck->heading->children;
        g_ptr_array_add(deck->slides, deck->open);
    }
    return deck->open;
}

static void end_automatic_slide(Deck *deck)
{
    if (deck->open)
        hand_over_speech(deck, deck->open);
    deck->open = nullptr;
}

/* The inlines of each sentence. A sentence ends only outside the brackets of a claim. */
static GPtrArray *sentences_of(const Node *text)
{
    GPtrArray *sentences = keep_list();
    Node *sentence = tree_node(PHRASE, text);
    g_ptr_array_add(sentences, sentence);
    EACH(Node, node, text->children) {
        GPtrArray *pieces = pattern_all("\\s+\\S*|\\S+", node->kind == TEXT ? node->text : "");
        EACH(Match, piece, pieces) {
            if (pattern_test("^\\s++(?!\\p{Ll})", piece->group[0]) &&
                pattern_test(SENTENCE_STOP "$", tree_text(sentence)))
                g_ptr_array_add(sentences, sentence = tree_node(PHRASE, node));
            tree_add_text(sentence, TEXT,
                          sentence->children->len ? piece->group[0]
                                                  : pattern_replace("^\\s+", piece->group[0], ""));
        }
        if (node->kind != TEXT)
            tree_add(sentence, node);
    }
    return sentences;
}

/* The paragraph with that sentence alone, inside whatever enclosed all its text. */
static Node *with_sentence(Node *holder, const Node *sentence)
{
    Node *copy = tree_copy(holder);
    if (tree_unwrapped(holder) == holder)
        copy->children = sentence->children;
    else
        copy->children->pdata[0] = with_sentence(holder->children->pdata[0], sentence);
    return copy;
}

static void add_point(Deck *deck, Node *paragraph)
{
    Node *slide = automatic_slide(deck);
    Node *list = list_last(slide->children);
    if (list->kind != LIST)
        list = tree_add(slide, tree_node(LIST, paragraph));
    paragraph->paragraph.is_tight = list->list.is_tight = true;
    tree_add(tree_add(list, tree_node(ITEM, paragraph)), paragraph);
}

/* A claim stands with its whole sentence, since the words around it could negate it. */
static void add_checked_sentences(Deck *deck, const Node *block)
{
    GPtrArray *paragraphs = tree_find(block, PARAGRAPH);
    if (block->kind == PARAGRAPH && !paragraphs->len)
        g_ptr_array_add(paragraphs, (Node *)block);
    EACH(Node, paragraph, paragraphs) {
        GPtrArray *sentences = tree_find(paragraph, CLAIM)->len
                                   ? sentences_of(tree_unwrapped(paragraph))
                                   : keep_list();
        EACH(Node, sentence, sentences)
            if (tree_find(sentence, CLAIM)->len)
                add_point(deck, with_sentence(paragraph, sentence));
    }
}

static void add_automatically(Deck *deck, Node *block)
{
    if (block->kind == HEADING) {
        end_automatic_slide(deck);
        deck->heading = block;
        if (block->heading.level == 2)
            automatic_slide(deck);
    } else if (blocks_is(block, "exercise")) { /* on a slide of its own */
        if (deck->open && deck->open->children->len > 1)
            end_automatic_slide(deck);
        tree_add(automatic_slide(deck), block);
        end_automatic_slide(deck);
    } else if (blocks_has(block, MAKES_SLIDE) || block->kind == TABLE ||
               blocks_is(block, "works")) {
        tree_add(automatic_slide(deck), block);
    } else {
        add_checked_sentences(deck, block);
    }
}

static bool is_prose(const Node *block)
{
    bool holds_text = block->kind == PARAGRAPH || block->kind == LIST || block->kind == QUOTE ||
                      blocks_has(block, ENDS_WITH_SIGN);
    return holds_text && !tree_find(block, FIGURE)->len && !tree_find(block, CHUNK)->len;
}

static void add_section(Deck *deck, Node **blocks, unsigned count)
{
    unsigned slides_before = deck->slides->len;
    deck->is_automatic = true;
    for (unsigned i = 0; i < count; i++)
        deck->is_automatic &= !is_slide(blocks[i]);
    for (unsigned i = 0; i < count; i++) {
        if (is_prose(blocks[i]))
            tree_add(deck->speech, blocks[i]);
        if (is_slide(blocks[i]))
            add_own_slide(deck, blocks[i]);
        else if (deck->is_automatic)
            add_automatically(deck, blocks[i]);
    }
    end_automatic_slide(deck);
    if (deck->slides->len > slides_before)
        hand_over_speech(deck, list_last(deck->slides));
}

/* A footnote stands at the end of what calls it. */
static void add_footnotes(Node *holder, GPtrArray *calls)
{
    GHashTable *added = keep_set();
    EACH(Node, call, calls) {
        if (!call->call.note || !g_hash_table_add(added, call->call.note))
            continue;
        Node *note = tree_add(holder, blocks_make("footnote", call->call.note->source));
        note->label = tree_node(PHRASE, note);
        tree_add_text(note->label, COUNT, call->call.note->number);
        note->children = call->call.note->children;
    }
}

static void place_footnotes(Node *slide)
{
    Node *speech = list_last(slide->children);
    bool has_speech = speech && blocks_is(speech, "speech");
    if (has_speech)
        g_ptr_array_remove(slide->children, speech);
    add_footnotes(slide, tree_find(slide, CALL));
    if (has_speech)
        add_footnotes(tree_add(slide, speech), tree_find(speech, CALL));
}

/* A call becomes its number, and a link to what the deck may lack becomes its text. In a browser a
 * chunk and a table of the run are always there, as evidence. */
static void settle_inlines(const Document *document, const Node *root)
{
    GPtrArray *nodes = tree_all(root);
    EACH(Node, node, nodes) {
        if (node->kind == CALL && node->call.note) {
            const char *number = node->call.note->number;
            tree_become(node, STYLED);
            node->styled.style = SUPERSCRIPT;
            tree_add_text(node, COUNT, number);
        } else if (node->kind == LINK && *node->link.address == '#') {
            if (node->link.role == IN_PROSE)
                node->kind = PHRASE;
            else if (document->edition->medium != PAGE)
                node->link.address = "#";
        }
    }
}

/* The abstract has a slide after the title's. */
static void add_abstract(Deck *deck)
{
    Node *byline = deck->document->byline;
    Node *abstract = tree_child(byline, DIVISION);
    if (abstract) {
        g_ptr_array_remove(byline->children, abstract);
        tree_add(automatic_slide(deck), abstract);
        end_automatic_slide(deck);
    }
}

void deck_make(Document *document)
{
    Node *root = document->root;
    Deck deck = {document, keep_set(), keep_list(), blocks_make("speech", root->source),
                 document->title};
    GPtrArray *nodes = tree_all(root);
    EACH(Node, node, nodes)
        g_hash_table_add(deck.present, node);
    document->chunks = tree_find(root, CHUNK);
    GPtrArray *blocks = keep_list();
    flatten(root, false, blocks);
    add_abstract(&deck);
    Node **all = (Node **)blocks->pdata;
    for (unsigned start = 0, end = 1; end <= blocks->len; end++)
        if (end == blocks->len || (all[end]->kind == HEADING && all[end]->heading.level == 2)) {
            add_section(&deck, all + start, end - start);
            start = end;
        }
    root->children = deck.slides;
    EACH(Node, slide, deck.slides)
        place_footnotes(slide);
    add_footnotes(document->byline, tree_find(document->byline, CALL));
    add_footnotes(document->byline, tree_find(document->title, CALL));
    settle_inlines(document, document->title);
    settle_inlines(document, document->byline);
    settle_inlines(document, root);
    EACH(Node, chunk, document->chunks)
        settle_inlines(document, chunk->chunk.title);
    document->notes = keep_list();
}
