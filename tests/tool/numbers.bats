#!/usr/bin/env bats
# Typed numbers and false claims stop the build.
load ../helpers

@test "a typed number is refused wherever it stands" {
    for source in 'Tam 7 kişi.' '## 7 kişi' '- 7 kişi' $'[^n]: 7 kişi\n\nBak.[^n]' $'| 7 |\n|---|' '[[x = 7]]' '`7`' \
        '$x = 7$' '7. kişi' '*7*' '[7](#section-sayim)' '> 7'; do
        refuses "$source" '"7" is a typed number'
    done
    small '::: table again from room' 'Tam 7 kişi.' '' 'n: 8 baş' ':::' '```' 'echo 9' '```'
    stops $((ADDED + 1)) '"7"' ":$((ADDED + 3)): \"8\"" ":$((ADDED + 6)): \"9\""
}

@test "the line is the number's own, and the message offers the cell" {
    small 'Uzun bir' 'paragrafta 15 ve' 'on beş.'
    stops $((ADDED + 1)) '{{room.6.handshakes}}' ":$((ADDED + 2)): \"on beş\"" '{{room.6.handshakes|words}}'
    small 'Oran 0,59 ya da %59,3.'
    cells 'CELL("a", 0.5926);'
    stops "$ADDED" '{{t.r.a|2}}' '{{t.r.a|percent|1}}'
}

@test "decimals, percentages, other digits and number words are typed numbers" {
    for number in 1 2,5 %59 ½ ² ٧ üç 'doksan iki' doksaniki beşinde dörde ALTI YEDİ sekizinci \
        'iki yüzden' yüzde binlerce sıfır 'on bir' milyon dort yirmibes; do
        refuses "Burada $number var." "\"$number\" is a typed number"
    done
}

@test "ordinary Turkish passes" {
    text='Bir iki gezinti bu yüzden altında ona onun birbirine ikisi birinci üçgen yüzey altın onlar ucu besle'
    prints "$text" "$text"
}

@test "a number assembled by Markdown is caught" {
    refuses 'dok**san** kişi' '"doksan" is a typed'
    refuses 'Tam &half; kişi' '"½" is a typed'
    refuses '{{room.4}}{{room.5}}' 'two numbers run together'
    refuses '{{room.4}},{{room.5}}' 'two numbers run together'
    refuses '{{room.5.handshakes|words}} iki' 'two numbers run together'
    refuses '[bak](#section-sayim "d&ouml;rt")' '"dört" is a typed'
    refuses '&#55; kişi' '"7" is a typed'
    small 'Kural ve' '2. satır'
    stops $((ADDED + 1)) '"2" is a typed number'
    small '1. bir' '92. çözüm'
    stops $((ADDED + 1)) '"92" is a typed number'
    small '1. bir' '2. iki' '' '## Sonra' '' '4. çözüm'
    stops $((ADDED + 5)) '"4" is a typed number'
}

@test "a number in a printed comment, a chunk name or a figure is refused" {
    small
    edit 's|^int handshakes = 0;|& /* 93 */|'
    stops "$(line_of '/* 93')" 'comment'
    small
    edit 's/Tokalaşmaları say/93 tokalaşma/'
    stops "$(line_of '<<93')" '"93"'
    small '<<f.gp>>=' 'unset tics; unset key; set title "93"; plot x' '@' \
        '::: figure f' 'Yazı.' '' 'alt: Betim' ':::'
    stops "$ADDED" '"93"'
}

@test "what is no measurement passes, and the audit lists it" {
    prints '{{=KP30}} ve {{=4×4}}, {{=sekiz}}' 'KP30 ve 4×4, sekiz'
    build audit
    grep -P "^exempt\t4×4\tKP30 ve.*\tstarter.nw:$ADDED\t" "$DIR/build/audit.tsv"
}

@test "a false claim gives its sentence, its line and the counter-example" {
    small
    edit 's/2 \* handshakes == n \* (n - 1)/handshakes < 10/'
    stops "$(line_of '[tokalaşma')" 'claim formula is false' 'satırın' \
        'handshakes < 10 fails for n, handshakes = 5, 10' "$NW:$(line_of CLAIM): "
    [ ! -e "$HTML" ]
}

@test "a mark needs a predicate, and a predicate a mark" {
    refuses '[Hep böyle.]{claim=formul}' 'has no predicate' '"formula"'
    refuses '[Hep böyle.] {claim=formula}' 'belongs to no whole mark'
    small
    edit 's/{claim=formula}//'
    stops "$(line_of CLAIM)" 'no sentence makes claim formula'
}

@test "a figure may plot tables and functions, and no data of its own" {
    for script in $'$d << E\n1 93\nE\nplot $d' $'plot "-"\n1\ne' 'plot "< echo 1 93"' \
        'array A[2] = [93, 724]; plot A' 'set print $d; print 93; unset print; plot $d' \
        "plot x, \"$PWD/tables/first.tsv\" skip 1"; do
        small "$(figure "unset tics; unset key; set xrange [0:9]; set yrange [0:999]; set datafile separator whitespace; unset datafile
$script")"
        run ! build
        has "$output" "$NW:$((ADDED + 5)): this script plots"
    done
    small "$(figure 'unset key; set format "{{=%g}}"; array at[2] = [1, 2]; q = "-" # $d << E
set arrow from at[1], 3 to at[2], 3; plot sin(x), NaN, "room.tsv" using 1:(q eq "-" ? $2 / 2 : 0)')"
    build
}

@test "undefined behaviour stops the build at its line" {
    for code in 'int f = 1; for (int i = 2; i < 14; i++) f *= i; CELL("a", f);' \
        'volatile double big = 1e10; CELL("a", (int)big);' 'int *volatile a = 0; CELL("a", *a);' \
        'int two[2] = {0}, *volatile a = two; CELL("a", a[2]);' \
        'volatile int at = 2; int *volatile a = __builtin_calloc(2, 4); CELL("a", a[at]);'; do
        small
        cells "$code"
        stops "$(line_of 'CELL("a"')" 'behaviour is undefined'
        [ ! -e "$DIR/tables" ]
    done
}

@test "a name may have several numbers" {
    prints 'x86-64 ve ISO-8859-9 birer addır.' 'x86-64 ve ISO-8859-9'
}
