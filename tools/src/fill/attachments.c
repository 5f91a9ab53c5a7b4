/* What a lesson shows of the world outside its file: images, and runs of its program. */
#include "base/file.h"
#include "fill/fill.h"
#include "noweb/source.h"
#include <string.h>
#include <sys/stat.h>

constexpr int MAX_IMAGE_BYTES = 8 << 20;

static const char *image_type(const char *bytes)
{
    if (g_str_has_prefix(bytes, "\x89PNG"))
        return "png";
    if (g_str_has_prefix(bytes, "\xFF\xD8\xFF"))
        return "jpeg";
    if (g_str_has_prefix(bytes, "GIF8"))
        return "gif";
    return pattern_test("^\\x{FEFF}?\\s*(?:(?:<!--.*?-->|<[?!](?:[^[>]|\\[.*?\\])*>)\\s*)*<svg\\b",
                        bytes)
               ? "svg"
               : nullptr;
}

static void check_image(const Web *web, Node *image)
{
    const char *path = web_beside(web, image->image.file);
    struct stat saved;
    if (stat(path, &saved) != 0 || !S_ISREG(saved.st_mode))
        fault(image->place, "there is no file %s; save the image beside the lesson",
              image->image.file);
    else if (saved.st_size > MAX_IMAGE_BYTES)
        fault(image->place, "%s is over %d MiB; scale it down", image->image.file,
              MAX_IMAGE_BYTES >> 20);
    else if (image_type(file_read(path, nullptr)))
        image->image.type = image_type(file_read(path, nullptr));
    else
        fault(image->place, "%s is no PNG, JPEG, GIF or SVG; convert it", image->image.file);
    if (text_is(image->image.type, "svg"))
        image->image.svg = svg_prepare(image, file_read(path, nullptr));
}

static const char *output_name(const Node *run)
{
    return text_format("%.16s", text_checksum(run->run.arguments));
}

static void fill_run(const Document *document, Node *run)
{
    const char *file = text_format("%s/%s.out", document->work, output_name(run));
    size_t length = 0;
    const char *output = file_exists(file) ? file_read(file, &length) : "";
    if (!g_utf8_validate_len(output, length, nullptr) || pattern_test(TEXT_FORBIDDEN, output))
        fault(run->place, "this run prints a control character, or is not UTF-8; print plain text");
    else
        tree_add_text(run, TEXT,
                      text_format("$ ./%s%s%s\n%s", document->web->name,
                                  *run->run.arguments ? " " : "", run->run.arguments, output));
}

void attachments_fill(Document *document)
{
    GPtrArray *nodes = tree_all(document->root);
    EACH(Node, node, nodes)
        if (node->kind == IMAGE)
            check_image(document->web, node);
        else if (node->kind == RUN)
            fill_run(document, node);
}

/* The words are split as a shell would, and nothing is expanded. */
static void add_command(GString *commands, const Web *web, const Node *run)
{
    g_auto(GStrv) words = nullptr;
    if (!web->program)
        fault(run->place, "there is no program to run; add a root chunk <<NAME.c>>=");
    else if (*run->run.arguments &&
             !g_shell_parse_argv(run->run.arguments, nullptr, &words, nullptr))
        fault(run->place, "these arguments cannot be read; close the quote");
    else if (pattern_test("(?:'[^']*'|\"[^\"$`]*\"|\\\\.)(*SKIP)(*FAIL)|[|&;<>$`]",
                          run->run.arguments))
        fault(run->place, "no shell runs this line, though a reader's would; put the argument in "
                          "'quotes', or leave out the pipe or redirection");
    g_string_append_printf(commands, "%s\x1F%s%s\n", output_name(run),
                           words ? text_keep(g_strjoinv("\x1F", words)) : "", words ? "\x1F" : "");
}

Needs attachments_needed(const Document *document)
{
    GString *commands = keep_buffer(), *lines = keep_buffer(), *files = keep_buffer();
    GPtrArray *nodes = tree_all(document->root),
              *works = front_all(document->web->front, "bibliography");
    g_ptr_array_extend(works, front_all(document->web->front, "csl"), nullptr, nullptr);
    EACH(Node, node, nodes)
        if (node->kind == IMAGE)
            g_string_append_printf(files, "%s\n", node->image.file);
        else if (node->kind == RUN) {
            add_command(commands, document->web, node);
            g_string_append_printf(lines, "%s %d\n", output_name(node), node->place.line);
        }
    EACH(Setting, file, works)
        g_string_append_printf(files, "%s\n", file->text);
    return (Needs){commands->str, lines->str, files->str};
}
