#!/bin/bash
# catalogues.sh WORK OWN FOLDER [LANGUAGE]: starts one catalogue, or updates all in the folder.
set -euo pipefail
shopt -s nullglob
work=$1 own=$2 folder=$3 language=${4-}

template() {
    build/tools/weave template "$LESSON" "$work" "$BESIDE" "$(basename "$1" .po)" "$1" "$work/new.pot"
}

# replace PO: with the new catalogue. A symbolic link stays, and the file that it leads to is replaced.
replace() {
    local target new
    target=$(realpath -m -- "$1")
    new=$(mktemp -u "$target.XXXXXX")
    cp "$work/new.po" "$new" || { rm -f "$new" && exit 1; }
    [[ ! -e $target ]] || chmod --reference="$target" "$new"
    mv "$new" "$target"
}

if [[ $language ]]; then
    po=$folder/$language.po
    if [[ ! $language =~ ^[A-Za-z0-9_]+$ || $language == "$own" ]]; then
        echo "$language: give the code of a language other than the lesson's, such as de or pt_BR" >&2
        exit 1
    elif [[ -e $po || -L $po ]]; then
        echo "$po: exists already; make update-po brings it up to date" >&2
        exit 1
    fi
    template "$po"
    mkdir -p "$folder"
    sed "s/^\"Language: /&$language/" "$work/new.pot" >"$work/new.po"
    replace "$po"
    echo "$po: started"
    exit
fi

for po in "$folder"/*.po; do
    [[ $po != "$folder/$own.po" ]] || continue
    template "$po"
    msgmerge --quiet --previous "$work/aligned.po" "$work/new.pot" -o "$work/new.po"
    replace "$po"
    msgfmt --statistics --verbose -o /dev/null "$po"
done
