#include "web.h"
#include <string.h>

enum { MAX_DEPTH = 64, MAX_TANGLED_BYTES = 4 << 20 };

static void add_piece(Chunk *chunk, const char *text, bool is_use, int line)
{
    g_ptr_array_add(chunk->pieces, KEEP_COPY(Piece, text, is_use, line));
}

static Chunk *add_chunk(Web *web, const char *name, Place place)
{
    GPtrArray *parts = list_at(web->parts, name);
    Chunk *chunk = KEEP_COPY(Chunk, name, place, keep_list(), keep_list(), .part = parts->len);
    g_ptr_array_add(parts, chunk);
    g_ptr_array_add(web->chunks, chunk);
    g_ptr_array_add(web->lines, KEEP_COPY(Line, place, .chunk = chunk));
    return chunk;
}

static void read_code(Web *web, Chunk *chunk, const char *keyword, const char *rest, int line)
{
    if (text_is(keyword, "@text") && *rest) {
        add_piece(chunk, rest, false, line);
    } else if (text_is(keyword, "@nl") && line > chunk->place.line) {
        add_piece(chunk, "\n", false, line);
    } else if (text_is(keyword, "@use")) {
        add_piece(chunk, rest, true, line);
        if (list_last(list_at(web->users, rest)) != chunk)
            g_ptr_array_add(list_at(web->users, rest), chunk);
    } else if (text_is(keyword, "@index") && g_str_has_prefix(rest, "defn ")) {
        g_ptr_array_add(chunk->identifiers, (char *)rest + strlen("defn "));
    }
}

/* Quoted code gets its brackets back: prose is parsed later, in the same way as a translation. */
static void read_prose(Web *web, GString *prose, const char *keyword, const char *rest, Place place)
{
    if (text_is(keyword, "@text")) {
        g_string_append(prose, rest);
    } else if (text_is(keyword, "@quote")) {
        g_string_append(prose, "[[");
    } else if (text_is(keyword, "@endquote")) {
        g_string_append(prose, "]]");
    } else if (text_is(keyword, "@use")) {
        g_string_append_printf(prose, "<<%s>>", rest);
    } else if (text_is(keyword, "@nl")) {
        g_ptr_array_add(web->lines, KEEP_COPY(Line, place, .prose = text_format("%s", prose->str)));
        g_string_truncate(prose, 0);
    }
}

static void read_stream(Web *web, const char *stream)
{
    Place place = {web->file, 1};
    Chunk *chunk = NULL;
    GString *prose = keep_buffer();
    for (const char **line = text_split(stream, "\n"); *line; line++) {
        const char *space = *line + strcspn(*line, " ");
        const char *keyword = text_slice(*line, space), *rest = space + (*space == ' ');
        if (text_is(keyword, "@fatal"))
            fault(place, "noweb stopped: %s", rest);
        else if (text_is(keyword, "@defn"))
            chunk = add_chunk(web, rest, place);
        else if (text_is(keyword, "@end"))
            chunk = NULL;
        else if (chunk)
            read_code(web, chunk, keyword, rest, place.line);
        else
            read_prose(web, prose, keyword, rest, place);
        place.line += text_is(*line, "@nl") || text_is(*line, "@index nl");
    }
}

/* A dry run of notangle, which learns where each line of the program comes from. */
typedef struct {
    Web *web;
    GHashTable *reached, *open;
    bool in_program, after_newline, failed;
    int braces;
    size_t bytes;
} Walk;

static void walk_text(Walk *walk, Chunk *chunk, const Piece *piece)
{
    GPtrArray *origins = walk->web->origins;
    walk->after_newline = text_is(piece->text, "\n");
    if (!walk->in_program)
        return;
    if (walk->after_newline)
        g_ptr_array_add(origins, list_last(origins));
    else if (piece->text[strspn(piece->text, " \t")])
        origins->pdata[origins->len - 1] =
            KEEP_COPY(Line, {walk->web->file, piece->line}, .chunk = chunk);
    for (const char *c = piece->text; *c; c++)
        walk->braces += (*c == '{') - (*c == '}');
}

static bool may_enter(Walk *walk, const char *name, Place place)
{
    int before = fault_count();
    if (g_hash_table_contains(walk->open, name))
        fault(place, "<<%s>> includes itself; remove this use", name);
    else if (g_hash_table_size(walk->open) >= MAX_DEPTH)
        fault(place, "chunks nest over %d deep here; flatten them", MAX_DEPTH);
    else if (walk->bytes > MAX_TANGLED_BYTES)
        fault(place, "the tangled code passes %d MiB here; use this chunk fewer times",
              MAX_TANGLED_BYTES >> 20);
    walk->failed |= fault_count() > before;
    return !walk->failed;
}

static void walk_chunks(Walk *walk, const char *name)
{
    g_hash_table_add(walk->reached, (char *)name);
    g_hash_table_add(walk->open, (char *)name);
    walk->after_newline = false;
    GPtrArray *parts = list_at(walk->web->parts, name);
    EACH(Chunk, chunk, parts) {
        chunk->number |= walk->in_program;
        chunk->file_scope = walk->braces == 0;
        walk->bytes++;
        EACH(Piece, piece, chunk->pieces) {
            walk->bytes += strlen(piece->text);
            if (walk->failed)
                return;
            if (!piece->is_use)
                walk_text(walk, chunk, piece);
            else if (may_enter(walk, piece->text, (Place){walk->web->file, piece->line}))
                walk_chunks(walk, piece->text);
        }
    }
    if (walk->in_program && walk->after_newline) /* notangle drops a chunk's last line break */
        g_ptr_array_remove_index(walk->web->origins, walk->web->origins->len - 1);
    walk->after_newline = false;
    g_hash_table_remove(walk->open, name);
}

static void check_uses(const Web *web)
{
    EACH(Chunk, chunk, web->chunks)
        EACH(Piece, piece, chunk->pieces)
            if (piece->is_use && !g_hash_table_contains(web->parts, piece->text))
                fault((Place){web->file, piece->line},
                      "<<%s>> is not defined; did you mean <<%s>>? If these are shifts, write @<<",
                      piece->text, fault_nearest(piece->text, web->parts));
}

static void walk_roots(Web *web)
{
    Walk walk = {.web = web, .reached = keep_map(), .open = keep_map()};
    EACH(Chunk, chunk, web->chunks) {
        if (chunk->part || g_hash_table_contains(web->users, chunk->name) ||
            !pattern_test("^[A-Za-z0-9_][A-Za-z0-9_-]*\\.(?:c|gp|js)$", chunk->name))
            continue;
        walk.in_program = g_str_has_suffix(chunk->name, ".c");
        if (walk.in_program && web->program)
            continue;
        if (walk.in_program) {
            web->program = chunk->name;
            g_ptr_array_add(web->origins, KEEP_COPY(Line, chunk->place, .chunk = chunk));
        }
        g_ptr_array_add(web->roots, chunk);
        walk_chunks(&walk, chunk->name);
    }
    if (!web->program)
        fault((Place){web->file, 1},
              "there is no program; add a root chunk <<NAME.c>>= that no other chunk uses");
    int number = 0;
    EACH(Chunk, chunk, web->chunks) {
        if (chunk->number)
            chunk->number = ++number;
        if (web->program && !walk.failed && !g_hash_table_contains(walk.reached, chunk->name))
            fault(chunk->place, "<<%s>> is never used; use it, delete it, or did you mean <<%s>>?",
                  chunk->name, fault_nearest(chunk->name, walk.reached));
    }
}

Web *web_parse(const char *file, const char *stream)
{
    Web *web = KEEP_COPY(Web, file, NULL, keep_list(), keep_list(), keep_list(), keep_map(),
                         keep_map(), keep_list());
    int before = fault_count();
    read_stream(web, stream);
    check_uses(web);
    if (fault_count() == before)
        walk_roots(web);
    return web;
}

const Line *web_origin(const Web *web, int program_line)
{
    g_assert(web->origins->len);
    return web->origins->pdata[CLAMP(program_line, 1, (int)web->origins->len) - 1];
}

const char *web_chunk_text(const Chunk *chunk)
{
    GString *code = keep_buffer();
    EACH(Piece, piece, chunk->pieces)
        g_string_append(code, piece->is_use ? text_format("\1%s\1", piece->text) : piece->text);
    return code->str;
}

const char *web_code_checksum(const Web *web)
{
    GString *code = keep_buffer();
    EACH(Chunk, chunk, web->chunks)
        g_string_append_printf(code, "\2%s\2%s", chunk->name, web_chunk_text(chunk));
    return text_checksum(code->str);
}
