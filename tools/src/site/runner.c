/* Publishes a lesson's runner, where that gives nothing away. */
#include "audit/checklist.h"
#include "base/file.h"
#include "site/site.h"
#include <stdio.h>

/* The first file that the program reads or embeds and the page does not link to, or nullptr. Each
 * is named from the lesson's folder, or by an absolute path. */
static const char *unlinked_input(const Site *site, const Lesson *lesson)
{
    const Web *web = lesson->web;
    const char *work = web_beside(web, text_format("build/work/%s", web->name));
    if (text_is_blank(file_read(text_format("%s/inputs", work), nullptr)))
        return nullptr;
    GPtrArray *files =
        pattern_all("[^\n]+", file_read(text_format("%s/program.files", work), nullptr));
    EACH(Match, file, files) {
        const char *path = text_keep(g_canonicalize_filename(file->group[0], web->folder));
        if (!g_str_has_prefix(path, site->home) ||
            !links_offer(lesson->pages->pdata[0], path + strlen(site->home)))
            return file->group[0];
    }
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
    const char *unlinked = unlinked_input(site, lesson);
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
