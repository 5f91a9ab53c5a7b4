#include "noweb/web.h"
#include "base/file.h"
#include "noweb/course.h"
#include "noweb/csyntax.h"
#include "noweb/source.h"
#include <stdlib.h>
#include <string.h>

constexpr int MAX_DEPTH = 64;
constexpr int MAX_TANGLED_BYTES = 4 << 20;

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
    }
}

static void read_stream(Web *web, const char *stream)
{
    Place place = {web->file, 1};
    Chunk *chunk = nullptr;
    const char *prose = "";
    for (const char **line = text_split(stream, "\n"); *line; line++) {
        bool ends_line = text_is(*line, "@nl") || text_is(*line, "@index nl");
        char *rest = (char *)*line + strcspn(*line, " ");
        if (*rest)
            *rest++ = '\0';
        const char *keyword = *line;
        Chunk *last = list_last(web->chunks);
        if (text_is(keyword, "@fatal")) {
            fault(place, "noweb stopped: %s", rest);
        } else if (text_is(keyword, "@defn")) {
            chunk = add_chunk(web, rest, place);
        } else if (text_is(keyword, "@end")) {
            chunk = nullptr;
            g_ptr_array_add(web->lines, KEEP_COPY(Line, place, .prose = "")); /* ends a paragraph */
        } else if (text_is(keyword, "@index") && g_str_has_prefix(rest, "defn ") && last) {
            g_ptr_array_add(last->identifiers, rest + strlen("defn "));
        } else if (chunk) {
            read_code(web, chunk, keyword, rest, place.line);
        } else if (text_is(keyword, "@text")) {
            prose = *prose ? text_format("%s%s", prose, rest) : rest;
        } else if (ends_line) {
            g_ptr_array_add(web->lines, KEEP_COPY(Line, place, .prose = prose));
            prose = "";
        }
        if (ends_line && last && (!chunk || text_is(rest, "nl")))
            last->is_closed = true;
        place.line += ends_line;
    }
}

/* A dry run of notangle, which learns where each line of the program comes from. */
typedef struct {
    Web *web;
    GHashTable *reached, *open;
    GPtrArray *origins; /* of the root that is being walked */
    bool in_program, in_javascript, after_newline, failed;
    int braces;
    size_t bytes;
} Walk;

/* `bare` is the piece without its comments and strings. */
static void walk_text(Walk *walk, Chunk *chunk, const Piece *piece, const char *bare)
{
    GPtrArray *origins = walk->origins;
    walk->after_newline = text_is(piece->text, "\n");
    if (!walk->in_program)
        return;
    if (walk->after_newline)
        g_ptr_array_add(origins, list_last(origins));
    else if (piece->text[strspn(piece->text, " \t")])
        origins->pdata[origins->len - 1] =
            KEEP_COPY(Line, {walk->web->file, piece->line}, .chunk = chunk);
    for (size_t i = 0; piece->text[i]; i++)
        walk->braces += (bare[i] == '{') - (bare[i] == '}');
}

static bool may_enter(Walk *walk, const char *name, Place place)
{
    if (g_hash_table_contains(walk->open, name))
        fault(place, "<<%s>> includes itself; remove this use", name);
    else if (g_hash_table_size(walk->open) >= MAX_DEPTH)
        fault(place, "chunks nest over %d deep here; flatten them", MAX_DEPTH);
    else if (walk->bytes > MAX_TANGLED_BYTES)
        fault(place, "the tangled code passes %d MiB here; use this chunk fewer times",
              MAX_TANGLED_BYTES >> 20);
    else
        return true;
    walk->failed = true;
    return false;
}

/* No document shows a script, so prose that a missing @ leaves in one would vanish. To gnuplot a
 * heading is a comment, which is believed where the chunk has its @. */
static void check_script(const Walk *walk, const Chunk *chunk)
{
    const Match *prose = pattern_first("`[^`]*`(*SKIP)(*FAIL)|(?m)^(?:#{2,6} |:::|"
                                       "\\[?\\p{Lu}\\p{Ll}*,? \\p{L}|\\[?\\{\\{\\w+[. ])",
                                       chunk->bare);
    if (prose && (walk->in_javascript || !chunk->is_closed))
        fault(place_after(chunk->place, 1 + text_newlines(chunk->bare, prose->start)),
              "this prose is inside <<%s>> of line %d; end that chunk with a line of @",
              chunk->name, chunk->place.line);
}

static void walk_chunks(Walk *walk, const char *name)
{
    bool is_new = g_hash_table_add(walk->reached, (char *)name);
    g_hash_table_add(walk->open, (char *)name);
    walk->after_newline = false;
    GPtrArray *parts = list_at(walk->web->parts, name);
    EACH(Chunk, chunk, parts) {
        chunk->number |= walk->in_program;
        chunk->file_scope = walk->braces == 0;
        if (is_new && !walk->in_program)
            check_script(walk, chunk);
        walk->bytes++;
        const char *bare = chunk->bare;
        EACH(Piece, piece, chunk->pieces) {
            walk->bytes += strlen(piece->text);
            if (walk->failed)
                return;
            if (!piece->is_use)
                walk_text(walk, chunk, piece, bare);
            else if (may_enter(walk, piece->text, (Place){walk->web->file, piece->line}))
                walk_chunks(walk, piece->text);
            bare += strlen(piece->text) + 2 * piece->is_use;
        }
    }
    if (walk->in_program && walk->after_newline) /* notangle drops a chunk's last line break */
        g_ptr_array_remove_index(walk->origins, walk->origins->len - 1);
    walk->after_newline = false;
    g_hash_table_remove(walk->open, name);
}

/* Returns the names that the undefined ones were probably meant to be. */
static GHashTable *check_uses(const Web *web)
{
    GHashTable *meant = keep_map();
    EACH(Chunk, chunk, web->chunks)
        EACH(Piece, piece, chunk->pieces)
            if (piece->is_use && !g_hash_table_contains(web->parts, piece->text)) {
                const char *nearest = fault_nearest(piece->text, web->parts);
                fault((Place){web->file, piece->line},
                      "<<%s>> is not defined; did you mean <<%s>>? If these are shifts, write @<<",
                      piece->text, nearest);
                g_hash_table_add(meant, (char *)nearest);
            }
    return meant;
}

static void walk_root(Walk *walk, Chunk *root)
{
    Web *web = walk->web;
    walk->in_program = !pattern_test("\\.(?:gp|js|bib)$", root->name);
    walk->in_javascript = g_str_has_suffix(root->name, ".js");
    if (walk->in_program) {
        walk->origins = list_at(web->origins, root->name);
        g_ptr_array_add(walk->origins, KEEP_COPY(Line, root->place, .chunk = root));
    }
    walk->braces = 0;
    g_ptr_array_add(web->roots, root);
    walk_chunks(walk, root->name);
}

/* A chunk that only an unused one uses is no second mistake. */
static void check_unused(const Walk *walk, GHashTable *meant)
{
    for (int tops_only = 1; tops_only >= 0 && (tops_only || !fault_count()); tops_only--)
        EACH(Chunk, chunk, walk->web->chunks)
            if (!g_hash_table_contains(walk->reached, chunk->name) &&
                !g_hash_table_contains(meant, chunk->name) &&
                !(tops_only && g_hash_table_contains(walk->web->users, chunk->name)))
                fault(chunk->place,
                      "<<%s>> is never used; use it, delete it, or did you mean <<%s>>?",
                      chunk->name, fault_nearest(chunk->name, walk->reached));
}

bool web_has_main(const Web *web, const char *root)
{
    GPtrArray *lines = g_hash_table_lookup(web->origins, root);
    const Chunk *seen = nullptr;
    for (unsigned i = 0; lines && i < lines->len; i++) {
        const Chunk *chunk = ((Line *)lines->pdata[i])->chunk;
        if (chunk != seen && pattern_test("\\bmain\\s*\\(", chunk->bare))
            return true;
        seen = chunk;
    }
    return false;
}

/* How well a root suits as the program: best if it has a main and is named for the lesson. */
static int rank_of(const Web *web, const Chunk *root)
{
    if (!g_hash_table_contains(web->origins, root->name) || g_str_has_suffix(root->name, ".h"))
        return 0;
    if (!web_has_main(web, root->name))
        return 1;
    return text_is(web_file_name(web, root->name), text_format("%s.c", web->name)) ? 3 : 2;
}

static const char *main_root(const Web *web)
{
    const Chunk *best = nullptr;
    EACH(Chunk, root, web->roots)
        if (rank_of(web, root) > (best ? rank_of(web, best) : 0))
            best = root;
    return best ? best->name : nullptr;
}

/* Its lines are blanked, so that no later stage reads them. */
static void read_front(Web *web)
{
    GString *yaml = keep_buffer();
    Line **line = (Line **)web->lines->pdata;
    unsigned at = 0, count = web->lines->len;
    while (at < count && line[at]->prose && text_is_blank(line[at]->prose))
        at++;
    if (at + 1 >= count || !line[at]->prose || !pattern_test("^---\\s*$", line[at]->prose) ||
        !line[at + 1]->prose || !pattern_test("^(?:[\\w-]+\\s*:)", line[at + 1]->prose))
        return;
    Place top = line[at + 1]->place;
    for (line[at++]->prose = ""; at < count && line[at]->prose; line[at++]->prose = "") {
        if (pattern_test("^(?:---|\\.\\.\\.)\\s*$", line[at]->prose)) {
            line[at]->prose = "";
            web->front = front_read(yaml->str, top);
            return;
        }
        if (!source_refuse_merge(line[at]->place, line[at]->prose))
            g_string_append_printf(yaml, "%s\n", line[at]->prose);
    }
    fault(place_after(top, -1), "this front matter is never closed; end it with a line of ---");
    fault_stop();
}

/* GNU's dialect of each, since the strict one hides POSIX names such as clock_gettime. */
static const char *read_standard(GPtrArray *front)
{
    const Setting *setting = list_last(front_all(front, "standard"));
    const Match *year =
        setting ? pattern_first("(?i)^(?:c|gnu) ?(11|17|23)$", setting->text) : nullptr;
    if (setting && !year)
        fault(setting->place, "%s is no standard that a lesson can ask for; write c11, c17 or c23",
              setting->text);
    return text_format("gnu%s", year ? year->group[1] : "23");
}

const char *web_beside(const Web *web, const char *name)
{
    return *name == '/' ? name : text_format("%s%s", web->folder, name);
}

GPtrArray *web_bibliographies(const Web *web)
{
    GPtrArray *sources = keep_list();
    GPtrArray *files = front_all(web->front, "bibliography");
    EACH(Setting, file, files)
        if (!g_hash_table_contains(web->parts, file->text) ||
            file_exists(web_beside(web, file->text)))
            g_ptr_array_add(sources, file);
    EACH(Chunk, root, web->roots)
        if (g_str_has_suffix(root->name, ".bib"))
            g_ptr_array_add(sources, KEEP_COPY(Setting, "chunk", root->name, root->place));
    return sources;
}

static Web *new_web(const char *file, const char *folder)
{
    return KEEP_COPY(Web, .file = file, .language = "tr", .front = keep_list(),
                     .lines = keep_list(), .chunks = keep_list(), .roots = keep_list(),
                     .parts = keep_map(), .users = keep_map(), .origins = keep_map(),
                     .name = pattern_replace("\\.nw$", text_basename(file), ""), .folder = folder);
}

static void read_settings(Web *web)
{
    read_front(web);
    web->front = course_add_defaults(web->front, web->folder);
    const Setting *language = list_last(front_all(web->front, "lang"));
    web->language = language ? pattern_replace("-", language->text, "_") : web->language;
    web->standard = read_standard(web->front);
}

Web *web_settings_alone(const char *file, const char *folder)
{
    Web *web = new_web(file, folder);
    Place place = {file, 1};
    for (const char **line = text_split(source_cleaned(file), "\n"); *line; line++, place.line++)
        g_ptr_array_add(web->lines, KEEP_COPY(Line, place, .prose = *line));
    read_settings(web);
    return web;
}

Web *web_parse(const char *file, const char *folder, const char *stream)
{
    Web *web = new_web(file, folder);
    read_stream(web, stream);
    read_settings(web);
    GHashTable *meant = check_uses(web);
    EACH(Chunk, chunk, web->chunks)
        chunk->bare = csyntax_bare(web_chunk_text(chunk));
    Walk walk = {.web = web, .reached = keep_map(), .open = keep_map()};
    EACH(Chunk, chunk, web->chunks)
        if (!chunk->part && !g_hash_table_contains(web->users, chunk->name) &&
            pattern_test("^(?:\\*|[A-Za-z0-9_][A-Za-z0-9_-]*\\.(?:[ch]|gp|js|bib))$", chunk->name))
            walk_root(&walk, chunk);
    int number = 0;
    EACH(Chunk, chunk, web->chunks)
        if (chunk->number)
            chunk->number = ++number;
    web->program = main_root(web);
    if (!web->roots->len && web->chunks->len)
        fault(((Chunk *)web->chunks->pdata[0])->place,
              "there is no program; add a root chunk <<NAME.c>>= that no other chunk uses");
    else if (!walk.failed)
        check_unused(&walk, meant);
    return web;
}

const Line *web_origin(const Web *web, const char *where)
{
    const Match *part = pattern_first("(?:(?:^|/src/)([\\w-]+\\.[ch]))?:([0-9]{1,9})$", where);
    GPtrArray *lines = part ? g_hash_table_lookup(web->origins, part->group[1]) : nullptr;
    if (!lines && web->program)
        lines = g_hash_table_lookup(web->origins, web->program);
    if (!lines)
        return KEEP_COPY(Line, {web->file, 1});
    return lines->pdata[CLAMP(part ? atoi(part->group[2]) : 1, 1, (int)lines->len) - 1];
}

const char *web_file_name(const Web *web, const char *root)
{
    return text_is(root, "*") ? text_format("%s.c", web->name) : root;
}

const char *web_tangled_path(const Web *web, const char *root)
{
    return text_is(root, web->program) ? "program.c" : text_format("src/%s", root);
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
