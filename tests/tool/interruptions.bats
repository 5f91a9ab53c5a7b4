#!/usr/bin/env bats
# lesson site and make measure, killed or out of room: nothing is lost, and the next run is right.
# MOMENTS sets how many seeded kills each test makes.
load ../helpers

setup() {
    SITE=$BATS_TEST_TMPDIR/site
    RANDOM=27
    program 'It is {{t.r.v}} after {{t.r.w}}.' 'int main() { START CELL("v", 100); MEASURED("w", (size_t)stdout); }'
    export TMPDIR=$BATS_TEST_TMPDIR
}

publish() {
    tools/scripts/site.sh "$DIR" "$SITE"
}

# killed MOST_MILLISECONDS COMMAND...: at a random moment, with all that it has started.
killed() {
    timeout -s KILL "$((RANDOM % $1 + 1))e-3" "${@:2}" || :
}

# cramped KILOBYTES COMMAND...: no file may grow past that size.
cramped() {
    bash -c 'trap "" XFSZ; ulimit -f "$0"; "$@" 2>&1' "$@" | cat
}

milliseconds_of() {
    local start=${EPOCHREALTIME/./}
    "$@" >&2
    echo $(((${EPOCHREALTIME/./} - start) / 1000))
}

start_site() {
    publish
    echo example.org >"$SITE/CNAME"
    FILES=$(ls -A "$SITE")
}

# site_recovers VALUE
site_recovers() {
    [ "$(tail -n 1 "$SITE/a.en.html")" = '</html>' ]
    qpdf --check "$SITE/a.en.pdf"
    publish
    has "$(reading "$SITE/a.en.html")" "It is $1 after"
    has "$(printed "$SITE/a.en.pdf")" "It is $1 after"
    cmp "$DIR/build/a.runner.js" "$SITE/a.runner.js"
    [[ $(ls -A "$SITE") == "$FILES" && $(<"$SITE/CNAME") == example.org ]]
}

measure_recovers() {
    has "$(cat "$DIR/tables/measured.txt")" $'\nseal\t'
    build html pdf audit
    has "$(cat "$DIR/tables/t.tsv")" "$(sed -n 's/^t\.r\.w\t//p' "$DIR/tables/measured.txt")"
    [ "$(ls -A "$DIR/tables")" = $'measured.txt\nt.tsv' ]
}

@test "lesson site, killed" {
    start_site
    edit 's/"v", 100/"v", 101/'
    span=$(milliseconds_of publish)
    for value in $(seq 102 $((101 + ${MOMENTS:-4}))); do
        edit "s/\"v\", [0-9]*/\"v\", $value/"
        killed "$span" tools/scripts/site.sh "$DIR" "$SITE"
        site_recovers "$value"
    done
}

@test "lesson site, out of room" {
    start_site
    for kilobytes in 2 30 120; do
        edit "s/\"v\", [0-9]*/\"v\", $kilobytes/"
        cramped $kilobytes tools/scripts/site.sh "$DIR" "$SITE"
        site_recovers $kilobytes
    done
}

@test "a runner that failed for want of room is tried again" {
    mkdir "$DIR/bin"
    printf '#!/bin/sh\necho No space left on device >&2; exit 1\n' >"$DIR/bin/clang-22"
    chmod +x "$DIR/bin/clang-22"
    build
    PATH=$DIR/bin:$PATH run ! build runner
    has "$output" 'No space left' 'will not offer'
    build runner
}

@test "make measure, killed or out of room" {
    build
    span=$(milliseconds_of build measure)
    for _ in $(seq "${MOMENTS:-4}"); do
        killed "$span" make LESSON="$NW" measure
        measure_recovers
    done
    cramped 0 make LESSON="$NW" measure
    measure_recovers
}
