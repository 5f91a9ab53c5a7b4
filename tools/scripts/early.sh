#!/bin/bash
# early.sh WORK PAGE COMMAND...: under make watch, runs the command that compiles a changed program. Meanwhile
# it makes the page called PAGE from one quick run, and leaves it as WORK/unchecked.html for the preview.
# That build keeps its tables and its page in WORK/early, and leaves its mistakes for the real one to report.
set -eu
shopt -s extglob
work=$1 page=$2 early=$1/early
shift 2

# The lesson has been read and tangled already, and the caches spare all that has not changed.
its_work=$early/work/${work##*/}
rm -rf "$early"
mkdir -p "$its_work"
cp -R "$work"/!(early|fresh|runner|images|trapping|*.key) "$its_work"

nice -n 19 "$@" &

# After undefined behaviour, a program that nothing traps may never end.
if MAKEFLAGS='' LESSON_EARLY='' LESSON_UNCHECKED=1 timeout 10 make -j2 --old-file="$its_work"/{stream,program.c,inputs} \
    OUT="$early" TABLES="$early/tables" "$early/$page" &>/dev/null; then
    ln -f "$early/$page" "$work/unchecked.html"
fi
wait $!
