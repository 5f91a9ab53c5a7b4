/* The geometry of the paper and of a slide. The Typst writer hands it to style/typst/, and the
 * guesses of heights, the breaking of code and the PDF's read-back go by it too. Lengths are in
 * points. */
#pragma once
#include "tree/editions.h"

typedef struct {
    double width, height;
    double column;      /* in the middle of that width */
    double top, bottom; /* margins */
    double code_size;
    double least_share; /* to which a wide table may shrink */
} Paper;

constexpr double MILLIMETRE = 72 / 25.4;
constexpr Paper A4 = {210 * MILLIMETRE,
                      297 * MILLIMETRE,
                      156 * MILLIMETRE,
                      26 * MILLIMETRE,
                      24 * MILLIMETRE,
                      8.2,
                      0.6};
constexpr double PAGE_HEIGHT = A4.height - A4.top - A4.bottom;

/* style/html/deck.css has the same in pixels. No text on it is smaller than its code. */
constexpr Paper SLIDE = {960, 540, 880, 26, 36, 18, 0.935};

constexpr double CODE_LETTER_WIDTH = 0.6; /* in ems */

static inline Paper paper_of(const Edition *edition)
{
    return editions_is_deck(edition) ? SLIDE : A4;
}
