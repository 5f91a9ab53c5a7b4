#!/usr/bin/env bats
# The recipes of docs/design.md. Each is followed in a copy of the build, and stops while it is half done.
load ../helpers

setup() {
    small
    mkdir -p "$BATS_TEST_TMPDIR/copy/build"
    cp -a Makefile style tools "$BATS_TEST_TMPDIR/copy"
    cp -a build/tools build/fonts "$BATS_TEST_TMPDIR/copy/build"
    cd "$BATS_TEST_TMPDIR/copy" || return
}

# unfinished GOAL MESSAGE
unfinished() {
    run ! build "$1"
    has "$output" "$2"
}

@test "a block is a row, a word and two looks" {
    printf '%s\n' '::: aside ilk' 'Kenarda.' ':::' '{{aside ilk}}’e bakın.' >>"$NW"
    unfinished html 'this opens no block'
    edit 's/^    {"run",.*/&\n    {"aside", DIVISION, NUMBERED, "aside", HAS_PARTS},/' tools/src/tree/blocks.c
    unfinished html 'style/words/en.txt: the page needs a word here'
    echo 'aside: Aside' >>style/words/en.txt
    unfinished html 'translate `aside: Aside`'
    echo 'aside: Derkenar' >>style/words/tr.txt
    unfinished html '::: aside has no look; add a rule for .aside'
    echo '.aside { margin: 1em; }' >>style/html/blocks.css
    unfinished pdf '::: aside has no look'
    edit 's/^  lemma: .*/&\n  aside: open-look,/' style/typst/lesson.typ
    build all
    has "$(reading)" 'Derkenar 1. Kenarda. Derkenar 1’e bakın.'
    has "$(printed)" 'Derkenar 1. Kenarda.'
}

@test "a function is a row and its code" {
    echo 'Sonuç {{size(room.6.n - 18)}}.' >>"$NW"
    unfinished html 'abs, floor, ceil, round'
    edit 's/^    {"abs",.*/&\n    {"size"},/' tools/src/records/functions.c
    unfinished html 'missing initializer'
    edit 's/{"size"}/{"size", absolute}/' tools/src/records/functions.c
    build
    has "$(reading)" 'Sonuç 12.'
}

@test "an edition is a row" {
    printf '%s\n' '::: exercise' 'Kaç?' '::: answer' 'Gizli yanıt.' ':::' ':::' >>"$NW"
    echo 'edition.solved := solved.%.pdf answers - always solved - ## the handout with its answers' >>tools/make/editions.mk
    unfinished solved 'solved must say where its answers are'
    edit 's/solved.%.pdf answers -/solved.%.pdf anwsers in-place/' tools/make/editions.mk
    unfinished solved 'an edition cannot keep "anwsers"'
    edit 's/anwsers/answers/' tools/make/editions.mk
    unfinished html 'the page needs a word here'
    echo 'solved: Solved' >>style/words/en.txt
    echo 'solved: Yanıtlı nüsha' >>style/words/tr.txt
    build all solved audit
    has "$(printed "$DIR/build/solved.tr.pdf")" 'Kaç? Yanıt. Gizli yanıt.'
    has "$(build help)" 'the handout with its answers'
    echo >>"$DIR/build/solved.tr.pdf"
    unfinished audit 'solved.tr.pdf: differs from a fresh build'
}

@test "a second page must keep the details, and asks for no runner" {
    echo 'edition.brief := brief.%.html answers in-place on-request - - ## a page' >>tools/make/editions.mk
    unfinished brief 'brief must keep the details'
    edit 's/brief.%.html answers/brief.%.html details,answers/' tools/make/editions.mk
    build brief
    lacks "$(cat "$DIR/build/brief.tr.html")" runner.js
}

@test "a new kind of node does not compile until each switch has its case" {
    edit 's/^    PROVED,.*/&\n    NOVELTY,/' tools/src/tree/node.h
    run ! build -k build/tools/render/{inlines,blocks,typst}.o
    has "$output" render/{inlines,blocks,typst}.c NOVELTY
}
