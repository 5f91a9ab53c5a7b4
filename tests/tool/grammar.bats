#!/usr/bin/env bats
# Translations with correct grammar, under values that change.
load ../helpers

# The starter with its three catalogues, and their values recorded.
three() {
    mkdir -p "$BATS_TEST_TMPDIR/three/po"
    use_lesson "$BATS_TEST_TMPDIR/three/starter.nw"
    cp starter/starter.nw "$DIR"
    cp tests/tool/starter-po/*.po "$DIR/po"
    build update-po
}

says() {
    build "$DIR/build/starter.$1.html"
    has "$(reading "$DIR/build/starter.$1.html")" "${@:2}"
}

# translated LANGUAGE SOURCE TRANSLATION: a small lesson, and a draft's catalogue with that one entry.
translated() {
    small "$2"
    PO=$DIR/po/$1.po DRAFT=$DIR/build/starter.$1.draft.html
    rm -rf "$DIR/po"
    mkdir "$DIR/po"
    printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "%s"\nmsgstr "%s"\n' \
        "${2//\\/\\\\}" "${3//\\/\\\\}" >"$PO"
}

# gives LANGUAGE SOURCE TRANSLATION READING
gives() {
    translated "$@"
    build "$DRAFT"
    has "$(reading "$DRAFT")" "$4"
}

# fails LANGUAGE SOURCE TRANSLATION MESSAGE
fails() {
    translated "$@"
    run ! build "$DRAFT"
    has "$output" "$PO:5: " "$4"
}

@test "the starter is right in Russian and German as its values cross plural categories" {
    three
    run -0 build translations audit
    has "$output" 'look again'
    has "$(printed "$DIR/build/starter.ru.pdf")" 'В таблице 1' 'из шести человек выходит 15 рукопожатий'
    has "$(printed "$DIR/build/starter.de.pdf")" '„Handschlag“' 'achten wir'
    has "$(printed "$DIR/build/starter.az.pdf")" 'Əl sıxmalar' 15-ə
    has "$(cat "$DIR/build/audit.ru.html")" 'Чего проверка не видит' 'Заполнить таблицы'
    grep -P '^reordered\t.*15 Handschläge unter sechs' "$DIR/build/audit.de.tsv"
    run -1 grep ^reordered "$DIR/build/audit.ru.tsv"
    for case in '7|семи человек выходит 21 рукопожатие' '18|восемнадцати человек выходит 153 рукопожатия' \
        '21|двадцати одного человека выходит 210 рукопожатий'; do
        edit "s/n <= [0-9]*/n <= ${case%|*}/"
        says ru "из ${case#*|}."
    done
    says de '210 Handschläge unter einundzwanzig Personen'
}

@test "letters that the build cannot inflect outdate their message, until it is reviewed" {
    three
    edit 's/n <= 6/n <= 9/'
    run ! build "$DIR/build/starter.az.html"
    has "$output" "po/az.po:$(msgstr_line az 'göründüyü'): " '= 15 (other) has become 36' 'letters are joined'
    build "$DIR/build/starter.az.draft.html" update-po
    [ "$(cat "$DIR"/po/*.po | grep -B4 fuzzy | grep -c '^#\. {{room.last.handshakes')" = 1 ]
    run ! build "$DIR/build/starter.az.html"
    msgattrib --no-wrap --clear-fuzzy "$DIR/po/az.po" -o "$DIR/po/az.po"
    edit 's/}}-ə çatır/}}-ya çatır/' "$DIR/po/az.po"
    says az 'doqquz nəfər olanda əl sıxmaların sayı 36-ya'
}

msgstr_line() {
    sed "/$2/q" "$DIR/po/$1.po" | grep -n ^msgstr | tail -1 | cut -d: -f 1
}

@test "a new plural category outdates only a recorded message without wordings" {
    source='Tam {{room.last.n - 5}} çözüm.'
    for case in '{{room.last.n - 5}} solution.|1|2' '{{room.last.n - 5}} solution.|0|0' \
        '{{room.last.n - 5|any}} found.|1|0' '{{room.last.n - 5|one=# solution}}.|0|2' \
        '{{room.last.n - 5|ordinal}} try.|1|0'; do
        IFS=. read -r text rest <<<"${case//room.last.n/@}"
        translated en "$source" "${text//@/room.last.n}."
        [[ $rest == '|0'* ]] || build update-po
        edit 's/n <= 6/n <= 7/'
        run build "$DIR/build/starter.en.html"
        if [[ $rest == *2 ]]; then
            [[ $output == *'has become 2 (other)'* || $output == *'has no wording for that; add |other='* ]]
        else
            lacks "$output" outdated wording
        fi
    done
}

@test "case, gender, ordinals and wordings come from ICU, in a source lesson too" {
    one='{{room.4 - room.3' many='{{room.3 * 7'
    gives ru 'A {{room.4}} {{room.4 - 2}}' 'в {{room.4|words|prepositional}}, {{room.4 - 2|words|feminine}}' 'в четырех, две'
    gives de "A $one}}" "$one|Words|feminine|one=# Lösung|other=# Lösungen}} $one|one=ist|other=sind}} da" 'Eine Lösung ist da'
    gives fr "A $many}}" "$many|words|feminine}}, $many|ordinal}}" 'vingt-et-une, 21e'
    gives en "A $many}}" "$many|ordinal}}, $many|words|ordinal}}" '21st, twenty-first'
    gives uz 'A {{room.4|words}} {{=sekiz}}' '{{room.4|words}} qatorda {{=sakkiz}}' '4 qatorda sakkiz'
    fails de 'A {{room.4}}' '{{room.4|words|genitive}}' 'feminine'
    fails de 'A {{room.4}}' '{{room.4|one=ist|other=sind}}' 'drops {{room.4}}'
    fails de 'A {{room.4}}' '{{room.4|other=# oder 93}}' '"93" is a typed'
    prints '{{room.4|words|ordinal}}’si, {{table room|number}}’ye' 'dördüncüsü, 1’e'
}

@test "formulas and code must match exactly, and what is repeated may be used once" {
    source='A $n! \le x^2 + 3y \text{ için}$ [[visit]] {{room.4}} {{room.4}}'
    gives de "$source" 'B {{room.4}} `visit` $n!\le x^2+3y \text{ für}$' 'B 4 visit'
    for change in 's/le/ge/' 's/n!/n/' 's/2 + 3/3 + 2/' 's/visit/besuche/'; do
        fails de "$source" "$(sed "$change" <<<"$source")" 'the translation drops'
    done
}

@test "inflected number words are typed numbers, and an ordinary word can be marked" {
    for case in 'ru четырёх' 'ru пятьсот' 'es doscientas' 'fr qu’onze' 'it sei'; do
        fails "${case% *}" 'Söz.' "${case#* }" ']{word}'
    done
    gives fr 'Söz.' 'Tout [neuf]{word}.' 'Tout neuf.'
    fails fr 'Söz.' '[93]{word}' 'mark nothing else'
}

@test "each language gets its own quotation marks, and typed ones stay" {
    translated de 'Söz.' X
    edit 's/"X"/"\\"a @b@ geht@s\\" „d“"/' "$PO"
    edit "s/@/'/g" "$PO"
    build "$DRAFT"
    has "$(reading "$DRAFT")" '„a ‚b‘ geht’s“ „d“'
    mv "$PO" "$DIR/po/fr.po"
    build "${DRAFT/.de./.fr.}"
    has "$(reading "${DRAFT/.de./.fr.}")" '« a '
}

@test "letters of other alphabets are set, and a draft marks a figure's labels" {
    translated kk 'Söz.' 'Əl соңы sơn мʼяч ξένος'
    figure 'unset key; set title "{{label l}}"; plot x' 'l: Başlık' >>"$NW"
    build "$DRAFT" "${DRAFT%html}pdf"
    has "$(printed "${DRAFT%html}pdf")" 'Əl соңы sơn мʼяч ξένος'
    has "$(cat "$DRAFT")" '<tspan lang="tr">Başlık'
}

@test "one text in two roles has two translations, and update-po keeps what was typed" {
    translated de 'Kişi' $'Per\u00ADso\u0308n\'s'
    build update-po
    [ "$(msggrep -K -e '^Kişi$' "$PO" | grep -cF $'Per\u00ADso\u0308n\'s')" = 2 ]
    has "$(cat "$PO")" 'msgctxt "table head"' '#. {{room.last.handshakes}} = 15 (other)'
    edit '/^msgctxt "table head"/,/^$/s/^msgstr.*/msgstr "Leute"/' "$PO"
    build "$DRAFT"
    has "$(reading "$DRAFT")" Leute Persön
}

@test "new-language takes exactly the codes that build" {
    small
    build new-language L=es_419
    build "$DIR/build/starter.es_419.draft.pdf"
    for case in 'xx|no language code' 'ja|Japanese script' 'tr|other than'; do
        run ! build new-language "L=${case%|*}"
        has "$output" "${case#*|}"
    done
    [ "$(ls "$DIR/po")" = es_419.po ]
}

@test "a translation moves no number across a test's brackets, and adds no sign to a value" {
    one='{{room.3.handshakes}}' other='{{room.4.handshakes}}'
    for wrong in "[Few, $other.]{test=1} [More, $one.]{test=2}" "[Few,]{test=1} $one. [More, $other.]{test=2}"; do
        translated en "[Az, $one.]{test=1} [Çok, $other.]{test=2}" "$wrong"
        edit 's/{test=1}/{holds="room.3.handshakes < 4"}/; s/{test=2}/{holds="room.4.handshakes > 4"}/'
        run ! build "$DRAFT"
        has "$output" "$PO:5: " "$one outside the brackets of {test=1}"
    done
    fails en "Sayı $one." "It is $one%." 'adds a percent sign'
    fails en "Sayı $one." "It is -$one." 'adds a minus sign'
    gives en "Pay %$one." "It is $one%." 'It is 3%.'
}

@test "a translated checked sentence prints each of its values" {
    fails en '[{{room.3}}’den {{room.6}}’ye.]{claim=formula} Son {{room.6}}.' \
        '[From {{room.3}} to {{room.3}}.]{claim=formula} Last {{room.6}}.' 'has {{room.6}} outside the brackets'
    gives en '[Artar.]{claim=formula} [Son {{room.6}}.]{claim=formula}' \
        '[Last {{room.6}}.]{claim=formula} [It grows.]{claim=formula}' 'Last 6. It grows.'
}

@test "a time of day can be translated, and may not change" {
    gives en 'Saat {{=14.30}}.' 'At {{=14:30}}.' 'At 14:30.'
    gives en 'Saat {{=14.30}}.' 'At {{=14.30}}.' 'At 14.30.'
    fails en 'Saat {{=14.30}}.' 'At {{=2:30}}.' 'as {{=14.30}} does in {{=14:30}}'
}

@test "Italian has its elisions and its sei, and Polish is told how to write an ordinal" {
    fails it 'Buradasın.' 'Tu sei qui.' '[sei]{word}'
    gives it 'Buradasın.' 'Tu [sei]{word} qui.' 'Tu sei qui.'
    fails it 'Buradasın.' "Fino all'otto." '"otto" is a typed number'
    gives it '{{room.4 * 2}}. Sonra {{room.3}}' 'il {{room.4 * 2|words|ordinal}}. Poi il {{room.3|words|ordinal}}' 'l’ottavo. Poi il terzo'
    fails pl 'Kez {{room.3}}' '{{room.3|words|ordinal}} raz' 'drop |words'
    gives pl 'Kez {{room.3}}' '{{room.3|ordinal}} raz' '3. raz'
}
