#include "records/rational.h"
#include "base/pattern.h"
#include <stdlib.h>
#include <string.h>

static void free_rational(void *number)
{
    mpq_clear(number);
    g_free(number);
}

mpq_ptr rational_new()
{
    mpq_ptr number = keep(g_malloc(sizeof *number), free_rational);
    mpq_init(number);
    return number;
}

static mpq_srcptr shifted(mpq_srcptr number, long places)
{
    mpq_ptr result = rational_new();
    mpz_ui_pow_ui(mpq_numref(result), 10, labs(places));
    (places < 0 ? mpq_div : mpq_mul)(result, number, result);
    return result;
}

mpq_srcptr rational_read(const char *decimal)
{
    mpq_ptr number = rational_new();
    if (!mpq_set_str(number, decimal, 10))
        return number;
    const Match *part = pattern_first("^(-?[0-9]+)\\.?([0-9]*)e?(.*)", decimal);
    mpq_set_str(number, text_format("%s%s", part->group[1], part->group[2]), 10);
    return shifted(number, atol(part->group[3]) - (long)strlen(part->group[2]));
}

bool rational_is_whole(mpq_srcptr number)
{
    return mpz_cmp_ui(mpq_denref(number), 1) == 0;
}

static const char *digits_of(mpq_srcptr number, int least)
{
    mpz_ptr whole = mpq_numref(rational_new());
    mpz_set_q(whole, number);
    mpz_abs(whole, whole);
    char *digits;
    gmp_asprintf(&digits, "%0*Zd", least, whole);
    return keep(digits, free);
}

const char *rational_decimal(mpq_srcptr number, int places)
{
    if (rational_is_whole(number))
        return keep(mpz_get_str(nullptr, 10, mpq_numref(number)), free);
    if (mpz_cmpabs(mpq_numref(number), mpq_denref(number)) < 0) {
        mpq_ptr inverse = rational_new();
        mpq_inv(inverse, number);
        places += (int)strlen(digits_of(inverse, 1)) - 1;
    }
    const char *digits = digits_of(shifted(number, places), places + 1);
    int point = (int)strlen(digits) - places;
    return text_format("%s%.*s%s", mpq_sgn(number) < 0 ? "-" : "", point, digits,
                       pattern_replace("^(?=.)", pattern_replace("0+$", digits + point, ""), "."));
}
