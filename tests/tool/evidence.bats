#!/usr/bin/env bats
# What the page and the report give a reader to judge by, and what their links lead to.

load ../helpers

@test "a case that ran twice counts once, and every place that tests it is linked" {
    small '[Hep küçük.]{claim=small}' '' '<<…>>=' 'for (int n = 1; n <= 4; n++)' '    CLAIM("small", n < 9,' '          n);' '@'
    cells 'CELL("a", 1); for (int n = 3; n <= 6; n++) CLAIM("small", n < 9, n);'
    build audit
    grep -P '^claim\tHep küçük.\t.*\tsmall\t6/6\t' "$DIR/build/audit.tsv"
    claim=$(tr -d '\n' <"$HTML" | grep -oP '<section id="claim.small">.*?</section>')
    has "$claim" 'durum sayısı: 6<'
    [ "$(grep -oP 'data-code="\d+:\K\d+' <<<"$claim" | xargs)" = '2 1' ]
}

@test "the report gives each number its own sentence, its place and its anchor" {
    small '## Sonuç' '' 'Önce bu. Sonra {{room.5}} ve [{{room.6}} ile 5]{given} gelir.[^a] En son UTF-8.' '' \
        '[^a]: Notta {{room.6.handshakes}} var.' '' '## Öteki'
    build audit
    report=$(cat "$DIR/build/audit.html")
    has "$report" '<td>Sonra <mark>5</mark> ve 6 ile 5 gelir.' 'ile <mark>5</mark> gelir.' 'En son <mark>UTF-8</mark>.<'
    grep -P '^run\t15\tNotta 15 var.\t.*\t\d Sonuç\t\d$' "$DIR/build/audit.tsv"
    grep -P '^run\t10\t5 10\t.*\tTablo.1 › Tokalaşma\t1$' "$DIR/build/audit.tsv"
    anchor=$(grep -oP 'Sonra <mark>5</mark> ve 6 .*?html#\K\w+' <<<"$report")
    grep -P "id=\"$anchor\" class=\"value\" data-value=\"room.5\"" "$HTML"
}

@test "the report's page numbers are the PDF's, also for a sentence that is said again" {
    filler=$(printf 'Uzun bir paragraf.\n\n%.0s' {1..40})
    said='Burada tam {{room.6.handshakes}} tokalaşma olur.'
    small '## Ön' '' "$said" "$filler" '' 'Arada {{room.5.handshakes}} kez el sıkılır.' '' "$filler" '' "$filler" '' "$said"
    build audit
    pages() { pdftotext "$PDF" - | awk -v RS='\f' -v text="$1" 'index($0, text) { print NR }' | xargs; }
    reported() { grep -P "^run\t\d+\t$1" "$DIR/build/audit.tsv" | cut -f 9 | xargs; }
    [[ $(pages 'Burada tam') == ?' '? && $(reported Burada) == "$(pages 'Burada tam')" ]]
    [ "$(reported Arada)" = "$(pages Arada)" ]
}

@test "a name links to its definition, and a namesake does not" {
    small '`tally -n`, `make tally` ve `./starter tally` komut; `tally x` ise bildirim.' '' '<<names.c>>=' \
        'typedef int tally;' 'struct level { int a; };' 'int keep(void) { return 1; }' '@' '' '<<names.c>>=' \
        'tally use(struct level *level) { int keep = level->a; return keep; }' '@'
    build
    linked=$(markup | sed 's/<div class="detail index.*//' | grep -oP 'class="name">\K(tally|level|keep)' | xargs)
    [ "$linked" = 'tally tally level' ]
}

@test "a multiplot's columns and a program's PANELs are panels, and no shape may be left out of them" {
    small "$(figure 'set multiplot layout 1, 2; unset key; unset tics; plot x; plot -x')"
    build
    has "$(markup)" 'data-panels="0 0 320 300,0;320 0 320 300,0"'
    small '::: figure f' 'Yazı.' '' 'alt: Betim' ':::'
    cells '
#include "draw.h"
FIGURE("f", 200, 50), PANEL(0, 0, 90, 50), PANEL(100, 0, 100, 50);
TEXT(120, 20, 12, 0, 0, "{{room.6}}"), DOT(50, 9, 2, 0);'
    build
    has "$(markup)" 'data-panels="0 0 90 50,0;100 0 100 50,12"' '<tspan data-panel="1">'
    edit 's/DOT(50/DOT(95/'
    stops "$(line_of 'DOT(95')" 'in no PANEL'
}

@test "a claim's evidence explains the signs that its test has, and no others" {
    small '[Artar.]{each=room holds="handshakes > prev(handshakes) and n <= max(n)"}'
    build
    has "$(cat "$HTML")" '<code>prev(x)</code>: x’in bir önceki' '<code>min(x), max(x), sum(x)</code>'
    lacks "$(cat "$HTML")" '<code>a ~ b</code>'
}

@test "a Turkish report is Turkish, and a sentence with a ✓ is not listed as untested" {
    small '{{room.3}} kişide [az]{holds="room.3.handshakes < 5"}, sonra [çok]{holds="room.6.handshakes > 5"} olur.' '' \
        'Salonda {{room.4}} kişi var.'
    run -0 build audit
    [ "${lines[-1]}" = PASSED ]
    has "$(cat "$DIR/build/audit.html")" '>GEÇTİ<' 'Doğrulanan savlar: 3 / 3'
    lacks "$(cat "$DIR/build/audit.html")" 'claims held'
    [ "$(grep -P '^untested' "$DIR/build/audit.tsv" | cut -f 3)" = 'Salonda 4 kişi var.' ]
}
