#include "pandoc.h"
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { FIRST_TOKEN = 0xF0000, MAX_TOKENS = 0x20000 };
#define UNWRAP "\uE000"

typedef struct {
    const char *html;
    Place place; /* file is NULL unless it marks one */
    Make *make;
    const void *context, *item;
} Token;

static GPtrArray *tokens;

static const char *add_token(const char *html, Place place)
{
    static Place last;
    last = place.file ? place : last;
    if (!tokens)
        tokens = keep_list();
    if (tokens->len == MAX_TOKENS) {
        fault(last, "the lesson has over %d paragraphs, values and chunks; split it", MAX_TOKENS);
        fault_stop();
    }
    char utf8[6];
    int length = g_unichar_to_utf8(FIRST_TOKEN + tokens->len, utf8);
    g_ptr_array_add(tokens, KEEP_COPY(Token, html, .place = place));
    return text_slice(utf8, utf8 + length);
}

const char *pandoc_token(const char *html)
{
    return add_token(html, (Place){NULL, 0});
}

const char *pandoc_later(Make *make, const void *context, const void *item)
{
    const char *block = pandoc_block("", "", "");
    *(Token *)list_last(tokens) = (Token){.make = make, .context = context, .item = item};
    return block;
}

const char *pandoc_block(const char *before, const char *markdown, const char *after)
{
    return text_format("\n\n" UNWRAP "%s %s%s" UNWRAP "\n\n", pandoc_token(before), markdown,
                       *after ? pandoc_token(after) : "");
}

const char *pandoc_place(Place shown, Place blamed)
{
    const char *file = text_basename(shown.file);
    return text_format("%s ", add_token(text_format("<!--%s:%d-->", file, shown.line), blamed));
}

/* Pandoc prints what it cannot set as it stands, and exits 0. */
static void check_leftover(const char *html, Place place)
{
    if (g_str_has_prefix(html, "<math") ||
        g_str_has_prefix(html, "<span class=\"math inline\">$") ||
        g_str_has_prefix(html, "<span class=\"math display\">$"))
        fault(place, "this formula cannot be set as text; keep to symbols, powers and indices, "
                     "and write a/b for \\frac");
    else if (g_str_has_prefix(html, "[^"))
        fault(place, "this footnote has no text; add a paragraph that starts with [^name]:");
    else if (g_str_has_prefix(html, "<ol start"))
        fault(place, "the list after this starts at a typed number; number its items from 1");
    else if (g_str_has_prefix(html, "<img"))
        fault(place, "images are not set; use a ::: figure");
    else if (g_str_has_prefix(html, "<a href=\"") &&
             strstr(text_slice(html, html + strcspn(html, ">")), " title="))
        fault(place, "no audit sees a link's title; remove it");
    else if (g_str_has_prefix(html, "<a href=\"") &&
             !pattern_test("^<a href=\"(?:#|https?://|mailto:)", text_slice(html, html + 20)))
        fault(place, "this link leads nowhere; start its address with https://, mailto: or #");
}

static const char *expand(const char *html)
{
    GString *out = keep_buffer();
    Place place = {"", 0};
    html = pattern_replace("<p>" UNWRAP "(.) ?|" UNWRAP "</p>", html, "$1");
    for (const char *at = html; *at; at = g_utf8_next_char(at)) {
        gunichar index = g_utf8_get_char(at) - FIRST_TOKEN;
        if (index >= tokens->len) {
            if (*at == '<' || *at == '[')
                check_leftover(at, place);
            g_string_append_unichar(out, g_utf8_get_char(at));
            continue;
        }
        const Token *token = tokens->pdata[index];
        g_string_append(out, token->html);
        if (token->place.file) {
            place = token->place;
            if (*(g_utf8_next_char(at)) == ' ')
                at = g_utf8_next_char(at);
        }
    }
    return out->str;
}

const char *pandoc_convert(const char *markdown, const char *folder)
{
    const char *scratch_file = text_format("%s/new.%d.md", folder, getpid());
    const char *out = text_format("%s.html", scratch_file);
    text_write(scratch_file, markdown);
    /* For a run this short, Haskell does best with no clock, a small nursery and no full
     * collection: a quarter less time. */
    const char *command[] = {
        "pandoc",     "+RTS", "-V0", "-A2m", "-O64m", "-RTS", "--defaults=style/pandoc.yaml",
        scratch_file, "-o",   out,   NULL};
    pid_t pandoc;
    int status = posix_spawnp(&pandoc, *command, NULL, NULL, (char **)command, environ);
    bool started = status == 0;
    EACH(Token, token, tokens)
        if (token->make)
            token->html = token->make(token->context, token->item);
    if (!started || waitpid(pandoc, &status, 0) < 0 || status) {
        fprintf(stderr, "pandoc could not convert %s\n", scratch_file);
        exit(1);
    }
    const char *html = text_read(out, NULL);
    unlink(out);
    unlink(scratch_file);
    fault_stop();
    return expand(html);
}
