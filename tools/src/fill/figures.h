/* The parts of figures_fill. Each lives in the file of its name's first word. */
#pragma once
#include "tree/document.h"

/* Each gives the figure its DRAWING. */
void plot_add(const Document *document, Node *figure, Place script, const char *code);
void sketch_add(const Document *document, Node *figure, GPtrArray *shapes);

void labels_add(const Document *document, const Node *figure, Node *drawing, const char *text);
