#!/usr/bin/env bats
# Catalogues: starting, updating, drafting, and auditing a translation.
load ../helpers

german() {
    small "$@"
    PO=$DIR/po/de.po GERMAN=$DIR/build/starter.de.html
    mkdir -p "$DIR/po"
    cp tests/tool/de.po "$PO"
}

# altered SED MESSAGE...: the changed catalogue is refused at the line that changed.
altered() {
    german
    edit "/^msgstr/$1" "$PO"
    run ! build "$GERMAN"
    has "$output" "$PO:$(cmp "$PO" tests/tool/de.po | awk '{ print $NF }'): " "${@:2}"
}

@test "English is complete, up to date, free of C and of Turkish, and in English numbers" {
    make build/work/nqueens/messages.pot
    msgcmp po/en.po build/work/nqueens/messages.pot
    lacks "$(cat po/en.po)" '#~' 'static ' 'CELL("'
    for text in "$(reading build/nqueens.en.html)" "$(pdftotext build/nqueens.en.pdf -)"; do
        has "$text" 55,987 1.69 59% twelve 'Both: 7 nodes'
    done
    run -1 grep -P '[çğıöşüİÇŞÖÜâ]' <(grep -v hreflang= build/nqueens.en.html) <(pdftotext build/nqueens.en.pdf -)
    has "$(pdftotext build/handout.en.pdf -)" model-written
}

@test "a further language needs only its catalogue, and is audited" {
    german '{{t.r.a}} {{t.r.b}} {{t.r.c|percent}}'
    cells 'CELL("a", 55987); CELL("b", 1.6875); CELL("c", 0.59);'
    build translations
    has "$(reading "$GERMAN")" 'In Tabelle 1 steigt' 'In vier von vier' '55.987 1,69 59 %' '⟨Zähle die'
    has "$(pdftotext "$DIR/build/handout.de.pdf" -)" Händeschütteln
    build audit
    grep -P '^run\tvier\t' "$DIR/build/audit.de.tsv"
    edit 's/>vier</>fünf</' "$GERMAN"
    run ! build audit
    has "$output" 'shows "fünf" where the run gives "vier"'
}

@test "a dropped, added or altered placeholder or claim fails with its line" {
    altered 's/ auf {{room.last.handshakes}}//' 'drops {{room.last.handshakes}}'
    altered 's/Wie oft/{{room.4}} &/' 'adds {{room.4}}'
    altered 's/room.last.handshakes/room.5.handshakes/' 'adds {{room.5.handshakes}}'
    altered 's/room.last.handshakes/&|percent/' 'adds'
    altered 's/{claim=formula}//' 'drops {claim=formula}'
    altered 's/{{=2}}/{{=3}}/' 'adds {{=3}}'
    altered 's/{{=2}}/{{=2%}}/' 'adds {{=2%}}'
    altered 's/{{=2}}/{{=-2}}/' 'adds {{=-2}}'
    altered 's/n(n-/n(n+/' 'adds $n(n+'
    altered 's/Wie oft/{{=neun}} &/' 'adds {{=neun}}'
    altered 's/{{table room}}/der Tabelle/' 'drops {{table room}}'
}

@test "an exempt number is the same number in the other language's spelling" {
    for case in '{{=1,500}} {{=eight}} face|0' '{{=1.500}} {{=eight}}|2' '{{=1500}} {{=dozen}}|2'; do
        german '{{=1.500}} {{=sekiz}} {{=yüz}}'
        printf '\nmsgid "{{=1.500}} {{=sekiz}} {{=yüz}}"\nmsgstr "%s"\n' "${case%|*}" >>"$PO"
        mv "$PO" "$DIR/po/en.po"
        run "-${case#*|}" build "$DIR/build/starter.en.draft.html"
    done
}

@test "a typed number fails with its line, in digits or in the language's words" {
    for number in 93 drei zweiundneunzig hundert siebte; do
        altered "s/Wie oft/$number &/" "\"$number\" is a typed number"
    done
}

@test "a broken catalogue is refused with its line" {
    altered 's/Personenzahl\."/Personenzahl./'
    altered 's/Inhalt/Inh\xe4lt/' 'not UTF-8'
    altered 's/Inhalt/In\\344lt/' 'gives no letter'
    altered 's/Wie oft/$\\\\nosuch$/' 'cannot be set'
}

@test "a changed number outdates nothing; a changed paragraph only itself" {
    german
    edit 's/n <= 6/n <= 7/'
    build "$GERMAN"
    has "$(reading "$GERMAN")" 'auf 21. In fünf von fünf'
    edit 's/Formülü ezberlemek/Formülü bellemek/'
    build html
    run ! build "$GERMAN"
    has "$output" "$NW:3: " 'Bir odada' '1 to translate'
    build update-po
    has "$(msgattrib --only-fuzzy "$PO")" bellemek
    lacks "$(msgattrib --only-fuzzy "$PO")" '{{'
    run ! build "$GERMAN"
    has "$output" "$PO:" '1 to translate'
}

@test "a new language starts empty, and its draft marks the gaps" {
    small
    build new-language L=fr
    grep "^#: starter.nw:$(line_of '<<Tokalaşmaları say>>=')" "$DIR/po/fr.po"
    edit '/^msgid "Sayım"/{n; s/""/"Le compte"/}' "$DIR/po/fr.po"
    run ! build new-language L=fr
    run ! build "$DIR/build/starter.fr.html"
    build "$DIR"/build/starter.fr.draft.{html,pdf}
    has "$(cat "$DIR/build/starter.fr.draft.html")" 'Le compte</h2>' '<mark lang="tr">Bir odada'
    has "$(reading "$DIR/build/starter.fr.draft.html")" 'Dört satırın dördünde de'
}

@test "a catalogue as people save it gives the same lesson, and can be updated" {
    german
    build "$GERMAN"
    cp "$GERMAN" "$BATS_TEST_TMPDIR/clean.html"
    for change in 's/$/\r/' '1s/^/\xef\xbb\xbf/' 's/$/  /' "s/’/'/g" 's/ş/s\xcc\xa7/g; s/ä/a\xcc\x88/g'; do
        german
        edit "$change" "$PO"
        build "$GERMAN"
        cmp "$GERMAN" "$BATS_TEST_TMPDIR/clean.html"
        build update-po
        build "$GERMAN"
        cmp "$GERMAN" "$BATS_TEST_TMPDIR/clean.html"
    done
}

@test "markup in a translation stays text" {
    german
    edit '/^msgstr/s/Die Zählung\|Zähle die Handschläge\|Inhalt\|In einem Raum/# <script>\&$ \\\\x \\"/' "$PO"
    build "$GERMAN"
    [ "$(grep -c '<script>' "$GERMAN")" = 2 ]
    (($(grep -o '# &lt;script&gt;&amp;$ \\x' "$GERMAN" | wc -l) >= 4))
}

@test "a catalogue without the report's words has its report in English" {
    german
    build translations audit
    has "$(cat "$DIR/build/audit.de.html")" "$(sed -n 's/^report_blind: //p' style/words/en.txt)"
    lacks "$(cat "$DIR/build/audit.de.html")" "$(sed -n 's/^report_blind: //p' style/words/tr.txt)"
}
