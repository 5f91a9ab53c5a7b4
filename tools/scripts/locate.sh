#!/bin/sh
# locate.sh LESSON: prints a path to the lesson that make can use.
# Make cannot name a file with a space or a colon in its path, so such a folder is reached by a link.
set -eu
export LC_ALL=C
name=${1##*/}
case $name in
*[!A-Za-z0-9_-]*.nw | .nw | handout.nw | audit.nw | work.nw | tools.nw | fonts.nw) valid= ;;
*.nw) valid=yes ;;
*) valid= ;;
esac
if [ -z "$valid" ]; then
    echo "$1: this cannot name a lesson; use ASCII letters, digits, - and _, as in at-turu.nw" >&2
    exit 1
elif [ ! -f "$1" ]; then
    echo "$1: there is no such file; give LESSON the path of a .nw file" >&2
    exit 1
fi
case $1 in
*[!A-Za-z0-9_./-]* | -*)
    folder=$(realpath -- "${1%/*}")
    link=build/tools/links/$(printf %s "$folder" | sha256sum | cut -c 1-16)
    mkdir -p build/tools/links
    [ -e "$link" ] || ln -s "$folder" "$link"
    echo "$link/$name"
    ;;
*) echo "${1#./}" ;;
esac
