/* Writes a page's links to the rest of the site into the places that style/html/page.html leaves.
 */
#include "language/locale.h"
#include "site/site.h"

const char *navigation_address(const char *path)
{
    return text_keep(g_uri_escape_string(path, "/", false));
}

static void add_link(GString *html, const char *from, const char *file, const char *text)
{
    g_string_append_printf(html, "<a href=\"%s%s\">%s</a>\n", navigation_address(from), file, text);
}

/* An edition without a word of its own goes by its ending: PDF. */
static const char *name_of(const Page *page, const Edition *edition)
{
    if (edition->link)
        return excerpt_word(page, edition->link);
    return text_keep(g_ascii_strup(strrchr(edition->file, '.') + 1, -1));
}

const char *navigation_siblings(const Page *page, const char *from)
{
    const Edition *main = editions_main(PAGE);
    GString *html = keep_buffer();
    EACH(Page, other, page->lesson->pages)
        if (other != page)
            g_string_append_printf(html, "<a href=\"%s%s\" hreflang=\"%s\" lang=\"%s\">%s</a>\n",
                                   navigation_address(from), plan_file(other, main),
                                   locale_tag(other->language), locale_tag(other->language),
                                   text_html(locale_name(other->language)));
    EACH(Edition, edition, page->lesson->editions)
        if (!text_is(edition->name, main->name))
            add_link(html, from, plan_file(page, edition), name_of(page, edition));
    add_link(html, from, plan_report(page), excerpt_word(page, "report"));
    return html->str;
}

static const char *way_up(const Page *page)
{
    return pattern_replace("[^/]+", page->lesson->folder, "..");
}

static const char *course_links(const Page *page)
{
    GString *html = keep_buffer();
    add_link(html, way_up(page), "index.html", excerpt_word(page, "all_lessons"));
    add_link(html, way_up(page), "index.html#search", excerpt_word(page, "search"));
    return html->str;
}

static const char *neighbour(const Page *page, const Lesson *lesson, const char *rel,
                             const char *word)
{
    const Page *other = plan_page_in(lesson, page->language);
    return text_format(
        "<a href=\"%s%s%s\" rel=\"%s\"><small>%s</small> <span lang=\"%s\">%s</span></a>\n",
        way_up(page), navigation_address(lesson->folder), plan_file(other, editions_main(PAGE)),
        rel, excerpt_word(page, word), locale_tag(other->language), excerpt_title(other));
}

static const char *neighbours(const Site *site, const Page *page)
{
    GPtrArray *lessons = site->lessons;
    unsigned at = 0;
    g_ptr_array_find(lessons, page->lesson, &at);
    return text_format(
        "%s%s", at ? neighbour(page, lessons->pdata[at - 1], "prev", "previous") : "",
        at + 1 < lessons->len ? neighbour(page, lessons->pdata[at + 1], "next", "next") : "");
}

static void fill_place(GString *html, const char *id, const char *links)
{
    const char *start = text_format(" id=\"%s\">", id);
    g_string_insert(html, strstr(html->str, start) - html->str + (gssize)strlen(start), links);
}

const char *navigation_add(const Site *site, const Page *page)
{
    GString *html = g_string_append(keep_buffer(), page->html);
    fill_place(html, "siblings", navigation_siblings(page, ""));
    fill_place(html, "course", course_links(page));
    fill_place(html, "neighbours", neighbours(site, page));
    return html->str;
}
