/* Copies each lesson's documents into the site. */
#include "audit/report.h"
#include "base/file.h"
#include "site/site.h"

static const char *built(const Page *page, const char *file)
{
    return web_beside(page->lesson->web, text_format("build/%s", file));
}

static const char *built_edition(const Page *page, const Edition *edition)
{
    return built(page, editions_file(edition, page->lesson->web->name, plan_version(page)));
}

/* Its links lead to the documents under the names that they have in the site. */
static const char *report_of(const Page *page)
{
    const char *stem = report_stem(plan_version(page), page->lesson->web->language);
    const char *html = file_read(built(page, text_format("%s.html", stem)), nullptr);
    if (!page->lesson->is_withheld)
        return html;
    return pattern_replace("(<a href=\"[\\w-]+\\.\\w+)\\.student\\.", html, "$1.");
}

static void gather_page(const Site *site, const Page *page, bool has_runner)
{
    const char *html = navigation_add(site, page);
    const char *folder = text_format("%s%s", site->out, page->lesson->folder);
    g_mkdir_with_parents(folder, 0777);
    EACH(Edition, edition, page->lesson->editions) {
        const char *path = text_format("%s%s", folder, plan_file(page, edition));
        if (text_is(edition->name, editions_main(PAGE)->name))
            file_write_scratch(path, has_runner ? html : runner_left_out(html));
        else
            file_copy(built_edition(page, edition), path);
    }
    file_write_scratch(text_format("%s%s", folder, plan_report(page)), report_of(page));
}

/* A page names its neighbours, so all are read first. */
void gather_lessons(const Site *site)
{
    EACH(Lesson, lesson, site->lessons)
        EACH(Page, page, lesson->pages)
            page->html = file_read(built_edition(page, editions_main(PAGE)), nullptr);
    EACH(Lesson, lesson, site->lessons) {
        bool has_runner = runner_publish(site, lesson);
        EACH(Page, page, lesson->pages)
            gather_page(site, page, has_runner);
    }
}
