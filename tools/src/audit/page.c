#include "audit/page.h"
#include "language/numerals.h"
#include "language/value.h"
#include "records/verdict.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *language;
    bool generated;    /* code, evidence, or a number that counts the document's own parts */
    FindingKind typed; /* what a number typed in it is */
    bool is_reordered;
    bool is_tick;       /* after a claim, and no part of its sentence */
    bool needs_no_test; /* in a claim, a table, a drawing or the contents */
    Finding *finding;
    const char *spec, *suffix;
    Test test;
    size_t start, end; /* of its text in the block */
} Element;

typedef struct {
    const char *page;
    const char *at;     /* file:line of the latest mark or comment */
    const char *figure; /* names the latest drawing, whose texts have no sentence */
    const Web *web;
    const Results *results;
    GPtrArray *open, *pending, *findings;
    GString *shown;                /* the block's text */
    GString *typed[FINDING_KINDS]; /* of that, what is no value, by what a number in it would be */
    GHashTable *anchors, *links;
} Proof;

static Place place_of(const Proof *proof, const char *at)
{
    const char *colon = strrchr(at, ':');
    return (Place){proof->web->file, colon ? (int)strtol(colon + 1, NULL, 10) : 1};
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

static void add_finding(Proof *proof, FindingKind kind, const char *text, const char *sentence,
                        const char *source)
{
    g_ptr_array_add(proof->findings,
                    KEEP_COPY(Finding, kind, text, sentence, proof->at, source, "", NULL));
}

static void add_typed(Proof *proof, const char *text, FindingKind kind, GString *unchecked)
{
    GPtrArray *numerals = text[strspn(text, " #\n")]
                              ? numerals_find(((Element *)list_last(proof->open))->language, text)
                              : keep_list();
    EACH(Numeral, numeral, numerals) {
        if (kind == UNCHECKED || numeral->is_name) {
            g_string_append_printf(unchecked, unchecked->len ? "; %s" : "%s", numeral->text);
            continue;
        }
        const char *sentence = text_one_line(proof->shown->str);
        add_finding(proof, kind, numeral->text, sentence, "");
        if (kind == UNEXPLAINED)
            fault(place_of(proof, proof->at),
                  "%s shows \"%s\", which no cell accounts for, in \"%s\"; use one placeholder for "
                  "it",
                  proof->page, numeral->text, sentence);
    }
}

/* What stands on either side of this is not read as one number. */
static void part_typed(Proof *proof, const char *mark, FindingKind except)
{
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        if (kind != except)
            g_string_append(proof->typed[kind], mark);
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
    GString *unchecked = keep_buffer();
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++) {
        add_typed(proof, proof->typed[kind]->str, kind, unchecked);
        g_string_truncate(proof->typed[kind], 0);
    }
    if (unchecked->len)
        add_finding(proof, UNCHECKED, unchecked->str, text_one_line(proof->shown->str), "");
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
        part_typed(proof, "#", FINDING_KINDS);
    }
}

static const char *attribute(const char **names, const char **values, const char *name)
{
    for (; *names; names++, values++)
        if (text_is(*names, name))
            return text_format("%s", *values);
    return "";
}

static const char *unescaped(const char *address)
{
    char *plain = g_uri_unescape_string(address, NULL);
    return plain ? text_keep(plain) : address;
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
    element->is_reordered = *attribute(names, values, "data-reordered");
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
        g_hash_table_insert(proof->links, (char *)unescaped(href + 1), (char *)proof->at);
    if (*attribute(names, values, "data-at"))
        proof->at = attribute(names, values, "data-at");
    bool needs_no_mark =
        text_is(name, "math") || (*href && *href != '#') || g_str_has_prefix(class, "unchecked");
    element->typed = text_is(class, "given") && !text_is(name, "div") ? EXEMPTED
                     : outer->typed == UNEXPLAINED && needs_no_mark   ? UNCHECKED
                                                                      : outer->typed;
    if (text_is(name, "img"))
        add_finding(proof, UNCHECKED, attribute(names, values, "data-file"),
                    attribute(names, values, "alt"), "");
    if (!*class)
        return;
    element->generated |=
        pattern_test("(?<![\\w-])(?:count|program|evidence|footnote-ref)\\b", class);
    bool is_claim = text_is(class, "claim"), is_value = text_is(class, "value");
    if (!is_claim && !is_value && !text_is(class, "exempt") && !text_is(class, "output"))
        return;
    element->spec = attribute(names, values, is_claim ? "data-claim" : "data-value");
    element->suffix = attribute(names, values, "data-suffix");
    element->test =
        (Test){attribute(names, values, "data-each"), attribute(names, values, "data-where"),
               attribute(names, values, "data-holds")};
    element->finding = KEEP_COPY(Finding,
                                 is_claim                               ? CLAIMED
                                 : is_value || text_is(class, "output") ? FROM_RUN
                                                                        : EXEMPTED,
                                 "", "", proof->at, "", "", NULL);
    g_ptr_array_add(proof->findings, element->finding);
    element->generated |= !is_claim;
    part_typed(proof, is_claim ? "" : "#", FINDING_KINDS);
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
        finding->stored = text_format("%u/%u", cases->len, cases->len);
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
        if (text_is(name, "pre")) /* a run, which the audit repeats */
            element->needs_no_test = true;
        else if (element->finding->kind == FROM_RUN)
            compare_value(proof, element);
        else if (element->finding->kind == CLAIMED)
            compare_claim(proof, element);
        if (element->is_reordered)
            add_finding(proof, REORDERED, "", element->finding->text, element->finding->source);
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
        g_string_append_len(proof->typed[element->typed], text, (gssize)length);
    part_typed(proof, element->finding ? "" : " ",
               element->generated ? FINDING_KINDS : element->typed);
}

static void comment(GMarkupParseContext *context, const char *text, size_t length, void *data,
                    GError **error)
{
    (void)context, (void)error;
    Proof *proof = data;
    proof->at = pattern_replace("^<!--|-->$", text_slice(text, text + length), "");
}

/* Of each figure's script, the strings that hold a number. */
static void list_scripts(Proof *proof, const char *scripts)
{
    GPtrArray *found = pattern_all("<script>\nanimate\\(\"([^\"]*)\"(.*?)</script>", scripts);
    EACH(Match, script, found) {
        GString *numbers = keep_buffer();
        GPtrArray *strings = pattern_all("([\"'`])(?:\\\\.|(?!\\1).)*\\1", script->group[2]);
        EACH(Match, string, strings)
            if (numerals_find(proof->web->language,
                              pattern_replace("\\$\\{.*?\\}", string->group[0], ""))
                    ->len)
                g_string_append_printf(numbers, "%s ", string->group[0]);
        g_ptr_array_add(proof->findings, KEEP_COPY(Finding, UNCHECKED, text_one_line(numbers->str),
                                                   text_format("%s: JavaScript", script->group[1]),
                                                   "", "", "", NULL));
    }
}

GPtrArray *page_read_back(const char *html, const char *page, const Web *web,
                          const Results *results)
{
    Proof proof = {.page = page ? page : "the page",
                   .at = "",
                   .web = web,
                   .results = results,
                   .open = keep_list(),
                   .pending = keep_list(),
                   .findings = keep_list(),
                   .shown = keep_buffer(),
                   .anchors = keep_map(),
                   .links = keep_map()};
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        proof.typed[kind] = keep_buffer();
    g_ptr_array_add(proof.open, KEEP_COPY(Element, .language = "en", .typed = UNEXPLAINED));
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
