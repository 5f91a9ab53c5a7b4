/* Writes pandoc's AST, as JSON. Each item is followed by a comma, and closing a list takes the last
 * one back. See Text.Pandoc.Definition for what each type holds. */
#pragma once
#include "render/writer.h"

/* Names and values in turn. One whose value is nullptr or empty is left out. */
typedef const char *const *Attributes;
#define ATTRIBUTES(...) ((const char *const[]){__VA_ARGS__ __VA_OPT__(, ) nullptr})

const char *ast_attribute(Attributes attributes, const char *name); /* "" if it is left out */

void ast_open(Writer *writer, const char *type); /* an element, whose content is a list */
void ast_close(Writer *writer);
void ast_open_list(Writer *writer);
void ast_close_list(Writer *writer);

void ast_string(Writer *writer, const char *text);
void ast_number(Writer *writer, int number);
void ast_constant(Writer *writer, const char *type); /* an element without content */
void ast_text(Writer *writer, const char *text);     /* a Str */
void ast_raw(Writer *writer, const char *type, const char *html);
void ast_attributes(Writer *writer, Attributes attributes);
void ast_children(Writer *writer, const Node *node); /* as a list */
