#!/bin/bash
# compile.sh LESSON WORK PROGRAM COMPILER...: compiles the tangled program, and beside it
# WORK/trapping, which stops at undefined behaviour and is the one that the build runs.
set -eu
shopt -s nullglob
lesson=$1 work=$2 program=$3
shift 3
mapfile -t linked <"$work/linked"

# build FOLDER OUT COMPILER...: a file with a main of its own is only checked.
build() {
    "${@:3}" -iquote "$1/src" "$1/program.c" "${linked[@]/#/$1/src/}" -lm -o "$2" || return
    for file in "$1"/src/*.c; do
        [[ " ${linked[*]} " == *" ${file##*/} "* ]] || "${@:3}" -c "$file" -o "$2.o" || return
    done
}

# ASan cannot start under a cap on addresses. Where it runs, it sees each bad access through a pointer,
# and UBSan need not look again. Past -O1, compiling takes more time than a lesson's run wins back.
traps=(-O1 -finline-small-functions -pipe -g1 '-fsanitize=undefined,float-cast-overflow' -fno-sanitize-recover=all)
[[ $(ulimit -v) != unlimited ]] || traps+=(-fsanitize=address '-fno-sanitize=null,object-size,pointer-overflow')
# A fixed address keeps that sanitizer clear of the kernel's random ones.
build "$work" "$work/new.trapping" "${@/#-static/-w}" -w "${traps[@]}" -fno-pie -no-pie 2>"$work/new.log" &

if errors=$(build "$work" "$work/new.program" "$@" 2>&1); then
    wait $! || { cat "$work/new.log" >&2 && exit 1; }
    mv "$work/new.trapping" "$work/trapping"
    mv "$work/new.program" "$program"
    exit
fi
wait

# #line directives would change with every prose edit, so they are tangled in only after a failure,
# for the compiler to say it again with the lesson's own line numbers.
mkdir -p "$work/lined/src"
rm -f "$work"/lined/src/*
while read -r root _ is_main; do
    [[ $is_main || $root == *.[ch] ]] || continue
    file=src/$root
    [[ ! $is_main ]] || file=program.c
    {
        printf '#line 1 "%s"\n' "$(printf %s "$lesson" | sed 's/["\\]/\\&/g')"
        notangle -L'#line %L%N' -R"$root" <"$work/web.nw"
    } >"$work/lined/$file"
done <"$work/roots"
build "$work/lined" "$work/new.program" "$@" && echo "$errors" >&2
exit 1
