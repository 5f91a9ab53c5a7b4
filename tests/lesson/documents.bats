#!/usr/bin/env bats
# The finished documents, read back.
load ../helpers

pdf_text() {
    printed "build/$1.pdf"
}

@test "both documents have the original's title, sections and rules, in order" {
    order='N Vezir Problemi.*KP30.*KP31.*KP32.*KP33.*KP34.*KP35.*KP36.*KP37.*KP38.*KP39'
    order+='.*Simetri Elemesinin Ölçülmesi.*Kazancın Büyüklüğü ve Türü.*İki İyileştirme Çarpılıyor mu'
    order+='.*Simetrinin Hiçbir Şey Kazandırmadığı Soru.*Özet.*Sonraki Adım'
    reading build/nqueens.tr.html | grep -cP "$order"
    pdf_text nqueens.tr | grep -cP "$order"
}

@test "both print the known numbers with the right suffixes, and the source's checksum" {
    for text in "$(reading build/nqueens.tr.html)" "$(pdf_text nqueens.tr)"; do
        has "$text" "2057’den 1029’a" "72,3’ten 9321,3’e" 19.173.961 1.141.190.303 "on iki" %59 553.333
        lacks "${text//'[[gnu::'/}" '{{sym' '{{=' '[[' '{claim'
    done
    sum=$(sha256sum <build/work/nqueens/lesson.nw | cut -c 1-64)
    has "$(pdf_text nqueens.tr)" "$sum" "make audit"
    has "$(cat build/nqueens.tr.html)" "$sum"
}

@test "the PDF is A4, with bookmarks, embedded fonts, Turkish hyphenation and searchable code" {
    has "$(pdfinfo build/nqueens.tr.pdf)" '(A4)' 'Tagged:          yes'
    has "$(qpdf --json --json-key=outlines build/nqueens.tr.pdf)" 'Özet'
    [ "$(pdffonts build/nqueens.tr.pdf | tail -n +3 | grep -cvE '(Charis|JetBrains|DejaVu|Pagella).* yes +yes +yes')" = 0 ]
    has "$(pdf_text nqueens.tr)" mirror_restores_oracle 'Simetri tablosunu doldur'
    has "$(pdf_text nqueens.en)" 'the first solution'
    # Each break falls before a consonant and a vowel, or between two vowels.
    breaks=$(pdftotext -raw build/nqueens.tr.pdf - | sed 's/\xc2\xad$/-/' | grep -zoP '\p{Ll}{2}-\n\p{Ll}{2}' | tr '\n\0' '/\n')
    (($(wc -l <<<"$breaks") > 20))
    run -1 grep -vP '/[^aâeıiîoöuûü][aâeıiîoöuûü]|[aâeıiîoöuûü]-/[aâeıiîoöuûü]' <<<"$breaks"
}

@test "the contents give the page on which each section starts" {
    page=$(pdftotext -layout -l 1 build/nqueens.tr.pdf - | awk '/Sonraki Adım/ { print $NF }')
    pdftotext -f "$page" -l "$page" build/nqueens.tr.pdf - | grep 'Sonraki Adım'
}

@test "no page is a third empty, no line is stretched, and no word leaves the margins" {
    for pdf in build/{nqueens,handout}.{tr,en}.pdf; do
        pdftotext -bbox "$pdf" - | awk -F'"' -v pdf="$pdf" '
            /<page/ { if (page++ && low < 545) { print pdf, "page", page - 1, low; bad = 1 } low = 0 }
            /<word/ && $8 < 775 && $8 > low { low = $8 }
            /<word/ && $6 > 524 { print pdf, "page", page, $0; bad = 1 }
            /<word/ { gaps = $4 != y ? 0 : gaps + ($2 - x > 12 && $8 - $4 > 16); x = $6; y = $4 }
            gaps == 5 { print pdf, "page", page, "stretched", $0; bad = 1 }
            END { exit bad }'
    done
}

@test "chunks link to their parts and users, and identifiers to their definitions and the index" {
    html=$(cat build/nqueens.tr.html)
    has "$html" 'Devamı:' 'Kullanıldığı yer:' 'Başı:' '<b>static</b>'
    home=$(grep -oP 'href="#\K[^"]*(?=" class="name">attacked<)' <<<"$html" | sort -u)
    has "$(sed -n "/id=\"$home\"/,/<\/div>/p" <<<"$html")" '<b>bool</b> attacked('
    has "$html" "attacked</code>$(printf '\xc2\xa0')<a href=\"#$home\""
}

@test "the program saved from the page compiles with the page's own cc line" {
    line=$(grep -oP '(?<="program">)cc [^<]*' build/nqueens.tr.html)
    grep -oP 'text/x-c;base64,\K[^"]*' build/nqueens.tr.html | base64 -d >"$BATS_TEST_TMPDIR/nqueens.c"
    cd "$BATS_TEST_TMPDIR"
    $line
    ./nqueens count 8 | grep 2057
}

@test "answers stand at the back of the PDF; the handout has none, and only the core search" {
    pdf_text nqueens.tr | grep -cP 'Sonraki Adım.*Alıştırmaların Yanıtları.*4198'
    handout=$(pdf_text handout.tr)
    has "$handout" 'void visit' 'Alıştırma 7' 'Tablo 7' 'Şekil 7'
    lacks "$handout" 4198 'Ek A' 'Ek C' 'CELL(' 'Dizin'
    for number in $(grep -oP '\d+(?=⟩)|(yer|Devamı|Başı): \K\d+' <<<"$handout" | sort -u); do
        grep -qP " $number⟩ +\+? ?≡" <<<"$handout"
    done
}

@test "with the code hidden, and in the handout, the prose stands alone" {
    run -1 perl -0777 -ne 'exit !/[^:]:\n\n(?:<<|::: (?:code|detail|folded|online))/' nqueens.nw
    prose=$(awk '/^::: /{ open[++n] = $2; hidden += $2 ~ /code|detail|appendix/ } /^:::$/{ hidden -= open[n--] ~ /code|detail|appendix/ }
        /^<<kaynaklar/{ exit } !hidden' nqueens.nw)
    has "$prose" 'Sonraki Adım'
    lacks "$prose" '[[' '<<'
    handout=$(pdf_text handout.tr)
    for name in $(pdftotext -layout build/handout.tr.pdf - | grep -oP '\b[a-z]+_[a-z]+\b' | sort -u); do
        grep -qP "(int|bool|void) $name\(" <<<"$handout"
    done
}

@test "chunks are small, and each is introduced" {
    sizes=$(awk '/^<<kaynaklar/{ exit } /^<<.*>>=$/{ n = 0; if (last == "@" || last ~ /^:::/) print 999; next }
        /^@$/{ print n } NF { n++; last = $0 }' nqueens.nw | sort -n)
    (($(sed -n "$(($(wc -l <<<"$sizes") / 2 + 1))p" <<<"$sizes") <= 8 && $(tail -1 <<<"$sizes") < 25))
}

@test "the spelling is right, in both languages" {
    for language in tr:tr_TR en:en_US; do
        run -0 hunspell -l -i utf-8 -d "${language#*:}" -p "tests/lesson/words.${language%:*}.txt" < <(
            sed -n '/^<body/,/^<\/main/p' "build/nqueens.${language%:*}.html" | tr '\n' ' ' |
                sed 's/<div class="evidence">.*<\/details>//; s/<a [^>]*hreflang[^<]*//g' |
                perl -CS -Mutf8 -pe 's/<div class="unchecked works">.*//; s/<(pre|code)\b.*?<\/\1>|<a [^>]*count data.*?<\/a>/ /g; s/<\/?(a|data|em|span)\b[^>]*>//g;
                          s/<[^>]*>|&\w+;/ /g; s/\S*\d\S*|’\S*|\b\w\b//g; s/\s+/\n/g' | sort -u)
        [ -z "$output" ]
    done
    [ "$(hunspell -l -i utf-8 -d tr_TR -p tests/lesson/words.tr.txt <<<'yanlız düğüm')" = yanlız ]
}
