/* Linked into the program for a browser, so that each line is shown as soon as it is printed. */
#include <stdio.h>

[[gnu::constructor]] static void print_by_lines()
{
    setvbuf(stdout, nullptr, _IOLBF, 0);
}
