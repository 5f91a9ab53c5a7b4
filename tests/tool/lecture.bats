#!/usr/bin/env bats
# What lecture notes hold beside their prose: boxes, algorithms, tables, plots, images and works.
load ../helpers

# both TEXT...: the page and the PDF each have it.
both() {
    has "$(reading)" "$@"
    has "$(printed)" "$@"
}

# front SETTING...: gives the small lesson front matter.
front() {
    printf '%s\n' --- "$@" --- | cat - "$NW" >"$NW.new"
    mv "$NW.new" "$NW"
}

# The first page of the PDF on which the text stands.
page_of() {
    pdftotext "${2:-$PDF}" - | sed 's/\xc2\xa0/ /g' | awk -v RS='\f' -v text="$1" 'index($0, text) { print NR; exit }'
}

@test "each kind of box has its word, and a proof's sign stands on its last line" {
    small
    for block in note tip warning 'corollary a' proposition remark; do
        printf '::: %s\nMetin.\n:::\n' "$block" >>"$NW"
    done
    printf '%s\n' '{{corollary a}}’e göre:' '::: proof' '$$a = b$$' ':::' '::: proof' '- Madde.' ':::' >>"$NW"
    build all audit
    both {Not,İpucu,Uyarı,'Sonuç 1','Önerme 1','Açıklama 1'}'. Metin.' 'Sonuç 1’e göre'
    has "$(markup)" '</math></span><span class="proved">∎' 'Madde.<span class="proved">∎</span></li>'
    [ "$(pdftotext -layout "$PDF" - | grep -cP '(𝑏|Madde\.) +\S?∎')" = 2 ]
}

@test "an algorithm has numbered lines, bold keywords and maths, and is translated" {
    small '::: algorithm say' 'Sayma.' '' 'for $i = 1$ to $n$ do' '    add x to a*b*c; i-- // yorum {#ekle}' \
        '        $i$ çift ise' 'return {{room.6}}' ':::' '' '{{algorithm say}}’de {{line ekle}}’ye bakın.'
    build all audit
    both 'Algoritma 1. Sayma.' 'add x to a*b*c; i-- // yorum' 'Algoritma 1’de Satır 2’ye bakın.'
    has "$(markup)" '<strong>for</strong>' '<strong>to</strong> <span class="inline">' '<strong>ise</strong>' \
        '<em>// yorum</em>' 'id="line-ekle" class="step" style="--depth: 1"' '--depth: 2' 'class="value"'
    build new-language L=en
    grep -F 'msgid "$i$ çift ise"' "$DIR/po/en.po"
    refuses $'::: algorithm a\nYazı.\n:::' 'has no lines'
}

@test "the first page has an institute, a logo and a checked abstract, and no stray value" {
    small
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>' >"$DIR/logo.svg"
    front 'subtitle: ~' 'institute: Kurum' 'logo: logo.svg' 'author: [{name: Yazar, corresponding: true}]' \
        'abstract: "En çok {{room.6.handshakes}} kez."'
    build all audit
    both 'Yazar Kurum Özet. En çok 15 kez.'
    lacks "$(reading)" '~' true
    has "$(markup)" 'data-file="logo.svg"'
    edit 's/{{room.6.handshakes}} kez."/16 kez."/'
    stops 6 '"16" is a typed number'
    edit 's/^institute/institut/; s/corresponding/famous/'
    stops 3 'has no "institut"' 'an author has no "famous"'
}

@test "heads span columns, and a typed table has a number and a caption" {
    small '::: table az from room' 'Ölçülen.' '' 'n: Oda :: kişi' 'handshakes: Oda :: el' ':::' \
        '::: table elle' 'Yazılan.' '' '| Ad | Süre :: az | Süre :: çok |' '|---|--:|--:|' '| a | {{room.6}} | c |' ':::' \
        '{{table elle}}’e bakın.'
    build all audit
    both 'Tablo 3. Yazılan.' 'Tablo 3’e bakın.'
    [ "$(markup | grep -oP 'colspan="2"[^>]*>\K\pL+' | xargs)" = 'Oda Süre' ]
    [ "$(printed | grep -oP 'Süre' | wc -l)" = 1 ]
    grep -P 'Tablo.3 › az' "$DIR/build/audit.tsv"
    refuses $'::: table a\nYazı.\n\n| a |\n| b |\n:::' 'a caption and one table'
}

@test "a plot computes with a value, and has powers of ten and maths in its labels" {
    small "$(figure 'set logscale y; set format y "10^{%L}"; set ytics (1, 100, 250); set yrange [1:1000]; unset xtics
        c = {{room.6.handshakes}} / {{room.6}}; set label sprintf("{{=%.1f}}", c) at 0, 10
        plot c title "{{label l}}"' 'l: eğri $n \log_2 n$, ${{room.5}}^k$')"
    build all audit
    both 10⁰ 10² 250 2,5
    has "$(markup)" 'font-style="italic">n</tspan>' 'dy="0.293em">2</tspan>' 'data-value="room.5"'
    lacks "$(printed)" '$' log_
    edit 's/n \\log_2 n/\\frac{a}{b}/'
    stops "$(line_of 'l: eğri')" 'write a/b'
    edit 's/c = {{room.6.handshakes}}/c = {{room.6.none}}/'
    stops "$(line_of 'c = {{')" room.6.none
}

@test "a table stays in its section, a short note has no contents, and a handout no empty appendix" {
    for paragraphs in 3 40; do
        small '## Önce' "$(printf 'Bu cümle sayfayı doldurur.\n\n%.0s' $(seq $paragraphs))" '::: table az from room' 'Yüzen.' '' \
            'n: Kişi' ':::' '## Sonra' 'Son.' '## Program' '::: detail' 'Ayrıntı.' ':::'
        build pdf handout
        [[ $(pdftotext -layout "$PDF" - | tr '\n' ' ') == *Önce*Yüzen*Sonra* ]]
        lacks "$(printed)" İçindekiler
        lacks "$(printed "$DIR/build/handout.tr.pdf")" '4 Program'
        has "$(printed)" '4 Program'
    done
    small '## Önce' "$(printf 'Bu cümle sayfayı doldurur.\n\n%.0s' {1..200})"
    build pdf
    [ "$(page_of İçindekiler)" = 1 ]
}

# svg INSIDE: the small lesson shows an image that holds this.
svg() {
    small 'Bakın: ![kutu](a.svg){width=50%}'
    echo "${2-}<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"120\" height=\"40\">$1</svg>" >"$DIR/a.svg"
}

@test "an SVG is the same in both documents, at the width that it is given" {
    svg '<rect width="120" height="40" style="fill: light-dark(&colour;, #000)"/><switch><foreignObject><b>Kuyruk</b></foreignObject>
        <text y="25" font-family="Helvetica">Kuyruk</text></switch>' '<!DOCTYPE svg [ <!ENTITY colour "#ff0000"> ]>'
    build all audit
    has "$(printed)" Kuyruk
    has "$(pdffonts "$PDF")" LiberationSans
    has "$(markup)" 'style="--share: 0.500"'
    lacks "$(markup | grep -oP 'svg\+xml;base64,\K[^"]*' | base64 -d)" foreignObject light-dark
    red=$(pdftoppm -r 72 "$PDF" | perl -0777 -ne 'my $most = 0; $most < length and $most = length for /(?:\xff\0\0)+/g; print $most / 3')
    ((red > 215 && red < 225))
}

@test "an SVG that would lose a part in the PDF is refused with a remedy" {
    while IFS='|' read -r inside remedy; do
        svg "$inside"
        run ! build all
        has "$output" "$NW:$ADDED: " "$remedy"
    done <<'CASES'
<foreignObject><b>Ad</b></foreignObject>|htmlLabels
<flowRoot/>|Convert to Text
<text y="20">&#38431;</text>|text to paths
<image href="other.png"/>|embed that
<rect style="--a: red; fill: var(--a)"/>|plain colours
CASES
    refuses '![kutu](a.svg){width=wide}' 'is no width'
}

@test "a warning of Typst's stops the build" {
    small
    build pdf
    mkdir "$BATS_TEST_TMPDIR/copy"
    cp -a Makefile style tools "$BATS_TEST_TMPDIR/copy"
    mkdir "$BATS_TEST_TMPDIR/copy/build"
    cp -a build/{tools,fonts} "$BATS_TEST_TMPDIR/copy/build"
    cd "$BATS_TEST_TMPDIR/copy"
    edit 's/^#let text-faces = (/&"No Such Face", /' style/typst/lesson.typ
    run ! build pdf
    has "$output" 'unknown font family'
}

@test "exported works print their maths, scripts and italics, and their DOI links work" {
    small '[@a; @b]'
    front 'bibliography: works.bib'
    cat >"$DIR/works.bib" <<'BIB'
@article{a, author={Example, A.}, journal={J}, year=2001, doi={https://doi.org/10.1000/182\_5},
  title={On 10\textsuperscript{6} {\textless}i{\textgreater}boards{\textless}/i{\textgreater} of CO<sub>2</sub> in $O(n \log n)$}}
@article{b, author={Sample, B.}, journal={J}, year=2002, title={The $$\backslash$ell\_p $ norm in $\{$GPU$\}$ time}}
BIB
    build all audit
    has "$(markup)" '10<sup>6</sup> <em>boards</em>' 'CO<sub>2</sub>' '>log</mi>' '<msub><mi>ℓ</mi><mi>p</mi>' 'GPU time' \
        'href="https://doi.org/10.1000/182_5"'
    lacks "$(printed)" '\log' '<i>' backslash
    edit 's/norm/\\strange{norm}/' "$DIR/works.bib"
    run ! build
    has "$output" '\strange{norm}, which is not known'
}

@test "Turkish works are sorted and capitalised as Turkish, and csl names a style" {
    small '[@a; @b]' '<<works.bib>>=' \
        '@@incollection{b, author={İdil, B.}, title={Işık}, booktitle={Derleme}, publisher={Örnek}, year=2002}' \
        '@@book{a, author={Ilgın, A.}, title={Ağaçlar}, year=2001}' '@'
    front 'bibliography: works.bib'
    build all
    both 'Ilgın, A. 2001. Ağaçlar. İdil, B. 2002. “Işık”. İçinde Derleme'
    edit 's/^bibliography.*/csl: numbers.csl/'
    stops 2 'is no citation style'
    cat >"$DIR/numbers.csl" <<'CSL'
<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0">
<citation><layout prefix="[" suffix="]" delimiter=", "><text variable="citation-number"/></layout></citation>
<bibliography second-field-align="flush"><layout><text variable="citation-number" suffix="."/><text variable="title"/></layout></bibliography>
</style>
CSL
    build all audit
    both '[1, 2]' '1. Ağaçlar' '2. Işık'
    edit 's/in-text/note/' "$DIR/numbers.csl"
    stops 2 'cites in footnotes'
}

@test "a new word of the page does not borrow the translation of a heading that is spelt the same" {
    small '## Özet' 'Metin.'
    front 'abstract: Kısa.'
    mkdir "$DIR/po"
    printf '%s\n' 'msgid ""' 'msgstr "Content-Type: text/plain; charset=UTF-8\n"' '' '#. heading' 'msgid "Özet"' 'msgstr "Summary"' >"$DIR/po/en.po"
    build "$DIR/build/starter.en.draft.html"
    has "$(reading "$DIR/build/starter.en.draft.html")" Abstract. '2 Summary'
    build update-po
    has "$(msgattrib --only-fuzzy "$DIR/po/en.po")" 'own words: abstract'
}
