#!/usr/bin/env bats
# Placeholders: what they print, and where they work.
load ../helpers

@test "suffix samples, and properties of the spelling, the reading and the cleaning" {
    build/tools/properties
}

@test "digits, decimals, percent, words and capitals" {
    small '{{t.r.a}} {{t.r.b}}’ye {{t.r.c}} {{t.r.c|1}}’den {{t.r.c|0}} {{t.r.d|percent}}’si' \
        '{{t.r.d|percent|1}} {{t.r.e|words}}’ye {{t.r.f|Words}} {{t.r.g}} {{t.r.h|tick}} {{t.r}}' \
        "{{ t.r.a | words }}'de {{t.r.half}} {{t.r.minus}}"
    cells 'CELL("a", 2057); CELL("b", 55987L); CELL("c", 217 / 3.0); CELL("d", 0.5926);
        CELL("e", 4); CELL("f", 2); CELL("g", 18446744073709551615ULL); CELL("h", 1);
        CELL("half", 0.125); CELL("minus", -0.001);'
    build
    has "$(reading)" "2057 55.987’ye 72,33 72,3’ten 72 %59’u %59,3 dörde İki" \
        "18.446.744.073.709.551.615 ✓ r iki bin elli yedide 0,13 -0,001"
}

@test "a value works in every kind of place, and is audited there" {
    small '## Başlık {{room.5.handshakes}}' '' '- madde {{room.5.handshakes}}[^n]' '' \
        '[^n]: not {{room.5.handshakes}}' '' '$x^{{room.5.handshakes}}$ [[y = {{room.5.handshakes}}]]' '' \
        '| baş |' '|---|' '| hücre {{room.5.handshakes}} |' '' '> alıntı {{room.5.handshakes}}' '' \
        '```' 'liste {{room.5.handshakes}}' '```' '' \
        '::: figure f' 'yazı {{room.5.handshakes}}' '' 'alt: betim {{room.5.handshakes}}' \
        'l: etiket {{room.5.handshakes}}' ':::' \
        '<<f.gp>>=' 'unset tics; unset key; set title "{{label l}}"; plot x' '@'
    build all audit
    for word in Başlık madde not hücre alıntı liste yazı betim etiket "y ="; do
        has "$(reading)" "$word 10"
    done
    has "$(cat "$HTML")" '<msup><mi>x</mi><mn><span data-to="cell.room.5.handshakes"'
    has "$(pdftotext "$PDF" -)" "Başlık 10" "not 10" "etiket 10" "yazı 10"
    # Eleven here, the heading again in the contents, and the starter's table.
    [ "$(grep -cP '^run\t10\t.*\troom.5.handshakes\t' "$DIR/build/audit.tsv")" = 13 ]
}

@test "a suffix after maths, emphasis, a link or a bracket is still the value's" {
    prints '$n={{room.6}}$’de **{{room.3}}**’ye [{{room.6}}](https://example.org)’ye ({{room.4}})’de `{{room.6}}`’yi' \
        '6’da 3’e 6’ya (4)’te 6’yı'
}

@test "the particles de and mi follow the value too" {
    prints '{{room.6|words}}’sinde de, {{room.5}} da, {{room.4}} mi, {{table room}} mıdır, {{room.6}} defa' \
        'altısında da, 5 de, 4 mü, Tablo 1 midir, 6 defa'
}

@test "a line that starts with a value and a dot is no list" {
    prints '{{room.5.handshakes}}. çözüm' '10. çözüm'
    lacks "$(cat "$HTML")" '<ol'
}

@test "a decimal comma in maths gets no space" {
    small '$x={{t.r.a|1}}$ $y={{=0,25}}$'
    cells 'CELL("a", 0.5);'
    build
    has "$(reading)" 0,5 0,25
}

@test "an unknown name stops the build with the nearest" {
    refuses '{{room.4.handshake}}' 'nearest is {{room.4.handshakes}}'
    refuses '{{room.7.handshakes}}' 'nearest is {{room.6.handshakes}}, but that is another row'
    refuses '{{rooms.rows}}' 'nearest is {{room.rows}}'
    refuses '{{table rom}}' 'nearest is {{table room}}'
    refuses '{{room.4|word}}' '|word is no filter'
    refuses '{{room.4} var' 'belongs to no whole mark'
}

@test "an ambiguous or unknown suffix is refused" {
    refuses '{{room.4}}’i' 'two readings' '’yi' '’si'
    refuses '{{room.4}}’xyz' 'no suffix'
}

@test "real numbers keep their digits, and strings are left alone" {
    small '{{t.r.a}} {{t.r.b|percent}} {{t.r.b}} {{t.r.c}} {{t.r.d|1}} {{t.r.e|0}} {{t.r.f}} {{t.r.f|7}}' \
        '{{t.r.g}} {{t.r.h}} {{t.r.h|words}}; {{t.r.i|percent}} {{t.r.j}} {{t.r.k|percent}} {{t.r.c}}’ye'
    cells 'CELL("a", 1e-9); CELL("b", 0.9996); CELL("c", "007"); CELL("d", 0.1f); CELL("e", 3e9);
        CELL("f", 0.1249996); CELL("g", "3.10"); CELL("h", "10000"); CELL("i", 1.0); CELL("j", -0.0);
        CELL("k", 0.000426L);'
    build all audit
    has "$(reading)" '0,000000001 %99,96 0,9996 007 0,1 3.000.000.000 0,12 0,1249996 3.10 10000 on bin;' \
        '%100 0,00 %0,043 007’ye'
    has "$(cat "$DIR/tables/t.tsv")" $'0.000000001\t0.9996\t007\t0.1\t3000000000.0\t0.1249996'
}

@test "digits that a real number does not hold are never printed" {
    for value in '1e17 / 3' '1e22' '123456.7f / 7'; do
        small '{{t.r.a}}'
        cells "CELL(\"a\", $value);"
        stops "$ADDED" 'not exact past' '|scientific'
    done
    small
    cells 'CELL("a", 0.0 / 0.0);'
    stops "$(line_of 'CELL("a"')" 'no number'
}

@test "a number can be scientific or plain, and one near 1 is never printed as 1" {
    small '{{t.r.a|scientific}}’den {{t.r.b|scientific|1}} {{t.r.c|scientific}} {{t.r.d|scientific|0}} {{t.r.z|scientific}};' \
        '{{t.r.e|plain}}’ye {{t.r.e / 7|plain}}; {{t.r.f}} {{t.r.f|percent}} {{0 - t.r.g|1}} {{t.r.h}} {{t.r.f|0}};' \
        '${{t.r.a|scientific}}^2$'
    cells 'CELL("a", 2432902008176640000.0); CELL("b", -0.00012345); CELL("c", 99999); CELL("d", 1e300); CELL("z", 0);
        CELL("e", 20270105); CELL("f", 1.0004); CELL("g", 0.98); CELL("h", 0.1 * 3 / 0.3);'
    build all audit
    has "$(reading)" '2,43 × 10¹⁸’den -1,2 × 10⁻⁴ 1,00 × 10⁵ 1 × 10³⁰⁰ 0;' '20270105’e 2895729,29;' \
        '1,0004 %100,04 -0,98 1,00 1;' '(2,43 × 10¹⁸)2'
    has "$(printed)" '2,43 × 10¹⁸’den'
    refuses '{{room.3|scientific|percent}}' 'takes only a count of decimals'
    refuses '{{room.3|scientific|words}}' 'whole numbers only'
}

@test "widening a table rewrites its sentences" {
    whole
    has "$(reading)" "küme, beş satırın beşinde de"
    edit 's/for (int n = 5; n <= 9; n++)/for (int n = 5; n <= 10; n++)/'
    build
    has "$(reading)" "küme, altı satırın altısında da"
}

@test "the rounding error that a difference leaves is not printed" {
    for value in 't.r.sum - t.r.plain' 't.r.near - t.r.far|4'; do
        small "{{$value}}"
        cells 'CELL("sum", 0.1 + 0.2); CELL("plain", 0.3); CELL("near", 1234.5677f); CELL("far", 1234.5f);'
        stops "$ADDED" 'record integers'
    done
    edit 's/|4}}/}} {{t.r.plain - t.r.plain}} {{(room.6 ^ 30 + 1 - room.6 ^ 30) * t.r.plain}}/'
    build
    has "$(reading)" '0,07 0,00 0,30'
}

@test "a number typed in a drawing is never read in another way than in the prose" {
    small "$(figure 'unset tics; set label "{{=1.500}}" at 0, 0; plot x notitle')"
    run ! build
    has "$output" 'can be read in two ways'
    edit 's/{{=1.500}}/{{=1500}} {{=1,5}}/'
    build
    has "$(reading)" '1500 1,5'
}

@test "a column of words stands flush left, and one of numbers flush right" {
    small '::: table t' 'Yazı.' '' 'w: Ad' 'v: Sayı' ':::'
    cells 'CELL("w", "toplam"); CELL("v", 7);'
    build
    [[ $(markup) =~ left[^/]*toplam.*right[^/]*\>7\< ]]
}
