#include "language/locale.h"
#include "base/pattern.h"
#include <string.h>
#include <unicode/ucol.h>
#include <unicode/udat.h>
#include <unicode/ulocdata.h>
#include <unicode/unum.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

constexpr int ROOM = 8192; /* for any one number, and for a language's list of rule sets */

static const UChar *wide(const char *text)
{
    return keep(g_utf8_to_utf16(text, -1, nullptr, nullptr, nullptr), g_free);
}

static const char *narrow(const UChar *text, int length, UErrorCode status)
{
    g_assert(U_SUCCESS(status));
    return text_keep(g_utf16_to_utf8(text, length, nullptr, nullptr, nullptr));
}

/* ICU's objects are slow to open, so each is opened once and stays open. */
typedef void *Open(const char *language, const char *detail, UErrorCode *status);

static void *opened(Open *open, const char *language, const char *detail)
{
    static GHashTable *objects;
    if (!objects) {
        objects = g_hash_table_new(g_str_hash, g_str_equal);
        uloc_setDefault("root",
                        &(UErrorCode){U_ZERO_ERROR}); /* or what ICU lacks would be English */
    }
    const char *key = text_format("%s %s", language, detail);
    if (!g_hash_table_contains(objects, key)) {
        UErrorCode status = U_ZERO_ERROR;
        g_hash_table_insert(objects, g_strdup(key), open(language, detail, &status));
        g_assert(U_SUCCESS(status));
    }
    return g_hash_table_lookup(objects, key);
}

static void *open_digits(const char *language, const char *skeleton, UErrorCode *status)
{
    return unumf_openForSkeletonAndLocale(wide(skeleton), -1, language, status);
}

/* A set's name, such as %spellout-ordinal-feminine, or the start of one for the default. */
static void *open_rules(const char *language, const char *set, UErrorCode *status)
{
    UNumberFormat *format = unum_open(set[1] == 'd' ? UNUM_ORDINAL : UNUM_SPELLOUT, nullptr, 0,
                                      language, nullptr, status);
    if (strchr(set, '-'))
        unum_setTextAttribute(format, UNUM_DEFAULT_RULESET, wide(set), -1, status);
    return format;
}

static void *open_plurals(const char *language, const char *kind, UErrorCode *status)
{
    return uplrules_openForType(language, *kind ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL,
                                status);
}

static void *open_data(const char *language, const char *, UErrorCode *status)
{
    return ulocdata_open(language, status);
}

static void *open_alphabet(const char *language, const char *, UErrorCode *status)
{
    return ucol_open(language, status);
}

static void close_number(void *number)
{
    unumf_closeResult(number);
}

static UFormattedNumber *rounded(const char *language, const char *value, int decimals,
                                 bool percent, UErrorCode *status)
{
    const char *skeleton =
        text_format(".%s rounding-mode-half-up group-min2 sign-negative%s",
                    text_keep(g_strnfill(decimals, '0')), percent ? " percent scale/100" : "");
    UFormattedNumber *number = keep(unumf_openResult(status), close_number);
    unumf_formatDecimal(opened(open_digits, language, skeleton), value, -1, number, status);
    return number;
}

static const char *group_separator(const char *language)
{
    return pattern_first("\\D*(?=000$)", locale_digits(language, "1000000", 0, false))->group[0];
}

/* ICU takes no integer this long, but says how the language groups a shorter one. */
static const char *grouped(const char *language, const char *whole)
{
    const char *separator = group_separator(language);
    const char *digits = whole + (*whole == '-');
    GString *text = keep_buffer();
    if (digits > whole)
        g_string_append(text, pattern_replace("1", locale_digits(language, "-1", 0, false), ""));
    for (size_t i = 0, length = strlen(digits); i < length; i++)
        g_string_append_printf(text, "%s%c", i && (length - i) % 3 == 0 ? separator : "",
                               digits[i]);
    return text->str;
}

const char *locale_digits(const char *language, const char *value, int decimals, bool percent)
{
    if (!decimals && !percent && !strchr(value, '.') && strlen(value) > LOCALE_MAX_DIGITS)
        return grouped(language, value);
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length = unumf_resultToString(rounded(language, value, decimals, percent, &status), out,
                                      ROOM, &status);
    return narrow(out, length, status);
}

const char *locale_ungrouped(const char *language, const char *digits)
{
    GString *text = g_string_append(keep_buffer(), digits);
    const char *separator = group_separator(language);
    if (*separator)
        g_string_replace(text, separator, "", 0);
    return text->str;
}

const char *locale_raised(int exponent)
{
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    GString *text = keep_buffer();
    for (const char *letter = text_format("%d", exponent); *letter; letter++)
        g_string_append(text, *letter == '-' ? "⁻" : digits[*letter - '0']);
    return text->str;
}

const char *locale_scientific(const char *language, const char *value, int decimals)
{
    const char *first = strpbrk(value, "123456789"), *point = value + strcspn(value, ".");
    int exponent = (int)(point - first) - (first < point);
    const char *sign = *value == '-' ? "-" : "";
    const char *mantissa =
        text_format("%s%c.%.20s0", sign, *first, pattern_replace("\\.", first + 1, ""));
    if (pattern_test("^-?10",
                     locale_digits("en", mantissa, decimals, false))) { /* 9.999 rounds up */
        mantissa = text_format("%s1", sign);
        exponent++;
    }
    return text_format("%s\u00A0×\u00A010%s", locale_digits(language, mantissa, decimals, false),
                       locale_raised(exponent));
}

const char *locale_plural(const char *language, const char *value, int decimals, bool percent,
                          bool ordinal)
{
    if (!strchr(value, '.') && strlen(value) > 18) /* no rule looks past a number's last digits */
        value = text_format("1%s", strchr(value, 0) - 9);
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length = uplrules_selectFormatted(opened(open_plurals, language, ordinal ? "ordinal" : ""),
                                          rounded(language, value, decimals, percent, &status), out,
                                          ROOM, &status);
    return narrow(out, length, status);
}

static const char *spell_with(const UNumberFormat *format, gint64 number)
{
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length = unum_formatInt64(format, number, out, ROOM, nullptr, &status);
    return narrow(out, length, status);
}

bool locale_has_words(const char *language)
{
    return pattern_test("\\pL", spell_with(opened(open_rules, language, "%spellout"), 3));
}

const char **locale_rule_sets(const char *language, bool in_words)
{
    UChar names[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length =
        unum_getTextAttribute(opened(open_rules, language, in_words ? "%spellout" : "%digits"),
                              UNUM_PUBLIC_RULESETS, names, ROOM, &status);
    return text_split(
        pattern_replace("[^;]*(?:year|verbose);|;$", narrow(names, length, status), ""), ";");
}

const char *locale_spelt(const char *language, const char *rule_set, gint64 number)
{
    return pattern_replace("\\x{AD}", spell_with(opened(open_rules, language, rule_set), number),
                           "");
}

const char *locale_words(const char *language, gint64 number)
{
    return locale_has_words(language)
               ? locale_spelt(language, "%spellout", number)
               : locale_digits(language, text_format("%" G_GINT64_FORMAT, number), 0, false);
}

/* One formatter serves all the sets, for each is slow to open. */
GPtrArray *locale_every_way(const char *language, gint64 number)
{
    UNumberFormat *format = opened(open_rules, language, "%spellout, every way");
    GPtrArray *spellings = keep_list();
    for (const char **name = locale_rule_sets(language, true); *name; name++)
        if (**name) {
            unum_setTextAttribute(format, UNUM_DEFAULT_RULESET, wide(*name), -1,
                                  &(UErrorCode){U_ZERO_ERROR});
            g_ptr_array_add(spellings, (char *)spell_with(format, number));
        }
    return spellings;
}

const char *locale_name(const char *language)
{
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length = uloc_getDisplayName(language, language, out, ROOM, &status);
    return locale_capital(language, narrow(out, length, status));
}

const char *locale_quote(const char *language, int which)
{
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length =
        ulocdata_getDelimiter(opened(open_data, language, "data"), which, out, ROOM, &status);
    return narrow(out, length, status);
}

typedef int32_t Recase(UChar *, int32_t, const UChar *, int32_t, const char *, UErrorCode *);

static const char *recase(Recase *change, const char *language, const char *text)
{
    int room = 3 * (int)strlen(text) + 1;
    g_autofree UChar *out = g_new(UChar, room);
    UErrorCode status = U_ZERO_ERROR;
    int length = change(out, room, wide(text), -1, language, &status);
    return narrow(out, length, status);
}

const char *locale_lower(const char *language, const char *text)
{
    if (!pattern_test("[\\p{Lu}\\p{Lt}]", text))
        return text;
    return recase(u_strToLower, language, text);
}

const char *locale_capital(const char *language, const char *text)
{
    const char *rest = *text ? g_utf8_next_char(text) : text;
    return text_format("%s%s", recase(u_strToUpper, language, text_slice(text, rest)), rest);
}

const char *locale_sort_key(const char *language, const char *text)
{
    const UCollator *alphabet = opened(open_alphabet, language, "alphabet");
    int room = ucol_getSortKey(alphabet, wide(text), -1, nullptr, 0);
    uint8_t *key = keep(g_malloc(room), g_free);
    ucol_getSortKey(alphabet, wide(text), -1, key, room);
    return (const char *)key;
}

const char *locale_date(const char *language, const char *iso)
{
    g_autoptr(GDateTime) noon =
        g_date_time_new_from_iso8601(text_format("%sT12:00:00Z", iso), nullptr);
    if (!noon)
        return nullptr;
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    UDateFormat *format =
        udat_open(UDAT_NONE, UDAT_LONG, language, u"UTC", -1, nullptr, 0, &status);
    int length =
        udat_format(format, 1e3 * (double)g_date_time_to_unix(noon), out, ROOM, nullptr, &status);
    udat_close(format);
    return narrow(out, length, status);
}

static void *open_latin(const char *, const char *rules, UErrorCode *status)
{
    return utrans_openU(wide(rules), -1, UTRANS_FORWARD, nullptr, 0, nullptr, status);
}

const char *locale_latin(const char *text)
{
    if (!pattern_test("[\\p{Greek}\\p{Cyrillic}]", text) || strlen(text) > ROOM / 8)
        return text;
    UChar out[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    int length = u_strlen(u_strcpy(out, wide(text))), limit = length;
    utrans_transUChars(opened(open_latin, "", "Any-Latin"), out, &length, ROOM, 0, &limit, &status);
    return narrow(out, length, status);
}

const char *locale_refusal(const char *language)
{
    int i = 0;
    while (i < uloc_countAvailable() && !text_is(uloc_getAvailable(i), language))
        i++;
    if (i == uloc_countAvailable())
        return text_format(
            "%s is no language code that ICU knows; use one such as de, pt_BR or es_419", language);
    char likely[ULOC_FULLNAME_CAPACITY], script[ULOC_SCRIPT_CAPACITY];
    UChar name[ROOM];
    UErrorCode status = U_ZERO_ERROR;
    uloc_addLikelySubtags(language, likely, sizeof likely, &status);
    uloc_getScript(likely, script, sizeof script, &status);
    if (pattern_test("^(?:Latn|Grek|Cyrl)$", script))
        return nullptr;
    int length = uloc_getDisplayScript(likely, "en", name, ROOM, &status);
    return text_format("%s is written in the %s script, and the fonts have only Latin, Greek and "
                       "Cyrillic letters; choose a language in one of those",
                       language, narrow(name, length, status));
}

const char *locale_tag(const char *language)
{
    return pattern_replace("_", language, "-");
}

bool locale_has_decimal_comma(const char *language)
{
    return strchr(locale_digits(language, "0.5", 1, false), ',');
}

bool locale_is_turkish(const char *language)
{
    return pattern_test("^tr(?:_|$)", language);
}
