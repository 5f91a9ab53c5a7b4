/* Exact arithmetic and comparison on what an expression's parts have come to. */
#pragma once
#include "records/evaluate.h"

/* Both sides are quantities. */
Result arithmetic_apply(Evaluation *evaluation, Operator operation, Result left, Result right);

/* Adds the comparison to those that the evaluation shows. */
Result arithmetic_compare(Evaluation *evaluation, const Term *comparison, Result left,
                          Result right);
