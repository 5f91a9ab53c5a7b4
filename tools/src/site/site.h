/* A course's site. plan.c says what it holds, and gather.c copies each lesson's documents into it,
 * with the links of navigation.c and the file of runner.c. index.c writes its first page,
 * passages.c what that searches, and links.c sees that each link leads somewhere.
 *
 * All of it is made from documents that have passed their audit. */
#pragma once
#include "tree/editions.h"

typedef struct Lesson Lesson;

/* A lesson's page in one language. */
typedef struct {
    const Lesson *lesson;
    const char *language;
    const char *html; /* as it was built, once it has been read */
} Page;

struct Lesson {
    const Web *web;     /* its settings alone */
    const char *folder; /* in the course and in the site; empty, or ending in a slash */
    bool is_withheld;
    GPtrArray *editions; /* that are published */
    GPtrArray *pages;    /* its own language comes first */
};

typedef struct {
    const char *home;     /* the course's folder, ending in a slash */
    const char *out;      /* where the site is written, likewise */
    GPtrArray *settings;  /* of its course.yaml */
    GPtrArray *lessons;   /* in order, without the drafts */
    const char *language; /* of its index */
} Site;

/* `sources` has a path in the course on each line. */
Site *plan_site(const char *home, const char *sources, const char *out);

/* The version of the page's documents that is published: tr, or tr.student. In the site a file has
 * the name of its language alone, so its address stays when the answers are shown. */
const char *plan_version(const Page *page);
const char *plan_file(const Page *page, const Edition *edition); /* in the site */
const char *plan_report(const Page *page);

/* The lesson's page in that language, or else in its own. */
const Page *plan_page_in(const Lesson *lesson, const char *language);

void gather_lessons(const Site *site);

/* Parts of a built page, as HTML that holds no link or anchor. Each is "" if the page lacks it. */
const char *excerpt_title(const Page *page);
const char *excerpt_date(const Page *page);
const char *excerpt_abstract(const Page *page);
const char *excerpt_word(const Page *page, const char *key);

/* The page with its links to the rest of the site. */
const char *navigation_add(const Site *site, const Page *page);

/* Links to its other languages, editions and report. `from` leads to its folder. */
const char *navigation_siblings(const Page *page, const char *from);

const char *navigation_address(const char *path); /* as the value of an href */

void index_write(const Site *site);
void passages_write(const Site *site);
void links_follow(const Site *site);

/* Whether the page links to that file of the course, or has it as a download. */
bool links_offer(const Page *page, const char *path);

bool runner_publish(const Site *site, const Lesson *lesson); /* says whether it did */
const char *runner_left_out(const char *html);               /* the page, asking for no runner */
