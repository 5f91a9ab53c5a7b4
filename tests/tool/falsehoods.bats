#!/usr/bin/env bats
# What a reader can see to be false gets no ✓, and what is true is not stopped.
load ../helpers

# The table room has n = 3, 4, 5, 6 and handshakes = 3, 6, 10, 15.

@test "a false formula of numbers stops the build, with a test or without" {
    refuses '[${{room.6.handshakes}} < {{room.6}}$ olur.]{holds="room.6.handshakes > room.6"}' 'false as it is printed: 15 < 6'
    for formula in '{{room.3}} + {{room.4}} = {{room.6}}' '{{room.3}} < {{room.5}} \le {{room.4}}' \
        '\frac{ {{room.6}} }{2} \ne {{room.3}}' 'x = {{room.3}}^2 = {{room.5}}' \
        '{{=2}} \cdot {{=3}} = {{=7}}' '{{room.6}} ({{room.6}} - 1) / 2 \geq {{=16}}'; do
        refuses "\$$formula\$" 'false as it is printed'
    done
    refuses '[${{room.3}} + 1 = 10$]{given}' 'false as it is printed'
}

@test "a true, rounded, near, binary or modular formula stands" {
    small '${{room.3}} + {{room.3}} = {{room.6}}$.' '' '${{room.5.handshakes / 3}} \times 3 = {{room.5.handshakes}}$.' '' \
        '${{room.3}} \approx {{room.6}}$, [$1 + 1 = 10$]{given}, ${{room.6}} + {{room.3}} = {{room.4}} \pmod 5$,' \
        '${{room.3}} n < {{room.3}}$.'
    build
    has "$(reading)" '3,33'
}

@test "numbers that a test tells apart are printed apart, in both documents" {
    small '[Oran {{t.r.x}}, yani {{=3}}’ten az.]{holds="t.r.x < 3"} [{{t.r.y}} < {{t.r.x}}.]{holds="t.r.y < t.r.x"}' '' \
        '[Yaklaşık {{t.r.x}}.]{holds="t.r.x > 2"} ${{t.r.y}} < {{room.3}}$'
    cells 'CELL("x", 2.998); CELL("y", 2.9971);'
    build all audit
    has "$(reading)" 'Oran 2,998, yani 3’ten az.' '2,997 &lt; 2,998' 'Yaklaşık 3,00.'
    has "$(printed)" 'Oran 2,998'
}

@test "a test that cannot fail stops the build until it is accepted" {
    for test in 'holds="room.3 == room.3"' 'each=room holds="n > 0 or n <= 0"' 'holds="room.4 * 0 < 1"' \
        'each=room holds="handshakes + n == n + handshakes"'; do
        refuses "[Söz.]{$test}" 'seems to test nothing'
    done
    build accept
    build all audit
    prints '[Söz.]{holds="room.3 * room.4 != room.5 * room.6.handshakes"} [Söz.]{holds="room.3 != 4711"}' 'Söz.'
}

@test "a CLAIM of a constant is refused" {
    for constant in 1 true '2 > 1'; do
        small
        edit "s/CLAIM(.*/CLAIM(\"formula\", $constant, n);/"
        stops "$(line_of CLAIM)" 'is a constant'
    done
}

@test "a typed number in a named claim is among its cases or in its test" {
    prints '[En çok {{=15}}, yani çarpımın {{=2}}’de biri.]{claim=formula}' 'En çok 15'
    for number in '{{=16}}' '{{=yedi}}' '[16]{given}'; do
        refuses "[En çok $number.]{claim=formula}" 'is in no case of claim formula'
    done
}

@test "a decimal in a formula is a typed number" {
    refuses '$7.77\, n \log n$' '"7.77" is a typed number'
    refuses '$7{,}77\, n \log n$' 'is a typed number'
    prints '$2 n \log n$ ve [$0{,}5 n$]{given} olur.' 'olur.'
}

@test "a sentence that is cut, built without and pasted back reworded is noticed" {
    sentence='[Sayı hep artıyor.]{each=room holds="handshakes > prev(handshakes)"}'
    small "$sentence"
    build
    edit '/^\[Sayı/d'
    build
    echo "$sentence" >>"$NW"
    build
    lacks "$(cat "$DIR/starter.claims")" '~'
    edit '/^\[Sayı/d'
    build
    echo "${sentence/artıyor/azalıyor}" >>"$NW"
    stops "$ADDED" 'old:  Sayı hep artıyor.' 'new:  Sayı hep azalıyor.'
    build accept
    lacks "$(cat "$DIR/starter.claims")" artıyor
}

@test "two heads that change places are noticed, and a reworded or moved one is not" {
    small
    build
    edit 's/^n: Kişi/n: Kişi sayısı/'
    build
    edit '/^n: Kişi/{h;d}; /^handshakes: /G'
    build
    edit 's/^n: .*/n: Tokalaşma/; s/^handshakes: .*/handshakes: Kişi sayısı/'
    stops "$(line_of 'n: Tokalaşma')" 'stood over another column'
    build accept
    build
}
