/* Which lessons a site has, in what order, and which of their documents. */
#define _GNU_SOURCE
#include "audit/report.h"
#include "language/locale.h"
#include "noweb/course.h"
#include "site/site.h"
#include <glob.h>

static void add_pages(Lesson *lesson)
{
    const Web *web = lesson->web;
    g_ptr_array_add(lesson->pages, KEEP_COPY(Page, lesson, web->language));
    const char *folder = pattern_replace("[][*?\\\\]", web->folder, "\\$0");
    glob_t catalogues = {};
    glob(text_format("%spo/*.po", folder), 0, nullptr, &catalogues);
    for (size_t i = 0; i < catalogues.gl_pathc; i++) {
        const char *language = pattern_replace("\\.po$", text_basename(catalogues.gl_pathv[i]), "");
        if (!text_is(language, web->language))
            g_ptr_array_add(lesson->pages, KEEP_COPY(Page, lesson, text_format("%s", language)));
    }
    globfree(&catalogues);
}

static bool has_own_slides(const Web *web)
{
    EACH(Line, line, web->lines)
        if (pattern_test("^\\s*:::+ *slide\\b", line->prose))
            return true;
    return false;
}

static bool is_published(const Site *site, const Web *web, const Edition *edition)
{
    switch (edition->publication) {
    case ALWAYS:
        return true;
    case WITH_OWN_SLIDES:
        return has_own_slides(web);
    case ON_REQUEST:
        GPtrArray *formats = front_all(site->settings, "formats");
        EACH(Setting, format, formats)
            if (text_is(format->text, edition->name))
                return true;
        return false;
    }
    g_assert_not_reached();
}

static void check_formats(GPtrArray *settings)
{
    GHashTable *offered = keep_map();
    GPtrArray *editions = editions_all();
    EACH(Edition, edition, editions)
        g_hash_table_add(offered, (char *)edition->name);
    GPtrArray *formats = front_all(settings, "formats");
    EACH(Setting, format, formats)
        if (!g_hash_table_contains(offered, format->text))
            fault(format->place, "there is no format %s; write docx or epub", format->text);
}

static Lesson *read_lesson(const Site *site, const char *source)
{
    const char *home = site->home;
    const char *folder = pattern_replace("[^/]+$", source, "");
    const Web *web =
        web_settings_alone(text_format("%s%s", home, source), text_format("%s%s", home, folder));
    Lesson *lesson = KEEP_COPY(Lesson, web, folder, front_says(web->front, "answers", "withheld"),
                               keep_list(), keep_list());
    GPtrArray *editions = editions_all();
    EACH(Edition, edition, editions)
        if (is_published(site, web, edition))
            g_ptr_array_add(lesson->editions, edition);
    add_pages(lesson);
    return lesson;
}

/* A date that is not written as 2027-01-31 counts as none, and those come last. */
static const char *sort_key(const Lesson *lesson)
{
    const Setting *date = list_last(front_all(lesson->web->front, "date"));
    bool has_date = date && pattern_test("^[0-9]{4}-[0-9]{2}-[0-9]{2}", date->text);
    return text_format("%.10s %s%s", has_date ? date->text : "9999-99-99", lesson->folder,
                       lesson->web->name);
}

static int by_date_and_name(const void *a, const void *b)
{
    return strverscmp(sort_key(*(Lesson *const *)a), sort_key(*(Lesson *const *)b));
}

/* A lesson is named by its folder, its file or its own name. */
static GHashTable *by_every_name(GPtrArray *lessons)
{
    GHashTable *named = keep_map();
    EACH(Lesson, lesson, lessons)
        g_hash_table_insert(named, (char *)lesson->web->name, lesson);
    EACH(Lesson, lesson, lessons) {
        g_hash_table_insert(named, (char *)pattern_replace("/$", lesson->folder, ""), lesson);
        g_hash_table_insert(
            named, (char *)text_format("%s%s.nw", lesson->folder, lesson->web->name), lesson);
    }
    return named;
}

/* Those that the course's order leaves out follow the rest. */
static GPtrArray *in_order(GPtrArray *lessons, GPtrArray *settings)
{
    g_ptr_array_sort(lessons, by_date_and_name);
    GHashTable *named = by_every_name(lessons);
    GPtrArray *ordered = keep_list();
    GPtrArray *order = front_all(settings, "order");
    EACH(Setting, name, order) {
        Lesson *lesson = g_hash_table_lookup(named, pattern_replace("^\\./|/$", name->text, ""));
        if (lesson)
            g_ptr_array_add(ordered, lesson);
        else
            fault(name->place, "the course has no lesson %s; the nearest is %s", name->text,
                  fault_nearest(name->text, named));
    }
    g_ptr_array_extend(ordered, lessons, nullptr, nullptr);
    return list_distinct(ordered);
}

Site *plan_site(const char *home, const char *sources, const char *out)
{
    Site *site = KEEP_COPY(Site, home, out, course_read(home), keep_list(), "en");
    GPtrArray *lessons = keep_list();
    for (const char **source = text_split(sources, "\n"); *source; source++)
        if (**source)
            g_ptr_array_add(lessons, read_lesson(site, *source));
    check_formats(site->settings);
    lessons = in_order(lessons, site->settings);
    EACH(Lesson, lesson, lessons)
        if (!front_says(lesson->web->front, "draft", "true"))
            g_ptr_array_add(site->lessons, lesson);
    const Setting *language = list_last(front_all(site->settings, "lang"));
    if (language)
        site->language = pattern_replace("-", language->text, "_");
    else if (site->lessons->len)
        site->language = ((Lesson *)site->lessons->pdata[0])->web->language;
    if (language && locale_refusal(site->language))
        fault(language->place, "%s", locale_refusal(site->language));
    return site;
}

const char *plan_version(const Page *page)
{
    return text_format("%s%s", page->language, page->lesson->is_withheld ? ".student" : "");
}

const char *plan_file(const Page *page, const Edition *edition)
{
    return editions_file(edition, page->lesson->web->name, page->language);
}

const char *plan_report(const Page *page)
{
    return text_format("%s.html", report_stem(page->language, page->lesson->web->language));
}

const Page *plan_page_in(const Lesson *lesson, const char *language)
{
    EACH(Page, page, lesson->pages)
        if (text_is(page->language, language))
            return page;
    return lesson->pages->pdata[0];
}
