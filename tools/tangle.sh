#!/bin/sh
# tangle.sh WORK: extracts each root chunk into WORK. A file that comes out the same is left alone.
set -eu
cd "$1"
while read -r root _; do
    case $root in
    *.c) file=program.c ;;
    *) file=$root ;;
    esac
    notangle -t1000 -R"$root" lesson.nw >"$file.new"
    cmp -s "$file.new" "$file" || mv "$file.new" "$file"
    rm -f "$file.new"
done <roots
