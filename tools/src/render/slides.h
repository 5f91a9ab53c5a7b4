/* Fits a deck to its slides. Both of its writers go by the same guesses, so the two decks have the
 * same slides.  */
#pragma once
#include "render/paper.h"
#include "render/writer.h"

/* Breaks each slide that is too long, gives its figures their size, and reports what cannot fit. */
void slides_break(Writer *writer);

/* The room that a block takes in so wide a column, with the space after it. A little too much is
 * better than too little. */
double heights_of(Writer *writer, const Node *block, double width);
double heights_of_title(Writer *writer, const Node *title); /* which may be nullptr */

/* The width that the block leaves to its parts. */
double heights_inner_width(const Node *block, double width);

/* Whether a table is small enough to be set in larger type. */
bool heights_has_room_to_spare(Writer *writer, const Node *table);

constexpr double SCALING_LEAST_HEIGHT = 170; /* of a picture that has no labels to be read */

/* A copy of a figure, cut down to that panel of its drawing, or with 0 to all that it draws. */
Node *scaling_crop(Writer *writer, const Node *figure, int panel);

/* The heights between which its picture is of use. */
double scaling_least_height(Writer *writer, const Node *figure);
double scaling_greatest_height(Writer *writer, const Node *figure);

/* How many panels it has, if it must be shown by panels at its present height; else 0. */
unsigned scaling_panels_needed(Writer *writer, const Node *figure);

/* Makes each label as large as a slide's text must be, or reports that they would collide. */
void scaling_enlarge_labels(Writer *writer, Node *figure);
