/* Has Typst set the PDF, and takes each of its complaints back to the lesson's line. */
#include "base/file.h"
#include "base/program.h"
#include "render/typeface.h"
#include "render/typst.h"
#include <stdlib.h>

/* The last place comment up to the end of that line. */
static Place place_of(const Writer *writer, const char *source, int line)
{
    const Typst *typst = writer->state;
    const Node *block = writer->document->title;
    GPtrArray *marks =
        pattern_all("\"(?:[^\"\\\\\n]|\\\\.)*+\"(*SKIP)(*FAIL)|//@(\\d+)|\n", source);
    EACH(Match, mark, marks)
        if (*mark->start == '\n' && !--line)
            break;
        else if (*mark->group[1])
            block = typst->blocks->pdata[atoi(mark->group[1])];
    return block->place;
}

/* The style refuses what does not fit with the lesson's line in front of its message. */
static void report(const Writer *writer, const char *source, const char *errors)
{
    GPtrArray *found = pattern_all("(?m)^(?:[^\n]*?:(\\d+):\\d+: )?(?:error|warning): "
                                   "(?:assertion failed: (\\d+): )?([^\n]+)",
                                   errors);
    EACH(Match, error, found)
        if (*error->group[2])
            fault((Place){writer->document->web->file, atoi(error->group[2])}, "%s",
                  error->group[3]);
        else if (strstr(error->group[3], "(os error"))
            fault(writer->document->root->place, "%s", error->group[3]);
        else
            fault(place_of(writer, source, atoi(error->group[1])),
                  "Typst cannot set this: %s; simplify it", error->group[3]);
    if (!found->len)
        fault(writer->document->root->place, "Typst failed; it said: %s", errors);
}

void print_pdf(Writer *writer, const char *pdf)
{
    const Typst *typst = writer->state;
    const char *source = typst_write(writer);
    file_write_scratch(text_format("%s/last.typ", writer->document->work), source); /* to look at */
    const char *images = text_format("%s/images", writer->document->work);
    g_mkdir_with_parents(images, 0777);
    const char *command[] = {"build/tools/bin/typst",
                             "compile",
                             text_format("--root=%s", images),
                             typst->has_svg ? "--font-path=" TYPEFACE_FOLDER ":" TYPEFACE_FOR_IMAGES
                                            : "--font-path=" TYPEFACE_FOLDER,
                             "--ignore-system-fonts",
                             "--ignore-embedded-fonts",
                             "--pdf-standard=ua-1",
                             "--creation-timestamp=0",
                             "--diagnostic-format=short",
                             "--format=pdf",
                             "-",
                             pdf,
                             nullptr};
    Outcome outcome = program_run(command, source);
    if (!outcome.succeeded || *outcome.errors)
        report(writer, source, outcome.errors);
}
