#include "clean.h"
#include <string.h>

const char *clean_bytes(const char *file, const char *bytes, size_t length)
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
        else
            g_string_append(
                out, g_strchomp((char *)text_keep(g_utf8_normalize(*line, -1, G_NORMALIZE_NFC))));
        g_string_append_c(out, '\n');
        place.line++;
    }
    return text_format("%s\n", g_strchomp(out->str));
}

const char *clean_apostrophes(const char *prose)
{
    if (!strchr(prose, '\''))
        return prose;
    return pattern_replace("(?:" QUOTED_CODE "|\\$[^$ ][^$]*\\$)(*SKIP)(*FAIL)|"
                           "(?<=[\\p{L}\\p{N}}\\])$*`])'(?=\\p{L})",
                           prose, "’");
}

static const char *curl(const Match *match, void *unused)
{
    (void)unused;
    return clean_apostrophes(match->group[0]);
}

const char *clean_catalog(const char *text)
{
    return pattern_rewrite("[^\n]+", text, curl, NULL);
}

static void check_prose(Place place, const char *line)
{
    if (!strstr(line, "[[") && !strstr(line, "<<"))
        return;
    const char *unquoted = pattern_replace("@\\[\\[|@<<|\\[\\[.*?\\]\\]", line, "");
    if (strstr(unquoted, "[["))
        fault(place, "[[ is not closed; end the quoted code with ]] on the same line");
    else if (pattern_test("<<.*>>=", unquoted))
        fault(place, "this does not open a chunk; put <<name>>= alone on a line, in column one");
    else if (strstr(unquoted, "<<"))
        fault(place, "noweb reads << in prose as a chunk name; quote it as [[…]] or write @<<");
}

const char *clean_noweb(const char *file, const char *text)
{
    GString *out = keep_buffer();
    Place place = {file, 1};
    bool in_code = false;
    int last_end = 0;
    for (const char **lines = text_split(text, "\n"); lines[0] && lines[1]; lines++, place.line++) {
        const char *line = *lines;
        if (pattern_test("^<<.*>>=$", line)) {
            in_code = true;
        } else if (pattern_test("^@(?: %def .*)?$", line)) {
            if (!in_code)
                fault(last_end ? (Place){file, last_end} : place,
                      "the @ on line %d closes no chunk; delete it, or write @@ here if this @ "
                      "is part of the code",
                      place.line);
            in_code = false;
            last_end = place.line;
        } else if (pattern_test("^@\\s", line)) {
            fault(place, "@ in column one ends a chunk; write @@ if it is part of the code, or "
                         "else start the prose on the next line");
        } else if (!in_code) {
            check_prose(place, line);
        }
        if (!in_code)
            line = clean_apostrophes(line);
        else if (strchr(line, '\''))
            line = pattern_rewrite("(?<!@)<<.*?>>", line, curl, NULL);
        g_string_append(g_string_append(out, line), "\n");
    }
    return out->str;
}
