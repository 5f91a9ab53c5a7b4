#include "base/pattern.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static pcre2_match_data *found;
static pcre2_match_context *room;

static const pcre2_code *compiled(const char *pattern, uint32_t anchored)
{
    static GHashTable *known[2];
    if (!found) {
        known[0] = g_hash_table_new(nullptr, nullptr);
        known[1] = g_hash_table_new(nullptr, nullptr);
        found = pcre2_match_data_create(GROUPS, nullptr);
        room = pcre2_match_context_create(nullptr);
        pcre2_jit_stack_assign(room, nullptr, pcre2_jit_stack_create(1 << 15, 1 << 26, nullptr));
    }
    GHashTable *codes = known[anchored != 0];
    pcre2_code *code = g_hash_table_lookup(codes, pattern);
    if (!code) {
        int error;
        size_t offset;
        code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED,
                             PCRE2_MATCH_INVALID_UTF | PCRE2_UCP | PCRE2_DOTALL | anchored, &error,
                             &offset, nullptr);
        g_assert(code);
        pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
        g_hash_table_insert(codes, (char *)pattern, code);
    }
    return code;
}

/* A search that gave up must not pass for one that found nothing. */
static int checked(int result, const char *text)
{
    if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
        fprintf(stderr, "this text is too intricate to read; simplify it: %.200s\n", text);
        exit(1);
    }
    return result;
}

static int search(const pcre2_code *code, const char *text, size_t length, size_t from)
{
    return checked(pcre2_match(code, (PCRE2_SPTR)text, length, from, 0, found, room), text + from);
}

static Match *next_match(const pcre2_code *code, const char *text, size_t length, size_t from)
{
    int groups = search(code, text, length, from);
    if (groups < 0)
        return nullptr;
    const size_t *at = pcre2_get_ovector_pointer(found);
    Match *match = KEEP_COPY(Match, .start = text + at[0], .end = text + at[1]);
    for (int i = 0; i < GROUPS; i++, at += 2)
        match->group[i] = i < groups && at[0] < at[1] ? text_slice(text + at[0], text + at[1]) : "";
    return match;
}

bool pattern_test(const char *pattern, const char *text)
{
    return search(compiled(pattern, 0), text, strlen(text), 0) >= 0;
}

const Match *pattern_first(const char *pattern, const char *text)
{
    return next_match(compiled(pattern, 0), text, strlen(text), 0);
}

const Match *pattern_at(const char *pattern, const char *text, const char *at)
{
    return next_match(compiled(pattern, PCRE2_ANCHORED), text, strlen(text), at - text);
}

GPtrArray *pattern_all(const char *pattern, const char *text)
{
    GPtrArray *matches = keep_list();
    size_t length = strlen(text), from = 0;
    for (Match *match; (match = next_match(compiled(pattern, 0), text, length, from));
         from = match->end - text) {
        g_assert(match->end > match->start);
        g_ptr_array_add(matches, match);
    }
    return matches;
}

const char *pattern_replace(const char *pattern, const char *text, const char *replacement)
{
    const pcre2_code *code = compiled(pattern, 0);
    const uint32_t options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    size_t length = strlen(text), size = length + 1;
    if (search(code, text, length, 0) < 0)
        return text_slice(text, text + length);
    char *out = nullptr;
    int result;
    do { /* a second time, if the first says that it needs more room */
        out = g_realloc(out, size);
        result = pcre2_substitute(code, (PCRE2_SPTR)text, length, 0, options, found, room,
                                  (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED,
                                  (PCRE2_UCHAR *)out, &size);
    } while (result == PCRE2_ERROR_NOMEMORY);
    checked(result, text);
    return text_keep(out);
}

const char *pattern_rewrite(const char *pattern, const char *text, Rewrite *rewrite, void *context)
{
    GString *out = keep_buffer();
    GPtrArray *matches = pattern_all(pattern, text);
    EACH(Match, match, matches) {
        g_string_append_len(out, text, match->start - text);
        g_string_append(out, rewrite(match, context));
        text = match->end;
    }
    return g_string_append(out, text)->str;
}
