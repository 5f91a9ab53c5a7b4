#!/bin/bash
# Publishes a small course into build/course/site, for the browser tests.
set -euo pipefail
unset MAKEFLAGS MAKELEVEL
course=$PWD/build/course
mkdir -p "$course"/{vezirler,sayma,ışık\ dersi}
cp -R nqueens.{nw,claims} po "$course/vezirler"
cp starter/starter.nw "$course/sayma"
printf '%s\n' --- 'title: Kırılma' 'date: 2027-02-01' 'abstract: Dalgalar ve $n^2$ üzerine.' --- \
    'İlk paragraf.' '' 'Işık suda yavaşlar.' >"$course/ışık dersi/optik.nw"
printf '%s\n' 'title: Ayrık Matematik' 'order: [sayma, vezirler]' >"$course/course.yaml"
tools/scripts/site.sh "$course" "$course/site"

# A draft is no part of the site. This one is for the runner's tests.
mkdir -p "$course/words/in"
cp tests/browser/words.nw "$course/words"
echo 'a bb cccc' >"$course/words/in/words.txt"
make --no-print-directory LESSON="$course/words/words.nw" runner
