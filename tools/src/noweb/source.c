#include "noweb/source.h"
#include "base/file.h"
#include <string.h>
#include <sys/stat.h>

#define OPENS_CHUNK "^<<.*>>=\\s*$"
#define OPENS_PROSE "^@(?:\\s|$)"

const char *source_clean(const char *file, const char *bytes, size_t length)
{
    const char *bad;
    if (!g_utf8_validate_len(bytes, length, &bad)) {
        fault((Place){file, 1 + text_newlines(bytes, bad)},
              "this line is not UTF-8; save the file with the encoding UTF-8");
        return "";
    }
    bytes = pattern_replace("[\\x{FEFF}\\x{AD}\\x{200B}]", bytes, "");
    GString *out = keep_buffer();
    Place place = {file, 1};
    for (const char **line = text_split(pattern_replace("\r\n?", bytes, "\n"), "\n"); *line;
         line++) {
        if (strlen(*line) > MAX_PARAGRAPH_BYTES)
            fault(place, "the line is over %d bytes; split it", MAX_PARAGRAPH_BYTES);
        else if (pattern_test(TEXT_FORBIDDEN, *line))
            fault(place, "the line holds a control or private-use character; delete it");
        else if (pattern_test("[^\\x00-\\x{17F}\\x{2010}-\\x{2027}]", *line))
            g_string_append(out, text_keep(g_utf8_normalize(*line, -1, G_NORMALIZE_NFC)));
        else
            g_string_append(out, *line);
        g_string_append_c(out, '\n');
        place.line++;
    }
    return text_format("%s\n", g_strchomp(out->str));
}

const char *source_cleaned(const char *file)
{
    struct stat saved;
    if (stat(file, &saved) == 0 && saved.st_size > MAX_FILE_BYTES) {
        fault((Place){file, 1}, "the file is over %d MiB; split it", MAX_FILE_BYTES >> 20);
        return "";
    }
    size_t length;
    const char *bytes = file_read(file, &length);
    return source_clean(file, bytes, length);
}

const char *source_read(const char *file)
{
    const char *text = source_cleaned(file);
    fault_stop();
    return text;
}

bool source_refuse_merge(Place place, const char *line)
{
    bool is_mark = *line && strchr("<|=>", *line) && pattern_test("^([<|=>])\\1{6}(?: |$)", line);
    if (is_mark)
        fault(place, "this line is left over from a merge; finish the merge, and delete its marks");
    return is_mark;
}

const char *source_apostrophes(const char *prose)
{
    if (!strchr(prose, '\''))
        return prose;
    return lexer_replace_outside("(?<=[\\p{L}\\p{N}}\\])$*`])'(?=\\p{L})", prose,
                                 ANY_CODE | ANY_MATHS, "’");
}

static const char *curl(const Match *match, void *)
{
    return source_apostrophes(match->group[0]);
}

static const char *trimmed(const char *text)
{
    return pattern_replace("(?<![ \t])[ \t]++(?=\n|$)", text, "");
}

const char *source_normal_catalog(const char *text)
{
    return pattern_rewrite("[^\n]+", trimmed(text), curl, nullptr);
}

static const char *code_line(const char *line)
{
    line = g_strchomp((char *)line);
    return strchr(line, '\'') ? pattern_rewrite("(?<!@)<<.*?>>", line, curl, nullptr) : line;
}

/* Each line goes through `prose`, unless it belongs to a chunk. */
static const char *rewrite_prose(const char *text, const char *(*prose)(const char *line))
{
    GString *out = keep_buffer();
    bool in_code = false;
    for (const char **lines = text_split(text, "\n"); lines[0] && lines[1]; lines++) {
        const char *line = *lines;
        if (*line == '<' || *line == '@')
            in_code =
                pattern_test(OPENS_CHUNK, line) || (in_code && !pattern_test(OPENS_PROSE, line));
        if (!in_code)
            line = prose(line);
        else
            line = code_line(line);
        g_string_append_c(g_string_append(out, line), '\n');
    }
    return out->str;
}

const char *source_normal_lesson(const char *text)
{
    return rewrite_prose(trimmed(text), source_apostrophes);
}

/* Noweb knows nothing of fences, and would read the [[ and << in one as its own. */
static const char *escaped(const char *line)
{
    if (!strpbrk(line, "<>[]@") || g_str_has_prefix(line, "@ %def "))
        return line;
    bool opens_prose = pattern_test(OPENS_PROSE, line);
    line = pattern_replace(NOWEB_SIGN, line + g_str_has_prefix(line, "@@"), "@$0");
    return opens_prose ? line : pattern_replace("^@(?!" NOWEB_SIGN ")", line, "@@");
}

/* An @ that was meant as code ends its chunk. The rest of the code then passes for prose, up to
 * the @ that was meant to end it. */
static void check_chunk_ends(const char *file, const char *text)
{
    Place place = {file, 1}, ended = {};
    bool in_code = false;
    const char *last = "";
    for (const char **line = text_split(text, "\n"); *line; line++, place.line++)
        if (**line == '<' && pattern_test(OPENS_CHUNK, *line)) {
            in_code = true;
        } else if (**line == '@' && pattern_test(OPENS_PROSE, *line)) {
            if (!in_code && ended.line && pattern_test("(?:[;{]|(?:^|[\\s;])\\}|\\*/)\\s*$", last))
                fault(ended,
                      "this @ ends its chunk, yet code follows up to the @ on line %d; "
                      "delete it, or write @@ if it is part of the code",
                      place.line);
            ended = in_code ? place : (Place){};
            in_code = false;
            last = "";
        } else if (in_code && source_refuse_merge(place, *line)) {
            continue;
        } else if (!text_is_blank(*line)) {
            last = *line;
        }
}

/* Two spaces at the end of a line break it, unless an editor has padded most lines so. */
static bool is_padded(const char *text)
{
    int balance = 0;
    for (const char *end = text; (end = strchr(end + 1, '\n'));)
        balance += end[-1] == ' ' || end[-1] == '\t' ? 1 : end[-1] != '\n' ? -1 : 0;
    return balance > 0;
}

const char *source_for_noweb(const char *file, const char *text)
{
    check_chunk_ends(file, text);
    return rewrite_prose(*text && is_padded(text) ? trimmed(text) : text, escaped);
}
