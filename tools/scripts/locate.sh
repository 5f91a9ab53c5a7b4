#!/bin/sh
# locate.sh LESSON [language|name]: prints a path to the lesson that make can use, and its language;
# or the language alone; or only checks the name.
# Make cannot name a file with a space or a colon in its path, so such a folder is reached by a link.
set -eu
export LC_ALL=C
name=${1##*/} letters="use ASCII letters, digits, - and _, as in at-turu.nw"
taken="the build has a file of that name, so choose another"
case $name in
audit.nw | work.nw | tools.nw | fonts.nw) refusal=$taken ;;
*[!A-Za-z0-9_-]*.nw | .nw) refusal=$letters ;;
*.nw) refusal= ;;
*) refusal=$letters ;;
esac
while read -r edition _ file _; do
    case $edition in edition.*) [ "${file%%.*}.nw" != "$name" ] || [ "$name" = NAME.nw ] || refusal=$taken ;; esac
done <"${0%/*}/../make/editions.mk"
if [ "$refusal" ]; then
    echo "$1: this cannot name a lesson; $refusal" >&2
    exit 1
elif [ "${2-}" = name ]; then
    exit
elif [ ! -f "$1" ]; then
    echo "$1: there is no such file; give LESSON the path of a .nw file" >&2
    exit 1
fi

# Two lessons in one folder would write the same tables, catalogues, editions and report. A further
# .nw file that has never been built, such as an old copy, does no harm.
beside=${1%"$name"}
for other in "$beside"*.nw; do
    other=${other##*/}
    other=${other%.nw}
    [ "$other.nw" != "$name" ] || continue
    [ -e "$beside$other.claims" ] || [ -d "${beside}build/work/$other" ] || continue
    echo "$1: this folder holds the lesson $other.nw too, and the two would overwrite each other's tables," \
        "catalogues, editions and report; move one of them, with its .claims file, into a folder of its own" >&2
    exit 1
done

read -r first <"$1" || :
[ "${first#\#}" != "$first" ] || language=$(head -c 20000 -- "$1" | tr '\r-' '\n_' | sed -nE '1s/^\xEF\xBB\xBF//; /^\s*$/d; /^___\s*$/!q
    :a; n; /^(___|\.\.\.)\s*$/q; s/^lang\s*:\s*.?\b([A-Za-z0-9_]+).*/\1/; Ta; p; q')
[ $# = 1 ] || { echo "${language:-tr}" && exit; }
case $1 in
*[!A-Za-z0-9_./-]* | -*)
    folder=$(realpath -- "${1%/*}")
    link=build/tools/links/$(printf %s "$folder" | sha256sum | cut -c 1-16)
    mkdir -p build/tools/links
    [ -e "$link" ] || ln -sfn "$folder" "$link"
    echo "$link/$name ${language:-tr}"
    ;;
*) echo "${1#./} ${language:-tr}" ;;
esac
