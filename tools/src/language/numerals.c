#include "language/numerals.h"
#include "base/pattern.h"
#include "language/locale.h"
#include "language/turkish.h"
#include <stdckdint.h>
#include <string.h>

constexpr int LONGEST_WORD = 80;

/* A language's number words, learnt from ICU's spelling of 0 to 100, the hundreds and the larger
 * units. */
typedef struct {
    GHashTable *values; /* word → its number */
    GHashTable *plain;  /* Turkish as typed on a foreign keyboard; too ambiguous with a suffix */
    bool turkish;
    size_t longest;
    /* the first two bytes of its words, which turn most others away at once */
    bool starts[256][256];
} Lexicon;

static void add_word(Lexicon *lexicon, GHashTable *words, const char *word, gint64 *value)
{
    g_hash_table_insert(words, g_strdup(word), value);
    for (int second = 0; second < 256; second++)
        lexicon->starts[(guchar)*word][second] |= !word[1] || second == (guchar)word[1];
}

/* Russian is often typed without the dots of ё. */
static const char *folded(const char *language, const char *word)
{
    word = locale_lower(language, word);
    return strstr(word, "ё") ? pattern_replace("ё", word, "е") : word;
}

static void add_spellings(Lexicon *lexicon, const char *language, gint64 number, gint64 worth)
{
    GPtrArray *spellings = locale_every_way(language, number);
    EACH(char, spelling, spellings) {
        /* Of "one hundred" the unit is learnt; "twenty-one" teaches nothing new. */
        const char *word = number < 100 ? pattern_replace("\\x{AD}", spelling, "")
                                        : pattern_replace("^.*\\P{L}", spelling, "");
        word = folded(language, word);
        /* Where a rule set runs out of words, it gives digits and an ending. */
        if (!pattern_test("^\\p{L}+$", word) || pattern_test("\\d", spelling) ||
            g_hash_table_contains(lexicon->values, word))
            continue;
        lexicon->longest = MAX(lexicon->longest, strlen(word));
        gint64 *value = g_memdup2(&worth, sizeof worth);
        add_word(lexicon, lexicon->values, word, value);
        if (lexicon->turkish)
            add_word(lexicon, lexicon->plain, turkish_ascii(word), value);
    }
}

static const Lexicon *lexicon_of(const char *language)
{
    static GHashTable *lexicons;
    if (!lexicons)
        lexicons = g_hash_table_new(g_str_hash, g_str_equal);
    Lexicon *lexicon = g_hash_table_lookup(lexicons, language);
    if (lexicon)
        return lexicon;
    lexicon = g_new(Lexicon, 1);
    *lexicon = (Lexicon){g_hash_table_new(g_str_hash, g_str_equal),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
                         locale_is_turkish(language)};
    for (int number = 0; number <= 100; number++)
        add_spellings(lexicon, language, number, number);
    for (int number = 200; number < 1000 && !lexicon->turkish; number += 100)
        add_spellings(lexicon, language, number, number);
    for (gint64 unit = 1000; unit <= 1'000'000'000'000'000; unit *= 1000) {
        add_spellings(lexicon, language, unit, unit);
        add_spellings(lexicon, language, 2 * unit, unit);
        add_spellings(lexicon, language, 5 * unit, unit);
    }
    g_hash_table_insert(lexicons, g_strdup(language), lexicon);
    return lexicon;
}

/* A number being read word by word: "iki bin elli yedi". */
typedef struct {
    gint64 thousands, rest;
    bool counts; /* it has a word other than one and two */
} Reading;

/* A run of number words can be endless. One that passes 64 bits stays at the largest number. */
static gint64 sum(gint64 a, gint64 b)
{
    gint64 result;
    return ckd_add(&result, a, b) ? G_MAXINT64 : result;
}

static gint64 product(gint64 a, gint64 b)
{
    gint64 result;
    return ckd_mul(&result, a, b) ? G_MAXINT64 : result;
}

static Reading add(Reading reading, gint64 value)
{
    gint64 times = product(MAX(reading.rest, 1), value);
    if (value >= 1000)
        reading = (Reading){sum(reading.thousands, times), 0, true};
    else
        reading.rest = value == 100 ? times : sum(reading.rest, value);
    reading.counts |= value != 1 && value != 2;
    return reading;
}

/* Reads a word made of number words ("doksaniki", "zweihundert"), the last perhaps inflected. */
static bool read_word(const Lexicon *lexicon, const char *word, Reading *reading)
{
    if (!lexicon->starts[(guchar)*word][(guchar)word[1]])
        return false;
    char stem[LONGEST_WORD + 1];
    for (size_t length = MIN(strlen(word), lexicon->longest); length; length--) {
        g_strlcpy(stem, word, length + 1);
        if (lexicon->turkish && g_str_has_suffix(stem, "dörd"))
            stem[length - 1] = 't';
        const gint64 *proper = g_hash_table_lookup(lexicon->values, stem);
        const gint64 *value = proper ? proper : g_hash_table_lookup(lexicon->plain, stem);
        if (!value)
            continue;
        Reading further = add(*reading, *value);
        const char *rest = word + length;
        bool inflected = lexicon->turkish ? proper && turkish_is_inflected(word, stem)
                                          : text_is(rest, "s") && *value >= 3;
        if (!*rest || inflected || read_word(lexicon, rest, &further)) {
            *reading = further;
            return true;
        }
    }
    return false;
}

#define DIGITS_OR_NAME \
    "(%?\\p{N}+(?:[.,]\\p{N}+)*%?)|(?<![’\\w])(\\p{L}[\\p{L}_]*-?\\p{N}\\w*(?:[.-]\\p{N}+)*)|"
#define A_WORD "\\b\\p{L}+|\\p{L}+(?=\\p{N})"

GPtrArray *numerals_find(const char *language, const char *text)
{
    const Lexicon *lexicon = lexicon_of(language);
    GPtrArray *found = keep_list();
    /* In the Turkic languages an apostrophe starts a suffix. Elsewhere it may start a word:
     * all’otto. */
    const char *token_pattern = pattern_test("^(?:tr|az|tk|uz|kk|crh)(?:_|$)", language)
                                    ? DIGITS_OR_NAME "(?<!’)" A_WORD
                                    : DIGITS_OR_NAME A_WORD;
    GPtrArray *tokens = pattern_all(token_pattern, text);
    Reading reading = {};
    Numeral *last = nullptr;
    const char *previous = "", *start = nullptr, *end = nullptr;
    EACH(Match, token, tokens) {
        const char *word = folded(language, token->group[0]);
        if (!end || token->start != end + 1 || !strchr(" \n-", *end)) {
            reading = (Reading){};
            last = nullptr;
            start = token->start;
        }
        end = nullptr;
        if (*token->group[1]) {
            g_ptr_array_add(found, KEEP_COPY(Numeral, token->start, .text = token->group[1]));
        } else if (*token->group[2]) {
            g_ptr_array_add(found,
                            KEEP_COPY(Numeral, token->start, token->group[2], .is_name = true));
        } else if (strlen(word) <= LONGEST_WORD &&
                   !(lexicon->turkish && !reading.counts && turkish_is_ordinary(previous, word)) &&
                   read_word(lexicon, word, &reading)) {
            end = token->end;
            if (reading.counts && !last)
                g_ptr_array_add(found, last = KEEP_COPY(Numeral, start, .in_words = true));
            if (last) {
                last->text = text_slice(start, end);
                last->value = sum(reading.thousands, reading.rest);
            }
        }
        previous = word;
    }
    return found;
}

const char *numerals_decimal(const char *language, const Numeral *numeral)
{
    if (numeral->in_words)
        return text_format("%" G_GINT64_FORMAT, numeral->value);
    const char *digits = pattern_replace("%", numeral->text, "");
    if (locale_has_decimal_comma(language))
        digits = pattern_replace("\\.(?=[0-9]{3}(?![0-9]))(?<![0-9]{4}.)", digits, "");
    else
        digits = pattern_replace(",(?=(?:[0-9]{2},)*[0-9]{3}(?![0-9]))", digits, "");
    return pattern_replace(",", digits, ".");
}
