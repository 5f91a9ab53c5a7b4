/* What the rest of the site repeats of a page. It is taken from the page as it was audited, and so
 * is in the page's language, with its values filled in. */
#include "site/site.h"

/* What stands between the first such start tag and the end tag after it. */
static const char *between(const Page *page, const char *start, const char *end)
{
    const char *from = strstr(strstr(page->html, "<main id="), start);
    const char *to = from ? strstr(from, end) : nullptr;
    const char *html = to ? text_slice(strchr(from, '>') + 1, to) : "";
    return pattern_replace(
        "<a [^>]*class=\"(?:proof|footnote-ref)\".*?</a>|</?a\\b[^>]*>|<!--.*?-->|"
        "(?<=[\\w\"]) (?:id|data-[a-z]+)=\"[^\"]*\"(?=[^<]*>)",
        html, "");
}

const char *excerpt_title(const Page *page)
{
    return between(page, "<h1", "</h1>");
}

const char *excerpt_date(const Page *page)
{
    return between(page, "<p class=\"date\"", "</p>");
}

const char *excerpt_abstract(const Page *page)
{
    return pattern_replace("<p class=\"head\">.*?</p>",
                           between(page, "<div class=\"abstract\"", "</div>"), "");
}

const char *excerpt_word(const Page *page, const char *key)
{
    return between(page, text_format("<p id=\"word-%s\"", key), "</p>");
}
