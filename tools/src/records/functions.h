/* The functions of an expression. Each is one row of the table in functions.c. */
#pragma once
#include "records/evaluate.h"

struct Function {
    const char *name;
    Result (*apply)(Evaluation *evaluation, const Term *call, Scope scope);
};

const Function *functions_find(const char *name); /* nullptr if there is none */
const char *functions_names();                    /* with commas between, for a message */
