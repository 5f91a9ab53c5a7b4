#!/bin/sh
# locate.sh LESSON [language|name]: prints a path to the lesson that make can use, and its language;
# or the language alone; or only checks the name.
# Make cannot name a file with a space or a colon in its path, so such a folder is reached by a link.
set -eu
export LC_ALL=C
name=${1##*/} letters="use ASCII letters, digits, - and _, as in at-turu.nw"
case $name in
handout.nw | audit.nw | work.nw | tools.nw | fonts.nw) refusal="the build has a file of that name, so choose another" ;;
*[!A-Za-z0-9_-]*.nw | .nw) refusal=$letters ;;
*.nw) refusal= ;;
*) refusal=$letters ;;
esac
if [ "$refusal" ]; then
    echo "$1: this cannot name a lesson; $refusal" >&2
    exit 1
elif [ "${2-}" = name ]; then
    exit
elif [ ! -f "$1" ]; then
    echo "$1: there is no such file; give LESSON the path of a .nw file" >&2
    exit 1
fi
read -r first <"$1" || :
[ "${first#\#}" != "$first" ] || language=$(head -c 20000 -- "$1" | tr '\r-' '\n_' | sed -nE '1s/^\xEF\xBB\xBF//; /^\s*$/d; /^___\s*$/!q
    :a; n; /^(___|\.\.\.)\s*$/q; s/^lang\s*:\s*.?\b([A-Za-z0-9_]+).*/\1/; Ta; p; q')
[ $# = 1 ] || { echo "${language:-tr}" && exit; }
case $1 in
*[!A-Za-z0-9_./-]* | -*)
    folder=$(realpath -- "${1%/*}")
    link=build/tools/links/$(printf %s "$folder" | sha256sum | cut -c 1-16)
    mkdir -p build/tools/links
    [ -e "$link" ] || ln -s "$folder" "$link"
    echo "$link/$name ${language:-tr}"
    ;;
*) echo "${1#./} ${language:-tr}" ;;
esac
