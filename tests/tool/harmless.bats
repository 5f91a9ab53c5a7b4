#!/usr/bin/env bats
# A typed number that is no result costs one command.
load ../helpers

@test "a lesson that records nothing needs no marks, and its false sum still stops it" {
    program 'In 1848 there were 64 squares, and $n \ge 4$ in three cases.' 'int main(void) { /* 8 rows */ }'
    build all audit
    has "$(reading)" 'In 1848 there were 64 squares'
    program 'So $2 + 2 = 5$.' 'int main(void) {}'
    stops 5 'false as it is printed'
}

@test "make accept records typed numbers with their sentences, and a changed one stops the build again" {
    refuses 'Tahta 64 karedir, ve $n \ge 4$ olsun. Sınav 90 dakika sürer.' '"64" is a typed' '"90" is a typed' 'make accept'
    has "$(build accept)" 'given 90: Sınav 90 dakika sürer.'
    build all audit
    has "$(cat "$DIR/starter.claims")" $'given 64; 4\n  - Tahta 64 karedir'
    grep -P '^exempt\t90\tSınav' "$DIR/build/audit.tsv"
    edit 's/Sınav 90 dakika/Bu sınav 90 dakika/'
    build
    edit 's/90 dakika/60 dakika/'
    stops "$ADDED" '"60" is a typed'
    lacks "$output" '"64"'
    edit 's/Bu sınav 60 dakika sürer/Program tam 90 çözüm buldu/'
    stops "$ADDED" '"90" is a typed'
}

@test "make accept leaves a number beside a value or a test, and a long one that equals a cell" {
    for sentence in '{{room.6}} kişi 16 kez tokalaşır.' '[Sayı artar]{holds="room.4 > room.3"}, hem de 7 kat.' 'Tam 4.950 kez.'; do
        small "$sentence"
        cells 'CELL("x", 4950);'
        run ! build accept
        has "$output" 'make accept leaves it'
    done
    has "$output" 'equals {{t.r.x}}'
}

@test "a comment's number can be accepted too" {
    small
    edit 's|^int handshakes = 0;|& /* 32 bit yeter */|'
    stops "$(line_of '32 bit')" '"32" is a typed' 'make accept'
    build accept
    build all audit
}

@test "a list of numbers gets one message, and an accept that fails says that it recorded nothing" {
    refuses 'Anahtarlar 11, 22, 31, 44, 28 ve 17 olsun.' 'the typed numbers 11; 22; 31; 44; 28; 17;'
    [ "$(grep -c 'typed number' <<<"$output")" = 1 ]
    printf '\nTam 7 kişi {{room.6.handshakes}} eder.\n' >>"$NW"
    run ! build accept
    has "$output" 'nothing was accepted'
    [ ! -e "$DIR/starter.claims" ]
    LESSON_INSTALLED=1 stops "$ADDED" 'run lesson accept'
}
