#!/bin/bash
# unlisted.sh SITE: prints the files and folders that release 2.0.0 wrote there, if it was the last to.
# That release left its list empty. It wrote the index, and what can be reached from that by links.
set -uo pipefail
site=$1
[[ -e $site/.lesson-site && ! -s $site/.lesson-site ]] && grep -qs '^<html lang="mul">' "$site/index.html" || exit 0

# The addresses in a page that lead to another file of the same host, unescaped.
links_of() {
    { grep -aoP '<a href="\K(?![A-Za-z][A-Za-z0-9+.-]*:|//|#)[^"]+' "$1" || :; } | sort -u |
        while IFS= read -r link; do
            link=${link//&amp;/\&} && link=${link//&@(apos|#39);/\'} && link=${link//\\/\\\\}
            printf '%b\n' "${link//%/\\x}"
        done
}

pages=(index.html)
declare -A seen=([index.html]=1)
for ((page = 0; page < ${#pages[@]}; page++)); do
    while IFS= read -r link; do
        file=$(realpath -ms --relative-to="$site" -- "$site/$(dirname "${pages[page]}")/${link%%[#?]*}")
        [[ ! ${seen[$file]-} && $file != ../* && -f $site/$file ]] || continue
        seen[$file]=1
        ! grep -qa '<main id="text">' "$site/$file" || pages+=("$file")
    done < <(links_of "$site/${pages[page]}" | sed 's/[#?].*//' | sort -u)
done
for file in "${!seen[@]}"; do
    while [[ $file != . ]]; do echo "$file" && file=$(dirname "$file"); done
done
