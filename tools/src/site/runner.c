/* Publishes a lesson's runner, where that gives nothing away. */
#include "audit/checklist.h"
#include "base/file.h"
#include "site/site.h"
#include <stdio.h>

/* The first file that the program reads or embeds and the page does not link to, or nullptr. */
static const char *unlinked_input(const Lesson *lesson)
{
    const Web *web = lesson->web;
    const char *inputs = web_beside(web, text_format("build/work/%s/inputs", web->name));
    GPtrArray *files = pattern_all("\t([^\n]+)", file_read(inputs, nullptr));
    EACH(Match, file, files)
        if (!links_offer(lesson->pages->pdata[0], file->group[1]))
            return file->group[1];
    return nullptr;
}

bool runner_publish(const Site *site, const Lesson *lesson)
{
    const char *name = editions_runner(lesson->web->name);
    const char *built = web_beside(lesson->web, text_format("build/%s", name));
    if (lesson->is_withheld || !file_exists(built))
        return false;
    const char *runner = file_read(built, nullptr);
    EACH(Page, page, lesson->pages)
        if (!checklist_knows(runner, page->html))
            return false;
    const char *unlinked = unlinked_input(lesson);
    if (unlinked) {
        fprintf(stderr,
                "%s: its page will not offer to run the program, since that would publish %s; to "
                "allow it, link to that file in the text\n",
                lesson->web->file, unlinked);
        return false;
    }
    file_copy(built, text_format("%s%s%s", site->out, lesson->folder, name));
    return true;
}

const char *runner_left_out(const char *html)
{
    return pattern_replace("<script src=\"[\\w.-]+\" defer></script>\n", html, "");
}
