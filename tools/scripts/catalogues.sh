#!/bin/bash
# catalogues.sh WORK OWN FOLDER [LANGUAGE]: starts one catalogue, or updates all in the folder.
set -euo pipefail
shopt -s nullglob
work=$1 own=$2 folder=$3 language=${4-}

template() {
    build/tools/weave template "$LESSON" "$work" "$(basename "$1" .po)" "$1" "$work/new.pot"
}

if [[ $language ]]; then
    po=$folder/$language.po
    if [[ ! $language =~ ^[A-Za-z0-9_]+$ || $language == "$own" ]]; then
        echo "$language: give the code of a language other than the lesson's, such as de or pt_BR" >&2
        exit 1
    elif [[ -e $po ]]; then
        echo "$po: exists already; make update-po brings it up to date" >&2
        exit 1
    fi
    template "$po"
    mkdir -p "$folder"
    sed "s/^\"Language: /&$language/" "$work/new.pot" >"$po.$$~"
    mv "$po.$$~" "$po"
    echo "$po: started"
    exit
fi

for po in "$folder"/*.po; do
    [[ $po != "$folder/$own.po" ]] || continue
    template "$po"
    msgmerge --quiet --previous "$work/aligned.po" "$work/new.pot" -o "$po.$$~"
    mv "$po.$$~" "$po"
    msgfmt --statistics --verbose -o /dev/null "$po"
done
