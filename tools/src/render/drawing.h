/* The frame of a figure's drawing, which both formats need. */
#pragma once
#include "document/tree.h"

enum { DRAWING_FULL_WIDTH = 640 }; /* a drawing this wide fills the column */

typedef struct {
    double left, top, width, height;
} Frame;

/* gnuplot sized its canvas before the labels had their text. This has room for them all. */
Frame drawing_frame(const Node *drawing);

/* The attributes of its <svg>. */
const char *drawing_attributes(Frame frame);
