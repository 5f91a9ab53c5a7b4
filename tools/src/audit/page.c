#include "audit/page.h"
#include "language/numerals.h"
#include "language/value.h"
#include "records/verdict.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *language;
    bool generated;     /* code, evidence, or a number that counts the document's own parts */
    bool is_tick;       /* after a claim, and no part of its sentence */
    bool needs_no_test; /* in a claim, a table, a drawing or the contents */
    Finding *finding;
    const char *spec, *suffix;
    Test test;
    size_t start, end; /* of its text in the block */
} Element;

typedef struct {
    const char *page;
    const char *at, *told; /* file:line of the latest mark, and of the latest comment */
    const char *figure;    /* names the latest drawing, whose texts have no sentence */
    const Web *web;
    const Results *results;
    GPtrArray *open, *pending, *findings;
    GString *shown, *typed; /* the block's text: all of it, and what nothing accounts for */
    GHashTable *anchors, *links;
} Proof;

static Place place_of(const Proof *proof, const char *at)
{
    const char *colon = strrchr(at, ':');
    return (Place){proof->web->file, colon ? (int)strtol(colon + 1, NULL, 10) : 1};
}

/* A signed number counts lines from the latest comment. */
static const char *absolute(const Proof *proof, const char *at)
{
    if (*at != '+' && *at != '-')
        return text_format("%s", at);
    return text_format("%.*s:%ld", (int)strcspn(proof->told, ":"), proof->told,
                       place_of(proof, proof->told).line + strtol(at, NULL, 10));
}

static const char *sentence_around(const char *text, GPtrArray *stops, size_t start, size_t end)
{
    const char *from = text, *to = text + strlen(text);
    EACH(Match, stop, stops)
        if (stop->end <= text + start)
            from = stop->end;
        else if (stop->start >= text + end)
            to = MIN(to, stop->start);
    return text_one_line(text_slice(from, to));
}

static void add_unexplained(Proof *proof, const char *text)
{
    const char *sentence = text_one_line(proof->shown->str);
    g_ptr_array_add(proof->findings,
                    KEEP_COPY(Finding, UNEXPLAINED, text, sentence, proof->at, "", "", NULL));
    fault(place_of(proof, proof->at),
          "%s shows \"%s\", which no cell accounts for, in \"%s\"; use one placeholder for it",
          proof->page, text, sentence);
}

static void add_untested(Proof *proof, const Finding *value)
{
    Finding *last = list_last(proof->findings);
    if (last->kind == UNTESTED && text_is(last->sentence, value->sentence))
        last->text = text_format("%s; %s", last->text, value->text);
    else
        g_ptr_array_add(proof->findings, KEEP_COPY(Finding, UNTESTED, value->text, value->sentence,
                                                   value->at, "", "", NULL));
}

static void end_block(Proof *proof)
{
    const Element *inner = list_last(proof->open);
    if (proof->typed->str[strspn(proof->typed->str, " \n")]) {
        GPtrArray *numerals = numerals_find(inner->language, proof->typed->str);
        EACH(Numeral, numeral, numerals)
            add_unexplained(proof, numeral->text);
    }
    if (proof->pending->len) {
        GPtrArray *stops = pattern_all("(?<=[.?!])\\s+(?!\\p{Ll})", proof->shown->str);
        EACH(Element, element, proof->pending) {
            element->finding->sentence =
                sentence_around(proof->shown->str, stops, element->start, element->end);
            if (element->finding->kind == FROM_RUN && !element->needs_no_test)
                add_untested(proof, element->finding);
        }
    }
    g_ptr_array_set_size(proof->pending, 0);
    g_string_truncate(proof->shown, 0);
    g_string_truncate(proof->typed, 0);
}

static bool is_among(const char *name, const char *names)
{
    for (const char *at = names; (at = strstr(at + 1, name));)
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    return false;
}

static void cross_tag(Proof *proof, const char *name)
{
    if (is_among(name, " p li h1 h2 h3 h4 h5 h6 tr pre div text figcaption summary button body ")) {
        end_block(proof);
    } else if (is_among(name, " td th br sup mi mn mo mtext ")) {
        g_string_append(proof->shown, strchr("tb", *name) ? " " : "");
        g_string_append_c(proof->typed, '#');
    }
}

static const char *attribute(const char **names, const char **values, const char *name)
{
    for (; *names; names++, values++)
        if (text_is(*names, name))
            return text_format("%s", *values);
    return "";
}

static void start(GMarkupParseContext *context, const char *name, const char **names,
                  const char **values, void *data, GError **error)
{
    (void)context, (void)error;
    Proof *proof = data;
    cross_tag(proof, name);
    const Element *outer = list_last(proof->open);
    const char *class = attribute(names, values, "class"), *lang = attribute(names, values, "lang");
    Element *element = KEEP_COPY(Element, *lang ? pattern_replace("-", lang, "_") : outer->language,
                                 outer->generated, .start = proof->shown->len);
    element->is_tick = text_is(class, "proof");
    element->needs_no_test =
        outer->needs_no_test || text_is(class, "claim") || is_among(name, " td th svg nav ");
    g_ptr_array_add(proof->open, element);
    const char *id = attribute(names, values, "id"), *href = attribute(names, values, "href");
    if (*id)
        g_hash_table_add(proof->anchors, (char *)id);
    if (text_is(class, "drawing"))
        proof->figure = text_format("%s: ", id);
    if (text_is(name, "text") && proof->figure)
        g_string_append(proof->shown, proof->figure);
    if (*href == '#')
        g_hash_table_insert(proof->links, (char *)href + 1, (char *)proof->at);
    if (!*class)
        return;
    element->generated |=
        pattern_test("(?<![\\w-])(?:count|program|evidence|footnote-ref)\\b", class);
    bool is_claim = text_is(class, "claim"), is_value = text_is(class, "value");
    if (!is_claim && !is_value && !text_is(class, "exempt"))
        return;
    proof->at = absolute(proof, attribute(names, values, "data-at"));
    element->spec = attribute(names, values, is_claim ? "data-claim" : "data-value");
    element->suffix = attribute(names, values, "data-suffix");
    element->test =
        (Test){attribute(names, values, "data-each"), attribute(names, values, "data-where"),
               attribute(names, values, "data-holds")};
    element->finding = KEEP_COPY(Finding,
                                 is_claim   ? CLAIMED
                                 : is_value ? FROM_RUN
                                            : EXEMPTED,
                                 "", "", proof->at, "", "", NULL);
    g_ptr_array_add(proof->findings, element->finding);
    element->generated |= !is_claim;
    g_string_append(proof->typed, is_claim ? "" : "#");
}

static void compare_value(Proof *proof, const Element *element)
{
    Finding *finding = element->finding;
    Place place = place_of(proof, finding->at);
    Value value =
        value_print(proof->results, element->language, element->spec, element->suffix, place);
    if (value.cell)
        *finding =
            (Finding){FROM_RUN,          finding->text,     "", finding->at, value.cell->name,
                      value.cell->value, value.cell->origin};
    if (value.cell && (text_is(value.text, finding->text) ||
                       text_is(value.text, pattern_replace("−", finding->text, "-"))))
        return;
    finding->kind = UNEXPLAINED;
    fault(place, "%s shows \"%s\" where the run gives \"%s\" for {{%s}}; delete it and run make",
          proof->page, finding->text, value.text, element->spec);
}

static void compare_claim(Proof *proof, const Element *element)
{
    Finding *finding = element->finding;
    const Verdict *verdict = *element->spec ? NULL : verdict_reach(proof->results, &element->test);
    GPtrArray *cases = !verdict ? g_hash_table_lookup(proof->results->claims, element->spec)
                       : verdict->problem ? NULL
                                          : verdict->cases;
    finding->source = verdict ? verdict_wording(&element->test) : element->spec;
    if (cases && !results_counter_example(cases)) {
        finding->origin = ((const Case *)cases->pdata[0])->origin;
        finding->stored = text_format("held in %u of %u cases", cases->len, cases->len);
    } else {
        fault(place_of(proof, finding->at),
              "%s makes the claim %s, which the run does not bear out; "
              "delete it and run make",
              proof->page, finding->source);
    }
}

static void end(GMarkupParseContext *context, const char *name, void *data, GError **error)
{
    (void)context, (void)error;
    Proof *proof = data;
    Element *element = list_last(proof->open);
    if (element->finding) {
        element->end = proof->shown->len;
        element->start = MIN(element->start, element->end);
        element->finding->text = text_format("%s", proof->shown->str + element->start);
        g_ptr_array_add(proof->pending, element);
        if (element->finding->kind == FROM_RUN)
            compare_value(proof, element);
        else if (element->finding->kind == CLAIMED)
            compare_claim(proof, element);
    }
    cross_tag(proof, name);
    g_ptr_array_remove_index(proof->open, proof->open->len - 1);
}

static void text(GMarkupParseContext *context, const char *text, size_t length, void *data,
                 GError **error)
{
    (void)context, (void)error;
    Proof *proof = data;
    const Element *element = list_last(proof->open);
    if (element->is_tick)
        return;
    g_string_append_len(proof->shown, text, (gssize)length);
    if (!element->generated)
        g_string_append_len(proof->typed, text, (gssize)length);
    else if (!element->finding)
        g_string_append_c(proof->typed, ' ');
}

static void comment(GMarkupParseContext *context, const char *text, size_t length, void *data,
                    GError **error)
{
    (void)context, (void)error;
    Proof *proof = data;
    proof->at = proof->told = pattern_replace("^<!--|-->$", text_slice(text, text + length), "");
}

/* Of each figure's script, the strings that hold a number. */
static void list_scripts(Proof *proof, const char *scripts)
{
    GPtrArray *found = pattern_all("<script>\nanimate\\(\"([^\"]*)\"(.*?)</script>", scripts);
    EACH(Match, script, found) {
        GString *numbers = keep_buffer();
        GPtrArray *strings = pattern_all("([\"'`])(?:\\\\.|(?!\\1).)*\\1", script->group[2]);
        EACH(Match, string, strings)
            if (numerals_find("tr", pattern_replace("\\$\\{.*?\\}", string->group[0], ""))->len)
                g_string_append_printf(numbers, "%s ", string->group[0]);
        g_ptr_array_add(proof->findings,
                        KEEP_COPY(Finding, UNCHECKED, text_one_line(numbers->str),
                                  text_format("%s: what its script writes", script->group[1]), "",
                                  "", "", NULL));
    }
}

GPtrArray *page_read_back(const char *html, const char *page, const Web *web,
                          const Results *results)
{
    Proof proof = {.page = page ? page : "the page",
                   .at = "",
                   .told = "",
                   .web = web,
                   .results = results,
                   .open = keep_list(),
                   .pending = keep_list(),
                   .findings = keep_list(),
                   .shown = keep_buffer(),
                   .typed = keep_buffer(),
                   .anchors = keep_map(),
                   .links = keep_map()};
    g_ptr_array_add(proof.open, KEEP_COPY(Element, .language = "en"));
    /* Scripts come last, and are not XML. */
    const char *from = strstr(html, "<body"), *to = strstr(from ? from : html, "</main>");
    static const GMarkupParser parser = {start, end, text, comment, NULL};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &proof, NULL);
    g_autoptr(GError) error = NULL;
    if (!from || !to || !g_markup_parse_context_parse(context, from, to - from, &error))
        fault(place_of(&proof, proof.at), "%s is not well formed here (%s); delete it and run make",
              proof.page, error ? error->message : "it has no body");
    GHashTableIter links;
    g_hash_table_iter_init(&links, proof.links);
    for (void *target, *at; !error && g_hash_table_iter_next(&links, &target, &at);)
        if (!g_hash_table_contains(proof.anchors, target))
            fault(place_of(&proof, at), "the link to #%s leads nowhere; the nearest anchor is #%s",
                  (char *)target, fault_nearest(target, proof.anchors));
    list_scripts(&proof, to ? to : "");
    return proof.findings;
}
