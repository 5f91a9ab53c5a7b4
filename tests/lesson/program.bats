#!/usr/bin/env bats
# The lesson's program: its counts, its tables and its command line.
load ../helpers

published() {
    grep "^$1" tests/lesson/expected/published.tsv | cut -f 3
}

column() {
    cut -f "$2" "tables/$1.tsv" | tail -n +2 | xargs
}

# counts_up_to N SOURCE FLAGS...
counts_up_to() {
    cc -O2 -fopenmp -Itools/include "${@:2}" -o "$BATS_TEST_TMPDIR/q"
    for n in $(seq "$1"); do
        for threads in 1 2 5; do
            diff <("$BATS_TEST_TMPDIR/q" count "$n" --threads "$threads" | tail -1) \
                <(sed -n "$((n + 1))p" tests/lesson/expected/counts.tsv)
        done
    done
}

# Each path runs with both widths of lane: in the second copy, the narrow one holds only 8 columns.
both_widths() {
    counts_up_to "$1" build/work/nqueens/program.c "${@:2}"
    cp build/work/nqueens/program.c "$BATS_TEST_TMPDIR/wide.c"
    edit 's/node\[RIGHT\]) & upper/node[RIGHT]) \& (lane)~0xFF/' "$BATS_TEST_TMPDIR/wide.c"
    counts_up_to 12 "$BATS_TEST_TMPDIR/wide.c" "${@:2}"
}

@test "the tables and the command give the known answers" {
    known_answers .
    diff <(build/nqueens walk 11) <(build/nqueens count 11)
}

@test "solutions, classes and nodes by depth are the published ones" {
    has "$(published A000170)" "0 0 $(column growth 6)"
    has "$(published A002562)" "0 0 1 $(column symmetry 8)"
    [ "$(published A319284)" = "$(column depths 2)" ]
}

@test "count 17 gives the published nodes and solutions, in under 32 MB" {
    cc -O2 -march=native -fopenmp -Itools/include build/work/nqueens/program.c -o "$BATS_TEST_TMPDIR/q"
    run -0 /usr/bin/time -f %M "$BATS_TEST_TMPDIR/q" count 17 --threads 128
    [ "$(cut -f 2,6 <<<"${lines[1]}" | xargs)" = "$(published A319283) $(published A000170 | cut -d' ' -f 17)" ]
    ((lines[2] * 1024 < 32000000))
}

@test "the fast counter: plain C" {
    both_widths 13
}

@test "the fast counter: AVX2" {
    grep -qw avx2 /proc/cpuinfo || skip "this processor has no AVX2"
    both_widths 16 -mavx2
}

@test "the fast counter: AVX-512" {
    grep -qw avx512_vbmi2 /proc/cpuinfo || skip "this processor has no AVX-512 VBMI2"
    both_widths 16 -march=native
}

@test "the fast counter: the AVX-512 path compiles, and counts right with emulated instructions" {
    [ "$(uname -m)" = x86_64 ] || skip "not an x86-64 machine"
    for compiler in cc clang-22; do
        $compiler -std=gnu23 -O2 -march=icelake-server -Wall -Wextra -Werror -fopenmp -Itools/include -S \
            -o - build/work/nqueens/program.c | grep -c vpcompressw
    done
    both_widths 12 -include tests/lesson/avx512.h -Wno-psabi
}

@test "first draws the first solution, or says that there is none" {
    run -0 build/nqueens first 4
    [ "$output" = $'. Q . .\n. . . Q\nQ . . .\n. . Q .' ]
    run -0 build/nqueens first 3
    has "$output" "no solution"
    [ "$(build/nqueens first 20 | grep -c Q)" = 20 ]
}

@test "--help and --version" {
    has "$(build/nqueens --help)" "count N" "first N"
    has "$(cat CHANGELOG.md)" "## $(build/nqueens --version | cut -d' ' -f 2)"
}

@test "bad arguments get a cause and exit 2" {
    for words in "" count first "count 0" "count 21" "count -3" "count 8x" "first x" "count 4.5" \
        "count 99999999999999999999" "count 8 9" "count 8 --threads" "count 8 --threads 0" \
        "first 8 9" "walk 15" search "search 8 both" solve; do
        read -ra arguments <<<"$words"
        run -2 --separate-stderr build/nqueens "${arguments[@]}"
        [ -z "$output" ]
        has "$stderr" "nqueens: " Usage
    done
}

@test "a failed write is an error" {
    run -1 sh -c 'build/nqueens count 6 >/dev/full'
    has "$output" "cannot write"
}

@test "a long count shows progress on a terminal, and only there" {
    script -qfec 'build/nqueens count 18 --threads 1' "$BATS_TEST_TMPDIR/screen" >/dev/null 3>&- &
    appears % "$BATS_TEST_TMPDIR/screen"
    kill $!
    run -124 timeout 3 build/nqueens count 20 --threads 1 # still counting when it is stopped
    [ -z "$output" ]
}

# exercise NUMBER CHANGE...: makes the change in the page's own download, and runs the page's commands.
exercise() {
    local page=$PWD/build/nqueens.tr.html commands
    commands=$(perl -0777 -ne 'print $1 while /<code class="language-sh">(.*?)<\/code>/gs' "$page")
    [ "$(wc -l <<<"$commands")" = 4 ]
    cd "$BATS_TEST_TMPDIR" || return
    grep -oP 'text/x-c;base64,\K[^"]*' "$page" | base64 -d >nqueens.c
    for change in "${@:2}"; do
        edit "$change" nqueens.c
    done
    run -0 bash -ec "$(sed -n "1p; $(($1 - 3))p" <<<"$commands")"
    cd "$OLDPWD" || return
    answer=$(reading "$page" | grep -oP "Alıştırma $1\\..*?Yanıt\\K.{200}")
}

@test "exercise 5, done by its hint, prints its answer" {
    exercise 5 's/^static void visit(/static long at_row[MAX_N + 1];\n&/; s/s->nodes++;/& at_row[row]++;/' \
        's/^    if (fflush(stdout)/for (int r = 0; r <= 8; r++) printf("%ld ", at_row[r]);\n&/'
    has "$output" '344 568 550 312 92'
    has "$answer" 568 92
}

@test "exercise 6 prints its answer" {
    exercise 6 's/^    int row = placed;/return placed < s->n \&\& !has_room(s, placed, placed) ? placed : s->n; &/'
    has "$answer" " $(cut -f 1 <<<"${lines[1]}") düğüm kalır"
}

@test "exercise 7 prints its answer" {
    exercise 7 's/if (row == 0 && (s->mode/if ((row == 0 || (row == 1 \&\& 2 * s->queen[0] == s->n - 1)) \&\& (s->mode/'
    has "$answer" "yerine $(cut -f 1 <<<"${lines[1]}") düğüm kalır"
}
