#!/bin/bash
# Times the counter and the rebuilds beside their peers; docs/performance.md gives the method.
#   PEER    a command that counts the solutions for n=16 on one thread
#   QUARTO  the command for Quarto, if it is not `quarto` on PATH
#   PARTS   some of: counter documents growth
set -euo pipefail
unset MAKEFLAGS MAKELEVEL
out=build/bench quarto=${QUARTO:-quarto}
rm -rf $out
mkdir -p $out/{short,long,peers}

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
        echo "| | not measured | $3× |"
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

counter() {
    local path ours
    "${CC:-cc}" -O2 -march=native bench/scalar.c -o $out/scalar
    [[ $($out/scalar 13) == "$(build/nqueens count 13 | tail -1 | cut -f 3,5)" ]]
    [[ ! ${PEER-} || $(eval "$PEER") == *"$(build/nqueens count 16 | tail -1 | cut -f 6)"* ]]
    for path in "AVX-512 avx512_vbmi2 70 2" "AVX2 avx2 30 1 -mno-avx512f"; do
        read -r name flag over_scalar over_peer option <<<"$path"
        ours=''
        if grep -qw "$flag" /proc/cpuinfo; then
            "${CC:-cc}" -O2 -march=native ${option:+"$option"} -fopenmp -Itools/include \
                build/work/nqueens/program.c -o $out/counter
            ours="$out/counter count 16 --threads 1"
        fi
        race "count 16, $name" "Scalar recursion" "$over_scalar" 5 "$ours" "$out/scalar 16"
        race "count 16, $name" "Public counter" "$over_peer" 21 "$ours" "${PEER-}"
    done
    race "count 17, two threads" "One thread" 1.8 5 'build/nqueens count 17 --threads '{2,1}
}

# A new line in the first paragraph, which moves every later one.
edit() {
    printf %s "sed -i '3s/\$/\\nve/' $out/$1/nqueens.nw"
}

documents() {
    local lesson=$out/short/nqueens.nw edit
    edit="$(edit short); make LESSON=$lesson"
    cp nqueens.nw $lesson
    bench/peers.sh build/nqueens.tr.html $out/peers
    r() { echo "cd $out/peers; Rscript -e 'rmarkdown::render(\"$1.Rmd\", \"$2_document\")'"; }
    q() { ! $quarto --version &>/dev/null || echo "$quarto render $out/peers/$1.qmd --to $2"; }
    race "Prose edit, to HTML" "R Markdown" 5 21 "$edit html" "$(r screen-svg html)"
    race "Prose edit, to HTML" "Quarto" 5 3 "$edit html" "$(q screen-svg html)"
    race "Prose edit, to PDF" "R Markdown" 5 7 "$edit pdf" "$(r print-pdf pdf)"
    race "Prose edit, to PDF" "Quarto" '' 3 "$edit pdf" "$(q print-pdf pdf)"
    race "Prose edit, to PDF" "Quarto with Typst" 4 7 "$edit pdf" "$(q print-svg typst)"
    cp starter/starter.nw $out/peers
    node tests/browser/latency.js $out/peers/starter.nw $lesson
    printf '| Nothing to do | | %.3f s | | | under 0.050 s |\n' \
        "$(for _ in {1..21}; do seconds make; done | median)"
}

# The lesson, then nine more copies of its text and code under other names. The compiler skips them.
lengthen() {
    cat nqueens.nw
    for copy in a b c d e f g h j; do
        printf '<<nqueens.c>>=\n#if 0\n<<nqueens.c %s>>\n#endif\n@\n' $copy
        sed -E "1d; /^<<kaynaklar.bib>>=/,\$d; s/(^|[^@])<<([^<>]+)>>/\\1<<\\2 $copy>>/
            s/^(::: (table|figure) )(\\w+)\$/& from \\3/; s/^::: (table|figure|equation|lemma) /&$copy-/; s/\\[\\^/&$copy/
            s/^## /&$copy /" nqueens.nw
    done
}

# Wall time, and the peak memory of the largest process.
growth() {
    local goal size
    cp nqueens.nw $out/short
    lengthen >$out/long/nqueens.nw
    printf '\n| Prose edit | The lesson | Ten times as long |\n|---|--:|--:|\n'
    for goal in html pdf; do
        printf '| To %s ' "${goal^^}"
        for size in short long; do
            make LESSON=$out/$size/nqueens.nw $goal >/dev/null
            time=$(for _ in 1 2 3; do
                seconds "$(edit $size); /usr/bin/time -f %M -o $out/memory make LESSON=$out/$size/nqueens.nw $goal"
            done | median)
            printf '| %.3f s, %d MB ' "$time" $(($(<$out/memory) / 1024))
        done
        echo '|'
    done
}

echo "$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo), $(nproc) cores"
printf '\n| Work | Against | Ours | Theirs | Ratio | Target |\n|---|---|--:|--:|--:|---|\n'
for part in ${PARTS:-counter documents growth}; do
    "$part"
done
