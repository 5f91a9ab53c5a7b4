/* How a lesson's program reports its results: one record a line on standard output.
 *
 *   ROW("table");              starts a row; its first cell is its key
 *   CELL("column", value);     an integer, a real number or a string
 *   CLAIM("name", test, ...);  one case of a claim, and the numbers that bear witness to it
 *
 * A record carries its file and line, which is how a number is traced to its chunk. */
#include <stdio.h>

#define ROW(table) printf("row\t%s:%d\t%s\n", __FILE__, __LINE__, table)

#define CELL(column, value) \
    printf(_Generic((value), \
               char *: "text\t%s:%d\t%s\t%s\n", \
               const char *: "text\t%s:%d\t%s\t%s\n", \
               float: "float\t%s:%d\t%s\t%.9g\n", \
               double: "double\t%s:%d\t%s\t%.17g\n", \
               long double: "double\t%s:%d\t%s\t%.17Lg\n", \
               long: "whole\t%s:%d\t%s\t%ld\n", \
               long long: "whole\t%s:%d\t%s\t%lld\n", \
               unsigned: "whole\t%s:%d\t%s\t%u\n", \
               unsigned long: "whole\t%s:%d\t%s\t%lu\n", \
               unsigned long long: "whole\t%s:%d\t%s\t%llu\n", \
               default: "whole\t%s:%d\t%s\t%d\n"), \
           __FILE__, __LINE__, column, value)

/* The outcome is 0 or 1, or 2 for a test that gave some other number. */
#define CLAIM(name, test, ...)                                                             \
    do {                                                                                   \
        const long double witness_[] = {__VA_ARGS__};                                      \
        _Static_assert(sizeof witness_,                                                    \
                       "after its test, CLAIM needs a number to show, such as n");         \
        const __auto_type test_ = 1 ? (test) : 0;                                          \
        const int held_ = !test_ ? 0 : test_ == (__typeof__(test_))1 ? 1 : 2;              \
        printf("claim\t%s:%d\t%s\t%d\t%s\t%s\t", __FILE__, __LINE__, name, held_, #test,   \
               #__VA_ARGS__);                                                              \
        for (size_t i_ = 0; i_ < sizeof witness_ / sizeof *witness_; i_++)                 \
            printf("%s%.20Lg", i_ ? ", " : "", witness_[i_]);                              \
        putchar('\n');                                                                     \
    } while (0)
