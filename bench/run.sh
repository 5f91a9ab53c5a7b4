#!/bin/bash
# Times the counter and the rebuilds beside their peers; docs/performance.md gives the method.
#   PEER    a command that counts the solutions for n=16 on one thread
#   QUARTO  the command for Quarto, if it is not `quarto` on PATH
#   PARTS   some of: counter documents stages
set -euo pipefail
unset MAKEFLAGS MAKELEVEL
out=build/bench quarto=${QUARTO:-quarto}
rm -rf $out
mkdir -p $out/{short,long,peers}

# seconds RUNS COMMAND [HYPERFINE OPTION...]: the median, after one run to warm up.
seconds() {
    hyperfine --warmup 1 --runs "$1" --export-csv $out/last.csv "${@:3}" -n run "$2" >$out/log 2>&1 ||
        { cat $out/log >&2; return 1; }
    awk -F, 'NR == 2 { print $4 }' $out/last.csv
}

# compare WORK OURS AGAINST THEIRS [TARGET]
compare() {
    awk -v work="$1" -v ours="$2" -v against="$3" -v theirs="$4" -v target="${5-}" 'BEGIN {
        printf "| %s | %s | ", work, against
        if (ours == "" || theirs == "") { print "not measured | | | " target " |"; exit }
        printf "%.3f s | %.3f s | %.2f× | %s |\n", ours, theirs, theirs / ours,
            target == "" ? "" : target "×, " (theirs / ours >= target ? "met" : "MISSED")
    }'
}

counter() {
    local scalar peer='' time path
    "${CC:-cc}" -O2 -march=native bench/scalar.c -o $out/scalar
    [[ $($out/scalar 13) == "$(build/nqueens count 13 | tail -1 | cut -f 3,5)" ]]
    scalar=$(seconds 3 "$out/scalar 16")
    if [[ ${PEER-} ]]; then
        bash -c "$PEER" | grep -c "$(build/nqueens count 16 | tail -1 | cut -f 6)" >/dev/null
        peer=$(seconds 15 "$PEER")
    fi
    for path in "AVX-512 avx512_vbmi2 70 2 -march=native" "AVX2 avx2 30 1 -march=native -mno-avx512f"; do
        read -r name flag over_scalar over_peer options <<<"$path"
        time=''
        if grep -qw "$flag" /proc/cpuinfo; then
            # shellcheck disable=SC2086 # several options
            "${CC:-cc}" -O2 $options -fopenmp -Itools build/work/nqueens/program.c -o $out/counter
            time=$(seconds 15 "$out/counter count 16 --threads 1")
        fi
        compare "count 16, $name" "$time" "scalar recursion" "$scalar" "$over_scalar"
        compare "count 16, $name" "$time" "public counter" "$peer" "$over_peer"
    done
    compare "count 17, two threads" "$(seconds 5 'build/nqueens count 17 --threads 2')" \
        "one thread" "$(seconds 5 'build/nqueens count 17 --threads 1')" 1.8
}

# after_edit RUNS LESSON TARGET
after_edit() {
    seconds "$1" "make LESSON=$2 $3" --prepare "sed -i '3s/\$/ ve/' $2"
}

documents() {
    local html pdf
    cp nqueens.nw $out/short
    html=$(after_edit 15 $out/short/nqueens.nw html)
    pdf=$(after_edit 5 $out/short/nqueens.nw pdf)
    /usr/bin/python3 bench/peers.py build/work/nqueens/nqueens.tr.print $out/peers
    r() { seconds 5 "cd $out/peers; Rscript -e 'rmarkdown::render(\"lesson-$1.Rmd\", \"$2_document\")'"; }
    q() { ! $quarto --version &>/dev/null || seconds 3 "$quarto render $out/peers/lesson-$1.qmd --to $2"; }
    compare "Prose edit, to HTML" "$html" "R Markdown" "$(r svg html)" 5
    compare "Prose edit, to HTML" "$html" "Quarto" "$(q svg html)" 5
    compare "Prose edit, to PDF" "$pdf" "R Markdown" "$(r pdf pdf)" 2
    compare "Prose edit, to PDF" "$pdf" "Quarto" "$(q pdf pdf)" 2
    compare "Prose edit, to PDF" "$pdf" "Quarto with Typst" "$(q svg typst)"
    compare "Nothing to do" "$(seconds 30 make)" "the limit" 0.050 1
}

# The lesson, then nine more copies of its text and code under other names. The compiler skips them.
lengthen() {
    cat nqueens.nw
    for copy in a b c d e f g h j; do
        printf '<<nqueens.c>>=\n#if 0\n<<nqueens.c %s>>\n#endif\n@\n' $copy
        sed -E "1d; /^<<Çizimlerin renkleri>>=/,\$d; s/(^|[^@])<<([^<>]+)>>/\\1<<\\2 $copy>>/
            s/^(::: (table|figure) )(\\w+)\$/& from \\3/; s/^::: (table|figure) /&$copy-/; s/\\[\\^/&$copy/" nqueens.nw
    done
}

stages() {
    cp nqueens.nw $out/short
    lengthen >$out/long/nqueens.nw
    printf '\n| Stage | The lesson | Ten times as long |\n|---|--:|--:|\n'
    make -j2 LESSON=$out/short/nqueens.nw >/dev/null
    make -j2 LESSON=$out/long/nqueens.nw >/dev/null
    while IFS='|' read -r stage runs command; do
        printf '| %s ' "$stage"
        for size in short long; do
            work=$out/$size/build/work/nqueens
            line=${command//WORK/$work} line=${line//FILE/$out/$size/nqueens.nw}
            /usr/bin/time -f %M -o $out/memory sh -c "$line" >/dev/null </dev/null
            printf '| %.3f s, %d MB ' "$(seconds "$runs" "$line")" $(($(<$out/memory) / 1024))
        done
        echo '|'
    done <<END
clean|5|build/tools/lesson clean FILE WORK lesson.nw
noweave|5|noweave -n -t -backend 'sh -c cat' <WORK/lesson.nw
check the chunks|5|build/tools/lesson roots FILE WORK WORK/stream
weave, with pandoc|5|build/tools/lesson weave FILE WORK screen tr - $out/page.html
print|1|/usr/bin/python3 tools/print.py WORK/nqueens.tr.print $out/page.pdf
END
}

echo "$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo), $(nproc) cores"
printf '\n| Work | Against | Ours | Theirs | Ratio | Target |\n|---|---|--:|--:|--:|---|\n'
for part in ${PARTS:-counter documents stages}; do
    "$part"
done
