#include "language/turkish.h"
#include "base/pattern.h"
#include <string.h>

constexpr int MAX_CHAIN = 8;

/* What has been said so far decides which suffix may follow. */
enum : unsigned char {
    STEM = 0b1,
    OWNED = 0b10,
    PLACED = 0b100,
    CASED = 0b1000,
    OURS = 0b1'0000,
    DONE = 0b10'0000,
};
enum { NOUN = STEM | OURS, PREDICATE = NOUN | OWNED | PLACED | CASED };

/* In a shape, A is a/e, I is ı/i/u/ü, D is d/t, C is c/ç and K is k/ğ. The buffer stands between
 * the word and the shape only where two vowels, or two consonants, would meet. */
typedef struct {
    const char *buffer, *shape;
    int after, leaves;
} Morpheme;

static const Morpheme morphemes[] = {
    {"I", "ncI", STEM, STEM},
    {"ş", "Ar", STEM, STEM},
    {"", "lIK", STEM, STEM},
    {"", "lI", STEM, STEM},
    {"", "sIz", STEM, STEM},
    {"", "lAr", STEM | OWNED, STEM},
    {"s", "I", STEM, OWNED},
    {"I", "mIz", STEM, OURS},
    {"y", "A", NOUN, DONE},
    {"", "nA", OWNED, DONE},
    {"y", "I", NOUN, DONE},
    {"", "nI", OWNED, DONE},
    {"", "DA", NOUN, PLACED},
    {"", "nDA", OWNED, PLACED},
    {"", "DAn", NOUN, CASED},
    {"", "nDAn", OWNED, CASED},
    {"n", "In", NOUN | OWNED, PLACED},
    {"y", "lA", NOUN | OWNED, CASED},
    {"", "CA", STEM, CASED},
    {"", "ki", PLACED, OWNED},
    {"", "DIr", PREDICATE, DONE},
    {"y", "DI", PREDICATE, DONE},
    {"y", "mIş", PREDICATE, DONE},
    {"y", "sA", PREDICATE, DONE},
    {"y", "ken", PREDICATE, DONE},
};

static bool among(gunichar letter, const char *letters)
{
    return letter && g_utf8_strchr(letters, -1, letter);
}

static bool is_vowel(gunichar letter)
{
    return among(letter, "aeıioöuüAI");
}

static gunichar last_letter(const char *text, const char *end)
{
    return end > text ? g_utf8_get_char(g_utf8_prev_char(end)) : 0;
}

static const char *full_shape(const Morpheme *morpheme, bool after_vowel)
{
    bool buffered = is_vowel(g_utf8_get_char(morpheme->buffer)) != after_vowel;
    return text_format("%s%s", buffered ? morpheme->buffer : "", morpheme->shape);
}

static gunichar harmonise(gunichar letter, const GString *word)
{
    const char *end = word->str + word->len;
    bool hard = among(last_letter(word->str, end), "çfhkpsşt");
    while (end > word->str && !is_vowel(last_letter(word->str, end)))
        end = g_utf8_prev_char(end);
    gunichar vowel = last_letter(word->str, end);
    bool back = among(vowel, "aıou"), rounded = among(vowel, "oöuü");
    switch (letter) {
    case 'A':
        return back ? 'a' : 'e';
    case 'I':
        return back ? (rounded ? U'u' : U'ı') : (rounded ? U'ü' : U'i');
    case 'D':
        return hard ? 't' : 'd';
    case 'C':
        return hard ? U'ç' : U'c';
    default:
        return letter;
    }
}

/* The chain ends with nullptr. */
static const char *spell_chain(const char *stem, const Morpheme **chain)
{
    GString *word = g_string_append(keep_buffer(), stem);
    for (; *chain; chain++) {
        bool after_vowel = is_vowel(last_letter(word->str, word->str + word->len));
        bool softens = chain[1] && is_vowel(g_utf8_get_char(full_shape(chain[1], false)));
        for (const char *c = full_shape(*chain, after_vowel); *c; c = g_utf8_next_char(c))
            g_string_append_unichar(word, *c == 'K' ? (softens ? U'ğ' : U'k')
                                                    : harmonise(g_utf8_get_char(c), word));
    }
    return word->str + strlen(stem);
}

/* The rest of the text, if it starts with the shape in any harmony. */
static const char *skip_shape(const char *shape, const char *text)
{
    static const char kinds[] = "AIDCK", *letters[] = {"ae", "ıiuü", "dt", "cç", "kğ"};
    for (; *shape; shape = g_utf8_next_char(shape), text = g_utf8_next_char(text)) {
        const char *kind = strchr(kinds, *shape);
        gunichar typed = g_utf8_get_char(text);
        if (kind ? !among(typed, letters[kind - kinds]) : typed != g_utf8_get_char(shape))
            return nullptr;
    }
    return text;
}

/* Adds to the readings every chain of morphemes that spells the rest of what was typed. */
static void read_chains(const char *typed, const char *rest, int state, const Morpheme **chain,
                        int length, GPtrArray *readings)
{
    chain[length] = nullptr;
    if (!*rest && length)
        g_ptr_array_add(readings, keep(g_memdup2(chain, (length + 1) * sizeof(void *)), g_free));
    for (size_t i = 0; *rest && length < MAX_CHAIN && i < G_N_ELEMENTS(morphemes); i++)
        for (int after_vowel = 0; morphemes[i].after & state && after_vowel <= 1; after_vowel++) {
            if (length && after_vowel != is_vowel(last_letter(typed, rest)))
                continue;
            const char *next = skip_shape(full_shape(&morphemes[i], after_vowel), rest);
            chain[length] = &morphemes[i];
            if (next)
                read_chains(typed, next, morphemes[i].leaves, chain, length + 1, readings);
        }
}

static GPtrArray *readings_of(const char *typed)
{
    const Morpheme *chain[MAX_CHAIN + 1];
    GPtrArray *readings = keep_list();
    read_chains(typed, typed, STEM, chain, 0, readings);
    return readings;
}

const char *turkish_suffix(const char *word, const char *typed, const char **problem)
{
    GPtrArray *readings = readings_of(typed);
    if (!readings->len) {
        *problem = text_format("’%s is no suffix that a number takes; write one such as ’ye, "
                               "’de, ’den, ’nin or ’sinde",
                               typed);
        return nullptr;
    }
    /* Readings that differ at all differ after a vowel. */
    const char *first = spell_chain("iki", readings->pdata[0]);
    EACH(const Morpheme *, chain, readings)
        if (!text_is(spell_chain("iki", chain), first)) {
            *problem = text_format("’%s has two readings; write ’%s or ’%s", typed, first,
                                   spell_chain("iki", chain));
            return nullptr;
        }
    return spell_chain(word, readings->pdata[0]);
}

const char *turkish_join(const char *word, const char *suffix)
{
    if (is_vowel(g_utf8_get_char(suffix)))
        word = pattern_replace("(?<=[dD]ör)t$", word, "d");
    return text_format("%s%s", word, suffix);
}

const char *turkish_particle(const char *word, const char *text)
{
    const Match *particle =
        pattern_first("^([*_]*\\s+)(d[ae]|m[ıiuü](?:dır|dir|dur|dür)?)(?![\\w’])", text);
    if (!particle)
        return text;
    const char *typed = particle->group[2];
    Morpheme shape = {.buffer = "",
                      .shape = *typed == 'd'        ? "dA"
                               : strchr(typed, 'r') ? "mIdIr"
                                                    : "mI"};
    return text_format("%s%s%s", particle->group[1],
                       spell_chain(word, (const Morpheme *[]){&shape, nullptr}), particle->end);
}

bool turkish_is_inflected(const char *text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(text, word, length - 1) != 0 || strlen(text) <= length ||
        !g_utf8_validate(text + length, -1, nullptr))
        return false;
    GPtrArray *readings = readings_of(text + length);
    EACH(const Morpheme *, chain, readings)
        if (text_is(turkish_join(word, spell_chain(word, chain)), text))
            return true;
    return false;
}

bool turkish_is_ordinary(const char *previous, const char *word)
{
    if (text_is(previous, "iki") && g_str_has_prefix(word, "yüz"))
        return false;
    if (text_is(word, "yüzden"))
        return pattern_test("^(?:bu|şu|o)$", previous);
    return pattern_test("^(?:on(?:a|u|un|unki.*|da|dan|daki.*|ca|suz|lar(?!ca).*)|"
                        "yüzü(?:nden|nde|ne|nü)?|sıfır(?:dan|la))$",
                        word);
}

bool turkish_has_other_sense(const char *word)
{
    return pattern_test("(?i)^(?:yüz\\w*|bin(?:e|er|di|miş|se)|onar|yedi|yetmiş)$", word);
}

const char *turkish_ascii(const char *text)
{
    return text_keep(g_str_to_ascii(pattern_replace("ı", text, "i"), "C"));
}

const char *turkish_letter(char letter)
{
    letter = g_ascii_tolower(letter);
    return text_format("%c%s", letter, is_vowel(letter) ? "" : "e");
}
