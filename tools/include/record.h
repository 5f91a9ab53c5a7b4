/* How a lesson's program reports its results: one record a line on standard output.
 *
 *   ROW("table");              starts a row; its first cell is its key
 *   CELL("column", value);     an integer of any width, a real number or a string
 *   MEASURED("column", value); the same, for a cell that may differ between runs, such as a timing
 *   CLAIM("name", test, ...);  one case of a claim, and the numbers that bear witness to it
 *
 * A record carries its file and line, which is how a number is traced to its chunk. This file has
 * macros alone, so that it can be included anywhere, and it compiles as C11, C17 and C23. */
#include <stdio.h>

#define ROW(table) printf("row\t%s:%d\t%s\n", __FILE__, __LINE__, table)

#define CELL(column, value) RECORD_("", column, value)

#define MEASURED(column, value) RECORD_("measured ", column, value)

/* The outcome is 0 or 1, or 2 for a test that gave some other number. */
#define CLAIM(name, test, ...)                                                             \
    do {                                                                                   \
        const long double witness_[] = {__VA_ARGS__};                                      \
        _Static_assert(sizeof witness_,                                                    \
                       "after its test, CLAIM needs a number to show, such as n");         \
        const __auto_type test_ = PROMOTED_(test);                                         \
        const int held_ = !test_ ? 0 : test_ == (__typeof__(test_))1 ? 1 : 2;              \
        printf("claim\t%s:%d\t%s\t%d\t%s\t%s\t", __FILE__, __LINE__, name, held_, #test,   \
               #__VA_ARGS__);                                                              \
        for (size_t i_ = 0; i_ < sizeof witness_ / sizeof *witness_; i_++)                 \
            printf("%s%.20Lg", i_ ? ", " : "", witness_[i_]);                              \
        putchar('\n');                                                                     \
    } while (0)

/* The same value, as a plain variable can hold it: an array becomes a pointer, a bool an int. */
#define PROMOTED_(value) (1 ? (value) : 0)

/* Every branch of a choice by type must compile, so each sees the value only if it is its own. */
#define IS_REAL_(value) (__builtin_classify_type(value) == __builtin_classify_type(0.0))
#define IS_TEXT_(value) _Generic(value, char *: 1, const char *: 1, default: 0)
#define IS_WHOLE_(value) (!IS_REAL_(value) && !IS_TEXT_(value))
#define ONLY_IF_(is_kind, value, otherwise) __builtin_choose_expr(is_kind(value), value, otherwise)

#define RECORD_(prefix, column, value)                                                     \
    __extension__({                                                                        \
        const __auto_type value_ = PROMOTED_(value);                                       \
        _Static_assert(IS_TEXT_(value_) ||                                                 \
                           __builtin_classify_type(value_) != __builtin_classify_type(""), \
                       "a cell holds an integer, a real number or a string of char");      \
        if (IS_TEXT_(value_))                                                              \
            PRINT_(prefix "text", column, "%s", ONLY_IF_(IS_TEXT_, value_, ""));           \
        else if (!IS_REAL_(value_))                                                        \
            PRINT_WHOLE_(prefix "whole", column, ONLY_IF_(IS_WHOLE_, value_, 0));          \
        else if (sizeof value_ <= sizeof(float))                                           \
            PRINT_(prefix "float", column, "%.9g", (double)ONLY_IF_(IS_REAL_, value_, 0)); \
        else                                                                               \
            PRINT_(prefix "double", column, "%.17Lg",                                      \
                   (long double)ONLY_IF_(IS_REAL_, value_, 0));                            \
        (void)0;                                                                           \
    })

#define PRINT_(kind, column, format, ...) \
    printf(kind "\t%s:%d\t%s\t" format "\n", __FILE__, __LINE__, column, __VA_ARGS__)

/* printf knows nothing wider than long long, so the digits of such a number are made here. */
#define PRINT_WHOLE_(kind, column, whole)                                                  \
    do {                                                                                   \
        __auto_type rest_ = PROMOTED_(whole);                                              \
        if (sizeof rest_ <= sizeof(long long)) {                                           \
            PRINT_(kind, column, "%s%llu", rest_ > 0 || !rest_ ? "" : "-",                 \
                   rest_ > 0 ? (unsigned long long)rest_ : -(unsigned long long)rest_);    \
        } else {                                                                           \
            const char *sign_ = rest_ > 0 || !rest_ ? "" : "-";                            \
            char digits_[3 * sizeof rest_ + 1] = "";                                       \
            char *first_ = digits_ + sizeof digits_ - 1;                                   \
            do                                                                             \
                *--first_ = (char)('0' + __builtin_abs((int)(rest_ % 10)));                \
            while (rest_ /= 10);                                                           \
            PRINT_(kind, column, "%s%s", sign_, first_);                                   \
        }                                                                                  \
    } while (0)
