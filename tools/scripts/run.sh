#!/bin/bash
# run.sh LESSON WORK tables|commands: runs the program, for its records or for each ::: run.
# It gets no input and an empty folder.
set -euo pipefail
lesson=$1 work=$2 name=${2##*/}
program=$(realpath -m "$work/trapping") scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=

# run OUT MOST_BYTES ARGUMENT...: OUT gets what it prints; for a ::: run, its warnings too.
run() {
    exec 8>&-
    exec 8> >("${0%/*}/running.sh" "$name ${*:3}")
    {
        (cd "$(mktemp -dp "$scratch")" && exec -a "./$name" "$program" "${@:3}" </dev/null 8>&- 7>&-) 2>&7 |
            head -c $(($2 + 1)) >"$scratch/out"
    } 7>&1 | head -c $(($2 + 1)) >"$scratch/errors" || { head -c 4K "$scratch/errors" >&2 && return 1; }
    (($(wc -c <"$scratch/errors") <= $2)) || return
    [[ $1 == */records ]] || cat "$scratch/errors" >>"$scratch/out" || return
    (($(wc -c <"$scratch/out") <= $2)) && cp "$scratch/out" "$1.$$" && mv "$1.$$" "$1"
}

if [[ $3 == commands ]]; then
    rm -f "$work"/*.out
    while IFS=$'\x1F' read -ra words; do
        [[ ! -e $work/${words[0]}.out ]] || continue # the lesson shows it twice
        run "$work/${words[0]}.out" 65536 "${words[@]:1}" && continue
        echo "$lesson:$(sed -n "/^${words[0]} /{s///p;q}" "$work/command-lines"): this run failed, or" \
            "printed over 64 KiB; mend its arguments, or have main return 0" >&2
        exit 1
    done <"$work/commands"
elif ! grep -rqs '\(record\|draw\)\.h' "$work"/{program.c,src} && ! grep -qs '\(record\|draw\)\.h' "${BESIDE-}"*.h; then
    : >"$work/records"
elif ! run "$work/records" $((8 << 20)) tables; then
    echo "$lesson:1: the program failed, or printed over 8 MiB. It gets no input and an empty" \
        "folder; run build/$name tables to see where it stops" >&2
    exit 1
fi
