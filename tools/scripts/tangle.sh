#!/bin/bash
# tangle.sh WORK: extracts each root chunk. The main one is WORK/program.c, which is empty in a page
# without code, and the other files of C go into WORK/src.
set -euo pipefail
shopt -s nullglob
cd "$1"
rm -rf src
mkdir src
: >program.c
while read -r root _ is_main; do
    file=$root
    [[ $root != *.[ch] ]] || file=src/$root
    [[ ! $is_main ]] || file=program.c
    notangle -t1000 -R"$root" web.nw >"$file"
done <roots
# The headers that are neither the system's nor ours.
cat program.c src/* | grep -E '^\s*#\s*include' | grep -vE '<|"(record|draw)\.h"' >includes || :
