/* Fills in style/html/index.html. */
#include "base/file.h"
#include "base/template.h"
#include "language/locale.h"
#include "read/words.h"
#include "site/site.h"

typedef struct {
    const Site *site;
    const char *entries;
    GString *out;
} Index;

static const char *entry_of(const Page *page)
{
    const char *folder = page->lesson->folder;
    return text_format(
        "<li lang=\"%s\"><h2><a href=\"%s%s\">%s</a></h2>\n<p class=\"date\">%s</p>\n%s\n"
        "<p class=\"buttons\">%s</p></li>\n",
        locale_tag(page->language), navigation_address(folder),
        plan_file(page, editions_main(PAGE)), excerpt_title(page), excerpt_date(page),
        excerpt_abstract(page), navigation_siblings(page, folder));
}

/* From a page in the course's language, or else from the words that the build has. */
static const char *word(const Site *site, const char *key)
{
    EACH(Lesson, lesson, site->lessons) {
        const Page *page = plan_page_in(lesson, site->language);
        if (text_is(page->language, site->language))
            return excerpt_word(page, key);
    }
    const Node *stock = g_hash_table_lookup(words_read(site->language), key);
    stock = stock ? stock : g_hash_table_lookup(words_read("any"), key);
    return text_html(stock->message->text);
}

static const char *title_of(const Site *site)
{
    const Setting *title = list_last(front_all(site->settings, "title"));
    return text_html(title ? title->text : text_keep(g_filename_display_basename(site->home)));
}

static void add_lines(const Index *index, const char *key)
{
    GPtrArray *settings = front_all(index->site->settings, key);
    EACH(Setting, setting, settings)
        g_string_append_printf(index->out, "<p class=\"%s\">%s</p>\n", key,
                               text_html(setting->text));
}

static void add_logo(const Index *index)
{
    const Site *site = index->site;
    const Setting *logo = list_last(front_all(site->settings, "logo"));
    if (!logo)
        return;
    const char *name = text_format("course-%s", text_basename(logo->text));
    file_copy(text_keep(g_canonicalize_filename(logo->text, site->home)),
              text_format("%s%s", site->out, name));
    g_string_append_printf(index->out, "<p class=\"logo\"><img src=\"%s\" alt=\"\"></p>\n",
                           navigation_address(name));
}

static bool fill(void *context, const char *name, const char *argument)
{
    const Index *index = context;
    if (text_is(name, "word"))
        g_string_append(index->out, word(index->site, argument));
    else if (text_is(name, "language"))
        g_string_append(index->out, locale_tag(index->site->language));
    else if (text_is(name, "title"))
        g_string_append(index->out, title_of(index->site));
    else if (text_is(name, "lines"))
        add_lines(index, argument);
    else if (text_is(name, "logo"))
        add_logo(index);
    else if (text_is(name, "lessons"))
        g_string_append(index->out, index->entries);
    else
        return false;
    return true;
}

/* The template has one condition. */
static bool has_maths(void *context, const char *)
{
    return strstr(((const Index *)context)->entries, "<math");
}

void index_write(const Site *site)
{
    GString *entries = keep_buffer();
    EACH(Lesson, lesson, site->lessons)
        g_string_append(entries, entry_of(plan_page_in(lesson, site->language)));
    Index index = {site, entries->str, keep_buffer()};
    template_write(&(Filler){fill, has_maths, &index, index.out}, "style/html/index.html");
    file_write_scratch(text_format("%sindex.html", site->out), index.out->str);
}
