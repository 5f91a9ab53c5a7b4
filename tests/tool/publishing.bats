#!/usr/bin/env bats
# A site holds what its authors showed, and nothing else.
load ../helpers

setup() {
    COURSE=$BATS_TEST_TMPDIR/course SITE=$BATS_TEST_TMPDIR/site
    mkdir -p "$COURSE"
}

publish() {
    tools/scripts/site.sh "$COURSE" "$SITE"
}

# lesson NAME SETTING...: a lesson without a program.
lesson() {
    mkdir -p "$COURSE/$1"
    printf '%s\n' --- "title: Ders $1" "${@:2}" --- "Metin $1." >"$COURSE/$1/$1.nw"
}

# All that a reader can get out of these files: their bytes, their PDFs' text and what they embed.
everything() {
    find "$@" -type f | while IFS= read -r file; do
        case $file in
        *.pdf) printed "$file" ;;
        *.docx | *.epub) unzip -p "$file" '*.xml' '*.xhtml' '*.svg' 2>/dev/null ;;
        *) perl -MMIME::Base64 -pe 's/data:(?:text|image)[^,"]*base64,([^"]*)/decode_base64 $1/ge; s/base64,[^"]*//g' "$file" ;;
        esac
    done | tr -d '\0.,'
}

# Each GIZLI, and each number of six digits that starts with 9, belongs to an answer alone.
homework() {
    mkdir -p "$COURSE/odev/po"
    use_lesson "$COURSE/odev/odev.nw"
    echo '@book{k, author={GIZLIyazar, A.}, title={GIZLIkitap}, year={1967}}' >"$DIR/w.bib"
    echo GIZLIdosya >"$DIR/ek.txt"
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>GIZLIresim</desc></svg>' >"$DIR/r.svg"
    cat >"$NW" <<END
---
title: Ödev
bibliography: w.bib
answers: $1
---
Küçük girdide sonuç {{t.a.v}}. [Sonuç artar.]{each=t holds="v > prev(v)"} [Hepsi artı.]{claim=arti}
[Yardımcı da doğru.]{claim=yardimci} Fark {{t.c.v - t.b.v}}.

::: exercise
Büyük girdide kaç?

::: answer
GIZLImetin {{t.b.v}}.[^n] [@k] [Ek](ek.txt) ![GIZLIalt](r.svg)
[Öteki {{t.a.w}}.]{holds="t.a.w == 955511"} [GIZLIsav]{claim=GIZLIad}

::: figure f
GIZLIyazı.

alt: GIZLIbetim
:::

<<f.gp>>=
unset tics; plot "u.tsv" using 1:2 notitle # GIZLIbetik
@

<<çözüm>>=
static int answer(int n)
{
    int GIZLIkod = n;
    <<GIZLI parça>>
    return 1000 * GIZLIkod + 7;
}
@

<<GIZLI parça>>=
CLAIM("yardimci", GIZLIkod > 0, GIZLIkod + 966600);
CLAIM("GIZLIad", GIZLIkod < 5000, n);
@
:::
:::

[^n]: GIZLInot.

::: slide Ödev
::: show exercise 1
::: show figure f
::: show chunk çözüm
:::

<<*>>=
#include "record.h"
<<çözüm>>
int main(void)
{
    for (int i = 0; i < 3; i++) {
        int v = answer(i ? 910 + i : 4);
        ROW("t"); CELL("key", i == 0 ? "a" : i == 1 ? "b" : "c"); CELL("v", v); CELL("w", v + 3 * 317168);
        CLAIM("arti", v > 0, i, v);
        ROW("u"); CELL("x", i); CELL("y", 3 * 311111 + i);
    }
}
@
END
    make LESSON="$NW" new-language L=en
    msgen "$DIR/po/en.po" -o "$DIR/po/en.po"
}

SECRETS=(GIZLI{metin,not,yazar,kitap,dosya,resim,alt,sav,ad,yazı,betim,betik,kod} 'GIZLI parça' 911007 955511 966604 933333)

@test "no published byte holds a withheld answer, also after a first publication with the answers" {
    homework shown
    echo 'formats: [docx, epub]' >"$COURSE/course.yaml"
    publish
    has "$(everything "$SITE")" "${SECRETS[@]}"
    edit 's/answers: shown/answers: withheld/'
    publish
    lacks "$(everything "$SITE")" GIZLI "${SECRETS[@]}"
    has "$(everything "$SITE/odev/odev.tr.html")" 4007 '/* çözüm: okura bırakıldı */' 'soru işareti'
    has "$(printed "$SITE/odev/handout.tr.pdf") " '⟨çözüm: okura bırakıldı⟩'
    has "$(cat "$SITE/odev/audit.en.html")" 'href="odev.en.html#' '"PASSED"'
    ls "$SITE"/odev/{slides.{tr,en}.{html,pdf},odev.{tr,en}.{docx,epub}}
    has "$(reading)" GIZLImetin
    echo '[Kaynak](odev.nw)' >>"$NW"
    rm -r "$DIR/po" "$DIR"/build/*.en.*
    run ! publish
    has "$output" "$NW:$(line_of Kaynak): the link to odev.nw would publish withheld answers"
}

@test "make student builds that edition of any lesson, and it is audited" {
    homework shown
    run -0 build all student audit
    has "$output" 'odev.tr.student.html: 2 numbers from the run'
    lacks "$(everything "$DIR"/build/*.student.*)" "${SECRETS[@]}"
    edit 's/>4007</>4008</' "$DIR/build/odev.tr.student.html"
    run ! build audit
    has "$output" 'odev.tr.student.html shows "4008"'
    edit 's/^Büyük girdide/{{figure f}} için/'
    run ! build student
    has "$output" "is not in the student's edition"
}

@test "a script that would be given an answer's cell stops the student's edition" {
    small '::: exercise' 'Kaç?' '::: answer' '{{t.r.x}}' ':::' ':::' "$(figure 'plot x')" '<<f.js>>=' 'rows("t");' @
    cells 'CELL("x", 4711);'
    build
    run ! build student
    has "$output" 'is given the table t whole'
}

@test "a page embeds the columns that it uses, and a table whole only for a script" {
    small 'Değer {{t.r.a}}. [Artı.]{holds="t.r.b > 0"} <!-- {{t.r.c}} -->'
    cells 'CELL("a", 71 * 1009); CELL("b", 72 * 1009); CELL("c", 73 * 1009); ROW("u"); CELL("k", 74 * 1009);'
    build audit
    has "$(cat "$HTML")" 71639 72648
    lacks "$(cat "$HTML" "$DIR"/build/audit.*)" '>73657' '>74666' data.u
    printf '%s\n' "$(figure 'plot x')" '<<f.js>>=' "rows('t');" @ >>"$NW"
    build
    has "$(cat "$HTML")" '>73657'
    lacks "$(cat "$HTML")" '>74666'
}

@test "lessons go by the course's order, then by date and name, and a draft stays out" {
    lesson a10 && lesson a9 && lesson b 'date: 2027-03-01' && lesson c 'date: 2027-02-01' 'abstract: Kısa *bir* özet.'
    lesson d 'draft: true'
    echo '{{bozuk' >>"$COURSE/d/d.nw"
    titles() { grep -oP '<h2>.*?Ders \K\w+' "$SITE/index.html" | xargs; }
    publish
    [ "$(titles)" = 'c b a9 a10' ]
    has "$(cat "$SITE/index.html")" '<html lang="tr">' '1 Şubat 2027' 'Kısa <em>bir</em> özet.' 'href="c/c.tr.pdf"'
    has "$(cat "$SITE/b/b.tr.html")" '"../c/c.tr.html" rel="prev"' '"../a9/a9.tr.html" rel="next"' '"../index.html"'
    [ ! -e "$SITE/d" ]
    [ -z "$(find "$SITE" -name 'slides.*' -o -name '*.docx')" ]
    printf '%s\n' 'title: <Güz> & bahar' $'lang:\xc2\xa0en' 'order: [a10, d, b/]' >"$COURSE/course.yaml"
    publish
    [ "$(titles)" = 'a10 b c a9' ]
    has "$(cat "$SITE/index.html")" '<h1>&lt;Güz&gt; &amp; bahar</h1>' 'Search the lessons'
    for mistake in 'order: [a11]@the nearest is a10' 'formats: [word]@write docx or epub' 'titel: x@the course has no "titel"' 'answers: witheld@write withheld or shown'; do
        echo "${mistake%@*}" >"$COURSE/course.yaml"
        run ! publish
        has "$output" course.yaml:1: "${mistake#*@}"
    done
}

@test "course.yaml gives each lesson its defaults, and a change to it rebuilds" {
    lesson a && lesson b 'author: Öteki Yazar' 'macros: \newcommand{\B}{b}'
    use_lesson "$COURSE/b/b.nw"
    echo '$\A\B$ [@k]' >>"$NW"
    echo '@book{k, author={Öz, A.}, title={Kitap}, year={1967}}' >"$COURSE/w.bib"
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' >"$COURSE/logo.svg"
    printf '%s\n' 'author: Ders Yazarı' 'institute: Bölüm' 'logo: logo.svg' 'bibliography: w.bib' \
        'macros: \newcommand{\A}{a}' >"$COURSE/course.yaml"
    publish
    has "$(reading "$SITE/a/a.tr.html")" 'Ders Yazarı Bölüm'
    has "$(reading)" 'Öteki Yazar Bölüm' 'Öz 1967'
    ls "$SITE/course-logo.svg"
    edit s/Bölüm/Fakülte/ "$COURSE/course.yaml"
    build
    has "$(reading)" Fakülte
}

@test "only a changed lesson is built and audited again, and a document changed by hand is never published" {
    lesson a && lesson b
    publish
    [ "$(publish)" = "$SITE/index.html: written" ]
    echo 'Yeni.' >>"$COURSE/b/b.nw"
    run -0 publish
    has "$output" b.tr.pdf PASSED
    lacks "$output" a.tr
    edit 's/Metin a/Sahte a/' "$COURSE/a/build/a.tr.html"
    echo sahte >>"$COURSE/b/build/audit.html"
    publish
    run -1 grep -ri sahte "$SITE"
}
