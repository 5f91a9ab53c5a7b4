#!/bin/bash
# run.sh LESSON PROGRAM NAME RECORDS: runs the program with no input, in an empty folder.
set -euo pipefail
program=$(realpath "$2") empty=$(mktemp -d)
trap 'rm -rf "$empty"' EXIT
exec 8> >("${0%/*}/running.sh" "$3 tables")
export ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=
(cd "$empty" && exec "$program" tables </dev/null 8>&-) | head -c 8M >"$4" && exit
echo "$1:1: the program failed, or printed over 8 MiB. It gets no input and an empty folder;" \
    "run $3 tables to see where it stops" >&2
exit 1
