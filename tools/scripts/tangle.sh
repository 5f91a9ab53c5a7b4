#!/bin/sh
# tangle.sh WORK: extracts each root chunk into WORK. A file that comes out the same is left alone.
set -eu
cd "$1"
while read -r root _; do
    case $root in
    *.c | \*) file=program.c ;;
    *) file=$root ;;
    esac
    notangle -t1000 -R"$root" web.nw >"new.$$"
    cmp -s "new.$$" "$file" || mv "new.$$" "$file"
    rm -f "new.$$"
done <roots
# The headers that are the lesson's own.
grep -E '^\s*#\s*include' program.c | grep -vE '<|"record\.h"' >includes || :
