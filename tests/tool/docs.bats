#!/usr/bin/env bats
# The docs, followed to the letter.
load ../helpers

# The fenced blocks of one kind in a page.
blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$2"
}

# Runs a page's shell blocks in a copy of the built project.
in_copy() {
    mkdir "$BATS_TEST_TMPDIR/project"
    cp -a Makefile nqueens.{nw,claims} po starter style tables tools "$BATS_TEST_TMPDIR/project"
    mkdir "$BATS_TEST_TMPDIR/project"/{tests,build}
    cp -a tests/tests.mk "$BATS_TEST_TMPDIR/project/tests"
    cp -a build/{tools,fonts,work,nqueens,nqueens.tr.{html,pdf}} "$BATS_TEST_TMPDIR/project/build"
    blocks sh "$1" >"$BATS_TEST_TMPDIR/commands"
    blocks noweb "$1" >"$BATS_TEST_TMPDIR/section"
    [ -s "$BATS_TEST_TMPDIR/commands" ]
    cd "$BATS_TEST_TMPDIR/project" || return
}

@test "the walk-through adds a measured section" {
    in_copy docs/extending.md
    sed -i "$(($(line_of '## Özet' nqueens.nw) - 1))r $BATS_TEST_TMPDIR/section" nqueens.nw
    bash -e "$BATS_TEST_TMPDIR/commands"
    has "$(reading build/nqueens.tr.html)" 'Köşede Başlayan Çözümler' 'Sekiz vezirin 92 çözümünden 4’ü' 'Şekil 8'
    has "$(pdftotext build/handout.tr.pdf -)" 'Köşede Başlayan'
}

@test "the tutorial goes from nothing to a site without its answers" {
    make --no-print-directory install PREFIX="$BATS_TEST_TMPDIR/prefix"
    blocks noweb docs/tutorial.md >"$BATS_TEST_TMPDIR/saved"
    blocks sh docs/tutorial.md | sed '/^cd course/a cp ../../saved euclid.nw' >"$BATS_TEST_TMPDIR/commands"
    cd "$BATS_TEST_TMPDIR"
    PATH=$PWD/prefix/bin:$PATH run -0 bash -e commands
    has "$output" 'The build stopped, as it should.'
    has "$(reading course/site/euclid/euclid.en.html)" 'No pair up to 1000 needs more than 14 steps'
    has "$(reading course/euclid/build/euclid.en.html)" Fibonacci
    lacks "$(cat course/site/euclid/euclid.en.html)" Fibonacci
}

@test "each example of the markup builds, and passes the audit" {
    DIR=$BATS_TEST_TMPDIR
    cp docs/pages.png "$DIR/photo.png"
    awk -v to="$DIR/example" '/^```$/ { file = "" } file { print >file } /^```noweb/ { file = to (++n) }' \
        docs/{writing,formulas,checking}.md
    mkdir "$DIR/alone"
    blocks bibtex docs/writing.md >"$DIR/alone/works.bib"
    mv "$DIR/example1" "$DIR/alone/plan.nw"
    make LESSON="$DIR/alone/plan.nw" all audit
    has "$(printed "$DIR/alone/build/plan.en.pdf")" 'January 4, 2027' 'The assistant' 'Concrete Mathematics'
    use_lesson "$DIR/starter.nw"
    for example in "$DIR"/example*; do
        { cat starter/starter.nw; echo; cat "$example"; } >"$NW"
        build all
    done
    (($(grep -l . "$DIR"/example* | wc -l) > 5))
    sed -s '$G' starter/starter.nw "$DIR"/example* >"$NW"
    build all handout audit
}

@test "the example of an experiment builds, and passes the audit" {
    blocks noweb docs/experiments.md >"$BATS_TEST_TMPDIR/words.nw"
    echo 'red green blue' >"$BATS_TEST_TMPDIR/words.txt"
    make LESSON="$BATS_TEST_TMPDIR/words.nw" all audit
    has "$(reading "$BATS_TEST_TMPDIR/build/words.en.html")" 'The list has 3 words'
}

@test "each placeholder of the table of values prints what it says" {
    rows=$(sed -n '/^## Values/,/^## /{s/\\|/¦/g; s/^| `\([^`]*\)` | \([^|]*\) |.*/\1\t\2/p}' docs/writing.md)
    (($(wc -l <<<"$rows") > 10))
    small "$(cut -f 1 <<<"$rows" | sed 's/¦/|/g; s/.*/Bak: &./')"
    build
    has "$(reading)" "$(cut -f 2 <<<"$rows" | sed 's/.*/Bak: &./' | paste -sd ' ')"
}

@test "the README's sentence is the lesson's, and is printed and refused as it says" {
    whole
    has "$(cat "$NW")" "$(blocks noweb README.md)"
    has "$(reading)" "$(sed -n 's/^> \(.*\) ✓$/\1/p' README.md)"
    edit '0,/^{{.nodes}}’den {{.half_nodes}}’ye iniyor.*/s||yarıya iniyor.]{holds=".half_nodes == .nodes / 2"}|'
    run ! build
    has "$output" "$(blocks text README.md | sed '1s/^[^ ]*//')"
}

@test "the auditor's commands" {
    in_copy docs/auditing.md
    run -0 bash -e "$BATS_TEST_TMPDIR/commands"
    has "$output" '0 unexplained' 'combined.8.both_nodes'
}

@test "the translator's commands" {
    in_copy docs/translating.md
    bash -e "$BATS_TEST_TMPDIR/commands"
    ls po/de.po build/nqueens.de.draft.html
}

@test "every file that the docs link to exists" {
    for page in README.md docs/*.md; do
        while read -r link; do
            ls "$(dirname "$page")/$link"
        done < <(sed '/^```./,/^```$/d' "$page" | grep -oP '\]\(\K(?!https?:|#)[^)#]+')
    done
}
