/* Compares the records of two runs of one program. */
#pragma once
#include "noweb/web.h"

/* Of a double. Its further digits depend on the order in which it was summed. */
constexpr int DIGITS_TWO_RUNS_SHARE = 12;

typedef enum { NATIVE_RUN, BROWSER_RUN } OtherRun;

/* Reports the first record in which they differ, with its cell and the likely causes. What MEASURED
 * recorded may differ, and so may the last digits of a real number. */
void runs_compare(const Web *web, const char *records, const char *others, OtherRun kind);
