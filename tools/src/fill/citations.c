/* Has pandoc's citeproc set the citations and the list of works. What it wrote is kept by content.
 */
#include "base/file.h"
#include "base/program.h"
#include "fill/citeproc.h"
#include "fill/fill.h"
#include "fill/works.h"
#include "language/locale.h"
#include "noweb/source.h"
#include <stdio.h>

static const char *chunk_text(const Web *web, const char *name)
{
    GString *text = keep_buffer();
    GPtrArray *parts = list_at(web->parts, name);
    EACH(Chunk, part, parts)
        g_string_append(text, web_chunk_text(part));
    return text->str;
}

static const char *copy_key(const Setting *file)
{
    return text_checksum(text_format("%s %s", file->key, file->text));
}

/* Pandoc gets each file in its cleaned form, under its own ending. Returns nullptr for a missing
 * one. */
static const char *cleaned_copy(const Document *document, const Setting *file, GString *key)
{
    const char *path = web_beside(document->web, file->text);
    const Match *ending = pattern_first("\\.(?:bib|bibtex|json|yaml|ris)$", file->text);
    bool is_chunk = text_is(file->key, "chunk");
    if (!is_chunk && (!ending || !g_file_test(path, G_FILE_TEST_IS_REGULAR))) {
        fault(file->place, "there is no bibliography %s; put a .bib file beside the lesson",
              file->text);
        return nullptr;
    }
    const char *text = is_chunk ? chunk_text(document->web, file->text) : source_cleaned(path);
    text = pattern_replace("\\hand\\h", text, " and "); /* between names, whichever the space */
    if (g_str_has_prefix(ending->group[0], ".bib"))
        text = works_mend_export(text);
    const char *copy =
        text_format("%s/works-%.8s%s", document->work, copy_key(file), ending->group[0]);
    g_string_append(key, text);
    file_write(copy, text);
    return copy;
}

static void report(const Document *document, GPtrArray *citations, const char *errors)
{
    GPtrArray *unknown = pattern_all("citation (\\S+) not found", errors);
    EACH(Match, key, unknown)
        EACH(Node, citation, citations)
            if (strstr(citation->citation.typed, text_format("@%s", key->group[1])))
                fault(citation->place, "the bibliography has no @%s; correct the key, or write \\@",
                      key->group[1]);
    if (unknown->len)
        return;
    const Setting *style = list_last(front_all(document->web->front, "csl"));
    if (style && pattern_test("Citeproc(?:XML|Parse)Error", errors)) {
        fault(style->place, "%s cannot be read (%s); save it again", style->text,
              text_one_line(errors));
        return;
    }
    GPtrArray *files = web_bibliographies(document->web);
    const Setting *broken = files->pdata[0];
    EACH(Setting, file, files)
        broken = strstr(errors, text_format("%.8s", copy_key(file))) ? file : broken;
    const Match *line = pattern_first("\\(line ([0-9]{1,9})[^\n]*\n(.*)", errors);
    Place top = text_is(broken->key, "chunk") ? broken->place
                                              : (Place){web_beside(document->web, broken->text), 0};
    fault(line ? place_after(top, (int)g_ascii_strtoll(line->group[1], nullptr, 10))
               : broken->place,
          "the bibliography cannot be read (%s); mend its braces and commas",
          text_one_line(line ? line->group[2] : errors));
}

/* Returns false after reporting a style that cannot serve. */
static bool add_style(const Document *document, GPtrArray *command, GString *key)
{
    const Setting *setting = list_last(front_all(document->web->front, "csl"));
    if (!setting)
        return true;
    const char *path = web_beside(document->web, setting->text);
    const char *style = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? source_cleaned(path) : "";
    const char *problem = nullptr;
    if (!strstr(style, "<style"))
        problem = "is no citation style; save a .csl file beside the lesson, and name that";
    else if (strstr(style, "independent-parent"))
        problem =
            "only points to another style; save the one that its independent-parent link names";
    else if (pattern_test("<style\\b[^>]*\\bclass=.note", style))
        problem = "cites in footnotes; choose a style that cites in the text, by author and date "
                  "or by number";
    if (problem) {
        fault(setting->place, "%s %s", setting->text, problem);
        return false;
    }
    const char *copy = document_file(document, "works.csl");
    file_write(copy, style);
    g_string_append(key, style);
    g_ptr_array_add(command, (char *)text_format("--csl=%s", copy));
    return true;
}

/* Returns pandoc's XML, or nullptr. `key` gets all that this is made from, but for the citations.
 */
static const char *cited(const Document *document, GPtrArray *citations, GString *key)
{
    GString *markdown = keep_buffer();
    EACH(Node, citation, citations)
        g_string_append_printf(markdown, "%s\n\n", citation->citation.typed);
    const char *fixed[] = {"build/tools/bin/pandoc",
                           "+RTS",
                           "-V0",
                           "-A64m",
                           "-RTS", /* no timer, and no collection */
                           "--from=markdown_strict+citations+smart",
                           "--to=xml",
                           "--standalone",
                           "--citeproc",
                           "--data-dir=.",
                           "--metadata=link-citations",
                           text_format("--metadata=lang:%s", locale_tag(document->language))};
    GPtrArray *command = keep_list(), *files = web_bibliographies(document->web);
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++) {
        g_ptr_array_add(command, (char *)fixed[i]);
        g_string_append(key, fixed[i]);
    }
    bool has_all = add_style(document, command, key);
    EACH(Setting, file, files) {
        const char *copy = cleaned_copy(document, file, key);
        has_all &= copy != nullptr;
        g_ptr_array_add(command, (char *)text_format("--bibliography=%s", copy ? copy : ""));
    }
    g_ptr_array_add(command, nullptr);
    if (!has_all)
        return nullptr;
    const char *cache = text_format("%s/%s.%u.cited", document->work, document->language,
                                    document->edition->parts & (ANSWERS | SLIDES));
    const char *sum = text_checksum(text_format(
        "%s%s%s", file_read("build/tools/bin/ready", nullptr), markdown->str, key->str));
    const char *known = file_exists(cache) ? file_read(cache, nullptr) : "";
    if (g_str_has_prefix(known, sum))
        return known + strlen(sum);
    Outcome outcome = program_run((const char **)command->pdata, markdown->str);
    if (!outcome.succeeded || strstr(outcome.errors, "not found")) {
        report(document, citations, outcome.errors);
        return nullptr;
    }
    fputs(outcome.errors, stderr);
    file_write(cache, text_format("%s%s", sum, outcome.output));
    return outcome.output;
}

void citations_fill(Document *document)
{
    GPtrArray *citations = keep_list();
    EACH(Node, phrase, document->phrases)
        g_ptr_array_extend(citations, tree_find(phrase, CITATION), nullptr, nullptr);
    const Node *near = citations->len ? citations->pdata[0] : document->root;
    document->works = blocks_make("works", near->source);
    GString *typed = keep_buffer();
    const char *xml = citations->len ? cited(document, citations, typed) : nullptr;
    if (!xml)
        return;
    citeproc_read(xml, citations, document->works);
    if (pattern_test("^(?:tr|az)(?:_|$)", document->language))
        works_mend_turkish(document->works, document->language, typed->str);
}

/* The list stands where the author put it, or else last. */
void citations_place(Document *document)
{
    if (!document->works->children->len)
        return;
    Node *home = nullptr;
    GPtrArray *divisions = tree_find(document->root, DIVISION);
    EACH(Node, division, divisions)
        if (blocks_is(division, "references"))
            home = division;
    if (!home)
        home = tree_add(document->root, document_back_matter(document, "references"));
    tree_add(home, document->works);
}
