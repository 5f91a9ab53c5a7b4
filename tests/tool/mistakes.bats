#!/usr/bin/env bats
# Authors' mistakes, and files as they are really saved.
load ../helpers

@test "two shifts on a line of C are explained, and @<< works" {
    small
    edit 's/handshakes++;/handshakes += 1 << 1 >> 1;/'
    stops "$(line_of '1 << 1')" 'not defined' '@<<'
    edit 's/1 << 1/1 @<< 1/'
    build
    has "$(reading)" '1 &lt;&lt; 1 &gt;&gt; 1'
}

@test "@ in column one does not end a chunk in silence" {
    small
    edit 's/^int handshakes = 0;/&\n@ x/'
    stops "$(line_of '@ x')" 'write @@'
    small
    edit 's/^int handshakes = 0;/&\n@/'
    stops $(($(line_of 'int handshakes') + 1)) 'yet code follows'
}

@test "a misspelt, undefined or unused chunk stops the build" {
    refuses $'<<Tokalaşmalari say>>=\nhandshakes++;\n@' 'never used' '<<Tokalaşmaları say>>'
    refuses $'<<f.gp>>=\n@' 'never used'
    small
    edit 's/^        <<Tokalaşmaları say>>/<<Tokalaşmayı say>>/'
    stops "$(line_of Tokalaşmayı)" 'not defined' '<<Tokalaşmaları say>>'
}

@test "unclosed quoted code and << in prose are explained" {
    refuses 'Bu [[kod açık' '[[ is not closed'
    refuses 'Bu x<<k olur' 'write @<<'
    refuses ' <<Ad>>=' 'column one'
    prints 'Bu [[x<<k]] ve x@<<k, [[<<Tokalaşmaları say>>]]' 'x&lt;&lt;k ve x&lt;&lt;k, ⟨Tokalaşmaları say 1⟩'
}

@test "a compiler error names the lesson's line, after prose has moved it" {
    small
    build
    edit '2s/^/\nYeni satır.\n\n/; s/handshakes++;/handshake++;/'
    run ! build
    has "$output" "$NW:$(line_of 'handshake++'):" undeclared
}

@test "a tab in the code is kept" {
    small
    edit $'s/^int handshakes = 0;/&\\n_Static_assert(sizeof "\t" == 2, "tab");/'
    build
    grep -P 'sizeof</b> <i>&quot;\t&quot;' "$HTML"
}

@test "a file as people save it gives the same lesson" {
    small
    build
    cp "$HTML" "$BATS_TEST_TMPDIR/clean.html"
    for change in 's/$/\r/' '1s/^/\xef\xbb\xbf/' 's/$/  /' "s/’/'/g" 's/ş/s\xcc\xa7/g; s/ü/u\xcc\x88/g' \
        's/tokalaş/toka\xc2\xadlaş/'; do
        small
        edit "$change"
        build
        cmp "$HTML" "$BATS_TEST_TMPDIR/clean.html"
    done
    printf %s "$(cat tests/tool/small.nw)" >"$NW"
    build
    cmp "$HTML" "$BATS_TEST_TMPDIR/clean.html"
}

@test "a file that is not UTF-8 is refused with its line" {
    refuses $'Tokala\xfema' 'not UTF-8'
    iconv -t UTF-16 tests/tool/small.nw >"$NW"
    stops 1 'not UTF-8'
}

@test "a heading with İ has a plain anchor, and links to it work" {
    prints $'## İlk Işık\n\n{{section ilk-isik}}’de' 'Bölüm 2’de'
    has "$(cat "$HTML")" 'id="section-ilk-isik"' 'href="#section-ilk-isik"'
}

@test "markup in prose, a cell, a chunk name or a label stays text" {
    evil='<script>&$\"`touch ~/hit`'
    small 'Yazı <script>x</script> <b onclick="x"> & \\foo' '' '{{t.r.a}}' '' \
        '::: figure f' 'Yazı.' '' "alt: $evil" "l: $evil" ':::' \
        '<<f.gp>>=' 'unset tics; unset key; set title "{{label l}}"; plot x' '@'
    cells 'CELL("a", "<script>&$\\\"*x*");'
    edit 's/Tokalaşmaları say/<script> \& $x$ \\ "*a*"/'
    export XDG_CACHE_HOME=${XDG_CACHE_HOME:-$HOME/.cache}
    HOME=$DIR build all
    [ "$(grep -c '<script>' "$HTML")" = 2 ]
    [ ! -e "$DIR/hit" ]
    has "$(pdftotext "$PDF" -)" '<script>x</script> <b onclick=' '& \foo' '<script>&$\"*x*' \
        '<script> & $x$ \ "*a*"' "$evil"
    # Had the label reached the script, gnuplot would have run it.
    edit 's/{{label l}}/&`touch ~\/hit`/'
    HOME=$DIR build
    [ -e "$DIR/hit" ]
}

@test "links, notes and images that lead nowhere stop the build" {
    refuses '[bak](#yok)' 'leads nowhere'
    refuses '[bak](javascript:x)' 'leads nowhere'
    refuses '[bak]()' 'leads nowhere'
    refuses 'Bak.[^yok]' 'footnote has no text'
    refuses '[^yok]: Kimse çağırmıyor.' 'never called'
    refuses '![resim](yok.png)' 'there is no file'
}

@test "a pipe table keeps each value under its head, or is refused" {
    small '| a | b | c |' '|---|---|---|' '| $|n|$ || {{room.6}} |'
    build
    tr -d '\n' <"$HTML" | grep -cP '<td style="text-align: left;"></td><td style="text-align: left;"><a href="#cell.room.6.n"'
    small '| a |' '|---|' '| x | {{room.6}} |'
    stops $((ADDED + 2)) 'has 2 cells'
}

@test "a footnote may hold a list, but no further note" {
    small 'Bak.[^a]' '' '[^a]: Bak.[^b]' '' '[^b]: Yok.'
    stops $((ADDED + 2)) 'further note'
    prints $'Bak.[^a]\n\n[^a]: Not.\n\n    - madde' 'Not. madde'
}

@test "prose that a forgotten @ leaves in a script stops the build" {
    for prose in 'Bu paragraf kaybolur.' '## Sonraki'; do
        small "$(figure 'unset tics; unset key; plot x')" '<<f.js>>=' 'figure.title = "";' '' "$prose"
        stops "$(line_of "$prose")" 'inside <<f.js>>'
    done
    small "$(figure $'## a comment\nunset tics; unset key; plot x')" '<<f.js>>=' '/*' 'Bu bir yorum' '*/'
    build
}

@test "a reference to one of two headings of the same name is ambiguous" {
    prints $'## Sınır\n\n## Sinir' 'Sinir'
    refuses $'{{section sinir}}\n\n## Sınır\n\n## Sinir' ambiguous
    refuses $'[bak](#section-sinir)\n\n## Sınır\n\n## Sinir' ambiguous
}

# The lines that the last run complained of.
blamed() {
    grep -oP "^$NW:\K\d+" <<<"$output" | xargs
}

@test "one run reports every mistake, once each and in line order" {
    small '[bak](#yok)' '' '$\nosuch$ ve' '{{room.9}}' '' '::: tablo' ':::' 'Tam 7.' '' 'Bak.[^yok] [[açık' '' \
        '{{table yok}} 漢'
    run ! build -j4 all handout
    [ "$(blamed)" = "$(for at in 0 2 3 5 7 9 9 11 11; do echo $((ADDED + at)); done | xargs)" ]
}

@test "a stage that fails still reports the mistakes of the prose" {
    for change in 's/handshakes++;/<<yok>>/' 's/handshakes++;/handshakes++ +;/' 's/handshakes++;/ROW("?");/'; do
        small 'Tam 7.'
        edit "3s/^/8 /; $change"
        run ! build all
        [ "$(blamed)" = "3 $(($(line_of 'b < n') + 1)) $ADDED" ]
    done
    small '{{room.9}}' '' "$(figure 'plot "yok.tsv"')" 'Tam 7.'
    run ! build all
    [ "$(blamed)" = "$ADDED $(line_of '<<f.gp') $(line_of 'Tam 7')" ]
}

@test "an author's comment is not printed" {
    prints $'Açık <!-- gizli 7 --> yazı <!-- uzun\n\ngizli --> sürer `<!--`' 'Açık yazı sürer &lt;!--'
    refuses '<!-- açık' 'never closed'
}

@test "a wide table shrinks, and one that would run off the paper stops the build" {
    small '::: table t' 'Geniş.' '' {a,a,a,a,a,a}': Baş' ':::'
    cells 'CELL("a", 123456789012345);'
    build pdf
    [ "$(printed | grep -o 123.456.789.012.345 | wc -l)" = 6 ]
    edit 's/^a: Baş/&\n&/'
    run ! build pdf
    has "$output" "$NW:$ADDED: " 'runs off the paper'
}

@test "an axis is numbered in the document's language, and a default key gets one piece of advice" {
    small "$(figure 'plot [0:1] [0:2e7] sin(x), cos(x)')"
    stops $((ADDED + 5)) 'notitle'
    [ "$(grep -c 'script draws' <<<"$output")" = 1 ]
    edit 's/^plot/unset key; &/'
    build
    has "$(reading)" 0,2 10.000.000
}

@test "broken blocks are explained" {
    refuses '::: exercise' 'never closed'
    refuses ':::' 'closes no block'
    small
    edit '1s/.*/::: detail\n&\n:::/'
    stops 2 'one title'
    refuses '::: tablo room' 'opens no block'
    refuses $'::: table rom\nYazı.\n\nn: Baş\n:::' 'the nearest is room'
    refuses $'::: figure f\nYazı.\n:::' 'no alt text'
    refuses $'::: figure f\nYazı.\n\nalt: Betim\n:::' 'a script or an image'
    refuses $'<<f.gp>>=\nplot "yok.tsv"\n@\n::: figure f\nYazı.\n\nalt: Betim\n:::' 'gnuplot cannot draw'
}

@test "a handout with a dangling reference is refused" {
    small '{{section son}}' '' '::: appendix' '## Son' ':::'
    build
    run ! build handout
    has "$output" "$NW:$ADDED: " 'not in the handout'
}

@test "malformed records are explained" {
    for case in 'CELL("key", 1);|two cells' 'puts("hi");|no record' 'CELL("a", "x\ty");|no record' \
        'ROW("t"); CELL("other", 1);|differs from the first' 'ROW("../x");|cannot name'; do
        small
        cells "${case%|*}"
        run ! build
        has "$output" "$NW:" "${case#*|}"
    done
}
