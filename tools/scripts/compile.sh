#!/bin/sh
# compile.sh LESSON WORK COMPILER...: compiles the tangled program.
# #line directives would change with every prose edit, so they are tangled in only after a failure,
# for the compiler to say it again with the lesson's own line numbers.
set -eu
lesson=$1 work=$2
shift 2
errors=$("$@" "$work/program.c" -lm 2>&1) && exit 0
root=$(sed -n 's/^\(\*\|.*\.c\) .*/\1/p' "$work/roots")
{
    printf '#line 1 "%s"\n' "$(printf %s "$lesson" | sed 's/["\\]/\\&/g')"
    notangle -L'#line %L%N' -R"$root" <"$work/web.nw"
} | "$@" -x c - -lm && echo "$errors" >&2
exit 1
