#include "lesson.h"
#include "clean.h"
#include "turkish.h"
#include <stdlib.h>
#include <string.h>

enum { MAX_OPEN = 8, MAX_INDENT = 64 };

#define NOTE "\\[\\^[\\w-]+\\]"
#define FIELD "^([A-Za-z_][\\w-]*(?:\\|\\w+)*):\\s+(.+)"

typedef struct {
    Lesson *lesson;
    GPtrArray *open;     /* the ::: blocks that are not closed yet */
    GHashTable *counted; /* type → list of its numbered blocks */
    GString *paragraph;  /* the text that a further line would continue */
    Message *message;    /* and its message */
    Block *listing;
    int item; /* the number of the last item in an ordered list */
    bool in_note;
    Place comment; /* where an open one began */
    int last_row;  /* the line of the last row of a pipe table */
    unsigned columns;
} Reader;

static bool inside(const Reader *reader, const char *type)
{
    EACH(Block, block, reader->open)
        if (text_is(block->type, type))
            return true;
    return false;
}

static Block *add_block(Reader *reader, BlockKind kind, Place place, const char *lead)
{
    Block *block = KEEP_COPY(Block, kind, place, lead, .fields = keep_list());
    block->in_handout =
        !inside(reader, "detail") && !inside(reader, "appendix") && !inside(reader, "answer");
    g_ptr_array_add(reader->lesson->blocks, block);
    reader->paragraph = NULL;
    return block;
}

static Message *add_message(Reader *reader, const char *text, Syntax syntax, Place place,
                            const char *note)
{
    reader->paragraph = g_string_append(keep_buffer(), text);
    reader->message = message_new(reader->paragraph->str, syntax, place);
    reader->message->note = note;
    g_ptr_array_add(reader->lesson->messages, reader->message);
    return reader->message;
}

static void continue_message(Reader *reader, const char *line)
{
    g_string_append(g_string_append_c(reader->paragraph, '\n'), line);
    reader->message->text = reader->paragraph->str;
}

static void add_target(Reader *reader, Block *block, const char *kind, const char *name)
{
    block->id = text_format("%s-%s", kind, name);
    if (!g_hash_table_insert(reader->lesson->targets, (char *)text_format("%s %s", kind, name),
                             block))
        fault(block->place, "there is a %s called %s already; give this one another name", kind,
              name);
}

static void count(Reader *reader, Block *block)
{
    GPtrArray *before = list_at(reader->counted, block->type);
    block->number = text_is(block->type, "appendix") ? text_format("%c", 'A' + before->len % 26)
                                                     : text_format("%u", before->len + 1);
    g_ptr_array_add(before, block);
}

/* Anchors are ASCII: "İki İyileştirme" gives iki-iyilestirme. */
static const char *slug(const char *heading)
{
    const char *ascii = turkish_ascii(heading);
    ascii = pattern_replace("\\{\\{(?!=).*?\\}\\}|[^a-z0-9]", text_keep(g_ascii_strdown(ascii, -1)),
                            " ");
    return pattern_replace(" ", text_one_line(ascii), "-");
}

static void add_heading(Reader *reader, int level, const char *text, Place place)
{
    Block *block = add_block(reader, BLOCK_HEADING, place, NULL);
    block->level = level;
    block->type = inside(reader, "appendix") ? "appendix" : "section";
    block->message = add_message(reader, text, MARKDOWN, place, "heading");
    reader->paragraph = NULL;
    if (level == 2)
        count(reader, block);
    const char *name = slug(text);
    if (g_hash_table_contains(reader->lesson->targets, text_format("section %s", name)))
        name = text_format("%s-%u", name, reader->lesson->blocks->len);
    add_target(reader, block, "section", name);
}

static void open_block(Reader *reader, const char *line, Place place)
{
    const Match *head = pattern_first("^:::+ *(?|(table|figure) +([\\w-]+)(?: +from +([\\w-]+))?|"
                                      "(exercise)(?: +([\\w-]+))?|(answer|detail|appendix))$",
                                      line);
    const Block *outer = list_last(reader->open);
    if (!head || reader->open->len >= MAX_OPEN || (outer && outer->data)) {
        fault(place,
              "this opens no block; close a table or figure with ::: first, nest at most %d "
              "deep, and write ::: table NAME, figure NAME, exercise, answer, detail or appendix",
              MAX_OPEN);
        return;
    }
    const char *type = head->group[1], *name = head->group[2];
    if (text_is(type, "answer") && !(outer && text_is(outer->type, "exercise")))
        fault(place, "this answer has no question; put it inside a ::: exercise");
    Block *block = add_block(reader, BLOCK_OPEN, place, NULL);
    block->type = type;
    g_ptr_array_add(reader->open, block);
    if (pattern_test("^(?:answer|detail|appendix)$", type)) {
        block->in_handout = false;
        block->exercise = outer;
        return;
    }
    count(reader, block);
    add_target(reader, block, type, *name ? name : block->number);
    if (!text_is(type, "exercise")) {
        block->kind = text_is(type, "table") ? BLOCK_TABLE : BLOCK_FIGURE;
        block->data = *head->group[3] ? head->group[3] : name;
    }
}

static void close_block(Reader *reader, Place place)
{
    const Block *open = list_last(reader->open);
    reader->paragraph = NULL;
    if (!open) {
        fault(place, "this ::: closes no block; delete it");
        return;
    }
    if (open->kind == BLOCK_OPEN)
        add_block(reader, BLOCK_CLOSE, place, NULL)->type = open->type;
    else if (!open->message)
        fault(open->place, "this %s has no caption; write one on the next line", open->type);
    else if (open->kind == BLOCK_TABLE && !open->fields->len)
        fault(open->place, "this table has no columns; add a line `column: Head` for each");
    else if (open->kind == BLOCK_FIGURE && !lesson_field(open, "alt"))
        fault(open->place, "this figure has no alt text; add a line `alt: What it shows`");
    g_ptr_array_remove_index(reader->open, reader->open->len - 1);
}

/* Inside a table or a figure: the caption, a blank line, and the fields. */
static void read_exhibit(Reader *reader, Block *block, const char *line, Place place)
{
    const Match *field = pattern_first(FIELD, line);
    bool in_caption = reader->paragraph && !block->fields->len;
    if (!*line) {
        reader->paragraph = NULL;
    } else if (!block->message) {
        block->message = add_message(reader, line, MARKDOWN, place, "caption");
    } else if (field && !in_caption) {
        bool is_head = block->kind == BLOCK_TABLE;
        Message *text = add_message(reader, field->group[2], is_head ? MARKDOWN : PLAIN, place,
                                    is_head ? "table head" : "figure label or alt text");
        g_ptr_array_add(block->fields, KEEP_COPY(Field, field->group[1], text));
    } else if (reader->paragraph) {
        continue_message(reader, line);
    } else {
        fault(place, "a caption is one paragraph; after it, write lines of the form `key: text`");
    }
}

/* Pandoc would drop the cells that a row has too many, in silence. */
static void read_table_row(Reader *reader, const char *line, Place place)
{
    const char *lead = "\n|";
    GPtrArray *cells = pattern_all("\\|(?!$)((?:\\{\\{.*?\\}\\}|" QUOTED_CODE "|\\$(?!\\s)["
                                   "^$]+(?<!\\s)\\$|\\\\.|[^|])*+)",
                                   line);
    if (reader->last_row == place.line - 1 && cells->len != reader->columns)
        fault(place, "this row has %u cells and the one above has %u; make them agree", cells->len,
              reader->columns);
    reader->last_row = place.line;
    reader->columns = cells->len;
    EACH(Match, cell, cells) {
        const char *text = text_one_line(cell->group[1]);
        bool is_rule = pattern_test("^[:-]*$", text);
        Block *block =
            add_block(reader, BLOCK_TEXT, place, text_format("%s %s", lead, is_rule ? text : ""));
        if (!is_rule)
            block->message = add_message(reader, text, MARKDOWN, place, "table cell");
        lead = "|";
    }
    add_block(reader, BLOCK_TEXT, place, "|");
}

/* An ordered list counts from one. Any other number in front of a dot is text that was typed. */
static bool is_list_number(Reader *reader, const char *digits, bool indented)
{
    int number = (int)strtol(digits, NULL, 10);
    bool mid_paragraph = reader->paragraph && !reader->item && !indented;
    if (number < 1 || number > reader->item + 1 || mid_paragraph)
        return false;
    reader->item = MAX(reader->item, number);
    return true;
}

static void read_text(Reader *reader, const char *line, Place place)
{
    const Match *lead =
        pattern_first("^([ \t]*+(?:> ?){0,4})([-*+] +|([0-9]{1,3})[.)] +|" NOTE ": +)?", line);
    bool starts = *lead->group[2] &&
                  (!*lead->group[3] || is_list_number(reader, lead->group[3], *lead->group[1]));
    const char *text = starts ? lead->end : line + strlen(lead->group[1]);
    if (*text && (starts || !reader->paragraph) && !*lead->group[1])
        reader->in_note = starts && *lead->group[2] == '[';
    if (reader->in_note && ((starts && *lead->group[1]) || pattern_test(NOTE, text))) {
        fault(place, "a footnote holds only paragraphs; move this list or further note out of it");
    } else if (text - line > MAX_INDENT) {
        fault(place, "the line is indented over %d columns; nest the list less deep", MAX_INDENT);
    } else if (*text && !starts && reader->paragraph) {
        continue_message(reader, text);
    } else {
        if (text == line && *text)
            reader->item = 0;
        Block *block =
            add_block(reader, BLOCK_TEXT, place, text_format("\n%s", text_slice(line, text)));
        if (*text)
            block->message = add_message(reader, text, MARKDOWN, place, NULL);
    }
}

/* The line without the author's <!-- comments -->, which may go on over several. */
static const char *uncommented(Reader *reader, const char *line, Place place)
{
    if (!reader->comment.line && !strstr(line, "<!--"))
        return line;
    line = text_format("%s%s", reader->comment.line ? "<!--" : "", line);
    line = pattern_replace("(?:" QUOTED_CODE ")(*SKIP)(*FAIL)|\\s*<!--.*?-->", line, "");
    const Match *open = pattern_first("(?:" QUOTED_CODE ")(*SKIP)(*FAIL)|\\s*<!--", line);
    if (!open || !reader->comment.line)
        reader->comment = open ? place : (Place){0};
    return open ? text_slice(line, open->start) : line;
}

static void read_prose(Reader *reader, const char *line, Place place)
{
    const char *typed = line;
    line = reader->listing ? line : uncommented(reader, line, place);
    if (!*line && (*typed || reader->comment.line)) {
        if (reader->paragraph)
            continue_message(reader, "");
        return;
    }
    Block *open = list_last(reader->open);
    const Match *heading = pattern_first("^(#{1,4}) +(.+)", line);
    bool fence = pattern_test("^(?:```|~~~)[\\w ]*$", line);
    if (reader->listing && fence) {
        reader->listing = NULL;
        reader->paragraph = NULL;
    } else if (reader->listing) {
        continue_message(reader, line);
    } else if (pattern_test("^:::+$", line)) {
        close_block(reader, place);
    } else if (g_str_has_prefix(line, ":::")) {
        open_block(reader, line, place);
    } else if (open && open->data) {
        read_exhibit(reader, open, line, place);
    } else if (fence) {
        reader->listing = add_block(reader, BLOCK_LISTING, place, NULL);
        reader->listing->message = add_message(reader, "", VERBATIM, place, NULL);
    } else if (heading) {
        add_heading(reader, (int)strlen(heading->group[1]), heading->group[2], place);
    } else if (*line == '|') {
        read_table_row(reader, line, place);
    } else {
        read_text(reader, line, place);
    }
}

static void read_chunk(Reader *reader, const Chunk *chunk)
{
    const Block *open = list_last(reader->open);
    if (open && open->data)
        fault(chunk->place, "this chunk is inside a %s; close that with ::: first", open->type);
    add_block(reader, chunk->number ? BLOCK_CHUNK : BLOCK_TEXT, chunk->place, "\n")->chunk = chunk;
    if (!chunk->number || chunk->part)
        return;
    /* The program's file name is the same in every language. */
    Message *name = text_is(chunk->name, reader->lesson->web->program)
                        ? NULL
                        : add_message(reader, chunk->name, PLAIN, chunk->place, "chunk name");
    g_hash_table_insert(reader->lesson->chunk_names, (char *)chunk->name, name);
    reader->paragraph = NULL;
}

static void read_words(Reader *reader, const char *file, const char *words)
{
    Place place = {file, 1};
    for (const char **line = text_split(words, "\n"); *line; line++, place.line++) {
        const Match *word = pattern_first(FIELD, *line);
        if (word)
            g_hash_table_insert(
                reader->lesson->words, (char *)word->group[1],
                add_message(reader, word->group[2], PLAIN, place,
                            text_format("the page's own words: %s", word->group[1])));
    }
}

/* Pandoc drops a note that nothing calls, or that is written twice, without a word. */
static void check_notes(const Lesson *lesson)
{
    GHashTable *called = keep_map();
    EACH(Message, message, lesson->messages) {
        GPtrArray *calls = pattern_all(NOTE, message->text);
        EACH(Match, call, calls)
            g_hash_table_add(called, (char *)call->group[0]);
    }
    EACH(Block, block, lesson->blocks) {
        const Match *note = block->lead ? pattern_first(NOTE, block->lead) : NULL;
        if (note && !g_hash_table_remove(called, note->group[0]))
            fault(block->place,
                  "note %s is never called, or is written twice; put its name in the "
                  "text once, or delete it",
                  note->group[0]);
    }
}

static void check_whole(const Reader *reader)
{
    const Lesson *lesson = reader->lesson;
    EACH(Block, open, reader->open)
        fault(open->place, "this %s is never closed; end it with a line of :::", open->type);
    if (reader->listing)
        fault(reader->listing->place, "this listing is never closed; end it with a line of ```");
    if (reader->comment.line)
        fault(reader->comment, "this comment is never closed; end it with -->");
    int titles = 0;
    GHashTable *figures = keep_map();
    EACH(Block, block, lesson->blocks) {
        if (block->level == 1 && (titles++ || !block->in_handout))
            fault(block->place,
                  "a lesson has one title, outside every block; start a section with ##");
        if (block->kind == BLOCK_FIGURE)
            g_hash_table_add(figures, (char *)block->data);
    }
    if (!titles)
        fault((Place){lesson->web->file, 1}, "the lesson has no title; start it with `# Title`");
    EACH(Chunk, root, lesson->web->roots)
        if (!root->number && !g_hash_table_contains(figures, text_split(root->name, ".")[0]))
            fault(root->place, "<<%s>> is never used; show it with ::: figure %s, or delete it",
                  root->name, text_split(root->name, ".")[0]);
}

Lesson *lesson_parse(const Web *web, const char *words_file, const char *words)
{
    Lesson *lesson =
        KEEP_COPY(Lesson, web, keep_list(), keep_list(), keep_map(), keep_map(), keep_map());
    Reader reader = {.lesson = lesson, .open = keep_list(), .counted = keep_map(), .last_row = -1};
    EACH(Line, line, web->lines)
        if (!line->chunk)
            read_prose(&reader, line->prose, line->place);
        else if (reader.listing || reader.comment.line)
            break;
        else
            read_chunk(&reader, line->chunk);
    check_whole(&reader);
    if (!fault_count())
        check_notes(lesson);
    read_words(&reader, words_file, words);
    return lesson;
}

const Message *lesson_field(const Block *block, const char *key)
{
    EACH(Field, field, block->fields)
        if (text_is(field->key, key))
            return field->message;
    return NULL;
}
