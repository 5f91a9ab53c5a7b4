/* GMP's exact rationals, in the pool, and their decimal forms. */
#pragma once
#include "base/text.h"
#include <gmp.h>

/* As a pattern: 92, 0.03 or 1e-9. */
#define DECIMAL "[0-9]+(?:\\.[0-9]+)?(?:e[-+]?[0-9]{1,3})?"

mpq_ptr rational_new();
mpq_srcptr rational_read(const char *decimal); /* which may have a minus sign */
bool rational_is_whole(mpq_srcptr number);

/* Without an exponent or needless zeros. It is cut, not rounded, so many places after the point or
 * after the zeros that follow it; so any shorter rounding of it is the number's own. */
const char *rational_decimal(mpq_srcptr number, int places);
