#!/bin/bash
# tangle.sh WORK: extracts each root chunk. The main one is WORK/program.c, which is empty in a page
# without code, and the other files of C go into WORK/src.
set -euo pipefail
shopt -s nullglob
cd "$1"
rm -rf src ./*.{gp,js}
mkdir src
: >program.c
while read -r root _ is_main; do
    file=$root
    [[ $root != *.[ch] ]] || file=src/$root
    [[ ! $is_main ]] || file=program.c
    notangle -t1000 -R"$root" web.nw >"$file"
done <roots
# The lines that name a file which is neither the system's nor ours.
grep -hP '#\s*(include(?!\s*(<|"(record|draw)\.h"))|embed)|__has_(include|embed)' program.c src/* >includes || :
