#!/usr/bin/env bats
# No single run is trusted; data files; and measurements.
load ../helpers

WORDS='int main() { int v = 0; char w[32]; FILE *f = fopen("words.txt", "r");
while (f && fscanf(f, "%31s", w) == 1) v++;
START CELL("v", v); }'
TIMED='#include <time.h>
int main() { struct timespec t; timespec_get(&t, TIME_UTC);
START CELL("n", 7); MEASURED("ns", t.tv_nsec + 1'"'"'000'"'"'000'"'"'000L); MEASURED("s", t.tv_nsec / 7e9 + 1.5); }'

stored() {
    tail -1 "$DIR/tables/t.tsv" | cut -f 3
}

@test "a cell that differs between two runs stops the build, by name and line" {
    for code in 'long *volatile a = malloc(80); CELL("v", a[1]);' 'char *volatile a = malloc(1 @<< 20); CELL("v", !a[99999]);' \
        'int a[4], *volatile at = a; CELL("v", at[2]);' 'CELL("v", (long)getpid());' 'CELL("v", 1 + getpid() * 1e-10);'; do
        program '{{t.r.v}}' "#include <stdlib.h>
#include <unistd.h>
int main() { START
$code }"
        stops "$(line_of 'CELL("v"')" 'two runs of the program disagree: the cell t.r.v' 'before it is set' MEASURED
        [ ! -e "$DIR/tables" ]
    done
}

@test "so do a claim, a count of rows and a shown run; a double's last digits do not" {
    program '[So.]{claim=c}' $'#include <unistd.h>\nint main() { CLAIM("c", getpid() > 0, getpid()); }'
    stops "$(line_of CLAIM)" 'two runs of the program disagree'
    program 'Text' $'int main() { START\n#ifdef __SANITIZE_ADDRESS__\nCELL("v", 1);\n#endif\n}'
    stops "$(line_of 'CELL("v"')" 'and nothing in the other'
    program '::: run x' $'#include <unistd.h>\nint main(int, char **word) { if (*word[1] == 120) printf("pid %d\\n", getpid()); }'
    stops "$(line_of '::: run')" 'this run printed "pid ' MEASURED
    program '{{t.r.v}} {{t.r.w}}' $'#ifdef __SANITIZE_ADDRESS__\n#define NOISE 3e-13\n#else\n#define NOISE -3e-13\n#endif
int main() { START CELL("v", 2.5 + NOISE); CELL("w", 1 + NOISE / 10); }'
    build
    has "$(cat "$DIR/tables/t.tsv")" 2.5000000000003
    has "$(reading)" '2.50 1.00'
}

@test "memory is checked under a soft limit and a preloaded library, and a hard limit stops the build" {
    program '{{t.r.v}}' $'#include <stdlib.h>\nint main() { int *volatile a = calloc(3, 4); START CELL("v", a[6]); }'
    (ulimit -S -v 8000000 && stops "$(line_of calloc)" heap-buffer-overflow)
    (ulimit -v 8000000 && stops 1 'ulimit -v')
    (ulimit -d 8000000 && stops 1 'ulimit -v or -d')
    LD_PRELOAD=libm.so.6 stops "$(line_of calloc)" heap-buffer-overflow
    edit 's/a\[6\]/a[2]/'
    LD_PRELOAD=libm.so.6 build
}

@test "a declared file reaches the program, is followed and is named in both colophons" {
    program '{{t.r.v}} words' "#include \"own.h\"
$WORDS" 'data: [words.txt, more/a b.txt]'
    mkdir "$DIR/more"
    echo 'red green blue' | tee "$DIR/words.txt" >"$DIR/more/a b.txt"
    echo '/* nothing */' >"$DIR/own.h"
    build html CPPFLAGS='-DSEED=1848 -D X'
    has "$(reading)" '3 words'
    echo grey >>"$DIR/words.txt"
    build all audit CPPFLAGS='-DSEED=1848 -D X'
    has "$(reading)" '4 words'
    for text in "$(sed -n '/<footer /,/<.footer>/p' "$HTML")" "$(printed)"; do
        has "$text" words.txt 'more/a b.txt' own.h '-DSEED=1848 -DX' "$(sha256sum <"$DIR/words.txt" | cut -c 1-64)"
        lacks "$text" "$DIR" green
    done
    [ -z "$(build all CPPFLAGS='-DSEED=1848 -D X')" ]
}

@test "data that is missing, outside or too large is refused" {
    program 'Text' "$WORDS" 'data: words.txt'
    stops 4 'there is no file words.txt'
    truncate -s 257M "$DIR/words.txt"
    stops 4 'over 256 MiB'
    program 'Text' "$WORDS" 'data: ../words.txt'
    stops 4 "outside the lesson's folder"
}

@test "reading an undeclared file stops the build at its line, and the run's own files do not" {
    head=$'#include <dirent.h>\n#include <fcntl.h>\n#include <stdlib.h>\n#include <sys/stat.h>\n#include <time.h>\n#include <unistd.h>\nint main() { START\n'
    program Text ''
    echo secret >"$DIR/words.txt"
    for call in '!fopen("words.txt", "r")' "open(\"$DIR/words.txt\", O_RDONLY)" 'access("words.txt", R_OK)' \
        '!opendir("..")' '!fopen("/proc/cpuinfo", "r")'; do
        program '{{t.r.v}}' "${head}CELL(\"v\", $call); }"
        stops "$(line_of 'CELL("v"')" 'neither wrote nor was given' 'data: ['
    done
    program '{{t.r.v}} read' "$head"'char path[] = "'"$BATS_TEST_TMPDIR"'/x.XXXXXX"; close(mkstemp(path));
FILE *f = fopen("words.txt", "w"); fputs("a", f); fclose(f); localtime(&(time_t){0});
#pragma omp parallel
;
CELL("v", getc(fopen("words.txt", "r")) + !fopen(path, "r") + !fopen("/dev/null", "r") + !access("none", F_OK)); }' \
        'data: words.txt'
    build
    has "$(reading)" '97 read'
    [ "$(cat "$DIR/words.txt")" = secret ]
}

@test "a measurement is stored, said to be one, and reused until the code changes or make measure" {
    program '{{t.r.n}}, {{t.r.s}}, [{{t.r.ns / 2|0}} ns]{holds="t.r.ns > 0"}.' "$TIMED"
    build all audit
    first=$(stored)
    for text in "$(sed -n '/<footer /,/<.footer>/p' "$HTML")" "$(printed)" "$(grep -F 'id="value.' "$HTML")"; do
        has "$text" 'differs from run to run' "$(date -u '+%B %-d, %Y')" GCC
    done
    [ "$(grep -c "^measured.*$(date -u +%F); .*GCC" "$DIR/build/audit.tsv")" = 3 ]
    grep -P 'id="cell.t.r.s"[^>]*data-measured' "$HTML"
    run -1 grep -P 'id="cell.t.r.n"[^>]*data-measured' "$HTML"
    cp "$PDF" "$BATS_TEST_TMPDIR/first.pdf"
    rm -r "$DIR/build"
    sed -i 's/$/\r/' "$DIR"/tables/*
    build all CC=clang-22 CFLAGS=-O1
    cmp "$PDF" "$BATS_TEST_TMPDIR/first.pdf"
    edit 's/^title: T/title: U/'
    build
    [ "$(stored)" = "$first" ]
    rm -r "$DIR/build"
    build measure all audit
    second=$(stored)
    [ "$second" != "$first" ]
    edit 's/CELL("n", 7)/CELL("n", 8)/'
    build
    [ "$(stored)" != "$second" ]
    [ "$(cd "$DIR/tables" && echo *)" = 'measured.txt t.tsv' ]
}

@test "a measurement that was edited by hand stops the build and the audit" {
    program '{{t.r.ns}}' "$TIMED"
    build all
    value=$(stored)
    edit "s/$value/5/" "$DIR/tables/t.tsv"
    run ! build
    has "$output" "t.tsv:2: t.r.ns was measured as $value" 'make measure'
    run ! build audit
    edit "s/$value/5/" "$DIR/tables/measured.txt"
    for goal in html audit; do
        run ! build $goal
        has "$output" 'measured.txt:1: this measurement has been changed by hand'
    done
    build measure all audit
    grep -P '\t5$' "$DIR/tables/measured.txt.kept"
    program Text 'int main() { ROW("t"); MEASURED("k", 1); }'
    stops "$(line_of MEASURED)" 'cannot be MEASURED'
}

@test "a string that looks like a formula stays text in a spreadsheet, and is printed as it is" {
    program '{{t.r.a}} {{t.r.b}} {{t.r.c}} {{t.r.d}}' \
        'int main() { START CELL("a", "=1+1"); CELL("b", "@x"); CELL("c", "-x"); CELL("d", -2); }'
    build all audit
    has "$(reading)" '=1+1 @x -x -2'
    [ "$(tail -1 "$DIR/tables/t.tsv")" = $'r\t\'=1+1\t\'@x\t\'-x\t-2' ]
    run -1 grep -P '\t(?:[=@+]|-x)' "$DIR/build/audit.tsv"
}

@test "__FILE__ tells nothing of the build's folder" {
    program '{{t.r.a}} {{t.r.b}} {{t.r.c}}' '#include "own.h"
const char *other();
int main() { START CELL("a", __FILE__); CELL("b", other()); CELL("c", own); }
@
<<other.c>>=
const char *other() { return __FILE__; }'
    echo 'const char own[] = __FILE__;' >"$DIR/own.h"
    for compiler in cc clang-22; do
        build html CC=$compiler
        has "$(reading)" 'a.c other.c own.h'
    done
}
