#!/usr/bin/env bats
# make audit: it passes on an honest build, and finds one changed digit anywhere.
load ../helpers

# finds FILE MESSAGE...: the audit fails, says where, and leaves the file as it is.
finds() {
    cp "$1" "$BATS_TEST_TMPDIR/changed"
    run ! build audit
    has "$output" "${@:2}"
    cmp "$1" "$BATS_TEST_TMPDIR/changed"
    [ "$(build audit 2>/dev/null | tail -1)" = FAILED ]
    has "$(sed '/^<main>/q' "$DIR/build/audit.html")" '>GEÇMEDİ<' "${2//\"/\&quot;}" SHA-256
    lacks "$(cat "$DIR"/build/audit.{html,tsv})" PASSED
}

# Sets the PDF again, from its Typst source after sed.
edit_pdf() {
    edit "$1" "$DIR/build/work/starter/last.typ"
    build/tools/bin/typst compile --ignore-system-fonts --font-path build/fonts/print \
        "$DIR/build/work/starter/last.typ" "$PDF"
}

with_figure() {
    small '::: figure f' 'Yazı.' '' 'alt: Betim' ':::' '<<f.gp>>=' \
        'unset tics; unset key; plot "room.tsv" using 1:2 with lines lw 4' '@'
    build all
}

@test "the lesson passes, and its report leads from a number to its line, cell and chunk" {
    whole
    run -0 build audit
    [ "${lines[-1]}" = PASSED ]
    [[ ${lines[-2]} =~ [1-9][0-9]{2}\ numbers\ from\ the\ run,\ [0-9]+\ exempt,\ 0\ unexplained\;\ ([0-9]+)\ of\ ([0-9]+) ]]
    ((BASH_REMATCH[1] == BASH_REMATCH[2] && BASH_REMATCH[1] == $(sed '/^::: slide/,/^:::$/d' "$NW" | grep -oE 'claim=|holds=' | wc -l)))
    grep -P "^run\t1029’a\t.*1029’a.*\tnqueens.nw:$(line_of '{{.half_nodes}}’ye iniyor')\tsymmetry.8.half_nodes\t1029\t\d+ Simetri tablosunu doldur\t4 Kazancın Büyüklüğü ve Türü\t\d+$" \
        "$DIR/build/audit.tsv"
    has "$(cat "$DIR/build/audit.html")" '>GEÇTİ<' 'Yazarın işaretlemediği' KP30 "$(sha256sum <"$NW" | cut -c 1-64)"
    grep -P '^untested\tSekiz; 92; on iki\t' "$DIR/build/audit.tsv"
    run -1 grep -P '^untested\t.*1029’a' "$DIR/build/audit.tsv"
}

@test "it builds what is missing" {
    small
    build audit
    ls "$HTML" "$PDF" "$DIR"/tables/room.tsv "$DIR"/build/audit.{html,tsv}
}

@test "what it builds is never taken for make's own" {
    small
    build
    edit 's/n <= 6/n <= 8/'
    rm "$HTML"
    run ! build audit
    mv "$BATS_TEST_TMPDIR/before" "$NW"
    touch -d 2001-01-01 "$NW"
    build
    has "$(reading)" '15’e'
}

@test "a script's numbers are listed as unchecked" {
    small "$(figure 'unset tics; unset key; plot x')" '<<f.js>>=' 'figure.append("93 çözüm", "yok");' '@'
    build audit
    grep -P '^unchecked\t"93 çözüm"\tfigure-f' "$DIR/build/audit.tsv"
}

@test "a reversed sentence in the HTML, a swapped PDF and a failed build each end a passed report" {
    small
    build all handout audit
    edit 's/uyuyor/uymuyor/' "$HTML"
    finds "$HTML" 'starter.tr.html:' uymuyor
    small 'Başka.'
    build handout
    small
    build all
    mv "$DIR/build/handout.tr.pdf" "$PDF"
    finds "$PDF" 'starter.tr.pdf: its checksum is not'
    build all audit
    edit 's/int handshakes = 0;/int handshakes = zero;/'
    finds "$HTML" 'cannot be built afresh' undeclared
    build audit &>/dev/null || :
    run ! build all audit
    [ ! -e "$DIR/build/audit.html" ]
}

@test "a digit changed in a table" {
    small
    build all
    edit 's/15/16/' "$DIR/tables/room.tsv"
    finds "$DIR/tables/room.tsv" 'tables/room.tsv:5: reads'
}

@test "a digit changed in the HTML: a value, the prose, the code or a figure" {
    with_figure
    cp "$HTML" "$BATS_TEST_TMPDIR/good.html"
    edit 's|>10</a>|>11</a>|' "$HTML"
    finds "$HTML" 'shows "11" where the run gives "10" for {{room.5.handshakes}}' '1 unexplained'
    for change in 's/Bir odada/7 odada/' 's/ n = 3;/ n = 2;/' '0,/ d=.M[0-9]/s/ d=.M/&1/'; do
        cp "$BATS_TEST_TMPDIR/good.html" "$HTML"
        edit "$change" "$HTML"
        finds "$HTML" "starter.tr.html:$(cmp "$HTML" "$BATS_TEST_TMPDIR/good.html" | awk '{ print $NF }'): reads"
    done
}

@test "a digit changed in the PDF" {
    small
    build all
    edit_pdf 's/\[#"15"\]/[#"11"]/'
    finds "$PDF" 'starter.tr.pdf: page 1: reads'
}

@test "a drawing changed in the PDF" {
    with_figure
    edit_pdf 's/stroke-width=\\"4/&0/'
    finds "$PDF" ': a drawing differs'
}

@test "documents older than their source fail, and a false source is reported at its own path" {
    small
    build all
    edit 's/n <= 6/n <= 7/'
    finds "$HTML" 'starter.tr.html: its checksum is not' 'room.tsv:6: reads'
    small 'Tam 7.'
    finds "$HTML" "$NW:$ADDED: "
}

@test "a page whose language has been garbled fails the audit with a verdict" {
    small
    build all
    edit "s/<body lang=\"tr\"/<body lang=\"art-$(printf 'w%.0s' {1..300})\"/" "$HTML"
    run ! build audit
    has "$output" FAILED
    lacks "$output" assertion
    grep -F FAILED "$DIR/build/audit.html"
}

# guard SED MESSAGE: the read-back alone, and not only the comparison of bytes, finds this change.
guard() {
    cp "$BATS_TEST_TMPDIR/good.html" "$HTML"
    edit "$1" "$HTML"
    run ! build audit
    has "$output" "$NW:" "$2"
}

@test "each guard of the page's read-back fires" {
    small '[Sayı artıyor.]{each=room holds="handshakes > prev(handshakes)"} [Başa](#section-tokalasmalar) dön.'
    build all
    cp "$HTML" "$BATS_TEST_TMPDIR/good.html"
    guard 's/Bir odada/77 odada/' 'shows "77", which no cell accounts for'
    guard 's|>10</a>|>11</a>|' 'shows "11" where the run gives "10"'
    guard 's/data-holds="handshakes &gt; prev/data-holds="handshakes \&lt; prev/' 'which the run does not bear out'
    guard 's/data-each="room" data-holds="[^"]*"/data-claim="none"/' 'makes the claim none'
    guard 's/Bir odada/<em>&/' 'is not well formed here'
    guard 's/<body/<corpus/' 'it has no body'
    guard 's/href="#section-tokalasmalar"/href="#section-tokalasma"/' 'the link to #section-tokalasma leads nowhere'
}
