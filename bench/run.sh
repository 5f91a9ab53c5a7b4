#!/bin/bash
# Times the counter and the rebuilds beside their peers; docs/performance.md gives the method.
#   PEER    a command that counts the solutions on one thread, for n=16 or for the size in place of {}
#   QUARTO  the command for Quarto, if it is not `quarto` on PATH
#   PARTS   some of: counter documents jobs sites
set -euo pipefail
unset MAKEFLAGS MAKELEVEL
out=build/bench quarto=${QUARTO:-quarto}
rm -rf $out
mkdir -p $out/{short,starter/po,lesson/po,long/po,peers}

seconds() {
    local start=$EPOCHREALTIME
    (eval "$1") </dev/null >$out/log 2>&1 || { cat $out/log >&2; return 1; }
    echo "$((${EPOCHREALTIME/./} - ${start/./}))e-6"
}

median() {
    sort -g | awk '{ time[NR] = $1 } END { print time[int((NR + 1) / 2)] }'
}

# race WORK AGAINST TARGET ROUNDS OURS THEIRS
# The two take turns, after one turn to warm up, so that a slow spell of the machine hits both.
race() {
    printf '| %s | %s | ' "$1" "$2"
    if [[ ! $5 || ! $6 ]]; then
        echo "| | not measured | ${3:+$3×} |"
        return
    fi
    for _ in $(seq 0 "$4"); do
        seconds "$5" >&3
        seconds "$6" >&4
    done 3>$out/ours 4>$out/theirs
    awk -v ours="$(sed 1d $out/ours | median)" -v theirs="$(sed 1d $out/theirs | median)" \
        -v target="$3" 'BEGIN {
        printf "%.3f s | %.3f s | %.2f× | %s |\n", ours, theirs, theirs / ours,
            target == "" ? "" : target "×, " (theirs / ours >= target ? "met" : "missed")
    }'
}

# peer N: its command for that size, if it has one, once it has given our answer.
peer() {
    [[ ${PEER-} && ($1 == 16 || $PEER == *{}*) ]] || return 0
    [[ $(eval "${PEER//\{\}/$1}") == *"$(build/nqueens count "$1" | tail -1 | cut -f 6)"* ]] &&
        echo "${PEER//\{\}/$1}"
}

time_counter() {
    local path ours theirs n
    "${CC:-cc}" -O2 -march=native bench/scalar.c -o $out/scalar
    [[ $($out/scalar 13) == "$(build/nqueens count 13 | tail -1 | cut -f 3,5)" ]]
    theirs=$(peer 16)
    for path in "AVX-512 avx512_vbmi2 70 2" "AVX2 avx2 30 1 -mno-avx512f"; do
        read -r name flag over_scalar over_peer option <<<"$path"
        ours=''
        if grep -qw "$flag" /proc/cpuinfo; then
            "${CC:-cc}" -O2 -march=native ${option:+"$option"} -fopenmp -Itools/include \
                build/work/nqueens/program.c -o $out/counter
            ours="$out/counter count 16 --threads 1"
        fi
        race "count 16, $name" "Scalar recursion" "$over_scalar" 5 "$ours" "$out/scalar 16"
        race "count 16, $name" "Public counter" "$over_peer" 21 "$ours" "$theirs"
    done
    for n in 17 18; do
        theirs=$(peer $n)
        race "count $n" "Public counter" '' 3 "build/nqueens count $n --threads 1" "$theirs"
    done
    race "count 17, two threads" "One thread" 1.8 5 'build/nqueens count 17 --threads '{2,1}
}

# Each can be made again and again. The first adds a line to the first paragraph, which moves every later one.
prose='0,/^(Satrançta|Bir odada).*/s//&\nve/'
code='0,/^#include "record.h"/s//&\n/'
test='0,/holds="/s//&1 < 2 and /'
figure='0,/set boxwidth 0\.[0-9]*/s//&1/'
timed='0,/^<<Tabloları doldur>>=/s//&\nROW("timing"); CELL("key", 0); MEASURED("address", (size_t)\&stdout);/'
translation='0,/^msgstr "[A-Z]/s//&a/'

edit() {
    printf 'sed -Ei %q %q' "$1" "$2"
}

# r and q FOLDER FILE FORMAT: the command that has R Markdown or Quarto render it.
r() { echo "cd $1; Rscript -e 'rmarkdown::render(\"$2.Rmd\", \"$3_document\")'"; }
q() { ! $quarto --version &>/dev/null || echo "$quarto render $1/$2.qmd --to $3"; }

time_documents() {
    local lesson=$out/short/nqueens.nw peers=$out/peers edit
    edit="$(edit "$prose" $lesson); make LESSON=$lesson"
    cp nqueens.nw $lesson
    bench/peers.sh build/nqueens.tr.html $peers
    race "Prose edit, to HTML" "R Markdown" 7 21 "$edit html" "$(r $peers screen-svg html)"
    race "Prose edit, to HTML" "Quarto" 5 3 "$edit html" "$(q $peers screen-svg html)"
    race "Prose edit, to PDF" "R Markdown" 5 7 "$edit pdf" "$(r $peers print-pdf pdf)"
    race "Prose edit, to PDF" "Quarto" '' 3 "$edit pdf" "$(q $peers print-pdf pdf)"
    race "Prose edit, to PDF" "Quarto with Typst" 5 7 "$edit pdf" "$(q $peers print-svg typst)"
    make LESSON=$lesson slides >/dev/null
    mkdir $out/deck
    bench/peers.sh $out/short/build/slides.tr.html $out/deck
    sed -i '/^toc:/d' $out/deck/*.qmd
    race "Prose edit, to the deck's HTML" "Quarto's reveal.js" 10 3 "$edit slides-html" "$(q $out/deck screen-svg revealjs)"
    race "Prose edit, to the deck's PDF" "Quarto's Beamer" 10 3 "$edit slides-pdf" "$(q $out/deck print-pdf beamer)"
    rm $out/short/build/slides.*
    make LESSON=$lesson >/dev/null
    race "Audit of HTML and PDF" "R Markdown's PDF" 1 7 "make LESSON=$lesson audit" "$(r $peers print-pdf pdf)"
}

# The lesson, then nine more copies of its text and code under other names. The compiler skips them.
lengthen() {
    cat nqueens.nw
    for copy in a b c d e f g h j; do
        printf '::: detail\n<<nqueens.c>>=\n#if 0\n<<nqueens.c %s>>\n#endif\n@\n:::\n' $copy
        sed -E "1d; /^<<kaynaklar.bib>>=/,\$d; s/(^|[^@])<<([^<>]+)>>/\\1<<\\2 $copy>>/
            s/^(::: (table|figure) )(\\w+)\$/& from \\3/; s/^::: (table|figure|equation|lemma) /&$copy-/; s/\\[\\^/&$copy/
            s/^## /&$copy /; /^::: slide/,/^:::\$/d" nqueens.nw
    done
}

# row NAME ROUNDS COMMAND: its time on each lesson. The command sees $lesson and its $folder.
# shellcheck disable=SC2034
row() {
    local lesson folder
    printf '| %s |' "$1"
    for lesson in "${lessons[@]}"; do
        folder=${lesson%/*}
        printf ' %.2f s |' "$(for _ in $(seq "$2"); do seconds "$3" || exit; done | median)"
    done
    echo
}

# changed NAME EDIT GOAL [FILE]
changed() {
    local lesson
    for lesson in "${lessons[@]}"; do
        eval "make LESSON=$lesson $3" >/dev/null
    done
    row "$1" 5 "sed -Ei $(printf %q "$2") ${4:-\$lesson}; make LESSON=\$lesson $3"
}

# shellcheck disable=SC2016 # row expands them
time_jobs() {
    local lesson lessons=("$out"/{starter/starter,lesson/nqueens,long/nqueens}.nw)
    cp starter/starter.nw $out/starter
    cp tests/tool/starter-po/de.po $out/starter/po
    cp nqueens.nw $out/lesson
    lengthen >$out/long/nqueens.nw
    tee $out/{lesson,long}/po/en.po <po/en.po >/dev/null
    for lesson in "${lessons[@]}"; do
        mkdir "${lesson%/*}.timed"
        sed -E "$timed" "$lesson" >"${lesson%/*}.timed/${lesson##*/}"
    done
    printf '\n| Job | The starter | The lesson | Ten times as long |\n|---|--:|--:|--:|\n'
    row "Cold build" 3 'rm -rf $folder/{build,tables}; make LESSON=$lesson'
    row "Audit" 3 'make LESSON=$lesson audit'
    row "Nothing to do" 11 'make LESSON=$lesson'
    row "A site of it alone, first time" 1 'mkdir $folder.site; cp $lesson $folder.site; tools/scripts/site.sh $PWD/$folder.site{,/site}'
    row "That site again" 3 'tools/scripts/site.sh $PWD/$folder.site{,/site}'
    for lesson in "${lessons[@]}"; do
        mkdir "${lesson%/*}/peers"
        bench/peers.sh "${lesson%/*}"/build/*.tr.html "${lesson%/*}/peers"
    done
    changed "Prose edit" "$prose" all
    changed "Prose edit, HTML alone" "$prose" html
    changed "Prose edit, handout" "$prose" handout
    changed "Prose edit, both decks" "$prose" slides
    changed "Prose edit, Word and EPUB" "$prose" 'docx epub'
    changed "Prose edit, student's edition" "$prose" student
    changed "Prose edit, page and runner" "$prose" runner
    changed "Code edit, page and runner" "$code" runner
    changed "Code edit" "$code" all
    changed "Changed test" "$test" all
    changed "Changed figure" "$figure" all
    changed "Changed translation, its HTML" "$translation" '${lesson%/*}/build/$(basename $lesson .nw).$(basename ${lesson%/*}/po/* .po).draft.html' '$folder/po/*.po'
    node tests/browser/latency.js "${lessons[@]}"
    row "R Markdown, HTML" 3 "$(r '$folder/peers' screen-svg html)"
    row "R Markdown, PDF" 1 "$(r '$folder/peers' print-pdf pdf)"
    if $quarto --version &>/dev/null; then
        row "Quarto, HTML" 1 "$(q '$folder/peers' screen-svg html)"
        row "Quarto with Typst, PDF" 1 "$(q '$folder/peers' print-svg typst)"
    fi
    row "Measuring a program that times itself" 3 'make LESSON=$folder.timed/${lesson##*/} measure'
    printf '| Memory of the largest process |'
    for lesson in "${lessons[@]}"; do
        seconds "$(edit "$prose" "$lesson"); /usr/bin/time -f %M -o $out/memory make LESSON=$lesson" >/dev/null
        printf ' %d MB |' $(($(<$out/memory) / 1024))
    done
    echo
}

# Each lesson of a course is a copy of the starter.
time_sites() {
    local count course publish first same
    printf '\n| Lessons | First site | Nothing changed | Share | One lesson changed |\n|--:|--:|--:|--:|--:|\n'
    for count in ${COURSES:-3 10 30}; do
        course=$PWD/$out/course-$count
        publish=$(printf '%q ' tools/scripts/site.sh "$course" "$course/site")
        for i in $(seq "$count"); do
            install -D -m 644 -t "$course/$i" starter/starter.nw
        done
        first=$(seconds "$publish")
        same=$(for _ in 1 2 3; do seconds "$publish"; done | median)
        awk -v count="$count" -v first="$first" -v same="$same" \
            -v one="$(seconds "$(edit "$prose" "$course/1/starter.nw"); $publish")" \
            'BEGIN { printf "| %d | %.1f s | %.2f s | %.3f | %.2f s |\n", count, first, same, same / first, one }'
    done
}

echo "$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo), $(nproc) cores"
[[ ! ${PARTS:-counter} =~ counter|documents ]] || printf '\n| Work | Against | Ours | Theirs | Ratio | Target |\n|---|---|--:|--:|--:|---|\n'
for part in ${PARTS:-counter documents jobs sites}; do
    "time_$part"
done
