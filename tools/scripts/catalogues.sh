#!/bin/bash
# catalogues.sh TEMPLATE FOLDER OWN [LANGUAGE]: starts one catalogue, or updates all in the folder.
set -euo pipefail
shopt -s nullglob
template=$1 folder=$2 own=$3 language=${4-}

if [[ $language ]]; then
    po=$folder/$language.po
    if [[ ! $language =~ ^[a-z]{2,3}(_[A-Za-z]{2,4})*$ || $language == "$own" ]]; then
        echo "$language: give the code of a language other than the lesson's, such as de or pt_BR" >&2
        exit 1
    elif [[ -e $po ]]; then
        echo "$po: exists already; make update-po brings it up to date" >&2
        exit 1
    fi
    mkdir -p "$folder"
    sed "s/^\"Language: /&$language/" "$template" >"$po.$$~"
    mv "$po.$$~" "$po"
    echo "$po: started"
    exit
fi

# The cleaned copy beside the template is merged, since gettext refuses a byte-order mark.
for po in "$folder"/*.po; do
    msgmerge --quiet --previous "${template%/*}/${po##*/}" "$template" -o "$po.$$~"
    mv "$po.$$~" "$po"
    msgfmt --statistics --verbose -o /dev/null "$po"
done
