/* A result comes from the program, so a typed number stops the build until its author has marked
 * it, or has accepted it with its sentence. */
#include "check/check.h"
#include "check/hints.h"
#include "check/reading.h"
#include "noweb/csyntax.h"
#include "read/read.h"
#include <stdio.h>

constexpr int LETTERS_REMEMBERED = 400;
constexpr unsigned NUMBERS_REPORTED_APART =
    5; /* more in one sentence are a list, and get one message */

static const char *further_remedy(const Document *document, const Node *phrase, const Typed *typed)
{
    const char *text = text_one_line(typed->numeral.text);
    if (typed->is_in_formula)
        return ", or [$…$]{given}";
    if (phrase->kind == LISTING)
        return "; tag code with its language, and show output with ::: run";
    if (!document->web->front->len && text_is(text, "on"))
        return "; for English, put `lang: en` in the front matter";
    if (typed->numeral.in_words)
        return text_format(", or [a phrase]{given}, or if it is an ordinary word [%s]{word}", text);
    return ", or [a phrase]{given}";
}

/* `acceptance` says what make accept would do about it. */
static void report(const Document *document, const Node *phrase, const Typed *typed,
                   const char *acceptance)
{
    const char *text = text_one_line(typed->numeral.text);
    fault(typed->place,
          "\"%s\" is a typed number; %s, or if it is no measurement write {{=%s}}%s%s", text,
          hints_remedy(&typed->numeral, tree_source(phrase)->message, document->results), text,
          further_remedy(document, phrase, typed), acceptance);
}

/* Whether at least half of the words of each are in the other. */
static bool is_much_alike(const char *a, const char *b)
{
    const char **these = text_split(a, " ");
    const char **those = text_split(b, " ");
    unsigned shared = 0;
    for (const char **word = these; *word; word++)
        shared += g_strv_contains(those, *word);
    return 2 * shared >= MAX(g_strv_length((char **)these), g_strv_length((char **)those));
}

static const char *listed(GPtrArray *numbers)
{
    GString *list = keep_buffer();
    EACH(Numeral, numeral, numbers)
        g_string_append_printf(list, "%s%s", list->len ? "; " : "", text_one_line(numeral->text));
    return list->str;
}

/* Whether the ledger has these numbers in this sentence, or in one that it was reworded from. With
 * make accept it has them now. */
static bool is_accepted(Ledger *ledger, GPtrArray *numbers, const char *words, Place place)
{
    const char *list = listed(numbers);
    const char *heading =
        text_format("given %s", strlen(list) > LETTERS_REMEMBERED ? text_checksum(list) : list);
    if (g_utf8_strlen(words, -1) > LETTERS_REMEMBERED)
        words = text_format("%s…",
                            text_slice(words, g_utf8_offset_to_pointer(words, LETTERS_REMEMBERED)));
    bool is_known = false;
    GPtrArray *known = ledger_sorted(ledger_under(ledger->before, heading));
    EACH(char, old, known)
        is_known |= is_much_alike(old, words);
    if (!is_known && ledger->unconfirmed != ACCEPT)
        return false;
    if (!is_known)
        printf("%s:%d: %s: %s\n", place.file, place.line, heading, words);
    g_hash_table_add(ledger_under(ledger->next, heading), (char *)words);
    return true;
}

/* Why make accept leaves the number alone, or nullptr. */
static const char *bar_to_accepting(const Document *document, const Numeral *numeral,
                                    bool has_results)
{
    const Cell *twin = hints_long_twin(numeral, document->web->language, document->results);
    if (twin)
        return text_format(" (make accept leaves it, since it equals {{%s}})", twin->name);
    return has_results ? " (make accept leaves it, since its sentence has a value or a test)"
                       : nullptr;
}

/* Takes the numbers of the next sentence from the list. Returns whether all of them are accepted.
 */
static bool check_sentence(const Document *document, Ledger *ledger, const Node *phrase,
                           const Reading *reading, GPtrArray *rest)
{
    const Typed *first = rest->pdata[0];
    Stretch sentence = reading_sentence(reading, first->at);
    GPtrArray *harmless = keep_list();
    GPtrArray *numerals = keep_list();
    bool has_barred = false;
    do {
        Typed *typed = g_ptr_array_steal_index(rest, 0);
        const char *bar = bar_to_accepting(document, &typed->numeral, sentence.has_results);
        if (bar) {
            report(document, phrase, typed, bar);
            has_barred = true;
        } else {
            g_ptr_array_add(harmless, typed);
            g_ptr_array_add(numerals, &typed->numeral);
        }
    } while (rest->len && ((Typed *)rest->pdata[0])->at < sentence.end);
    if (!harmless->len || is_accepted(ledger, numerals, sentence.words, first->place))
        return !has_barred;
    if (harmless->len > NUMBERS_REPORTED_APART)
        fault(first->place,
              "this sentence has the typed numbers %s; name the cell of each that is a result, and "
              "run make accept to record the others as given",
              listed(numerals));
    else
        EACH(Typed, typed, harmless)
            report(document, phrase, typed, ". Or run make accept, which records it as given");
    return false;
}

/* The whole message is then given, so that its translation may hold the same numbers anywhere. */
static void check_phrase(const Document *document, Ledger *ledger, Node *phrase)
{
    Reading reading = reading_of(tree_source(phrase), false);
    GPtrArray *typed = reading_numbers(&reading, document->web->language);
    if (!typed->len)
        return;
    bool are_accepted = true;
    while (typed->len)
        are_accepted &= check_sentence(document, ledger, phrase, &reading, typed);
    if (are_accepted)
        given_enclose(phrase, GIVEN_BY_AUTHOR, false);
    else
        phrase->message->has_typed_numbers = true;
}

static void check_comment(const Document *document, Ledger *ledger, const char *comment,
                          Place place)
{
    GPtrArray *numerals = numerals_find(document->web->language,
                                        pattern_replace("\\{\\{=[^{}]*\\}\\}", comment, "#"));
    GPtrArray *typed = keep_list();
    const char *bar = nullptr;
    EACH(Numeral, numeral, numerals)
        if (!numeral->is_name) {
            g_ptr_array_add(typed, numeral);
            bar = bar ? bar : bar_to_accepting(document, numeral, false);
        }
    if (!typed->len ||
        (!bar &&
         is_accepted(ledger, typed, text_one_line(pattern_replace("\1", comment, "")), place)))
        return;
    EACH(Numeral, numeral, typed)
        fault(place,
              "this comment is printed, and \"%s\" is a typed number; move it to the prose, or if "
              "it is no measurement write {{=%s}}%s",
              numeral->text, numeral->text, bar ? bar : " or run make accept");
}

void typed_check_source(Document *document, Ledger *ledger)
{
    if (!document_has_results(document))
        return;
    EACH(Node, phrase, document->phrases)
        if (!phrase->message->exemption)
            check_phrase(document, ledger, phrase);
    EACH(Chunk, chunk, document->web->chunks) {
        const char *code = chunk->number ? web_chunk_text(chunk) : "";
        GPtrArray *tokens = pattern_all("\1[^\1]*\1(*SKIP)(*FAIL)|" C_COMMENT_OR_STRING, code);
        EACH(Match, token, tokens)
            if (*token->group[1])
                check_comment(document, ledger, token->group[1],
                              place_after(chunk->place, 1 + text_newlines(code, token->start)));
    }
}

/* What is left now was typed in a translation, or in a value's wording. */
static void check_filled(const Document *document, const Node *phrase)
{
    const Message *message = phrase->message;
    Reading reading = reading_of(phrase, true);
    bool may_have_more = phrase->original || strchr(message->text, '=');
    GPtrArray *numbers = may_have_more && !message->exemption && !message->has_typed_numbers
                             ? reading_numbers(&reading, message->language)
                             : keep_list();
    EACH(Typed, typed, numbers) {
        const char *text = text_one_line(typed->numeral.text);
        if (phrase->original)
            fault(typed->place,
                  "\"%s\" is a typed number; use the original's placeholder or {given} mark%s",
                  text,
                  typed->numeral.in_words
                      ? text_format(", or if it is an ordinary word write [%s]{word}", text)
                      : "");
        else
            report(document, phrase, typed, "");
    }
    GPtrArray *joined =
        pattern_all(READ_NUMBER READ_ROUND "?[.,]?" READ_NUMBER "|" READ_ROUND
                                           " (?:(?:" WORD_FOR_ONE_OR_TWO ")\\b|" READ_NUMBER ")",
                    reading.text->str);
    EACH(Match, pair, joined)
        fault(reading_place(&reading, pair->start),
              "two numbers run together here, and would be read as one; use one placeholder, or "
              "part them");
}

/* {t.a.v} would be printed as it stands. */
static void check_braces(const Results *results, const Node *parent)
{
    EACH(Node, node, parent->children) {
        GPtrArray *found = node->kind == TEXT || node->kind == TEX
                               ? pattern_all("\\{\\s*([\\w-]*)\\.[\\w.|-]+\\s*\\}", node->text)
                               : keep_list();
        EACH(Match, match, found)
            if (*match->group[1] ? g_hash_table_contains(results->table_named, match->group[1])
                                 : node->kind == TEXT)
                fault(node->place, "%s is no placeholder; give it two braces on each side",
                      match->group[0]);
        if (node->kind != CODE)
            check_braces(results, node);
    }
}

void typed_check_filled(const Document *document)
{
    EACH(Node, phrase, document->phrases) {
        bool has_marks = strchr(phrase->message->text, '{');
        if ((has_marks || phrase->original) &&
            (phrase->kind != LISTING || !phrase->message->exemption))
            check_filled(document, phrase);
        if (document->results && phrase->kind != LISTING && has_marks)
            check_braces(document->results, phrase);
    }
}
