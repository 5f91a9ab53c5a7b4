#include "audit/page.h"
#include "language/locale.h"
#include "language/numerals.h"
#include "language/value.h"
#include "records/verdict.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
    Tag tag;
    const char *language;
    bool generated;    /* code, evidence, or a number that counts the document's own parts */
    FindingKind typed; /* what a number typed in it is */
    bool is_reordered;
    bool is_measured;
    bool is_sign;       /* after a claim or a note, and no part of its sentence */
    bool needs_no_test; /* in a claim, a table, a drawing or the contents */
    Finding *finding;
    const char *spec, *suffix;
    Test test;
    Span span; /* of its text in the block */
} Element;

/* A run of typed text: where it starts in Reader.typed and in Reader.shown. */
typedef struct {
    FindingKind kind;
    size_t typed, shown;
    const char *at;
    Where where;
} Run;

typedef struct {
    const char *page;
    const char *at;     /* file:line of the latest mark or comment */
    const char *figure; /* names the latest drawing, whose texts have no sentence */
    const Web *web;
    const Results *results;
    GPtrArray *open, *pending, *findings;
    GString *shown;                /* the block's text */
    GString *typed[FINDING_KINDS]; /* of that, what is no value, by what a number in it would be */
    GPtrArray *runs;
    GHashTable *anchors, *links;
    Whereabouts *whereabouts;
} Reader;

static Place place_of(const Reader *reader, const char *at)
{
    const char *colon = strrchr(at, ':');
    return (Place){reader->web->file, colon ? (int)strtol(colon + 1, nullptr, 10) : 1};
}

static Finding *add_finding(Reader *reader, FindingKind kind, const char *text)
{
    g_ptr_array_add(reader->findings,
                    finding_new(kind, text, reader->at, whereabouts_now(reader->whereabouts)));
    return list_last(reader->findings);
}

static const Run *run_at(const Reader *reader, FindingKind kind, size_t typed)
{
    const Run *found = nullptr;
    EACH(Run, run, reader->runs)
        if (run->kind == kind && run->typed <= typed)
            found = run;
    return found;
}

static void add_typed(Reader *reader, FindingKind kind, const char *block, GPtrArray *stops)
{
    const char *text = reader->typed[kind]->str;
    if (!text[strspn(text, " #\n")])
        return;
    GPtrArray *numerals = numerals_find(((Element *)list_last(reader->open))->language, text);
    EACH(Numeral, numeral, numerals) {
        size_t start = numeral->start - text, last = start + strlen(numeral->text) - 1;
        const Run *run = run_at(reader, kind, start), *last_run = run_at(reader, kind, last);
        Finding *finding =
            finding_new(numeral->is_name ? UNCHECKED : kind, numeral->text, run->at, run->where);
        finding_place(
            finding, block, stops,
            (Span){run->shown + start - run->typed, last_run->shown + last + 1 - last_run->typed});
        if (finding->kind == UNCHECKED)
            finding_gather(reader->findings, finding);
        else
            g_ptr_array_add(reader->findings, finding);
        if (finding->kind == UNEXPLAINED)
            fault(place_of(reader, finding->at),
                  "%s shows \"%s\", which no cell accounts for, in \"%s\"; use one placeholder for "
                  "it",
                  reader->page, numeral->text, finding_sentence(finding));
    }
}

/* What stands on either side of this is not read as one number. */
static void part_typed(Reader *reader, const char *mark, FindingKind except)
{
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        if (kind != except)
            g_string_append(reader->typed[kind], mark);
}

/* A further finding about the same words. */
static Finding *remark_on(const Finding *finding, FindingKind kind)
{
    Finding *remark = finding_new(kind, finding->text, finding->at, finding->where);
    remark->block = finding->block;
    remark->sentence = finding->sentence;
    g_ptr_array_extend(remark->marks, finding->marks, nullptr, nullptr);
    return remark;
}

static bool has_claim(const Reader *reader, Span sentence)
{
    EACH(Element, element, reader->pending)
        if (element->finding->kind == CLAIMED && element->span.start < sentence.end &&
            sentence.start < element->span.end)
            return true;
    return false;
}

static void settle(Reader *reader, const Element *element)
{
    Finding *finding = element->finding;
    if (finding->kind == FROM_RUN && !element->needs_no_test &&
        !has_claim(reader, finding->sentence))
        finding_gather(reader->findings, remark_on(finding, UNTESTED));
    if (element->is_measured) {
        const Measurement *taken = reader->results->measurement;
        Finding *remark = remark_on(finding, MEASUREMENT);
        remark->source = finding->source;
        remark->origin = finding->origin;
        remark->stored = text_format("%s; %s; %s", taken->date, taken->processor, taken->compiler);
        g_ptr_array_add(reader->findings, remark);
    }
    if (element->is_reordered) {
        g_ptr_array_add(reader->findings, remark_on(finding, REORDERED));
        ((Finding *)list_last(reader->findings))->source = finding->source;
    }
}

static void end_block(Reader *reader)
{
    if (reader->pending->len || reader->runs->len) {
        const char *block = text_keep(g_strdup(reader->shown->str));
        GPtrArray *stops = finding_stops(block);
        for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
            add_typed(reader, kind, block, stops);
        EACH(Element, element, reader->pending) {
            finding_place(element->finding, block, stops, element->span);
            settle(reader, element);
        }
    }
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        g_string_truncate(reader->typed[kind], 0);
    g_ptr_array_set_size(reader->pending, 0);
    g_ptr_array_set_size(reader->runs, 0);
    g_string_truncate(reader->shown, 0);
}

static bool is_among(const char *name, const char *names)
{
    for (const char *at = names; (at = strstr(at + 1, name));)
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    return false;
}

static void cross_tag(Reader *reader, const char *name)
{
    if (is_among(name, " p li h1 h2 h3 h4 h5 h6 tr pre div text figcaption summary button body ")) {
        end_block(reader);
    } else if (is_among(name, " td th br sup sub mi mn mo mtext ")) {
        g_string_append(reader->shown, strchr("tb", *name) ? " " : "");
        part_typed(reader, "#", FINDING_KINDS);
    }
}

typedef struct {
    const char **names, **values;
} Attributes;

static const char *attribute(Attributes all, const char *name)
{
    for (; *all.names; all.names++, all.values++)
        if (text_is(*all.names, name))
            return text_keep(g_strdup(*all.values));
    return "";
}

/* What it inherits from the element around it, and changes of that. */
static Element *element_of(const Reader *reader, const char *name, Attributes all)
{
    const Element *outer = list_last(reader->open);
    Tag tag = {text_keep(g_strdup(name)), attribute(all, "class"), attribute(all, "id"),
               attribute(all, "href"), g_strv_contains(all.names, "hidden")};
    const char *lang = attribute(all, "lang");
    lang = *lang ? pattern_replace("-", lang, "_") : lang;
    Element *element =
        KEEP_COPY(Element, tag, *lang && !locale_refusal(lang) ? lang : outer->language,
                  outer->generated, outer->typed, .span.start = reader->shown->len);
    element->generated |=
        *tag.class &&
        pattern_test("(?<![\\w-])(?:count|program|evidence|footnote-ref|sources)\\b", tag.class);
    element->is_sign = text_is(tag.class, "proof") || text_is(tag.class, "footnote-back");
    element->needs_no_test =
        outer->needs_no_test || text_is(tag.class, "claim") || is_among(name, " td th svg nav ");
    bool needs_no_mark = text_is(name, "math") || (*tag.href && *tag.href != '#') ||
                         g_str_has_prefix(tag.class, "unchecked");
    if (text_is(tag.class, "given") && !text_is(name, "div"))
        element->typed = EXEMPTED;
    else if (outer->typed == UNEXPLAINED && needs_no_mark)
        element->typed = UNCHECKED;
    return element;
}

/* A value, a claim, a typed number or a run. */
static void start_mark(Reader *reader, Element *element, Attributes all)
{
    const char *class = element->tag.class;
    bool is_claim = text_is(class, "claim");
    element->spec = attribute(all, is_claim ? "data-claim" : "data-value");
    element->suffix = attribute(all, "data-suffix");
    element->test = (Test){attribute(all, "data-each"), attribute(all, "data-where"),
                           attribute(all, "data-holds")};
    element->is_reordered = *attribute(all, "data-reordered");
    FindingKind kind = text_is(class, "exempt") ? EXEMPTED : FROM_RUN;
    element->finding = add_finding(reader, is_claim ? CLAIMED : kind, "");
    element->generated |= !is_claim;
    part_typed(reader, is_claim ? "" : "#", FINDING_KINDS);
}

static void start(GMarkupParseContext *, const char *name, const char **names, const char **values,
                  void *data, GError **)
{
    Reader *reader = data;
    Attributes all = {names, values};
    cross_tag(reader, name);
    Element *element = element_of(reader, name, all);
    const Tag *tag = &element->tag;
    g_ptr_array_add(reader->open, element);
    whereabouts_enter(reader->whereabouts, tag);
    if (*tag->id)
        g_hash_table_add(reader->anchors, (char *)tag->id);
    if (*tag->href == '#')
        g_hash_table_insert(reader->links, (char *)text_unescaped(tag->href + 1),
                            (char *)reader->at);
    if (*attribute(all, "data-at"))
        reader->at = attribute(all, "data-at");
    if (text_is(tag->class, "drawing"))
        reader->figure = text_format("%s: ", tag->id);
    if (text_is(name, "text") && reader->figure)
        g_string_append(reader->shown, reader->figure);
    if (text_is(name, "img"))
        finding_describe(add_finding(reader, UNCHECKED, attribute(all, "data-file")),
                         attribute(all, "alt"));
    if (*tag->class && is_among(tag->class, " value claim exempt output "))
        start_mark(reader, element, all);
}

static void compare_value(Reader *reader, Element *element)
{
    Finding *finding = element->finding;
    Place place = place_of(reader, finding->at);
    Value value = value_print(reader->results, element->language, placeholder_parse(element->spec),
                              element->suffix, place);
    if (value.cell) {
        finding->source = value.cell->name;
        finding->stored = value.cell->value;
        finding->origin = value.cell->origin;
        finding->id = element->tag.id;
        finding->cells = value.cell->sources;
        if (!finding->cells)
            g_ptr_array_add(finding->cells = keep_list(), (Cell *)value.cell);
        element->is_measured = value.cell->is_measured;
    }
    if (value.cell && (text_is(value.text, finding->text) ||
                       text_is(value.text, pattern_replace("−", finding->text, "-"))))
        return;
    finding->kind = UNEXPLAINED;
    fault(place, "%s shows \"%s\" where the run gives \"%s\" for {{%s}}; delete it and run make",
          reader->page, finding->text, value.text, element->spec);
}

static void compare_claim(Reader *reader, Element *element)
{
    Finding *finding = element->finding;
    const Verdict *verdict =
        *element->spec ? nullptr : verdict_reach(reader->results, &element->test);
    GPtrArray *cases = g_hash_table_lookup(reader->results->claims, element->spec);
    if (verdict)
        cases = verdict->problem ? nullptr : verdict->cases;
    element->is_measured = verdict && results_any_measured(verdict->cells);
    finding->source = verdict ? verdict_wording(&element->test) : element->spec;
    finding->id = element->tag.id;
    finding->cells = verdict ? verdict->cells : nullptr;
    if (cases && !results_counter_example(cases)) {
        finding->origin = ((const Case *)cases->pdata[0])->origin;
        unsigned count = results_distinct(cases)->len;
        finding->stored = text_format("%u/%u", count, count);
    } else {
        fault(place_of(reader, finding->at),
              "%s makes the claim %s, which the run does not bear out; "
              "delete it and run make",
              reader->page, finding->source);
    }
}

static void end(GMarkupParseContext *, const char *name, void *data, GError **)
{
    Reader *reader = data;
    Element *element = list_last(reader->open);
    element->span = (Span){MIN(element->span.start, reader->shown->len), reader->shown->len};
    whereabouts_leave(reader->whereabouts, &element->tag, reader->shown->str + element->span.start);
    if (element->finding) {
        element->finding->text = text_format("%s", reader->shown->str + element->span.start);
        g_ptr_array_add(reader->pending, element);
        if (text_is(name, "pre")) /* a run, which the audit repeats */
            element->needs_no_test = true;
        else if (element->finding->kind == FROM_RUN)
            compare_value(reader, element);
        else if (element->finding->kind == CLAIMED)
            compare_claim(reader, element);
    }
    cross_tag(reader, name);
    g_ptr_array_remove_index(reader->open, reader->open->len - 1);
}

static void text(GMarkupParseContext *, const char *text, size_t length, void *data, GError **)
{
    Reader *reader = data;
    const Element *element = list_last(reader->open);
    if (element->is_sign)
        return;
    GString *typed = reader->typed[element->typed];
    if (!element->generated) {
        g_ptr_array_add(reader->runs, KEEP_COPY(Run, element->typed, typed->len, reader->shown->len,
                                                reader->at, whereabouts_now(reader->whereabouts)));
        g_string_append_len(typed, text, (gssize)length);
    }
    g_string_append_len(reader->shown, text, (gssize)length);
    part_typed(reader, element->finding ? "" : " ",
               element->generated ? FINDING_KINDS : element->typed);
}

static void comment(GMarkupParseContext *, const char *text, size_t length, void *data, GError **)
{
    Reader *reader = data;
    reader->at = pattern_replace("^<!--|-->$", text_slice(text, text + length), "");
}

/* Of each figure's script, the strings that hold a number. */
static void list_scripts(Reader *reader, const char *scripts)
{
    GPtrArray *found = pattern_all("<script>\nanimate\\(\"([^\"]*)\"(.*?)</script>", scripts);
    EACH(Match, script, found) {
        GString *numbers = keep_buffer();
        GPtrArray *strings = pattern_all("([\"'`])(?:\\\\.|(?!\\1).)*\\1", script->group[2]);
        EACH(Match, string, strings)
            if (numerals_find(reader->web->language,
                              pattern_replace("\\$\\{.*?\\}", string->group[0], ""))
                    ->len)
                g_string_append_printf(numbers, "%s ", string->group[0]);
        Finding *finding =
            finding_new(UNCHECKED, text_one_line(numbers->str), "", (Where){script->group[1]});
        finding_describe(finding, text_format("%s: JavaScript", script->group[1]));
        g_ptr_array_add(reader->findings, finding);
    }
}

GPtrArray *page_read_back(const char *html, const char *page, const Web *web,
                          const Results *results)
{
    Reader reader = {.page = page ? page : "the page",
                     .at = "",
                     .web = web,
                     .results = results,
                     .open = keep_list(),
                     .pending = keep_list(),
                     .findings = keep_list(),
                     .shown = keep_buffer(),
                     .anchors = keep_map(),
                     .links = keep_map(),
                     .runs = keep_list(),
                     .whereabouts = whereabouts_new()};
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        reader.typed[kind] = keep_buffer();
    g_ptr_array_add(reader.open, KEEP_COPY(Element, .language = "en", .typed = UNEXPLAINED));
    /* Scripts come last, and are not XML. */
    const char *from = strstr(html, "<body"), *to = strstr(from ? from : html, "</main>");
    static const GMarkupParser parser = {start, end, text, comment, nullptr};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &reader, nullptr);
    g_autoptr(GError) error = nullptr;
    if (!from || !to || !g_markup_parse_context_parse(context, from, to - from, &error))
        fault(place_of(&reader, reader.at),
              "%s is not well formed here (%s); delete it and run make", reader.page,
              error ? error->message : "it has no body");
    GHashTableIter links;
    g_hash_table_iter_init(&links, reader.links);
    for (void *target, *at; !error && g_hash_table_iter_next(&links, &target, &at);)
        if (!g_hash_table_contains(reader.anchors, target))
            fault(place_of(&reader, at), "the link to #%s leads nowhere; the nearest anchor is #%s",
                  (char *)target, fault_nearest(target, reader.anchors));
    list_scripts(&reader, to ? to : "");
    return reader.findings;
}
