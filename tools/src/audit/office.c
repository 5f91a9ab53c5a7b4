#include "audit/office.h"
#include "audit/printed.h"
#include "base/program.h"
#include "render/pandoc.h"

/* Pandoc's XML has each formula as TeX, and each note where it is called. */
void office_read_back(const Document *document, const char *file)
{
    const char *format = document->edition->medium == WORD_FILE ? "--from=docx" : "--from=epub";
    const char *command[] = {PANDOC,         format, "--to=xml", "--standalone",
                             "--data-dir=.", file,   nullptr};
    const char *xml = program_output(program_start(command), "");
    xml = pattern_replace("<Str content=\"([^\"]*)\" ?/>", xml, "$1");
    xml = pattern_replace("</?(?:Span|Link|Emph|Strong)\\b[^>]*>|&\\w+;", xml, "");
    Search *search = printed_start(document);
    for (const char **word = text_split(text_one_line(pattern_replace("<[^>]*>", xml, " ")), " ");
         *word; word++)
        printed_add_word(search, *word);
    printed_check(search);
}
