/* The frames of a figure's drawing, which both formats need. */
#pragma once
#include "render/writer.h"

constexpr int DRAWING_FULL_WIDTH = 640; /* a drawing this wide fills the column */

typedef struct {
    double left, top, width, height;
} Frame;

/* A part that can stand alone, where the screen is too narrow for the whole. */
typedef struct {
    Frame given, frame;
    double least; /* the size of its smallest label; 0 if it has none */
} Panel;

/* gnuplot sized its canvas before the labels had their text. These frames have room for them all.
 */
typedef struct {
    Frame frame;
    GPtrArray *panels;    /* the whole is one, unless the drawing names its own */
    GHashTable *panel_of; /* each text's node → its panel's index */
} Layout;

Layout drawing_layout(Writer *writer, const Node *drawing);

const char *drawing_view(Frame frame);       /* as a viewBox */
const char *drawing_attributes(Frame frame); /* of its <svg> */
