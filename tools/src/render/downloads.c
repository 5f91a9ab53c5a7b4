/* The program's files, as links that save them. */
#include "base/file.h"
#include "base/program.h"
#include "render/html.h"

static const char *our_header(const Match *include, void *)
{
    return file_read(text_format("tools/include/%s", include->group[1]), nullptr);
}

/* With our headers in place of their #include, and followed by those that it takes from beside the
 * lesson, so that it compiles where it is saved. */
static void add_download(Writer *writer, const char *name, const char *code, GHashTable *offered)
{
    const Web *web = writer->document->web;
    bool is_main = text_is(name, web_file_name(web, web->program));
    code = pattern_rewrite("#\\s*include\\s*[<\"]((?:record|draw)\\.h)[>\"]", code, our_header,
                           nullptr);
    writer_print(writer, "<a href=\"data:text/x-c;base64,%s\" download=\"%s\"%s>",
                 text_base64(code, strlen(code)), name, is_main ? " id=\"download\"" : "");
    if (is_main)
        writer_node(writer, document_word(writer->document, "save"));
    else
        writer_print(writer, "<code class=\"program\">%s</code>", name);
    writer_add(writer, "</a>\n");
    GPtrArray *includes = pattern_all("(?m)^\\h*#\\h*include\\h*\"([\\w.-]+\\.h)\"", code);
    EACH(Match, include, includes) {
        const char *header = include->group[1];
        const char *path = web_beside(web, header);
        if (!g_hash_table_contains(web->origins, header) && file_exists(path) &&
            g_hash_table_add(offered, (char *)header))
            add_download(writer, header, file_read(path, nullptr), offered);
    }
}

static const char *hole_for(const Document *document, const Chunk *chunk)
{
    const char *words =
        text_format("%s: %s", chunk->name, tree_text(document_word(document, "hole")));
    return text_format("/* %s */", pattern_replace("[*<>@]", words, ""));
}

/* The lesson as notangle gets it, with a comment in place of the code of each withheld chunk. */
static const char *web_with_holes(const Document *document)
{
    const char **lines = text_split(file_read(document_file(document, "web.nw"), nullptr), "\n");
    EACH(Chunk, chunk, document->web->chunks)
        if (document_withholds(document, chunk))
            EACH(Piece, piece, chunk->pieces)
                lines[piece->line - 1] =
                    piece->line == chunk->place.line + 1 ? hole_for(document, chunk) : "\1";
    return pattern_replace("\n\1", text_keep(g_strjoinv("\n", (char **)lines)), "");
}

static const char *code_of(const Document *document, const Chunk *root)
{
    if (!g_hash_table_size(document->withheld.chunks))
        return file_read(document_file(document, web_tangled_path(document->web, root->name)),
                         nullptr);
    const char *notangle[] = {"notangle", "-t1000", text_format("-R%s", root->name), nullptr};
    return program_output(program_start(notangle), web_with_holes(document));
}

static const char *linked_files(const Document *document)
{
    return file_read(document_file(document, "linked"), nullptr);
}

/* A file that is all an answer's is offered only if the program needs it. */
static bool is_offered(const Document *document, const Chunk *root)
{
    return root->number &&
           (!document_withholds(document, root) || text_is(root->name, document->web->program) ||
            g_str_has_suffix(root->name, ".h") ||
            g_strv_contains(text_split(linked_files(document), "\n"), root->name));
}

void downloads_write(Writer *writer)
{
    const Document *document = writer->document;
    GHashTable *offered = keep_map();
    EACH(Chunk, root, document->web->roots)
        if (is_offered(document, root))
            add_download(writer, web_file_name(document->web, root->name), code_of(document, root),
                         offered);
}

const char *downloads_command(const Document *document)
{
    const Web *web = document->web;
    return text_one_line(text_format("cc -std=%s -O2 -march=native -fopenmp %s %s -lm -o %s",
                                     web->standard, web_file_name(web, web->program),
                                     linked_files(document), web->name));
}
