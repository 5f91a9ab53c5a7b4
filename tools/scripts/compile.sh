#!/bin/bash
# compile.sh LESSON WORK HEADERS PROGRAM COMPILER...: compiles the tangled program, and beside it
# WORK/trapping, which stops at undefined behaviour and is the one that fills the tables.
set -eu
lesson=$1 work=$2 headers=$3 program=$4
shift 4
traps=undefined,float-cast-overflow
[[ $(ulimit -v) != unlimited ]] || traps+=,address # which cannot start under a cap on addresses
# A fixed address keeps that sanitizer clear of the kernel's random ones.
"${@/#-static/-w}" -iquote "$headers" -w -g1 -fsanitize=$traps -fno-sanitize-recover=all -fno-pie -no-pie \
    "$work/program.c" -lm -o "$work/new.trapping" 2>"$work/new.log" &

if errors=$("$@" -iquote "$headers" "$work/program.c" -lm -o "$work/new.program" 2>&1); then
    wait $! || { cat "$work/new.log" >&2 && exit 1; }
    mv "$work/new.trapping" "$work/trapping"
    mv "$work/new.program" "$program"
    exit
fi
wait

# #line directives would change with every prose edit, so they are tangled in only after a failure,
# for the compiler to say it again with the lesson's own line numbers.
root=$(sed -n 's/^\(\*\|.*\.c\) .*/\1/p' "$work/roots")
{
    printf '#line 1 "%s"\n' "$(printf %s "$lesson" | sed 's/["\\]/\\&/g')"
    notangle -L'#line %L%N' -R"$root" <"$work/web.nw"
} | "$@" -iquote "$headers" -x c - -lm -o "$work/new.program" && echo "$errors" >&2
exit 1
