#!/usr/bin/env bats
# Formulas: both documents are written from pandoc's MathML.
load ../helpers

@test "what lecturers type is set in both documents" {
    small '$\frac{a}{b} \sqrt{x} \binom{n}{k} \mathcal{O} \operatorname{der}(v)$' '$$' '\sum_{k=a}^{n} k' '+ b' '- c' '$$' \
        '$$\begin{cases} a & \text{$n$ çift ise} \\ b & \text{değilse} \end{cases}$$' '' \
        '$$\begin{aligned} a &= b \\ &= c \end{aligned} \begin{pmatrix} a & b \\ c & d \end{pmatrix}$$'
    build all audit
    has "$(markup)" '<mfrac>' '<msqrt>' 'linethickness="0"' 𝒪 '>der<' '<munderover>' '<mtable' 'display="block"'
    lacks "$(markup)" '<ul>' '$' "\\"
    has "$(printed)" ∑ √ 'çift ise' değilse der
    lacks "$(printed)" '$' "\\"
    has "$(qpdf --qdf --object-streams=disable "$PDF" - | tr -d '\0')" '/S /Formula' 'frac{a}{b}'
}

@test "the maths font is embedded only where there is a formula" {
    small
    build
    grep -c Pagella "$HTML"
    edit 's/\$//g'
    build
    run -1 grep -c Pagella "$HTML"
}

@test "a value in a formula is printed, traced and audited" {
    small '$$\frac{{{t.r.a}}}{{{t.r.b}}} \mathbf{{{t.r.a}}} \text{tam {{t.r.a}} kez} \binom{{t.r.a}}{{t.r.b}}$$'
    cells 'CELL("a", 55987); CELL("b", 1.5);'
    build all audit
    [ "$(printed | grep -o 55.987 | wc -l)" = 4 ]
    [ "$(grep -cP "^run\t55.987\t.*\tstarter.nw:$ADDED\tt.r.a\t" "$DIR/build/audit.tsv")" = 4 ]
    edit 's|>1,50</span></mn>|>1,60</span></mn>|' "$HTML"
    run ! build audit
    has "$output" 'shows "1,60" where the run gives "1,50"'
}

@test "a tag is printed, in the margin or on its row" {
    small '$$a = b \tag{A}$$' '' '$$\begin{aligned} a &= b \tag{B} \\ &= c \tag*{son} \end{aligned}$$' '' '$$c \tag{{=1}}$$'
    build all
    for text in "$(reading)" "$(printed)"; do
        has "$text" '(A)' '(B)' son '(1)'
    done
}

@test "two values in a formula are never read as one, nor a negative one as positive" {
    small '$({{room.3}},{{room.5}})$ ${{t.r.a}}^{{=2}}$'
    cells 'CELL("a", -3);'
    build all
    has "$(printed)" '(3, 5)' '(−3)'
    has "$(markup)" '>,</mo><mspace'
    refuses '${{room.3}} {{room.5}}$' 'run together'
    refuses '${{room.3}}.{{room.5}}$' 'run together'
}

@test "dollar signs stay, or the build asks for a backslash" {
    refuses '{{room.3}}$–{{room.5}}$ arası' 'write \$'
    refuses '**${{room.3}}** ve **${{room.5}}**' 'write \$'
    prints '{{room.3}}\$–{{room.5}}\$, {{room.3}} $ ya da {{room.4}} $, {{room.3}}$\times${{room.5}}' '3$–5$, 3 $ ya da 4 $, 3×5'
}

@test "a formula that cannot be set stops the build with its line" {
    refuses '$\nosuch$' 'cannot be set' '\nosuch is not known' '\newcommand{\nosuch}'
    refuses '$x^$' 'cannot be set'
    refuses '$a % b$' 'write \%'
    refuses '$$ a + b' 'never closed'
    refuses '\begin{align} a \end{align}' 'between lines of $$'
}

# What Typst was given for the lesson's text.
set_as() {
    sed '1,/^#front/d' "$DIR/build/work/starter/last.typ"
}

@test "cells stay apart, and rules, sides and fences stay, in both documents" {
    small '$$\left( \begin{array}{r|l} \hline {{room.5}} & {{room.5.handshakes}} \\ c & d \\ \end{array} \right)' \
        '\begin{vmatrix} a \end{vmatrix} \begin{Vmatrix} a \end{Vmatrix} {n \brace k} {a \over b}$$'
    build all audit
    has "$(markup)" '<mtd class="r rule-above"' '<mtd class="l rule-left"' '>|</mo><mtable' '>‖</mo><mtable' \
        '>{</mo><mfrac linethickness="0">' '<mfrac><mi>a</mi>'
    [ "$(markup | grep -o '<mtr>' | wc -l)" = 4 ]
    has "$(set_as)" 'cells(0.3em, (0,), (1,),' 'cell("r"' 'fenced("‖", "‖"' 'fenced("{", "}", barless(' 'math.frac('
    lacks "$(printed)" 510
}

@test "limits, sizes, classes, accents and alphabets are LaTeX's" {
    small '$\sum_a \displaystyle\sum_b \int\limits_c$ $$\max_d \frac{\sum_e}{x} \sum\nolimits_f$$' '' \
        '$p \not\mid {\rm lcm}\,\mathbf{v} \mathbin{R} \cancel{n} \overrightarrow{uv} \textsc{Sort} \dbinom{p}{a} \color{red} y$'
    build all
    [ "$(markup | grep -oP '<(msub|munder)>' | tr -d '\n')" = '<msub><munder><munder><munder><msub><msub>' ]
    has "$(markup)" ∤ 𝐯 '<mspace width="0.222em"/><mi>R</mi>' 'class="struck up"' \
        'class="over arrow rightwards"' 'class="smallcaps"' 'class="red"'
    has "$(set_as)" 'math.cancel(' 'smallcaps[' 'math.class("binary", sign("R"))' colours.red
}

@test "what is not known is refused by name, with a spelling that works" {
    refuses '$$\begin{array}{cc} \multicolumn{a}{c}{b} \end{array}$$' '\multicolumn is not known' 'one cell'
    refuses '$$\begin{tikzcd} a \end{tikzcd}$$' '\begin{tikzcd} is not known' 'as an image'
    refuses '$x \eqref{a}$' '{{equation NAME}}'
    refuses '$\color{mauve} x$' 'has no mauve' 'red, blue'
    refuses '$a \hline b$' 'out of place'
}

@test "an element or an attribute that the mapping does not know stops the build" {
    small '$z^z$'
    build
    cp "$DIR/build/work/starter/tr.html.pandoc" "$BATS_TEST_TMPDIR/cache"
    for change in 's/msup>/mmultiscripts>/g' 's/<mi>z/<mi dir="rtl">z/'; do
        sed "$change" "$BATS_TEST_TMPDIR/cache" >"$DIR/build/work/starter/tr.html.pandoc"
        echo >>"$NW"
        rm -f "$HTML"
        stops "$ADDED" 'which is not known here'
    done
}

@test "a macro holds for the whole lesson, and its numbers are checked where it is used" {
    small '$\pair{\R}{\bar\R} \rank A$' '' '$$\newcommand{\R}{\mathbb{R}} \DeclareMathOperator*{\rank}{rank}$$' '' \
        '$\def\own{p} \own$ $\def\own{q} \own$ $\best$'
    sed -i '1i ---\nmacros: |\n  % pairs\n  \\newcommand{\\pair}[2]{\\langle #1, #2 \\rangle}\n  \\newcommand{\\best}{{room.6.handshakes}}\n  \\newcommand{\\Q}{92}\n---' "$NW"
    build all audit
    has "$(reading)" '⟨ℝ,ℝ¯⟩rankA' 'p q 15'
    printf '\n$x = \\Q$\n' >>"$NW"
    stops "$(wc -l <"$NW")" '"92" is a typed number'
    refuses '$\newcommand{\a}{\a\a} \a$' 'without end'
    refuses '$\newcommand{a}{b}$' 'defines no command'
}

@test "LaTeX and other Markdowns in prose are refused with our spelling, and a path is not" {
    small 'H~x~O, x^y^, ~~eski~~, \(x\), \[ x^n \], \ref{a}, \cite{a}, \textbf{a}.' '' '\newpage' '' '- [ ] iş' '' \
        '> [!WARNING]' '' ': Yazı' '' 'Terim' ':   Tanım'
    stops "$ADDED" '$H_2O$' '$x^y$' '~~eski~~' '$x + y$' '$$x + y$$' '{{equation NAME}}' '[@key]' '**bold**' \
        'lays the pages out' 'plain item' '::: warning' '::: table NAME' '::: definition'
    prints 'C:\Users\ders, \[a\], \\ref, ~a ve `\ref{a}`' 'C:\Users\ders, [a], \ref, ~a ve \ref{a}'
    prints $'| a |\n|---|\n| `p \\|\\| q` |' 'p || q'
}

@test "a heading has a plain form in the bookmarks and in the page's title" {
    small '## Birleştirme $\frac{n}{k} \log_2 n$[^a]' '' '[^a]: Dipnot.'
    edit '1s/.*/# Sıralama $\\Theta(n^2)$/'
    build all
    grep -F '<title>Sıralama Θ(n²)</title>' "$HTML"
    has "$(qpdf --json --json-key=outlines "$PDF")" '"2 Birleştirme n/k log₂ n"'
    has "$(printed)" Dipnot.
}
