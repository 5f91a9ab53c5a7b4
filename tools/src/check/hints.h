/* The cells that a typed number could have been meant for. */
#pragma once
#include "language/catalog.h"
#include "language/numerals.h"
#include "records/results.h"

/* What to write in its place, if it is a result. `results` may be nullptr. */
const char *hints_remedy(const Numeral *typed, const Message *message, const Results *results);

/* A cell that prints as that number of three or more digits does, or nullptr. */
const Cell *hints_long_twin(const Numeral *typed, const char *language, const Results *results);
