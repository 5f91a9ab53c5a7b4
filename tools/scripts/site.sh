#!/bin/bash
# site.sh LESSON_COMMAND [FOLDER]: builds and audits each lesson below this folder, and gathers their
# documents into FOLDER, with an index. Nothing is replaced unless all is well.
set -euo pipefail
shopt -s nullglob
lesson=$1 site=$(realpath -m -- "${2:-site}") style=${0%/*}/../../style
if [[ -e $site && ! -e $site/.lesson-site && -n $(ls -A "$site") ]]; then
    echo "$site: this folder is not a site of ours, and would be replaced; name another" >&2
    exit 1
fi
mkdir -p "${site%/*}"
new=$(mktemp -d "$site.XXXXXX")
trap 'rm -rf "$new"' EXIT
chmod 755 "$new"

escaped() {
    sed 's/&/\&amp;/g; s/</\&lt;/g; s/"/\&quot;/g' <<<"$1"
}

address() {
    escaped "$(sed 's/%/%25/g; s/ /%20/g; s/#/%23/g; s/?/%3F/g; s/:/%3A/g' <<<"$1")"
}

# The addresses in a page that lead to another file of the same host, unescaped.
links_of() {
    { grep -aoP '<a href="\K(?![A-Za-z][A-Za-z0-9+.-]*:|//|#)[^"]+' "$1" || :; } | sort -u |
        while IFS= read -r link; do
            link=${link//&amp;/\&} && link=${link//&apos;/\'} && link=${link//\\/\\\\}
            printf '%b\n' "${link//%/\\x}"
        done
}

# word KEY LANGUAGE
word() {
    sed -sn "s/^$1: //p" "$style/words/${2%%_*}.txt" "$style/words/en.txt" 2>/dev/null | head -n 1 || :
}

# gather SOURCE: copies its documents, and the files beside it that they link to. Prints its entry.
gather() {
    local folder=${1%/*} name own page language at report link file
    name=$(basename "$1" .nw) at=$(address "${folder#./}")
    own=$("${0%/*}/locate.sh" "$1" language)
    mkdir -p "$new/$folder"
    echo '<li>'
    for language in "$own" "$folder"/po/*.po; do
        report=audit.html
        [[ $language == "$own" ]] || { language=$(basename "$language" .po) && report=audit.$language.html; }
        page=$name.$language.html
        cp "$folder"/build/{"$page","$name.$language.pdf","handout.$language.pdf","$report"} "$new/$folder"
        while IFS= read -r link; do
            file=$(realpath -m --relative-to=. -- "$folder/${link%%[#?]*}")
            [[ $file == ../* || ! -f $file ]] || cp --parents -- "$file" "$new"
        done < <(links_of "$new/$folder/$page")
        echo "<p lang=\"${language//_/-}\"><a href=\"$at/$page\">$(grep -aom 1 -P '<title>\K[^<]*' "$new/$folder/$page")</a>"
        echo "<a href=\"$at/$name.$language.pdf\">PDF</a> <a href=\"$at/handout.$language.pdf\">$(word handout "$language")</a>"
        echo "<a href=\"$at/$report\">$(word report "$language")</a></p>"
    done
    echo '</li>'
}

mapfile -d '' sources < <(find . \( -name build -o -name '.?*' -o -samefile "$new" \
    -o -exec test -e {}/.lesson-site \; \) -prune -o -name '*.nw' -print0 | sort -zV)
((${#sources[@]})) || { echo "there is no lesson below this folder; start one with lesson new NAME" >&2 && exit 1; }
for source in "${sources[@]}"; do
    "$lesson" LESSON="$source" all handout translations audit
done
title=$(escaped "${PWD##*/}")
{
    sed '/^.lessons.$/,$d' "$style/html/index.html" | while IFS= read -r line; do
        echo "${line//\$title\$/"$title"}"
    done
    for source in "${sources[@]}"; do
        gather "$source"
    done
    sed '1,/^.lessons.$/d' "$style/html/index.html"
} >"$new/index.html"

# A report has thousands of links into one page, so each file is looked for, and read, once.
declare -A files anchors
while IFS= read -rd '' page; do
    while IFS= read -r link; do
        path=${page%/*}/${link%%[#?]*}
        if [[ ! ${files[$path]-} ]]; then
            file=$(realpath -m -- "$path")
            [[ ! -d $file ]] || file+=/index.html
            files[$path]=$file
            [[ $file != "$new"/*.html || ! -f $file ]] || while IFS= read -r id; do
                anchors[$file#$id]=1
            done < <(grep -aoP ' id="\K[^"]+' "$file")
        fi
        file=${files[$path]}
        [[ $link != /* && $file == "$new"/* && -f $file ]] &&
            [[ $link != *.html#?* || ${anchors[$file#${link#*#}]-} ]] && continue
        echo "${page#"$new"/}: the link to $link leads nowhere; write it as ../NAME/NAME.LANG.html#anchor," \
            "and run lesson site in the folder above the lessons" >&2
        dead=1
    done < <(links_of "$page")
done < <(find "$new" -name '*.html' -print0)
[[ ! ${dead-} ]] || exit 1

touch "$new/.lesson-site"
rm -rf "$site"
mv "$new" "$site"
echo "$site/index.html: written"
