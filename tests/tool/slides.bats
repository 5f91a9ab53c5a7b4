#!/usr/bin/env bats
# The deck: what it has, that all of it fits, and that it is audited.
load ../helpers

deck() {
    build slides "$@"
    DECK=$DIR/build/slides.tr.html SLIDES=$DIR/build/slides.tr.pdf
}

# The text of each slide of the HTML deck on a line, without its notes.
slides() {
    perl -0777 -ne 's/<div hidden="">.*//s; for (/<section>(.*?)<\/section>/gs) {
        s/<aside.*?<\/aside>|<!--.*?-->|<a [^>]*"proof".*?<\/a>//gs; s/<\/(p|td|th|h2|li)>/ /g; s/<[^>]*>//g; s/\xc2\xa0/ /g; s/\s+/ /g; print "$_\n" }' "$DECK"
}

stops_deck() {
    small "${@:3}"
    run ! build slides
    has "$output" "$NW:$((ADDED + $1)): " "$2"
}

@test "with no markup, a deck has each section's statements, exhibits, checked sentences and exercises" {
    small '## Öteki' 'Düz yazı. Oysa [sayı artar]{holds="room.4 > room.3"}, hem de hızla.[^n] Son söz.' '' '[^n]: Dipnot.' '' \
        '::: theorem' 'Önerme.' ':::' '::: exercise' 'Kaç?' '::: answer' 'Yanıtı budur.' ':::' ':::' '## Boş'
    deck audit
    for text in "$(slides | xargs -d '\n')" "$(printed "$SLIDES")"; do
        has "$text" 'Tablo 1. Kişi sayısına' 'Oysa sayı artar, hem de hızla.' 'Dipnot.' 'Teorem 1. Önerme.' 'Yanıtı budur.' Boş
        lacks "$text" 'Düz yazı' 'Son söz' 'int main'
    done
    has "$(grep -A 3 '<aside' "$DECK")" 'Düz yazı.'
    [ "$(printed "$SLIDES" | grep -o 'Kaç?\|Yanıtı budur' | xargs)" = 'Kaç? Kaç? Yanıtı budur' ]
    pdfinfo "$SLIDES" | grep '960 x 540'
    edit 's/>15</>16</' "$DECK"
    run ! build audit
    has "$output" 'slides.tr.html: differs from a fresh build'
}

@test "a slide by hand is left out of the lesson, shows its blocks in part, and replaces the automatic ones" {
    small '::: slide Büyük odalar: {{room.6}} kişi' '::: show table room | rows 5 to 6 | columns handshakes' \
        '::: show chunk Tokalaşmaları say | lines 1, 4' '::: theorem' 'Yalnız burada.' ':::' ':::' '::: theorem' 'Derste.' ':::'
    deck all audit
    [ "$(slides | xargs)" = 'Büyük odalar: 6 kişi Tokalaşma 10 15 ⟨Tokalaşmaları say 1⟩ ≡ int handshakes = 0; handshakes++; Teorem 2. Yalnız burada.' ]
    has "$(reading)" 'Teorem 1. Derste.'
    lacks "$(cat "$HTML") $(printed)" 'Büyük odalar' 'Yalnız burada'
}

@test "a slide's numbers are checked, and its mistakes are named" {
    stops_deck 0 '"7" is a typed number' '::: slide Tam 7' ':::'
    stops_deck 1 'the nearest is table room' '::: slide' '::: show table rom' ':::'
    stops_deck 1 'there is no "9" to show; choose from 3 to 6' '::: slide' '::: show table room | rows 9' ':::'
    stops_deck 1 'this block has no lines' '::: slide' '::: show table room | lines 1' ':::'
    stops_deck 1 'there is no chunk Yok' '::: slide' '::: show chunk Yok' ':::'
    stops_deck 0 'put it inside a ::: slide' '::: show table room'
    stops_deck 1 'is still open here' '::: slide A' '## Bölüm' ':::'
    stops_deck 1 'cannot be defined on a slide' '::: slide A' '<<Tokalaşmaları say>>=' @ ':::'
    stops_deck 1 'too long for a slide' '::: slide A' "$(printf 'Uzun bir söz %.0s' {1..200})" ':::'
    stops_deck 1 'too wide for a slide' '::: slide A' "$(printf '| Uzunsözcük %.0s' {1..12})|" "$(printf '|---%.0s' {1..12})|" ':::'
}

@test "a long table, chunk, list or algorithm goes on over further slides, and loses nothing" {
    small '::: slide Uzun' '::: show table room' '::: show chunk Uzun' '::: show algorithm a' "$(printf '1. Madde%s\n' {A..Z})" ':::' \
        '::: algorithm a' 'Yazı.' '' "$(printf 'adım%s\n' {A..Z})" ':::' '<<Uzun>>=' "$(printf 'int v%s;\n' {A..Z}{a,b})" @
    edit 's/n <= 6/n <= 40/; s/^#include "record.h"/&\n<<Uzun>>/'
    deck
    for text in "$(slides | xargs -d '\n')" "$(printed "$SLIDES")"; do
        has "$text" 780 Madde{A..Z} adım{A..Z} v{A..Z}{a,b}
    done
    (($(slides | grep -c '^ *Uzun Kişi Tokalaşma') >= 3))
    has "$(printed "$SLIDES")" '26. MaddeZ'
    [ "$(pdfinfo "$SLIDES" | awk '/^Pages/ { print $2 }')" = $(($(slides | wc -l) + 2)) ]
}

@test "no slide holds a chunk's last line alone" {
    for count in 14 15 16; do
        small '::: slide Uzun' '::: show chunk Uzun' ':::' '<<Uzun>>=' "$(seq -f 'int v%g;' $count)" @
        edit 's/^#include "record.h"/&\n<<Uzun>>/'
        build slides-html
        DECK=$DIR/build/slides.tr.html
        has "$(slides | grep "v$count;")" "v$((count - 2));"
    done
}

# A guess that is too low gives the PDF a further page. The first and the last page are no ::: slide.
@test "seeded mixtures of blocks all fit their slides" {
    RANDOM=1848
    words() { printf 'sözcük%.0s kısa ' $(seq $((RANDOM % $1 + 1))); }
    for _ in {1..120}; do
        case $((RANDOM % 10)) in
        0) printf '::: theorem\n%s\n:::\n' "$(words 20)" ;;
        1) printf '::: warning\n- %s\n- %s\n:::\n' "$(words 9)" "$(words 9)" ;;
        2) printf '%s\n' '$$\sum_{k=a}^{n} \frac{k}{\frac{a}{b}} = \begin{cases} a & x \\ b & y \\ c & z \end{cases}$$' ;;
        3) printf '| a | b |\n|---|---|\n| %s | %s |\n| c | d |\n' "$(words 12)" "$(words 4)" ;;
        4) printf '```c\n%s\nx;\n```\n' "$(words 12)" ;;
        5) printf '> %s\n' "$(words 20)" ;;
        6) printf '::: algorithm\nYazı.\n\nfor x\n  %s\n:::\n' "$(words 9)" ;;
        7) printf '### %s\n' "$(words 3)" ;;
        8) printf '::: exercise\n%s\n\n::: given\n%s\n:::\n:::\n' "$(words 9)" "$(words 9)" ;;
        9) printf '**%s** $x^n$ %s\n' "$(words 9)x" "$(words 20)" ;;
        esac
        echo
    done >"$BATS_TEST_TMPDIR/blocks"
    small '::: slide Karışık' "$(<"$BATS_TEST_TMPDIR/blocks")" ':::'
    deck
    (($(slides | wc -l) > 25))
    [ "$(pdfinfo "$SLIDES" | awk '/^Pages/ { print $2 }')" = $(($(slides | wc -l) + 2)) ]
}

@test "no text of the lesson's deck is smaller than 18 points, but for a formula's scripts" {
    whole
    build slides-pdf
    run -0 pdftohtml -xml -stdout -zoom 1 -i "$DIR/build/slides.tr.pdf"
    has "$output" 'fontspec'
    run -1 grep -P '<fontspec.*size="(\d|1[0-7])" family="[^"]*(Charis|JetBrains)' <<<"$output"
}
