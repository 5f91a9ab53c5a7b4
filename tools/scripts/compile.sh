#!/bin/bash
# compile.sh LESSON WORK PROGRAM COMPILER...: compiles the tangled program, and beside it
# WORK/trapping, which stops at undefined behaviour and at a file that was not declared. A PROGRAM
# that ends in .wasm is for a browser, and gets no such copy.
set -eu
shopt -s nullglob
lesson=$1 work=$2 program=$3
shift 3
mapfile -t linked <"$work/linked"
link_with=()

# These warnings mean that a result is wrong, and stop the lesson. Any other is only shown, so a
# newer compiler never stops a lesson that an older one built.
stopping=(absolute-value address div-by-zero format implicit-function-declaration implicit-int
    incompatible-pointer-types int-conversion overflow return-type sequence-point
    shift-count-negative shift-count-overflow sizeof-array-argument sizeof-pointer-div
    sizeof-pointer-memaccess uninitialized)
# Those bring these with them, which are guesses or harmless.
shown=(format-extra-args format-overflow format-truncation format-zero-length)
if [[ $COMPILER == Clang* ]]; then
    stopping+=(constant-conversion integer-overflow return-stack-address)
    shown+=(format-security sometimes-uninitialized)
else
    stopping+=(return-local-addr)
    shown+=(maybe-uninitialized)
    set -- "$@" -ftrack-macro-expansion=0 # a mistake inside CELL is reported where the lesson calls it
fi
warnings=(-Wall -Wextra "${stopping[@]/#/-Werror=}" "${shown[@]/#/-Wno-error=}")

# __FILE__ gives a file's own name, and nothing of the folder in which it was built. The last match wins.
main=$(awk '$3 { print $1 }' "$work/roots")
[[ $main != '*' ]] || main=${work##*/}.c
set -- "$@" -fmacro-prefix-map={"$BESIDE./"=,tools/include/=,"$work/src/"=,"$work/program.c=$main"}

# build FOLDER OUT COMPILER...: a file with a main of its own is only checked.
build() {
    "${@:3}" -iquote "$1/src" "$1/program.c" "${linked[@]/#/$1/src/}" "${link_with[@]}" -lm -o "$2" || return
    for file in "$1"/src/*.c; do
        [[ " ${linked[*]} " == *" ${file##*/} "* ]] || "${@:3}" -c "$file" -o "$2.o" || return
    done
}

# #line directives would change with every prose edit, so they are tangled in only when the compiler
# has something to say, for it to say that again with the lesson's own line numbers.
say_with_lines() {
    local root is_main file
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
    { build "$work/lined" "$work/new.lined" "$@" "${warnings[@]}" || :; } 2>&1 | grep . || echo "$said"
}

# The native compiler has given its warnings already.
if [[ $program == *.wasm ]]; then
    said=$(build "$work" "$program" "$@" -w 2>&1) && exit
    say_with_lines "$@" -w >&2
    exit 1
fi

# early.sh wants its one run soon, and compiling takes longer than most runs.
if [[ ${LESSON_UNCHECKED-} ]]; then
    build "$work" "$program" "$@" -O1 -pipe -w
    exit
fi

# ASan sees each bad access through a pointer, so UBSan need not look again. A fixed address keeps ASan
# clear of the kernel's random ones. Past -O1, compiling takes more time than a lesson's run wins back.
traps=(-O1 -finline-small-functions -pipe -g1 -w -fno-pie -no-pie -fno-sanitize-recover=all
    '-fsanitize=address,undefined,float-cast-overflow' '-fno-sanitize=null,object-size,pointer-overflow'
    -U_FORTIFY_SOURCE -ftrivial-auto-var-init=pattern)

# The program's own calls of each function that files.c watches go there instead.
build_trapping() {
    local watched
    mapfile -t watched < <(grep -oP '^WATCH\(\K\w+' tools/trapping/files.c)
    "$@" -std=gnu23 -O0 -w -c tools/trapping/files.c -o "$work/files.o"
    link_with=("$work/files.o" "${watched[@]/#/-Wl,--wrap=}")
    build "$work" "$work/new.trapping" "${@/#-static/-w}" "${traps[@]}"
}
build_trapping "$@" 2>"$work/new.log" &

if said=$(build "$work" "$work/new.program" "$@" "${warnings[@]}" 2>&1); then
    [[ ! $said ]] || say_with_lines "$@" >&2
    wait $! || { cat "$work/new.log" >&2 && exit 1; }
    mv "$work/new.trapping" "$work/trapping"
    mv "$work/new.program" "$program"
    exit
fi
wait
say_with_lines "$@" >&2
if build "$work" "$work/new.program" "$@" "${warnings[@]}" -std=gnu17 2>/dev/null; then
    echo "$lesson:1: the program is C17, and lessons are compiled as C23; write \`standard: c17\` in the" \
        "front matter, or mend the errors below" >&2
fi
exit 1
