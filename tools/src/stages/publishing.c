/* The two halves of lesson site, between which make builds and audits the lessons. */
#include "base/file.h"
#include "site/site.h"
#include "stages/stage.h"
#include <stdio.h>

static const Site *planned(const Job *job)
{
    const char *sources = text_keep(g_utf8_make_valid(file_read(job->file, nullptr), -1));
    const Site *site = plan_site(job->beside, sources, text_format("%s/", job->work));
    fault_stop();
    return site;
}

/* Prints two lines for each lesson: its path, and the names of its documents in build/. */
void publishing_plan(const Job *job)
{
    const Site *site = planned(job);
    EACH(Lesson, lesson, site->lessons) {
        puts(lesson->web->file);
        EACH(Page, page, lesson->pages)
            EACH(Edition, edition, lesson->editions)
                printf("%s ", editions_file(edition, lesson->web->name, plan_version(page)));
        puts("");
    }
}

void publishing_site(const Job *job)
{
    const Site *site = planned(job);
    gather_lessons(site);
    index_write(site);
    passages_write(site);
    links_follow(site);
}
