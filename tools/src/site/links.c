/* Follows each link from a page to another file. A file of the course is copied along, and a link
 * that leads nowhere is reported. */
#include "base/file.h"
#include "site/site.h"

static bool is_file(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Whether the file is one from which a lesson is made, or one that it makes, and the site keeps all
 * or some of that lesson back. */
static bool is_kept_back(const Site *site, const char *path)
{
    EACH(Lesson, lesson, site->lessons)
        if (lesson->is_withheld && g_str_has_prefix(path, lesson->folder) &&
            pattern_test("^(?:[^/]+\\.(?:nw|claims)$|(?:build|tables|po)/)",
                         path + strlen(lesson->folder)))
            return true;
    return false;
}

/* The path in the site of an address's file, or nullptr if that is outside it. */
static const char *path_of(const Page *page, const char *file)
{
    const char *root = "/site/";
    const char *from = text_format("%s%s", root, page->lesson->folder);
    const char *whole = text_format("%s/", text_keep(g_canonicalize_filename(file, from)));
    if (*file == '/' || !g_str_has_prefix(whole, root))
        return nullptr;
    return pattern_replace("/$", whole + strlen(root), "");
}

static bool leads_somewhere(const Site *site, const char *path, const char *anchor)
{
    const char *file = text_format("%s%s", site->out, path);
    if (g_file_test(file, G_FILE_TEST_IS_DIR))
        file = text_format("%s/index.html", file);
    if (!is_file(file))
        return false;
    return !*anchor || !g_str_has_suffix(file, ".html") ||
           strstr(file_read(file, nullptr), text_format(" id=\"%s\"", anchor));
}

static const char *unescaped(const char *href)
{
    return text_unescaped(
        pattern_replace("&amp;", pattern_replace("&(?:apos|#39);", href, "'"), "&"));
}

/* The page says where each block came from, in a comment before it. */
static Place place_of(const Page *page, const char *text, const char *link)
{
    const Match *line = pattern_first("^.*<!--[^<>]*:([0-9]+)-->", text_slice(text, link));
    return (Place){page->lesson->web->file,
                   line ? (int)g_ascii_strtoll(line->group[1], nullptr, 10) : 1};
}

static const char *text_of(const Page *page)
{
    const char *start = strstr(page->html, "<main id=");
    return text_slice(start, strstr(start, "</main>"));
}

/* The groups of each are its address, and of that the file and the anchor. */
static GPtrArray *links_in(const char *text)
{
    return pattern_all("<a href=\"((?![A-Za-z][A-Za-z0-9+.-]*:|//)([^\"#?]+)[^\"#]*#?([^\"]*))\"",
                       text);
}

bool links_offer(const Page *page, const char *path)
{
    GPtrArray *links = links_in(text_of(page));
    EACH(Match, link, links)
        if (text_is(path_of(page, unescaped(link->group[2])), path))
            return true;
    const char *name = text_basename(path);
    return text_is(path_of(page, name), path) &&
           strstr(page->html, text_format("\" download=\"%s\"", name));
}

static void follow_page(const Site *site, const Page *page)
{
    const char *text = text_of(page);
    GPtrArray *links = links_in(text);
    EACH(Match, link, links) {
        const char *path = path_of(page, unescaped(link->group[2]));
        const char *source = text_format("%s%s", site->home, path ? path : "");
        const char *copy = text_format("%s%s", site->out, path ? path : "");
        if (path && is_kept_back(site, path)) {
            fault(place_of(page, text, link->start),
                  "the link to %s would publish withheld answers; link to a copy without them",
                  unescaped(link->group[1]));
            continue;
        }
        if (is_file(source) && !file_exists(copy))
            file_copy(source, copy);
        if (!path || !leads_somewhere(site, path, unescaped(link->group[3])))
            fault(
                place_of(page, text, link->start),
                "the link to %s leads nowhere; write it as ../NAME/NAME.LANG.html#anchor, and run "
                "lesson site in the folder above the lessons",
                unescaped(link->group[1]));
    }
}

void links_follow(const Site *site)
{
    EACH(Lesson, lesson, site->lessons)
        EACH(Page, page, lesson->pages)
            follow_page(site, page);
}
