# Shared by the tests. Each test works on a lesson of its own in a scratch folder.

bats_require_minimum_version 1.5.0
unset MAKEFLAGS MAKELEVEL LESSON
# The tests share the tool, so one that tries another compiler must not rebuild it.
export TOOL_CC=${CC:-cc}
# Where CC names the compiler, the system's cc may be too old or missing. The tests get one that is not.
if [[ ${TOOL_CC%% *} != cc && -d ${BATS_FILE_TMPDIR-} ]]; then
    mkdir -p "$BATS_FILE_TMPDIR/compiler"
    printf '#!/bin/sh\nexec %s "$@"\n' "$TOOL_CC" >"$BATS_FILE_TMPDIR/compiler/cc"
    chmod +x "$BATS_FILE_TMPDIR/compiler/cc"
    PATH=$BATS_FILE_TMPDIR/compiler:$PATH
fi
cd "$BATS_TEST_DIRNAME/../.." || exit

use_lesson() {
    DIR=$(dirname "$1") NW=$1
    HTML=$DIR/build/$(basename "$1" .nw).tr.html
    PDF=${HTML%.html}.pdf
}

# A small lesson and whatever is given. What is added begins on line $ADDED.
small() {
    mkdir -p "$BATS_TEST_TMPDIR/small"
    use_lesson "$BATS_TEST_TMPDIR/small/starter.nw"
    rm -f "$DIR/starter.claims"
    { cat tests/tool/small.nw; printf '\n'; printf '%s\n' "$@"; } >"$NW"
    ADDED=$(($(wc -l <tests/tool/small.nw) + 2))
}

# A further table for that lesson: its one row, t.r, holds the given CELLs.
cells() {
    sed -i "s|^int main(void)\$|& /* */|; s|^    for (int n = 3.*|    ROW(\"t\"); CELL(\"key\", \"r\"); <<…>>\n&|" "$NW"
    printf '\n<<…>>=\n%s\n@\n' "$1" >>"$NW"
    ADDED=$((ADDED + 1))
}

# The real lesson, built already.
whole() {
    mkdir -p "$BATS_TEST_TMPDIR/whole/build/work"
    use_lesson "$BATS_TEST_TMPDIR/whole/nqueens.nw"
    cp -a nqueens.{nw,claims} tables po "$DIR"
    cp -a build/nqueens build/nqueens.tr.{html,pdf} "$DIR/build"
    cp -a build/work/nqueens "$DIR/build/work"
}

# Changes the lesson with sed, and fails if that changed nothing.
edit() {
    local file=${2:-$NW}
    cp "$file" "$BATS_TEST_TMPDIR/before"
    sed -i "$1" "$file"
    ! cmp -s "$file" "$BATS_TEST_TMPDIR/before"
}

build() {
    make --no-print-directory LESSON="$NW" "${@:-html}"
}

line_of() {
    grep -nF -m1 -- "$1" "${2:-$NW}" | cut -d: -f1
}

# What a reader sees of the page, on one line.
reading() {
    sed -n '/^<main/,/^<details id="evidence"/p' "${1:-$HTML}" | tr '\n' ' ' |
        sed 's/<a [^>]*class="proof"[^>]*>✓//g; s/<!--[^>]*>//g; s/<[^>]*>//g; s/\xc2\xa0/ /g; s/  */ /g'
}

# The same of a PDF.
printed() {
    pdftotext "${1:-$PDF}" - | tr '\n\f' '  ' | sed 's/\xc2\xad *//g; s/\xc2\xa0/ /g; s/  */ /g'
}

# The page's markup on one line, without what only the audit reads.
markup() {
    sed -n '/^<main/,/^<details id="evidence"/p' "$HTML" | perl -0777 -pe 's/<!--.*?-->|<span id="p\d+"><\/span>| id="n\d+"| data-at="[^"]*"//g;
        s/(<pre.*?<\/pre>)|\n/$1/gs'
}

# A figure f, drawn by the given line of gnuplot.
figure() {
    printf '%s\n' '::: figure f' 'Yazı.' '' 'alt: Betim' "${@:2}" ':::' '<<f.gp>>=' "$1" '@'
}

has() {
    local text=$1 part
    shift
    for part; do
        [[ $text == *"$part"* ]] || { printf 'missing: %s\nin: %.2000s\n' "$part" "$text"; return 1; }
    done
}

lacks() {
    local text=$1 part
    shift
    for part; do
        [[ $text != *"$part"* ]] || { echo "unwanted: $part"; return 1; }
    done
}

# appears TEXT FILE: waits for a program in the background to write it.
appears() {
    for _ in {1..250}; do
        grep -qF "$1" "$2" 2>/dev/null && return
        sleep 0.2
    done
    false
}

# prints SOURCE READING
prints() {
    small "$1"
    build
    has "$(reading)" "$2"
}

# stops LINE MESSAGE...: the build fails there and says so.
stops() {
    run ! build
    has "$output" "$NW:$1: " "${@:2}"
}

# refuses SOURCE MESSAGE...
refuses() {
    small "$1"
    stops "$ADDED" "${@:2}"
}

# The tables and the command in a lesson's folder, against the known answers.
known_answers() {
    local table n
    for table in symmetry pruning combined first; do
        diff <(cut -f "1-$(head -1 "tests/lesson/expected/$table.tsv" | wc -w)" "$1/tables/$table.tsv" |
            perl -pe 's/\d+\.\d+/sprintf "%.6f", $&/ge') \
            "tests/lesson/expected/$table.tsv" || return 1
    done
    diff <(cut -f 1-6 "$1/tables/growth.tsv") <(sed 2,4d tests/lesson/expected/counts.tsv | cut -f 1-6) || return 1
    for n in {1..12}; do
        diff <("$1/build/nqueens" count "$n") <(sed -n "1p; $((n + 1))p" tests/lesson/expected/counts.tsv) || return 1
    done
}

# program TEXT CODE [SETTING...]: an English lesson of one paragraph and one chunk, in whose code START
# stands for the start of the row t.r.
program() {
    mkdir -p "$BATS_TEST_TMPDIR/program"
    use_lesson "$BATS_TEST_TMPDIR/program/a.nw"
    HTML=${HTML/.tr./.en.} PDF=${PDF/.tr./.en.}
    printf '%s\n' --- 'title: T' 'lang: en' "${@:3}" --- "$1" '' '<<*>>=' '#include "record.h"' \
        "${2/START/ROW(\"t\"); CELL(\"key\", \"r\");}" @ >"$NW"
}
