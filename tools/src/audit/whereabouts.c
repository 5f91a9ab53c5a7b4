#include "audit/whereabouts.h"
#include <string.h>

struct Whereabouts {
    Where now;
    Landmark *section, *exhibit;
    GPtrArray *heads; /* of the latest table */
    unsigned column;
    bool in_head;
    const Tag *drawn, *fold; /* the outermost drawing and <details> that are open */
    const Tag *hidden;       /* the outermost element that is; no link could lead into it */
    GHashTable *called_in;   /* a note's anchor → the section that calls it */
};

Whereabouts *whereabouts_new()
{
    return KEEP_COPY(Whereabouts, {""}, .heads = keep_list(), .called_in = keep_map());
}

/* Of two rows of heads, the lower has one for each column. */
static void start_row(Whereabouts *self)
{
    self->column = 0;
    if (self->in_head)
        self->heads = keep_list();
}

static void enter_table(Whereabouts *self, const char *name)
{
    if (text_is(name, "table"))
        self->heads = keep_list();
    else if (text_is(name, "thead"))
        self->in_head = true;
    else if (text_is(name, "tbody"))
        self->in_head = false;
    else if (text_is(name, "tr"))
        start_row(self);
    else if ((text_is(name, "td") || text_is(name, "th")) && self->column < self->heads->len)
        self->now.column = self->heads->pdata[self->column];
}

void whereabouts_enter(Whereabouts *self, const Tag *tag)
{
    enter_table(self, tag->name);
    if (!self->hidden && tag->is_hidden)
        self->hidden = tag;
    if (*tag->id && !self->hidden)
        self->now.anchor = tag->id;
    if (text_is(tag->name, "h2"))
        self->now.section = self->section = KEEP_COPY(Landmark, "");
    else if (text_is(tag->name, "footer"))
        self->now.section = nullptr;
    else if (text_is(tag->name, "figure"))
        self->now.exhibit = self->exhibit = KEEP_COPY(Landmark, nullptr, "", tag->id);
    else if (text_is(tag->class, "footnote-ref") && *tag->id)
        g_hash_table_insert(self->called_in, (char *)tag->href + !!*tag->href, self->section);
    else if (text_is(tag->name, "li") && *tag->id)
        self->now.section = g_hash_table_lookup(self->called_in, tag->id);
    if (!self->drawn && self->exhibit && (text_is(tag->name, "svg") || tag->is_hidden))
        self->drawn = tag;
    if (!self->fold && (text_is(tag->class, "online") || text_is(tag->class, "answer")))
        self->fold = tag;
}

void whereabouts_leave(Whereabouts *self, const Tag *tag, const char *text)
{
    if (text_is(tag->name, "td") || text_is(tag->name, "th")) {
        if (self->in_head)
            g_ptr_array_add(self->heads, (char *)text_one_line(text));
        self->column++;
        self->now.column = nullptr;
    } else if (text_is(tag->name, "h2") && self->section) {
        self->section->title = text_one_line(text);
    } else if (text_is(tag->name, "b") && self->exhibit && !self->exhibit->title) {
        self->exhibit->title = text_keep(g_strndup(text, strcspn(text, ".")));
    } else if (text_is(tag->name, "figcaption") && self->exhibit) {
        self->exhibit->caption = text_one_line(text);
    } else if (text_is(tag->name, "figure")) {
        self->now.exhibit = self->exhibit = nullptr;
    }
    self->drawn = self->drawn == tag ? nullptr : self->drawn;
    self->hidden = self->hidden == tag ? nullptr : self->hidden;
    self->fold = self->fold == tag ? nullptr : self->fold;
}

Where whereabouts_now(const Whereabouts *self)
{
    Where where = self->now;
    where.is_drawn = self->drawn;
    if (self->drawn &&
        self->exhibit) /* a script or a narrow screen may have put something in its place */
        where.anchor = self->exhibit->anchor;
    where.is_online = self->fold && text_is(self->fold->class, "online");
    where.is_answer = self->fold && !where.is_online;
    return where;
}
