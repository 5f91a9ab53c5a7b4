/* Sets one message: values are spelt, references numbered, and the rest stays text. */
#include "pandoc.h"
#include "spell.h"
#include "value.h"
#include "weave.h"
#include <string.h>

static const char *at(const Message *message, const Mark *mark)
{
    return text_format(" data-at=\"%s:%d\"", text_html(text_basename(message->source.file)),
                       mark->source_line);
}

/* On the screen a value is a link to its cell. Everywhere it says what it is, for the proof. */
static const char *value_html(const Weave *weave, const Message *message, const Mark *mark)
{
    Value value = value_spell(weave->run, message->language, mark->text, mark->suffix, mark->place);
    if (!value.cell)
        return "";
    g_hash_table_add(weave->cited, (char *)value.cell->name);
    const char *facts =
        text_format("class=\"value\" data-value=\"%s%s%s\"%s", text_html(mark->text),
                    *mark->suffix ? " " : "", mark->suffix, at(message, mark));
    if (weave->edition != SCREEN)
        return text_format("<data %s>%s</data>", facts, text_html(value.text));
    return text_format("<a href=\"#cell.%s\" %s>%s</a>", value.cell->name, facts,
                       text_html(value.text));
}

const char *phrase_value(const Weave *weave, const char *spec, Place place)
{
    Message message = {.source = place, .language = weave->language};
    Mark mark = {.text = spec, .suffix = "", .place = place, .source_line = place.line};
    return value_html(weave, &message, &mark);
}

static const char *label(const Weave *weave, const Block *block, const char *suffix, Place place)
{
    return text_format("%s\u00A0<data class=\"count\">%s</data>", phrase_word(weave, block->type),
                       value_suffixed(block->number, suffix, place));
}

const char *phrase_label(const Weave *weave, const Block *block)
{
    return label(weave, block, "", block->place);
}

static const char *reference_html(const Weave *weave, const Mark *mark)
{
    const Block *target = g_hash_table_lookup(weave->lesson->targets, mark->text);
    if (!target)
        fault(mark->place, "{{%s}} names nothing; the nearest is {{%s}}", mark->text,
              fault_nearest(mark->text, weave->lesson->targets));
    else if (!target->number)
        fault(mark->place, "{{%s}} has no number; refer to its ## section", mark->text);
    else if (!body_shows(weave, target))
        fault(mark->place, "{{%s}} is not in the handout; move this text into a ::: detail",
              mark->text);
    else
        return text_format("<a href=\"#%s\">%s</a>", target->id,
                           label(weave, target, mark->suffix, mark->place));
    return "";
}

static const char *mark_html(const Weave *weave, const Message *message, const Mark *mark,
                             bool in_code)
{
    switch (mark->kind) {
    case MARK_VALUE:
        return value_html(weave, message, mark);
    case MARK_EXEMPT:
        return text_format("<data class=\"exempt\"%s>%s</data>", at(message, mark),
                           text_html(mark->text));
    case MARK_REFERENCE:
        return reference_html(weave, mark);
    case MARK_CHUNK:
        return code_reference(weave, mark->text, mark->place);
    case MARK_CLAIM:
        return text_format("<span class=\"claim\" data-claim=\"%s\"%s>", mark->text,
                           at(message, mark));
    case MARK_CLAIM_END:
        if (weave->edition != SCREEN || message->syntax != MARKDOWN)
            return "</span>";
        return text_format("</span><a href=\"#claim.%s\" class=\"proof\" "
                           "aria-labelledby=\"word-proof\">✓</a>",
                           mark->text);
    case MARK_CODE:
        return "<code>";
    case MARK_CODE_END:
        return "</code>";
    default:
        return in_code ? code_quoted(weave, mark->text) : text_html(mark->text);
    }
}

/* Escapes what would start raw HTML, code or a numeric entity, or end a table's cell. */
static const char *prose_markdown(const char *text)
{
    text = pattern_replace("[<\\\\`|]|&(?=#)", text, "\\$0");
    text = pattern_replace("\\\\<(https?://[^\\s<>]+>)", text, "<$1");
    return pattern_replace("\\s*\n\\s*", text, " ");
}

/* Likewise, were the dollars not to make a formula after all; a bar would end a table's cell. */
static const char *maths_markdown(const char *tex)
{
    tex = pattern_replace("<", pattern_replace("\n", tex, " "), "\\lt{}");
    return pattern_replace("(?<!\\\\)\\|", tex, "\\vert{}");
}

const char *phrase(const Weave *weave, const Message *message)
{
    bool markdown = message->syntax == MARKDOWN, in_code = false;
    const char *(*pass)(const char *) = markdown ? pandoc_token : g_intern_string;
    GString *out = keep_buffer();
    if (markdown)
        g_string_append(out, pandoc_place(message->source, message->place));
    bool is_gap = !text_is(message->language, weave->language); /* in a draft translation */
    if (is_gap)
        g_string_append(out, pass(text_format("<mark lang=\"%s\">", message->language)));
    GPtrArray *marks = marks_parse(message);
    const char *number = NULL; /* as just printed, if a Turkish particle may follow it */
    EACH(Mark, mark, marks) {
        in_code = mark->kind == MARK_CODE || (in_code && mark->kind != MARK_CODE_END);
        if (number && !in_code && (mark->kind == MARK_TEXT || mark->kind == MARK_LITERAL)) {
            mark->text = value_followed(number, mark->text);
            number = NULL;
        }
        const char *html = NULL;
        if (mark->kind == MARK_TEXT)
            g_string_append(out, prose_markdown(mark->text));
        else if (mark->kind == MARK_MATHS)
            g_string_append(out, maths_markdown(mark->text));
        else if (mark->kind == MARK_UNPRINTED)
            g_string_append(out, pattern_replace("<", mark->text, "%3C"));
        else
            g_string_append(out, pass(html = mark_html(weave, message, mark, in_code)));
        if (mark->kind == MARK_VALUE || mark->kind == MARK_REFERENCE)
            number =
                spell_is_turkish(message->language) ? pattern_replace("<[^>]*>", html, "") : NULL;
        else if (!marks_is_closer(mark))
            number = NULL;
    }
    if (is_gap)
        g_string_append(out, pass("</mark>"));
    return out->str;
}

const char *phrase_word(const Weave *weave, const char *key)
{
    const Message *word = g_hash_table_lookup(weave->lesson->words, key);
    g_assert(word);
    return phrase(weave, word);
}
