#include "marks.h"
#include "clean.h"
#include "spell.h"
#include <string.h>

enum { MAX_NESTING = 16 };

#define PLACEHOLDER "\\{\\{(?!\\{)([^{}]*)\\}\\}"
#define QUOTED "\\[\\[(?!\\[)(.+?\\]*)\\]\\]"
#define SUFFIXED PLACEHOLDER "(’?\\p{L}+)?"
#define CLAIMED "\\[((?:[^\\[\\]]++|\\[(?4)\\])*+)\\]\\{claim=([\\w-]+)\\}"

/* Each pattern numbers its groups alike, as far as it has them. */
enum { SPEC = 1, SUFFIX, CODE, SENTENCE, CLAIM, TICKS, TICKED, MATHS, UNPRINTED };
static const char *const patterns[] = {
    [VERBATIM] = PLACEHOLDER,
    [PLAIN] = SUFFIXED "|" QUOTED "|" CLAIMED,
    [MARKDOWN] = SUFFIXED "|" QUOTED "|" CLAIMED "|(`++)(.+?)(?<!`)\\6(?!`)"
                          "|(\\$\\$[^$]+\\$\\$|\\$(?!\\s)[^$]+(?<!\\s)\\$)"
                          "|(\\]\\([^()\\s]*\\)|\\[\\^[\\w-]+\\])|\\\\[!-/:-@\\[-`{-~]",
};

typedef struct {
    const Message *message;
    GPtrArray *marks;
    int newlines; /* passed so far */
    bool in_claim;
} Parser;

Message *message_new(const char *text, Syntax syntax, Place place)
{
    return KEEP_COPY(Message, text, syntax, place, place, SOURCE_LANGUAGE, NULL);
}

static Mark *add(Parser *parser, MarkKind kind, const char *text)
{
    Mark *mark = KEEP_COPY(Mark, kind, text, "", "", parser->message->place,
                           parser->message->source.line + parser->newlines);
    mark->place.line += parser->newlines;
    g_ptr_array_add(parser->marks, mark);
    return mark;
}

static void add_text(Parser *parser, MarkKind kind, Syntax syntax, const char *text)
{
    if (!*text)
        return;
    Place place = add(parser, kind, text)->place;
    const Match *stray =
        syntax == VERBATIM ? NULL : pattern_first("\\{\\{|\\}\\}|\\{\\s*claim\\s*=", text);
    if (stray) {
        place.line += text_newlines(text, stray->start);
        fault(place, "\"%s\" belongs to no whole mark; write {{name}} or [sentence]{claim=name}",
              stray->group[0]);
    }
    if (syntax == MARKDOWN && pattern_test("[!^]\\[", text))
        fault(place, "images and inline notes are not set; use a ::: figure, or [^name] with the "
                     "note's text in a paragraph of its own");
    parser->newlines += text_newlines(text, text + strlen(text));
}

static void add_placeholder(Parser *parser, Syntax syntax, const char *spec, const char *suffix)
{
    spec = text_one_line(spec);
    Mark *mark;
    if (*spec == '=')
        mark = add(parser, MARK_EXEMPT, text_one_line(spec + 1));
    else if (pattern_test("^[a-z]+ [^ |]+$", spec))
        mark = add(parser, MARK_REFERENCE, spec);
    else
        mark = add(parser, MARK_VALUE, pattern_replace(" ", spec, ""));
    if (mark->kind != MARK_EXEMPT && spell_is_turkish(parser->message->language))
        mark->suffix = pattern_replace("^’", suffix, "");
    else
        add_text(parser, MARK_LITERAL, syntax, suffix);
}

static void parse(Parser *parser, const char *text, Syntax syntax, MarkKind text_kind);

static void parse_prose(Parser *parser, const char *text)
{
    Syntax syntax = parser->message->syntax;
    parse(parser, text, syntax, syntax == MARKDOWN ? MARK_TEXT : MARK_LITERAL);
}

static void add_code(Parser *parser, const char *code)
{
    const Match *chunk = pattern_first("^<<(.+)>>$", code);
    if (chunk) {
        add(parser, MARK_CHUNK, chunk->group[1]);
        return;
    }
    add(parser, MARK_CODE, code);
    parse(parser, code, VERBATIM, MARK_LITERAL);
    add(parser, MARK_CODE_END, code);
}

static void add_claim(Parser *parser, const char *name, const char *sentence)
{
    Mark *mark = add(parser, MARK_CLAIM, name);
    mark->sentence = text_one_line(sentence);
    if (parser->in_claim) {
        fault(mark->place, "claim %s stands inside another; mark them one after the other", name);
    } else {
        parser->in_claim = true;
        parse_prose(parser, sentence);
        parser->in_claim = false;
    }
    add(parser, MARK_CLAIM_END, name);
}

static void parse(Parser *parser, const char *text, Syntax syntax, MarkKind text_kind)
{
    GPtrArray *matches = pattern_all(patterns[syntax], text);
    EACH(Match, match, matches) {
        const char *const *group = match->group;
        add_text(parser, text_kind, syntax, text_slice(text, match->start));
        int newlines = parser->newlines + text_newlines(match->start, match->end);
        if (*match->start == '\\')
            add(parser, MARK_LITERAL, group[0] + 1);
        else if (*match->start == '{')
            add_placeholder(parser, syntax, group[SPEC], group[SUFFIX]);
        else if (*group[CODE] || *group[TICKED])
            add_code(parser, *group[CODE] ? group[CODE] : group[TICKED]);
        else if (*group[CLAIM])
            add_claim(parser, group[CLAIM], group[SENTENCE]);
        else if (*group[MATHS])
            parse(parser, group[MATHS], VERBATIM, MARK_MATHS);
        else
            add(parser, MARK_UNPRINTED, group[UNPRINTED]);
        parser->newlines = newlines;
        text = match->end;
    }
    add_text(parser, text_kind, syntax, text);
}

static bool nests_too_deep(const char *text)
{
    int depth = 0;
    for (; *text && depth <= MAX_NESTING; text++)
        depth = MAX(0, depth + (*text == '[' || *text == '{') - (*text == ']' || *text == '}'));
    return depth > MAX_NESTING;
}

bool marks_is_closer(const Mark *mark)
{
    return mark->kind == MARK_CODE_END || mark->kind == MARK_CLAIM_END ||
           (mark->kind == MARK_MATHS && text_is(mark->text, "$"));
}

/* In $n = {{x}}$’de and **{{x}}**’de the suffix is the value's too, and must change with it. */
static void join_suffixes(GPtrArray *marks)
{
    Mark *value = NULL;
    EACH(Mark, mark, marks) {
        const Match *suffix = value ? pattern_first("^([*_]*)’(\\p{L}+)", mark->text) : NULL;
        if (suffix && mark->kind == MARK_TEXT) {
            value->suffix = suffix->group[2];
            mark->text = text_format("%s%s", suffix->group[1], suffix->end);
        }
        if (mark->kind == MARK_VALUE && !*mark->suffix)
            value = mark;
        else if (!marks_is_closer(mark))
            value = NULL;
    }
}

GPtrArray *marks_parse(const Message *message)
{
    Parser parser = {.message = message, .marks = keep_list()};
    if (strlen(message->text) > MAX_PARAGRAPH_BYTES || nests_too_deep(message->text))
        fault(message->place,
              "the paragraph is over %d bytes, or its brackets nest over %d deep; "
              "split it",
              MAX_PARAGRAPH_BYTES, MAX_NESTING);
    else
        parse_prose(&parser, message->text);
    if (spell_is_turkish(message->language))
        join_suffixes(parser.marks);
    return parser.marks;
}
