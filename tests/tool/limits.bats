#!/usr/bin/env bats
# Input past a limit is refused, and input below it is built, under caps on memory and time.
load ../helpers

# The caps are far above what a refusal needs; they turn a runaway into a failure.
cap() {
    [[ ${TOOL_CFLAGS-} == *sanitize* ]] || ulimit -S -v 1000000
    ulimit -t 20 -f 100000
}

capped() {
    cap
    run ! build
    has "$output" "$NW:" "$1"
}

@test "a chunk that includes itself is refused" {
    small '<<Tokalaşmaları say>>=' '<<Tokalaşmaları say>>' '@'
    capped 'includes itself'
}

@test "chunks past the limits of depth and size are refused" {
    small '<<Tokalaşmaları say>>=' '<<c1>>' '@'
    for i in {1..70}; do printf '<<c%d>>=\n<<c%d>>\n@\n' "$i" $((i + 1)); done >>"$NW"
    printf '<<c71>>=\n@\n' >>"$NW"
    capped 'nest over'
    small '<<Tokalaşmaları say>>=' '<<c1>>' '@'
    for i in {1..50}; do printf '<<c%d>>=\n<<c%d>>\n<<c%d>>\n@\n' "$i" $((i + 1)) $((i + 1)); done >>"$NW"
    printf '<<c51>>=\n@\n' >>"$NW"
    capped 'tangled code passes'
}

@test "prose and output past the limits are refused" {
    small
    truncate -s 2G "$NW"
    capped 'over 4 MiB'
    small "$(printf 'söz %.0s' {1..6000})"
    capped 'line is over'
    small "$(printf 'söz\n%.0s' {1..6000})"
    capped 'paragraph is over'
    small "$(printf '[ %.0s' {1..5000})"
    capped 'brackets nest'
    small "$(printf '::: detail\n%.0s' {1..100})"
    capped 'nest at most'
    small
    cells 'for (;;) CELL("a", 1);'
    capped 'MiB'
}

@test "too much output is refused, on either stream and from gnuplot" {
    small
    cells 'for (;;) fputs("again", stderr);'
    capped 'over 8 MiB'
    small '::: run more' ':::'
    edit 's/^int main(void)$/int main(int argc, char **argv)/; s/^    for (int n = 3/    while (argv[argc - 1][0] == 109) puts("again");\n&/'
    capped 'over 64 KiB'
    small "$(figure 'do for [i = 1:9999] { print "again" }')"
    capped 'gnuplot cannot draw'
    ((${#output} < 5000))
    small "$(figure 'set samples 200000; plot sin(x) with points notitle')"
    capped '8 MiB at most'
}

@test "an expression, an image, a caption and front matter past their limits are refused" {
    small "{{room.3$(printf ' + 1%.0s' {1..600})}}"
    capped 'over 1000 parts'
    small "{{$(printf '(%.0s' {1..40})room.3$(printf ')%.0s' {1..40})}}"
    capped 'over 32 deep'
    small '{{room.3 ^ 9 ^ 9 ^ 9}}'
    capped 'bits'
    small '![Bir at](at.png)'
    truncate -s 90M "$DIR/at.png"
    capped 'over 8 MiB'
    small '::: table uzun from room' "$(seq -f 'satır %g' 20000 | sed '0~1000s/$/\n<!-- -->/')" ':::'
    capped '20000 bytes'
    small
    edit "1i---\nauthor: [$(printf 'a, %.0s' {1..300})]\n---"
    capped 'over 200 settings'
}

@test "a listing of many numbers takes little memory" {
    small '```c' "$(seq 10000 39999 | xargs -n 10 | sed '0~100s/$/\n/')" '```'
    build
    echo Son. >>"$NW"
    cap
    build
    has "$(reading)" '39998 39999 Son.'
}
