/* Has pandoc's citeproc set the citations and the list of works. What it wrote is kept by content.
 */
#include "base/file.h"
#include "document/citeproc.h"
#include "document/passes.h"
#include "language/locale.h"
#include "noweb/source.h"
#include <string.h>

GPtrArray *citations_sources(const Web *web)
{
    GPtrArray *sources = front_all(web->front, "bibliography");
    EACH(Chunk, root, web->roots)
        if (g_str_has_suffix(root->name, ".bib"))
            g_ptr_array_add(sources, KEEP_COPY(Setting, "chunk", root->name, root->place));
    return sources;
}

static const char *chunk_text(const Web *web, const char *name)
{
    GString *text = keep_buffer();
    GPtrArray *parts = list_at(web->parts, name);
    EACH(Chunk, part, parts)
        g_string_append(text, web_chunk_text(part));
    return text->str;
}

/* Pandoc gets each file in its cleaned form, under its own ending. */
static const char *cleaned_copy(const Document *document, const Setting *file, GString *key)
{
    const char *path = file_beside(file->text);
    const Match *ending = pattern_first("\\.(?:bib|bibtex|json|yaml|ris)$", file->text);
    bool is_chunk = text_is(file->key, "chunk");
    if (!is_chunk && (!ending || !g_file_test(path, G_FILE_TEST_IS_REGULAR))) {
        fault(file->place, "there is no bibliography %s; put a .bib file beside the lesson",
              file->text);
        return "";
    }
    const char *text = is_chunk ? chunk_text(document->web, file->text) : source_cleaned(path);
    text = pattern_replace("\\hand\\h", text, " and "); /* between names, whichever the space */
    const char *copy =
        text_format("%s/works-%.8s%s", document->work, text_checksum(file->text), ending->group[0]);
    g_string_append(key, text);
    file_write(copy, text);
    return copy;
}

static void report(const Document *document, GPtrArray *citations, const char *errors)
{
    GPtrArray *unknown = pattern_all("citation (\\S+) not found", errors);
    EACH(Match, key, unknown)
        EACH(Node, citation, citations)
            if (strstr(citation->data, text_format("@%s", key->group[1])))
                fault(citation->place, "the bibliography has no @%s; correct the key, or write \\@",
                      key->group[1]);
    if (unknown->len)
        return;
    GPtrArray *files = citations_sources(document->web);
    const Setting *broken = files->pdata[0];
    EACH(Setting, file, files)
        broken = strstr(errors, text_format("%.8s", text_checksum(file->text))) ? file : broken;
    const Match *line = pattern_first("\\(line ([0-9]{1,9})[^\n]*\n(.*)", errors);
    Place top =
        text_is(broken->key, "chunk") ? broken->place : (Place){file_beside(broken->text), 0};
    fault(line ? place_after(top, (int)g_ascii_strtoll(line->group[1], NULL, 10)) : broken->place,
          "the bibliography cannot be read (%s); mend its braces and commas",
          text_one_line(line ? line->group[2] : errors));
}

static const char *cited(const Document *document, GPtrArray *citations)
{
    GString *markdown = keep_buffer(), *key = keep_buffer();
    EACH(Node, citation, citations)
        g_string_append_printf(markdown, "%s\n\n", citation->data);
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
    GPtrArray *command = keep_list(), *files = citations_sources(document->web);
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++) {
        g_ptr_array_add(command, (char *)fixed[i]);
        g_string_append(key, fixed[i]);
    }
    int before = fault_count();
    EACH(Setting, file, files)
        g_ptr_array_add(
            command, (char *)text_format("--bibliography=%s", cleaned_copy(document, file, key)));
    g_ptr_array_add(command, NULL);
    if (fault_count() > before)
        return NULL;
    const char *cache = text_format("%s/%s.cited", document->work, document->language);
    const char *sum = text_checksum(
        text_format("%s%s%s", file_read("build/tools/bin/ready", NULL), markdown->str, key->str));
    const char *known = file_exists(cache) ? file_read(cache, NULL) : "";
    if (g_str_has_prefix(known, sum))
        return known + strlen(sum);
    Outcome outcome = file_filter((const char **)command->pdata, markdown->str);
    if (!outcome.succeeded || strstr(outcome.errors, "not found")) {
        report(document, citations, outcome.errors);
        return NULL;
    }
    file_write(cache, text_format("%s%s", sum, outcome.output));
    return outcome.output;
}

void citations_fill(Document *document)
{
    GPtrArray *citations = keep_list();
    EACH(Node, phrase, document->phrases)
        g_ptr_array_extend(citations, tree_find(phrase, CITATION), NULL, NULL);
    document->references =
        tree_node(DIVISION, citations->len ? citations->pdata[0] : document->root);
    document->references->name = "unchecked works";
    const char *xml = citations->len ? cited(document, citations) : NULL;
    if (xml)
        citeproc_read(xml, citations, document->references);
}

/* The list stands where the author put it, or else last. */
void citations_place(Document *document)
{
    if (!document->references->children->len)
        return;
    Node *home = NULL;
    GPtrArray *divisions = tree_find(document->root, DIVISION);
    EACH(Node, division, divisions)
        home = text_is(division->name, "references") ? division : home;
    tree_add(home ? home : tree_add(document->root, edition_back_matter(document, "references")),
             document->references);
}
