/* Linked into the program for a browser, so that each line is shown as soon as it is printed. */
#include <stdio.h>

__attribute__((constructor)) static void print_by_lines(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
}
