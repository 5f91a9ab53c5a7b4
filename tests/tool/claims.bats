#!/usr/bin/env bats
# A sentence's test: what it means, what it must cover, and how a rewording is noticed.
load ../helpers

# The table room has n = 3, 4, 5, 6 and handshakes = 3, 6, 10, 15.

@test "tests that hold" {
    sentences=()
    for test in 'holds="room.3.handshakes / room.4.handshakes == 0.5"' \
        'holds="2 + 3 * room.4 ^ 2 == 50 and -room.3 ^ 2 == -9 and 2 ^ -1 * room.4 == 2"' \
        'holds="room.6 ^ 40 + 1 > 6 ^ 40"' 'holds="room.3 < room.4 < room.5 != room.6"' \
        'holds="not room.3 > 3 && (room.3 == 0 || !(room.4 <= 3))"' 'holds="room.rows == 4"' \
        'holds="room.3 == 3 or 1 / (room.3 - 3) > 0"' 'holds=“abs(1 - room.4) % 2 == 1”' \
        'holds="min(room.n) + max(room.handshakes / room.n) + sum(room.n) == 23.5"' \
        'each=room holds="handshakes - prev(handshakes) == n - 1"' \
        'each=room where="n % 2 == 1" holds="n - prev(n) == 2 and max(n) == 5"' \
        "holds=\"t.r.s == 'x, y' and t.r.large-0 - 1 == 6 and t.r.third ~ 1 / 3 != t.r.third\""; do
        sentences+=("[Doğru.]{$test}" '')
    done
    small "${sentences[@]}"
    cells 'CELL("s", "x, y"); CELL("large-0", 7); CELL("third", 1 / 3.0);'
    run -0 build all audit
    has "$output" '13 of 13 claims held'
    lacks "$(reading) $(printed)" holds '{test'
}

@test "a false test gives the sentence, the row and the cells" {
    refuses '[Hep az.]{each=room holds="handshakes < 10"}' 'is false: "Hep az."' 'n = 5: 10 < 10' \
        'room.5.handshakes = 10'
    [ ! -e "$HTML" ]
    for test in 'holds="room.5 < room.4 < room.6"' 'holds="room.3 / 2 == 1"' 'holds="room.3 ~ 3.001"' \
        'each=room holds="prev(n) < n and n > 3"'; do
        refuses "[Yanlış.]{$test}" 'is false'
    done
}

@test "a test that cannot be tried says why" {
    while IFS=@ read -r test message; do
        refuses "[Söz.]{$test}" "$message"
    done <<'END'
holds="room.3 = 3"@write == for equality
holds="room.3 < 1,5"@write a decimal as 1.5
holds="room.3 / (room.3 - 3) > 0"@divides by zero
each=room where="n > 9" holds="n > 0"@covers no row
each=room where="n == 4" holds="n > prev(n)"@covers no row
holds="1 < 2"@covers no row
holds="room.4.handshakes-1 > 0"@a minus needs a space
holds="room.3"@neither true nor false
holds="room.n > 0"@is a whole column
holds="prev(room.3) > 0"@add each=TABLE
each=rom holds="n > 0"@the nearest is room
each=room@tests nothing
where="n > 3" holds="room.3 > 0"@add each=TABLE
holds="(room.3 > 0"@ends too soon
holds="sqrt(room.3) > 0"@is no function
holds="room.3 ^ 9 ^ 9 > 0"@over 65536 bits
holds=".n > 0"@has no row
END
}

@test "a misspelt mark is refused, and other braces are text" {
    for source in '[Söz.]{clam=formula}' '[Söz.]{hold="room.3 > 0"}' '[Söz.]{holds=room.3>0}' \
        '[Söz.] {holds="room.3 > 0"}' 'Söz.]{holds="room.3 > 0"}' '[Söz.]{claim: formula}'; do
        refuses "$source" 'belongs to no whole mark'
    done
    refuses 'Tam {room.last.handshakes} kez.' 'two braces'
    prints '{a, b} {main.c} [x]{y} `{{.Name}}` `[a]{holds="b"}`' '{a, b} {main.c} [x]{y} {{.Name}} [a]{holds="b"}'
}

@test "CLAIM refuses an assignment, and a number in the test's place" {
    for change in 'handshakes = 3, n@assigns' 'n, handshakes == 10, n@is a number, and no test'; do
        small
        edit "s/CLAIM(.*/CLAIM(\"formula\", ${change%@*});/"
        stops "$(line_of CLAIM)" "${change#*@}"
    done
}

@test "each value and typed number of the sentence takes part in the test" {
    test='{each=room where="n > 3" holds="handshakes / n < 3 and n > 0.25"}'
    prints "[{{room.5}} {{room.5.handshakes}} {{.handshakes / .n}} {{=üç}} {{=6}} {{=%25}} {{=KP30}}]$test" \
        '5 10 2 üç 6 %25 KP30'
    for part in '{{room.3}}' '{{room.3.handshakes}}' '{{room.rows}}' '{{room.4 + room.3}}' '{{=2}}' \
        '{{=1,5}}' '{{=−3}}' '{{=beş}}' '{{=%3,5}}' '$n/{{=2}}$'; do
        refuses "[Söz $part]$test" 'takes no part'
    done
}

@test "a test may wrap, stand in a table, a list or a caption, and keeps the lines after it" {
    small '- [Söz.]{holds="room.6' '  - room.3' '  > 1"}' 'Tam 7.'
    stops $((ADDED + 3)) '"7" is a typed'
    lacks "$output" "$NW:$ADDED:"
    prints $'| a |\n|---|\n| [Söz.]{holds="room.3 > 9 || room.3 > 0"} |' 'Söz.'
}

@test "floor, ceil and round give whole numbers, and refuse what a rounding error decides" {
    prints '{{floor(room.6.handshakes / 2)}} {{ceil(room.6.handshakes / 2)}} {{round (room.6.handshakes / 2)}};
{{floor(-room.5 / 2)}} {{ceil(-room.5 / 2)}} {{round(-room.5 / 2)}} {{round(room.4 / 3)}}' '7 8 8; -3 -2 -3 1'
    small '{{floor(t.r.a)}} {{round(t.r.b)}} {{ceil(t.r.c)}}.'
    cells 'CELL("a", 2.75); CELL("b", 2.9999999999999996); CELL("c", 4.0);'
    build
    has "$(reading)" '2 3 4.'
    edit 's/round(t/floor(t/'
    run ! build
    has "$output" 'floor depends on a real cell'
    refuses '{{log(room.3)}}' 'log is no function; use one of abs, floor, ceil, round, prev'
}

@test "an expression is a value, traced to its cells; editing it runs nothing" {
    prints '{{room.6.handshakes - room.5.handshakes}}’ye {{room.6}}: {{.handshakes / .n}} {{(.n + 2) / 4|words}}' \
        '5’e 6: 2,50 iki'
    has "$(cat "$HTML")" '<h3>room.6.handshakes / room.6.n = <data>2.5</data></h3>' '"#cell.room.6.n"><code>room.6.n</code></a> = 6'
    edit 's/(.n + 2)/(.n + 6)/; s/{claim=formula}/& [Söz.]{holds="room.3 > 0"}/'
    [ "$(build | xargs)" = "weave $HTML" ]
    build audit
    grep -P '^run\tüç\t.*\t\(room.6.n \+ 6\) / 4\t3\t' "$DIR/build/audit.tsv"
    prints '{{room.3 ^ 100}} {{room.3 ^ 60}}' '515.377.520.732.011.331.036.461.129.765.621.272.702.107.522.001 42.391.158.275.216.203.514.294.433.201'
    refuses '{{room.3 ^ 100 / 7}}' 'too long'
    refuses '{{90 + 3}}' 'reads no cell'
    refuses $'{{.n}}\n\n{{room.3}}' '.n has no row'
}

@test "naming one row and quoting another stops the build until it is accepted" {
    prints '{{room.4}} kişi. Öteki {{room.5.handshakes}}. {{room.4}} için {{.handshakes}}, sonra {{room.5.handshakes}}.' '4 kişi'
    refuses '{{room.4}} kişide *{{room.5.handshakes}}* tokalaşma olur.' 'names the row room.4' 'make accept'
    build accept
    build
    edit 's/room.5.handshakes/room.6.handshakes/'
    stops "$ADDED" 'names the row room.4'
}

@test "a reworded sentence stops the build until it is accepted" {
    small '[Sayı {{room.3.handshakes}}’den {{room.4.handshakes}}’ye çıkıyor.]{each=room holds="handshakes > prev(handshakes)"}'
    build
    cp "$NW" "$BATS_TEST_TMPDIR/good"
    for change in 's/çıkıyor.\]{each/iniyor.]{each/' '/^\[Sayı/{s/room.3/room.X/; s/room.4/room.3/; s/room.X/room.4/}' \
        's/uyuyor/uymuyor/' 's/^\[Sayı/Şu yanlış: &/' 's/çıkıyor.\]{each=room holds="\(.*\)"/iniyor.]{each=room holds="(\1)"/' \
        's/çıkıyor.\]{each=room holds="handshakes > /iniyor.]{each=room  holds="handshakes>/'; do
        cp "$BATS_TEST_TMPDIR/good" "$NW"
        edit "$change"
        for _ in 1 2; do
            run ! build
            has "$output" 'has changed, and its test has not' 'old:  ' 'new:  ' 'test: '
        done
    done
    run ! build audit
    has "$(build accept)" 'çıkıyor.' 'iniyor.'
    build all audit
}

@test "a claim about an equation is reworded with it" {
    small '[{{equation e}} tutar.]{claim=formula}' '::: equation e' '$$T = n(n-1)/2$$' ':::'
    build
    edit 's|)/2\$|)/3$|'
    stops "$ADDED" 'has changed'
}

@test "a new sentence, a new test, a new value and a new wrapping need nothing" {
    small '[Sayı hep artıyor.]{each=room holds="handshakes > prev(handshakes)"}'
    build
    cp "$DIR/starter.claims" "$BATS_TEST_TMPDIR/ledger"
    edit "s/Sayı hep /Sayı\n*hep*  /; s/n <= 6/n <= 8/; s/’/'/g"
    build
    cmp "$DIR/starter.claims" "$BATS_TEST_TMPDIR/ledger"
    edit 's/^Bir odada/[Azalmıyor.]{each=room holds="handshakes > prev(handshakes)"} &/'
    sed -i 's/$/\r/' "$DIR/starter.claims"
    build
    edit 's/\[Azalmıyor[^}]*}/[Eksi değil.]{holds="room.3 > 0"}/; s/uyuyor/denk/; s/2 \* handshakes ==/handshakes * 2 ==/'
    build
    has "$(cat "$DIR/starter.claims")" 'Eksi değil.' denk
    lacks "$(grep -v '^  ~' "$DIR/starter.claims")" Azalmıyor uyuyor
}

@test "a false sentence is neither remembered nor accepted, and a stranger's file is left alone" {
    refuses '[Söz.]{holds="room.3 > 9"}' 'is false'
    run ! build accept
    [ ! -e "$DIR/starter.claims" ]
    small
    echo mine >"$DIR/starter.claims"
    run ! build
    has "$output" 'starter.claims:1: '
    [ "$(cat "$DIR/starter.claims")" = mine ]
}

@test "make watch shows a reworded sentence as unconfirmed, and make still stops" {
    small
    build
    edit 's/uyuyor/uymuyor/'
    timeout 60 make LESSON="$NW" watch >"$BATS_TEST_TMPDIR/log" 2>&1 3>&- &
    appears 'up to date' "$BATS_TEST_TMPDIR/log"
    kill $!
    has "$(markup)" 'uymuyor. [onay bekliyor]</mark>'
    lacks "$(markup)" ✓\<
    run ! build
}

@test "a translator gets whole names and no test, and may reorder them" {
    small '{{room.4}}: [{{.handshakes}}]{holds=".handshakes > 0"}, {{room.5}}: [{{.handshakes}} kez]{holds=".handshakes > 1"}'
    build new-language L=de
    msgen "$DIR/po/de.po" | msgcat --no-wrap - -o "$DIR/po/de.po.new"
    mv "$DIR/po/de.po"{.new,}
    lacks "$(cat "$DIR/po/de.po")" holds
    edit '/^msgstr "{{room.4}}/s/"\(.*\), \(.*\)"/"\2, \1"/' "$DIR/po/de.po"
    edit 's/handshakes > 1"/handshakes > 2"/'
    build "$DIR/build/starter.de.html"
    has "$(reading "$DIR/build/starter.de.html")" '5: 10 kez, 4: 6'
}

@test "min, max and sum keep to the test's rows, wherever another table's column stands in them" {
    for term in 't.twice / handshakes' '1 / (handshakes / t.twice)'; do
        small "[Az.]{each=room where=\"n < 6\" holds=\"max($term) < 2\"}"
        edit 's/^        ROW("room");/ROW("t"); CELL("n", n); CELL("twice", 2 * handshakes); CELL("handshakes", 99);&/'
        stops "$ADDED" 'is false' '2 < 2'
    done
}

@test "a link's number, and a percentage that is a hundred times off, take no part in a test" {
    refuses '[Tam [999](https://example.org) kez.]{holds="room.3 > 0"}' 'takes no part'
    refuses '[Oran {{=%0,7}}’den çok.]{holds="room.3 / room.4 > 0.7"}' 'takes no part'
    prints '[Oran {{=%0,7}}’den çok.]{holds="room.3 / room.4 > 0.007"}' '%0,7’den'
}

@test "a share that is typed with a percent sign waits to be confirmed" {
    refuses 'Oran %{{room.3 / room.4}}.' 'as a percentage' '|percent'
    build accept
    build
    has "$(reading)" '%0,75'
    prints 'Oran %{{100 * room.3 / room.4}}, yani {{room.3 / room.4|percent}}.' '%75, yani %75'
}

@test "a constant spelt anew hides no rewording" {
    prints '[Oran büyük.]{holds="room.3 / room.4 > 0.7 and room.3 < 10"}' 'Oran büyük'
    edit 's/Oran büyük/Oran küçük/; s/> 0.7 /> 0.70 /; s/< 10"/< 10.0"/'
    stops "$ADDED" 'its test has not'
    edit 's/< 10.0"/< 100"/'
    build
}
