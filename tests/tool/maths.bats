#!/usr/bin/env bats
# Formulas: MathML on the screen, and Typst's own in the PDF.
load ../helpers

@test "what lecturers type is set in both documents" {
    small '$\frac{a}{b} \sqrt{x} \binom{n}{k} \mathcal{O} \operatorname{der}(v)$' '$$' '\sum_{k=a}^{n} k' '+ b' '- c' '$$' \
        '$$\begin{cases} a & \text{$n$ çift ise} \\ b & \text{değilse} \end{cases}$$' '' \
        '$$\begin{aligned} a &= b \\ &= c \end{aligned} \begin{pmatrix} a & b \\ c & d \end{pmatrix}$$'
    build all audit
    has "$(markup)" '<mfrac>' '<msqrt>' 'linethickness="0"' 𝒪 '>der<' '<munderover>' '<mtable>' 'display="block"'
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
    has "$(markup)" '<mo>,</mo><mspace'
    refuses '${{room.3}} {{room.5}}$' 'run together'
    refuses '${{room.3}}.{{room.5}}$' 'run together'
}

@test "dollar signs stay, or the build asks for a backslash" {
    refuses '{{room.3}}$–{{room.5}}$ arası' 'write \$'
    refuses '**${{room.3}}** ve **${{room.5}}**' 'write \$'
    prints '{{room.3}}\$–{{room.5}}\$, {{room.3}} $ ya da {{room.4}} $, {{room.3}}$\times${{room.5}}' '3$–5$, 3 $ ya da 4 $, 3×5'
}

@test "a formula that cannot be set stops the build with its line" {
    refuses '$\nosuch$' 'cannot be set' '\nosuch'
    refuses '$x^$' 'cannot be set'
    refuses '$a % b$' 'write \%'
    refuses '$$ a + b' 'never closed'
    refuses '\begin{align} a \end{align}' 'between lines of $$'
}
