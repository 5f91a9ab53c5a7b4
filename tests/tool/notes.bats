#!/usr/bin/env bats
# What lecture notes are made of: front matter, citations, theorems, runs, images and further files.
load ../helpers

# front LINE...: puts front matter before the lesson.
front() {
    printf '%s\n' --- "$@" --- | cat - "$NW" >"$NW.new"
    mv "$NW.new" "$NW"
    ADDED=$((ADDED + $# + 2))
}

# page LINE...: a lesson of these lines alone.
page() {
    small
    printf '%s\n' "$@" >"$NW"
}

@test "constants, names, links and program text need no mark, and the audit lists them" {
    small '$O(n^2)$ $\frac{n(n+1)}{2}$ $\sum_{k=0}^{n} 2k$ $n^2 \equiv 0 \pmod 2$ $k = 1, \dots, n$' \
        '$f(x, 2) = \begin{cases} 1 & n = 0 \\ 2n & n > 0 \end{cases}$ KP30, UTF-8, `x2`,' \
        '[RFC 3629](https://example.org/3629) <https://example.org/A170>' '```python' 'print(93)' '```'
    build all audit
    has "$(grep ^unchecked "$DIR/build/audit.tsv" | cut -f 2)" 'KP30; UTF-8; x2' 3629 A170 93
}

@test "a whole formula, a whole side and typed output are still refused" {
    for source in '$92$' '$Q = 92$' '$92 = Q(n)$' '$Q \approx 92\,\mathrm{ms}$' '$Q = 92, n = k$' '$\boxed{Q = 92}$' \
        '$Q = \frac{92}{2}$' '$(Q \le 92)$' '$Q = 92 \text{ ve } n$' '$n \text{ için 92}$' '$Q(8) = \mathbf{92}.$' \
        '$$\begin{aligned} Q &= a \\ &= 92 \end{aligned}$$'; do
        refuses "$source" '"92" is a typed number'
    done
    for fence in $'```text\n92' $'```çıktı\n92' $'```sh\n$ ./say\n92'; do
        small "$fence" '```'
        run ! build
        has "$output" '"92" is a typed number' '::: run'
    done
    refuses '$2{{room.3}}$' 'run together'
    refuses '[$n/3$ az.]{holds="room.5 < 9"}' 'takes no part'
}

@test "one mark serves a phrase or a block, and a suggestion is plausible" {
    small '[*18.* yüzyılda 8×8, $n = 8$]{given}' '' '::: given' '- 4 köşe[^n]' '' '[^n]: beş' ':::' '' \
        '<<x.h>>=' '/* {{=93}} */' '@'
    build all audit
    has "$(reading)" '18. yüzyılda 8×8' '/* 93 */'
    has "$(grep ^exempt "$DIR/build/audit.tsv" | cut -f 2 | xargs)" '18 8 8 8 4 93' beş
    refuses '[Tam [7 kişi]{given}.]{holds="room.3 > 0"}' 'takes no part'
    refuses '15. yüzyılda 6 kişi' '"15"' '"6"'
    lacks "$output" '{{room'
}

@test "front matter is printed, however it was saved, and its mistakes have lines" {
    small
    front 'title: Tokalaşmalar' 'author:' '  - name: Ders 212' '  - Asistan' 'date: 2027-01-02' 'format: html' 'lang: "tr"'
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' "$NW"
    build all audit
    has "$(reading) $(printed)" 'Tokalaşmalar Ders 212 Asistan 2 Ocak 2027'
    for case in 'autor: A@use title, subtitle, author' 'title: A: B@is not YAML' 'date: today@no fixed day' \
        'lang: xx@no language code' 'title: [a]@plain text'; do
        small
        front 'subtitle: Alt' "${case%@*}"
        stops 3 "${case#*@}"
    done
}

@test "citations go through citeproc, in both documents" {
    small 'Bak [@a, s. 447; @b] ve @a, a@b.org.' '' '## Son' '' '::: references' ':::' '' 'Bitti.'
    front 'bibliography: my works.bib'
    printf '\xef\xbb\xbf@book{%s, author={%s}, title={<i>#x $y$}, year={%s}}\r\n' a 'Öz, A.' 1967 b 'Su, B.' 1823 \
        >"$DIR/my works.bib"
    build all handout audit
    for text in "$(reading)" "$(printed)"; do
        has "$text" 'Bak (Öz 1967, 447; Su 1823) ve Öz (1967), a@b.org.' 'Son Öz, A. 1967.' '#x ' '. Bitti.'
    done
    edit 's/1967/1968/' "$DIR/my works.bib"
    touch -d 2001-01-01 "$DIR/my works.bib"
    build
    has "$(reading)" 'Öz (1968)'
    edit 's/; @b/; @c/'
    stops "$ADDED" 'has no @c'
    echo '@book{c,' >>"$DIR/my works.bib"
    run ! build
    has "$output" 'my works.bib:4: '
    refuses 'Bak [@a].' 'nothing to cite from'
}

@test "theorems and equations are numbered and referred to, and exercises have parts" {
    small '{{theorem b}}’ye, {{equation e}}’den, {{lemma l}}.' '::: theorem' 'Bir.' ':::' '::: theorem b' 'İki.' \
        '::: equation e' '$$x = y$$' ':::' ':::' '::: lemma l' 'L.' ':::' '::: proof' 'Açık.' ':::' \
        '::: exercise' 'Soru:' 'a) İlk' '(b) Sonra' ':::' '' 'a) düz yazı'
    build all audit
    has "$(reading)" 'Teorem 2’ye, Denklem 1’den, Önsav 1.' 'Teorem 2. İki.' '(1)' 'Kanıt. Açık.∎' 'a) düz yazı'
    has "$(markup)" '<ol type="a"><li>İlk</li><li>Sonra</li></ol>'
    has "$(printed)" 'Teorem 2. İki.' '(1)' 'a) İlk b) Sonra' ∎
    refuses $'::: equation\nyazı\n:::' 'one formula'
}

@test "Quarto's spellings get ours" {
    while IFS=% read -r source ours; do
        refuses "$(printf %b "$source")" "$ours"
    done <<'END'
::: {#thm-x .theorem}\n:::%::: theorem x
$$x$$ {#eq-y}%::: equation y
Bak [@eq-y].%{{equation y}}
## Ad {#sec-ad}%{{section
::: {.callout-note}\n:::%write ::: note
```{r}\nx\n```%::: run
Tam `{r} x` kez%CELL
END
}

@test "::: run shows what the program prints, as text, and runs no shell" {
    page '# Ad' '::: run a "b <i>" '"'\$HOME;'" '' '::: exercise' '::: run' ':::' ':::' '<<a.c>>=' '#include <stdio.h>' \
        'int main(int n, char **word) { while (*word) puts(*word++); puts("*93* {{x}}"); return n > 4; }' '@'
    build all audit
    has "$(reading)" './starter a b &lt;i&gt; $HOME; *93* {{x}}' '$ ./starter ./starter *93*'
    has "$(printed)" 'b <i> $HOME; *93* {{x}}'
    edit 's/93/94/'
    build
    has "$(reading)" '*94*'
    edit 's/run a/run a b/'
    stops 2 'this run failed'
    edit 's/run a b.*/run a | wc/'
    stops 2 'no shell runs'
    edit 's/run a.*/run/; s/\*word++/*word/'
    stops 2 'over 64 KiB'
}

@test "images are embedded, followed by content, and listed as unchecked" {
    small '![Bir "kare" {{room.3}}](<a b.svg>)' '' '::: figure f' 'Yazı.' '' 'image: p.png' 'alt: Betim' ':::'
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>' >"$DIR/a b.svg"
    cp docs/pages.png "$DIR/p.png"
    build all audit
    has "$(markup)" 'alt="Bir “kare” 3"' 'src="data:image/svg+xml;base64,' 'src="data:image/png;base64,iVBOR'
    pdfimages -list "$PDF" | grep image
    grep -P '^unchecked\tp.png\tBetim\t' "$DIR/build/audit.tsv"
    edit 's/9/8/g' "$DIR/a b.svg"
    has "$(build)" weave
    echo text >"$DIR/p.png"
    stops $((ADDED + 5)) 'is no PNG'
    truncate -s 9M "$DIR/p.png"
    stops $((ADDED + 5)) 'over 8 MiB'
    refuses '![](p.png)' 'no alt text'
    refuses '![Bir](https://example.org/p.png)' 'there is no file'
}

@test "further files of C are compiled, traced, blamed and offered" {
    small '{{t.r.a}} oldu' '<<more.h>>=' 'void more(void);' '@' '<<other.c>>=' 'int main(void) { return 0; }' '@' \
        '<<more.c>>=' '#include "record.h"' '#include "more.h"' 'void more(void)' '{ volatile int a = 41; CELL("a", a + 1); }' '@'
    cells 'more();'
    edit '0,/^#include "record.h"/s//&\n#include "more.h"/'
    build all audit
    grep -P '^run\t42\t.*more.c\t' "$DIR/build/audit.tsv"
    has "$(cat "$HTML")" 'download="more.h"' 'starter.c more.c -lm -o starter'
    edit 's/a = 41/a = 2147483647/'
    stops "$(line_of volatile)" 'behaviour is undefined'
    edit 's/return 0; }/return x; }/'
    stops "$(line_of 'return x')" undeclared
}

@test "a page needs no program, and a lesson may be in any language" {
    page --- 'title: Plan' 'lang: en' --- 'It depends on one or two things.'
    build all handout audit
    lacks "$(cat "$DIR/build/starter.en.html")" download= 'id="evidence"' 'id="hide-code"'
    program 'There are seven hundred solutions.' 'int main(void) { START; }'
    stops 5 '"seven hundred" is a typed number'
    page --- 'title: Plan' 'lang: fr' 'words:' '  skip: Au texte' --- 'Bonjour.'
    stops 1 'translate `contents: Contents`'
    lacks "$output" skip theorem
}

@test "an English lesson has English words and numbers, and Turkish can be its translation" {
    page --- 'title: Plan' 'lang: en' 'date: 2027-01-02' --- '::: theorem a' 'See {{t.1.v}} and {{theorem a}} [in 1823]{given}.' ':::' \
        '<<a.c>>=' '#include "record.h"' 'int main(void) { ROW("t"); CELL("k", 1); CELL("v", 12345.5); }' '@'
    build all new-language L=tr
    has "$(reading "$DIR/build/starter.en.html")" 'January 2, 2027' 'Theorem 1. See 12,345.50'
    edit '/^msgid "Plan"/{n; s/""/"Plan"/}; /^msgid "See/{n; s/""/"[1823’te]{given} {{theorem a}}’ye ve {{t.1.v}}’ye bak."/}' "$DIR/po/tr.po"
    build translations audit
    has "$(reading)" '2 Ocak 2027' '1823’te Teorem 1’e ve 12.345,50’ye bak.'
    ls "$DIR"/build/audit{,.tr}.html
    edit 's/1823’te/1832’de/' "$DIR/po/tr.po"
    run ! build translations
    has "$output" 'adds the number 1832'
}

@test "the program draws a figure, whose text is checked, and which leads to its code" {
    small '::: figure f' 'Yazı.' '' 'alt: Betim' 'l: <Etiket>' ':::'
    cells 'FIGURE("f", 200, 50); BOX(0, 0, 9, 9, 0xff0000); BOX(9, 9, 9, 9, 0xff0000); LINE(0, 0, 9, 9, 0, 1); DOT(5, 5, 2, 0);
TEXT(50, 20, 13, 0, 0, "{{label l}}"); TEXT(150, 20, 13, 1, 0, "{{room.%d.handshakes}}", 6);'
    edit 's/^#include "record.h"/&\n#include "draw.h"/'
    build all audit
    has "$(markup)" '<path fill="#ff0000" d="M0 0h9v9h-9zM9 9h9v9h-9z"/>' '&lt;Etiket&gt;' 'class="count data">⟨3⟩'
    has "$(printed)" '<Etiket>'
    grep -P '^run\t15\tfigure-f' "$DIR/build/audit.tsv"
    cp "$NW" "$BATS_TEST_TMPDIR/good"
    for case in 's/{{room.%d.handshakes}}/%d/@TEXT(50@draws "6"' 's/DOT(5,/DOT(1e9,/@FIGURE(@check its numbers' \
        's/FIGURE("f"/FIGURE("g"/@FIGURE(@never used'; do
        IFS=@ read -r change at message <<<"$case"
        cp "$BATS_TEST_TMPDIR/good" "$NW"
        edit "$change"
        stops "$(line_of "$at")" "$message"
    done
}

@test "folded code is printed, online code is not, and a bibliography may be a chunk" {
    small '::: folded' 'Katlı [@a].' ':::' '::: online' 'Ekranda.' '<<Uzak>>=' 'int far = 0; (void)far;' '@' ':::' \
        '<<w.bib>>=' '@book{a, author={Su, B.}, title={T}, year={1823}}' '@'
    edit 's/^        ROW("room");/        <<Uzak>>\n&/'
    build all
    has "$(markup)" '<details class="folded"><summary>İlgili kod</summary><p>Katlı' Ekranda
    has "$(printed)" 'Katlı (Su 1823).' '⟨Uzak 3⟩'
    lacks "$(printed)" Ekranda far
}

@test "the downloads compile where they are saved, though a comment speaks of main()" {
    small '<<more.c>>=' '#include "data.h"' 'int more(void) { return DATUM; } /* for main() */' '@' \
        '<<Tokalaşmaları say>>=' 'int more(void);' 'handshakes += more();' '@'
    echo '#include "datum.h"' >"$DIR/data.h"
    echo 'enum { DATUM };' >"$DIR/datum.h"
    build
    echo '/* A note. */' >>"$DIR/datum.h"
    build html audit
    cd "$(mktemp -dp "$BATS_TEST_TMPDIR")"
    grep -oP 'base64,\K[^"]*" download="[^"]*' "$HTML" | while IFS='"' read -r code _ name; do
        base64 -d <<<"$code" >"$name"
    done
    cc starter.c more.c
    grep -F 'A note' datum.h
}

@test "a no-break space between the names of a bibliography joins no two authors" {
    small 'Bak [@a].'
    front 'bibliography: w.bib'
    printf '@book{a, author={Öz, A.\xc2\xa0and\xc2\xa0Su, B.}, title={T}, year={1967}}\n' >"$DIR/w.bib"
    build
    has "$(reading)" '(Öz ve Su 1967)'
}
