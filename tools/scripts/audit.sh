#!/bin/bash
# audit.sh MAKE LESSON: builds the lesson afresh in a scratch folder, and compares the tables and
# documents beside LESSON with that build. What is missing is taken from it; nothing is repaired.
set -euo pipefail
shopt -s nullglob
make=$1 source=$2
home=$(dirname "$source") name=$(basename "$source" .nw)
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
failed=0

differs() {
    echo "${1#./}" >&2
    failed=1
}

# The first lines that differ, cut to the neighbourhood of the first letter that does.
show_difference() {
    paste -d '\n' "$1" "$2" | LC_ALL=C awk -v file="${3#./}" -v each="$4" '
        NR % 2 { found = $0; next }
        (found "") != ($0 "") && shown++ < 10 {
            for (at = 1; substr(found, at, 1) == substr($0, at, 1); at++);
            at = at > 60 ? at - 60 : 1
            printf "%s%s%d: reads \"%s\" where a fresh build has \"%s\"\n",
                file, each, NR / 2, substr(found, at, 100), substr($0, at, 100)
        }' | iconv -c -f UTF-8 -t UTF-8 >&2 || :
}

compare_pdf() {
    local side page
    for side in found fresh; do
        pdftotext "$1" - | tr '\n\f' ' \n' >"$fresh/$side.txt" || :
        rm -f "$fresh/$side"-*.pgm
        pdftoppm -gray -r 50 "$1" "$fresh/$side" || :
        set -- "$2" "$1"
    done
    show_difference "$fresh/found.txt" "$fresh/fresh.txt" "$1" ": page "
    cmp -s "$fresh/found.txt" "$fresh/fresh.txt" || return 0
    for page in "$fresh"/fresh-*.pgm; do
        cmp -s "$page" "${page%fresh-*}found-${page##*fresh-}" ||
            differs "$1: page $((10#$(basename "${page##*fresh-}" .pgm))): a drawing differs"
    done
}

names_source() {
    if [[ $1 == *.pdf ]]; then pdftotext "$1" -; else cat "$1"; fi |
        grep -ac "$(sha256sum <"$fresh/build/work/$name/lesson.nw" | cut -c 1-64)" >/dev/null
}

# Every document that exists is audited, and the Turkish pair always.
documents=("$name.tr.html" "$name.tr.pdf")
for path in "$home"/build/{"$name",handout}.*.{html,pdf}; do
    [[ $path == *.draft.* || " ${documents[*]} " == *" ${path##*/} "* ]] || documents+=("${path##*/}")
done
cp "$source" "$fresh"
[[ ! -d $home/po ]] || cp -R "$home/po" "$fresh"
$make --no-print-directory -k LESSON="$fresh/$name.nw" "${documents[@]/#/$fresh/build/}" 2>&1 >/dev/null |
    while IFS= read -r line; do echo "${line//"$fresh/"/"${LESSON%"$name".nw}"}"; done >&2 ||
    [[ -e $fresh/build/${documents[0]} ]]

mkdir -p "$home/tables" "$home/build"
for made in "$fresh"/tables/*.tsv "${documents[@]/#/$fresh/build/}"; do
    found=$home/${made#"$fresh"/}
    if [[ ! -e $made ]]; then
        differs "$found: cannot be built afresh, so cannot be checked; mend the errors above, or delete it"
    elif [[ ! -e $found ]]; then
        cp "$made" "$found.$$~"
        touch -d @1 "$found.$$~" # make did not build it, and must not take it for up to date
        mv "$found.$$~" "$found"
    elif cmp -s "$found" "$made"; then
        :
    elif [[ $found != *.tsv ]] && ! names_source "$found"; then
        differs "$found: its checksum is not that of $LESSON; if you have edited that, make it again"
    else
        case $found in
        *.pdf) compare_pdf "$found" "$made" ;;
        *) show_difference "$found" "$made" "$found" : ;;
        esac
        differs "$found: differs from a fresh build; to have it made again, delete it and run make"
    fi
done
for found in "$home"/tables/*.tsv; do
    [[ -e $fresh/tables/${found##*/} ]] || differs "$found:1: no run writes this table; delete it"
done

# The Turkish count comes last.
for document in "${documents[@]:1}" "${documents[0]}"; do
    [[ $document == *.html && -e $fresh/build/$document ]] || continue
    page=$home/build/$document language=$(basename "${document#"$name"}" .html)
    names_source "$page" || continue
    build/tools/weave audit "$LESSON" "$fresh/build/work/$name" "${page#./}" \
        "$home/build/audit${language#.tr}" || failed=1
done
exit $failed
