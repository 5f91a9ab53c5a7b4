#!/bin/bash
# audit.sh MAKE LESSON LANGUAGE PATTERN...: builds the lesson afresh in a scratch folder, and compares
# the tables and documents beside LESSON with that build. What is missing is taken from it; nothing is
# repaired. Each pattern matches the files of one edition.
set -euo pipefail
shopt -s nullglob
make=$1 source=$2 own=$3
home=$(dirname "$source") name=$(basename "$source" .nw)
# The scratch folder is inside the lesson's own, whose path make can name.
fresh=${source%"$name".nw}build/work/$name/fresh verdict=FAILED
work=$fresh/build/work/$name
trap 'rm -rf "$fresh"; echo $verdict' EXIT
rm -rf "$fresh"
mkdir -p "$fresh/tables"

# Each line that differs, cut to the neighbourhood of the first letter that does.
show_difference() {
    diff -a "$1" "$2" | LC_ALL=C awk -v file="${3#./}" -v each="$4" '
        function show(   i, at) {
            for (i = 0; i < founds || i < freshes; i++) {
                for (at = 1; at <= length(found[i]) && substr(found[i], at, 1) == substr(fresh[i], at, 1); at++);
                at = at > 60 ? at - 60 : 1
                printf "%s%s%d: reads \"%s\" where a fresh build has \"%s\"\n",
                    file, each, line + i, substr(found[i], at, 100), substr(fresh[i], at, 100)
            }
            founds = freshes = 0; split("", found); split("", fresh)
        }
        /^[0-9]/ { show(); line = $0 + (/a/ > 0) }
        /^</ { found[founds++] = substr($0, 3) }
        /^>/ { fresh[freshes++] = substr($0, 3) }
        END { show() }' | iconv -c -f UTF-8 -t UTF-8 || :
}

compare_pdf() {
    local side page
    for side in found fresh; do
        pdftotext "$1" - 2>/dev/null | tr '\n\f' ' \n' >"$fresh/$side.txt" || :
        rm -f "$fresh/$side"-*.pgm
        pdftoppm -gray -r 50 "$1" "$fresh/$side" 2>/dev/null || :
        set -- "$2" "$1"
    done
    show_difference "$fresh/found.txt" "$fresh/fresh.txt" "$1" ": page "
    cmp -s "$fresh/found.txt" "$fresh/fresh.txt" || return 0
    for page in "$fresh"/fresh-*.pgm; do
        cmp -s "$page" "${page%fresh-*}found-${page##*fresh-}" ||
            echo "$1: page $((10#$(basename "${page##*fresh-}" .pgm))): a drawing differs"
    done
}

names_source() {
    if [[ $1 == *.pdf ]]; then pdftotext "$1" - 2>/dev/null; else cat "$1"; fi |
        grep -ac "$(sha256sum <"$work/lesson.nw" | cut -c 1-64)" >/dev/null
}

compare() {
    local made=$1 found=$home/${1#"$fresh"/} remedy="make it again (make, make translations, or its own target)"
    found=${found#./}
    if [[ ! -e $made ]]; then
        echo "$found: cannot be built afresh, so cannot be checked; mend the errors above, or delete it"
    elif [[ ! -e $found ]]; then
        mkdir -p "${found%/*}"
        cp "$made" "$fresh/whole"
        mv -n "$fresh/whole" "$found"
    elif cmp -s "$found" "$made"; then
        :
    elif [[ $found == *.@(html|pdf) ]] && ! names_source "$found"; then
        echo "$found: its checksum is not that of $LESSON; after an edit, $remedy"
    else
        case $found in
        *.pdf) compare_pdf "$found" "$made" ;;
        *.docx | *.epub) ;; # an archive has no lines to show
        *) show_difference "$found" "$made" "$found" : ;;
        esac
        echo "$found: differs from a fresh build; $remedy"
    fi
}

# Every document that exists is audited, and the pair in the lesson's own language always.
documents=("$name.$own.html" "$name.$own.pdf")
for pattern in "${@:4}"; do
    for path in "$home"/build/$pattern; do
        [[ $path == *.draft.* || " ${documents[*]} " == *" ${path##*/} "* ]] || documents+=("${path##*/}")
    done
done
for path in "$source" "$home/po" "$home/$name.claims"; do
    [[ ! -e $path ]] || cp -RL "$path" "$fresh"
done
# A measurement is not taken again, for it would differ.
[[ ! -e $home/tables/measured.txt ]] || cp "$home/tables/measured.txt" "$fresh/tables"
exec {progress}>&1 # not a low number, which may be make's own under -j

# Nothing else works in that folder, so it needs no lock.
build() {
    LOCKED=$(realpath -s "$fresh") $make --no-print-directory -k LESSON="$fresh/$name.nw" BESIDE="$BESIDE" PREVIEW= "$@" \
        "${documents[@]/#/$fresh/build/}" 2>"$fresh/errors" | { grep --line-buffered ^running || :; } >&"$progress"
}

{
    # The stage that reports each mistake once is of use only where weaving has found one.
    build CHECKED= "$work/prepared" || { [[ -s $work/drawn.key ]] && build; } ||
        while IFS= read -r line; do
            [[ $line == make*:\ * ]] || echo "${line//"$fresh/"/"${LESSON%"$name".nw}"}"
        done <"$fresh/errors"
    for made in "$fresh"/tables/*.{tsv,txt} "${documents[@]/#/$fresh/build/}"; do
        compare "$made"
    done
    for found in "$home"/tables/*.tsv; do
        [[ -e $fresh/tables/${found##*/} || ! -e $work/tables.list ]] ||
            echo "${found#./}:1: no run writes this table; delete it"
    done
} >"$fresh/differences"
awk 'NR <= 60; END { if (NR > 60) print "and", NR - 60, "more lines, in the report" }' "$fresh/differences" >&2

# The count of the lesson's own language comes last.
versions=()
for document in "${documents[@]:1}" "${documents[0]}"; do
    if [[ $document == "$name".*.html && -e $fresh/build/$document ]] && names_source "$home/build/$document"; then
        version=${document#*.}
        versions+=("${version%.html}")
    fi
done
out=$home/build
build/tools/weave audit "$LESSON" "$work" "$BESIDE" "${out#./}" "$own" "$fresh/differences" "${versions[*]}"
verdict=PASSED
