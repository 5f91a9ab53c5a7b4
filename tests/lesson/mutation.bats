#!/usr/bin/env bats
# Small faults in the lesson's program. None may leave the old numbers standing.
load ../helpers

# The build must stop on a check, or else change the document and fail the known answers.
mutant() {
    whole
    before=$(reading)
    edit "$1"
    run build html CFLAGS='-O2 -march=native'
    if ((status)); then
        lacks "$output" 'error:' # a mutant that does not compile proves nothing
        [[ $output == *' is false'* || $output == *'which is no number'* || $output == *'is undefined'* || $output == *'cannot draw'* ]]
    else
        [ "$(reading)" != "$before" ]
        run ! known_answers "$DIR"
    fi
}

@test "search: one diagonal is forgotten" { mutant 's/abs(column - s->queen\[r\])/column - s->queen[r]/'; }
@test "search: the first queen attacks nothing" { mutant 's/int r = 0; r < placed; r++/int r = placed > 4; r < placed; r++/'; }
@test "search: the root is not counted" { mutant 's/^s->nodes++;/s->nodes += row > 0;/'; }
@test "search: conflict tests are undercounted" { mutant 's/s->tests++;/s->tests += placed > 0;/'; }
@test "search: forward checking skips the last row" { mutant 's/if (blocked < s->n/& - 1/'; }
@test "search: it stops at the second solution" { mutant 's/s->solutions > 0)/s->solutions > 1)/'; }
@test "symmetry: the middle column is dropped" { mutant 's|limit = (s->n + 1) / 2|limit = s->n / 2|'; }
@test "symmetry: the mirror is a shift" { mutant 's/= b.n - 1 - b.queen\[r\]/= (1 + b.queen[r]) % b.n/'; }
@test "symmetry: the rotation is a reflection" { mutant 's/= b.n - 1 - r;/= r;/'; }
@test "symmetry: one turn is missing" { mutant 's/turn < k . 2/turn < k \/ 2 % 3/'; }
@test "tables: two columns are swapped" { mutant 's/CELL("half_solutions", half/CELL("half_solutions", all/'; }
@test "tables: a ratio is floored" { mutant 's|(double)a / (double)b|(double)(a / b)|'; }
@test "tables: placements are counted as nodes" { mutant 's/ratio(b.nodes, all.nodes)/ratio(b.leaves, all.nodes)/'; }
@test "tables: verification skips neighbours" { mutant 's/int j = i + 1;/int j = i + 2;/'; }
@test "fast counter: the middle column counts twice" { mutant 's/== n ? 1 : 2/== n ? 2 : 2/'; }
@test "fast counter: a node slides off its free column" { mutant 's/slide = ~node/slide = node/'; }
@test "fast counter: a fault that only large boards show" { mutant '/^far |= far >> 8;/d'; }
