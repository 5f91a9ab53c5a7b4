#!/usr/bin/env bats
# The PDF: nothing is cut off, stranded or taken for Typst's own code.
load ../helpers

page() {
    pdftotext -layout -f "$1" -l "$1" "$PDF" - | sed 's/\xc2\xa0/ /g'
}

filler() {
    printf 'Bu cümle sayfayı doldurur.\n\n%.0s' $(seq "$1")
}

@test "an author's text is never Typst code" {
    text='#panic() = // /* @x <y> ~ \ ] $ "; - +'
    small "## \\#panic() ] \"" '' "\`$text\`" '' '\= a' '' '\+ b[^n]' '' '[^n]: ] #panic()' '' '{{t.r.a}}' '' \
        '[x](<https://example.org/")#panic(>) $\phantom{\text{\#panic()}} \text{"\#panic()"} \#x$' '' \
        "$(figure 'unset tics; unset key; set title "{{label l}}"; plot x' 'l: "]#panic()<')"
    cells 'CELL("a", "\\\"#panic()");'
    build pdf
    has "$(printed)" "$text" '= a' '+ b' '] #panic()' '\"#panic()' '"#panic()"' '"]#panic()<'
}

@test "a long table starts beside its caption, repeats its head and calls its note once" {
    small '::: table long' 'Uzun tablo.' '' 'k: Sıra[^a]' ':::' '' '[^a]: Sütun notu.'
    cells 'for (int i = 100; i < 170; i++) ROW("long"), CELL("k", i);'
    build pdf
    has "$(page 1)" 'Uzun tablo' Sıra 100
    has "$(page 2)" Sıra 140
    [ "$(printed | grep -o 'Sütun notu' | wc -l)" = 1 ]
    pdftotext -bbox "$PDF" - | awk -F'"' '/Sütun</ { left = $2 } END { exit !(left > 0 && left < 100) }'
}

@test "a short chunk never breaks, and a long one repeats its name" {
    for paragraphs in 7 8 9 10 11; do
        small "$(filler $paragraphs)" '<<Tokalaşmaları say>>=' '(void)"'{a..h}'_";' '@'
        build pdf
        [[ $(page 1) == *a_*h_* || $(page 2) == *+≡*a_*h_* ]]
    done
    small '<<Tokalaşmaları say>>=' "$(printf '(void)0;\n%.0s' {1..40})" '@'
    build pdf
    has "$(page 2)" '⟨Tokalaşmaları say 3⟩ (önceki sayfadan)'
    lacks "$(page 1)" 'önceki sayfadan'
}

@test "a line of code that goes on is marked, and loses nothing" {
    name=$(printf 'a%.0s' {1..130})
    small '<<Tokalaşmaları say>>=' "int $name = 0; (void)$name;" \
        "(void)0; // $(printf 'uzun söz %.0s' {1..9})handshakes++;" '@'
    build pdf
    page 1 | grep -P '^\s*↪ .*handshakes\+\+;'
    has "$(printed | tr -d ' ' | sed 's/↪//g')" "int$name=0;(void)$name;"
}

@test "the running head names the section in which the page starts" {
    small '## Erken' "$(filler 25)" '## Geç' "$(filler 40)"
    build pdf
    has "$(page 2 | head -1)" Erken
    has "$(page 2)" Geç
    has "$(page 3 | head -1)" Geç
}

@test "a figure's frame grows until its labels fit" {
    small "$(figure 'unset tics; unset key; set label "{{t.r.a}}" at screen 0.99, 0.5; plot x')"
    cells 'CELL("a", 1879080904);'
    build all
    has "$(printed)" 1.879.080.904
    (($(grep -oP 'viewBox="0 0 \K\d+' "$HTML") > 700))
}

@test "a word or a formula that leaves the column stops the build at its line" {
    for wide in "\`$(printf 'x%.0s' {1..120})\`" "\$\$$(printf 'x%.0s' {1..200})\$\$"; do
        small '' "$wide"
        run ! build pdf
        has "$output" "$NW:$((ADDED + 1)): " 'runs off the paper'
        [ ! -e "$PDF" ]
    done
}

@test "a value that the PDF's text lacks stops the build" {
    small '$\phantom{{{t.r.a}}}$'
    cells 'CELL("a", 55987);'
    run ! build pdf
    has "$output" "$NW:$ADDED: " 'lacks "55.987"'
}

@test "a letter that the fonts lack stops the build at its line, in prose, maths and code" {
    small 'Burada' '漢 var.' '' '$字$' '<<Tokalaşmaları say>>=' '(void)0;' '(void)"語";' '@'
    run ! build pdf
    has "$output" ":$((ADDED + 1)): the PDF's fonts lack 漢" ":$((ADDED + 3)): the PDF's fonts lack 字" \
        ":$((ADDED + 6)): the PDF's fonts lack 語"
}

@test "an index that goes on to another page keeps its order" {
    small '<<Adlar>>=' "$(seq -f 'int ad%g;' 100 399)" @
    edit 's/^#include "record.h"/&\n<<Adlar>>/'
    build pdf
    [ "$(pdftotext -raw "$PDF" - | grep -oP '^\f?\Kad\d+(?= \d)')" = "$(seq -f 'ad%g' 100 399)" ]
}
