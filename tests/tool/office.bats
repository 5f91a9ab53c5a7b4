#!/usr/bin/env bats
# The Word file and the e-book.
load ../helpers

setup() {
    small 'Toplam $\binom{n}{k} + |x| = {{room.6.handshakes}} y$ olur.[^n] <b>&amp;' '' '[^n]: Notta {{room.5.handshakes}} var.' '' \
        "$(figure 'unset tics; plot x notitle')" '::: exercise' 'Kaç?' '::: answer' 'Yanıtı budur.' ':::' ':::'
    WORD=$DIR/build/starter.tr.docx BOOK=$DIR/build/starter.tr.epub
}

@test "both have real formulas, tables, figures, notes and styled code" {
    build docx epub
    has "$(unzip -p "$WORD" word/document.xml)" '<m:oMath' '<w:tbl>' '<w:drawing>' '<w:footnoteReference' KeywordTok 'Yanıtı budur.' '&lt;b&gt;'
    has "$(unzip -p "$WORD" word/footnotes.xml)" 'Notta 10 var.'
    has "$(unzip -p "$BOOK" '*.xhtml')" '<math' '<table' '<img' 'alt="Betim"' 'Notta 10 var.' KeywordTok 'lang="tr"' '&lt;b&gt;'
}

@test "both are audited, byte for byte" {
    build docx epub audit
    for file in "$WORD" "$BOOK"; do
        echo >>"$file"
    done
    run ! build audit
    has "$output" starter.tr.{docx,epub}:
}

@test "a value that pandoc loses stops the build" {
    build docx
    mkdir -p "$BATS_TEST_TMPDIR/top/build/tools/bin"
    pandoc=$(realpath build/tools/bin/pandoc) top=$PWD
    cd "$BATS_TEST_TMPDIR/top"
    ln -s "$top"/{style,tools} . && ln -s "$top/build/fonts" build && ln -s "$top"/build/tools/bin/{typst,ready} build/tools/bin
    printf '#!/bin/sh\ncase "$*" in *to=docx*) sed "s/\\"c\\":\\"10\\"/\\"c\\":\\"100\\"/g" | %s "$@" ;; *) %s "$@" ;; esac\n' "$pandoc" "$pandoc" >build/tools/bin/pandoc
    chmod +x build/tools/bin/pandoc
    run ! "$top/build/tools/weave" write "$NW" "$DIR/build/work/starter" "$DIR/" tr '' '' docx out.docx
    has "$output" 'text lacks "10"'
}

@test "a table whose numbers Word would break is refused" {
    printf '%s\n' "$(printf '| Uzunsözcük %.0s' {1..12})|" "$(printf '|---%.0s' {1..12})|" >>"$NW"
    run ! build docx
    has "$output" 'too wide for Word'
}
