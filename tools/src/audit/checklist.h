/* What a runner needs in order to compare a page with a fresh run; see tools/runner/compare.js.
 *
 *     {"pages": {VERSION: {ID: {"kind": "value", "text": "2.057", "cells": [0]}, …}, …},
 *      "cells": [["2057", TABLE, ROW, COLUMN], …]}
 *
 * A mark names its cells by their places in the last list. A count of rows has no ROW or COLUMN. A
 * claim that the program itself tests has its name under "claim". */
#pragma once
#include "records/results.h"

/* `pages` has the path of a finished page on each line. */
const char *checklist_make(const char *pages, const Web *web, const Results *results);

/* Whether a runner was made for that page. */
bool checklist_knows(const char *runner, const char *html);
