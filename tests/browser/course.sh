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
