/* A test that no results could make false says nothing about these. */
#pragma once
#include "records/verdict.h"

/* Whether some change to the cells that it reads was found to make it false. */
bool falsify_finds_way(const Results *results, const Test *test);
