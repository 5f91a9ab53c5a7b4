/* The baseline for `count`: textbook bitboard recursion over the half board, once plain and once
 * with forward checking. Prints the half_nodes and both_nodes of N. */
#include <stdio.h>
#include <stdlib.h>

static unsigned board;

static long long plain(unsigned todo, unsigned columns, unsigned left, unsigned right)
{
    long long nodes = 1;
    for (; todo; todo &= todo - 1) {
        unsigned bit = todo & -todo;
        unsigned c = columns | bit, l = (left | bit) << 1, r = (right | bit) >> 1;
        nodes += plain(board & ~(c | l | r), c, l, r);
    }
    return nodes;
}

static long long forward(int rows, unsigned todo, unsigned columns, unsigned left, unsigned right)
{
    for (int k = 0; k < rows; k++)
        if (!(board & ~(columns | left << k | right >> k)))
            return 0;
    long long nodes = 1;
    for (; todo; todo &= todo - 1) {
        unsigned bit = todo & -todo;
        unsigned c = columns | bit, l = (left | bit) << 1, r = (right | bit) >> 1;
        nodes += forward(rows - 1, board & ~(c | l | r), c, l, r);
    }
    return nodes;
}

int main(int argc, char **argv)
{
    int n = argc == 2 ? (int)strtol(argv[1], nullptr, 10) : 0;
    if (n < 1 || n > 20) {
        fputs("usage: scalar N\n", stderr);
        return 2;
    }
    board = (1u << n) - 1;
    unsigned half = (1u << (n + 1) / 2) - 1;
    printf("%lld\t%lld\n", plain(half, 0, 0, 0), forward(n, half, 0, 0, 0));
    return 0;
}
