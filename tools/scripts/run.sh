#!/bin/bash
# run.sh LESSON WORK PROGRAM JOB: runs the program, with no input, in a folder that holds its data alone.
#   tables    both copies side by side, into WORK/ordinary.records and WORK/trapping.records
#   commands  both copies, for each ::: run; they must print the same, which goes into WORK/NAME.out
#   alone     the ordinary copy by itself, for its timings, into WORK/alone.records
set -euo pipefail
. tools/scripts/limits.sh
lesson=$1 work=$2 job=$4 name=${2##*/}
declare -A programs=([ordinary]=$(realpath -m "$3") [alone]=$(realpath -m "$3") [trapping]=$(realpath -m "$work/trapping"))
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Memory that was never set holds zeros in the ordinary copy's heap, and other bytes in the trapping
# copy's heap and stack. So a result that depends on it differs between the two.
set_up() {
    unset LD_PRELOAD # it could hide the heap from ASan
    case $1 in
    ordinary) export MALLOC_PERTURB_=255 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 OMP_WAIT_POLICY=passive ;;
    trapping)
        ulimit -S -v unlimited -d unlimited
        export LESSON_FOLDER=$folder UBSAN_OPTIONS='' OMP_WAIT_POLICY=passive
        export ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:verify_asan_link_order=0
        ASAN_OPTIONS+=:max_malloc_fill_size=$((1 << 30))
        ;;
    esac
}
folder=$(realpath -- "$BESIDE.")

# run_copy COPY MOST_BYTES ARGUMENT...: what it prints goes into COPY.out and COPY.errors. It gets
# copies of its data, so it cannot change the author's.
run_copy() {
    local copy=$1 most=$2 at=$scratch/$1
    rm -rf "$at"
    mkdir "$at" || return
    cut -d ' ' -f 2- "$work/data" | (cd "$folder" && xargs -rd '\n' cp --parents --no-preserve=mode -t "$at" --) || return
    {
        (
            echo $BASHPID >"$at.pid"
            set_up "$copy"
            cd "$at" && exec -a "./$name" "${programs[$copy]}" "${@:3}" </dev/null 8>&- 7>&-
        ) 2>&7 | head -c $((most + 1)) >"$at.out"
    } 7>&1 | head -c $((most + 1)) >"$at.errors" && (($(wc -c <"$at.out") <= most && $(wc -c <"$at.errors") <= most))
}

# Passes on a sanitizer's report, or else the start of what the copy said, and fails.
complain() {
    grep -aA 40 -m 1 -E '^undeclared file: |runtime error: |ERROR: \w+Sanitizer' "$scratch/$1.errors" >&2 ||
        head -c 4K "$scratch/$1.errors" >&2
    return 1
}

# run_both MOST_BYTES ARGUMENT...
run_both() {
    if [[ ${LESSON_UNCHECKED-} ]]; then # early.sh has no trapping copy, and takes the ordinary one's word
        run_copy ordinary "$@" && cp "$scratch"/{ordinary,trapping}.out && cp "$scratch"/{ordinary,trapping}.errors
        return
    fi
    if [[ $(ulimit -H -v) != unlimited || $(ulimit -H -d) != unlimited ]]; then
        echo "$lesson:1: the check of the program's memory cannot start under a hard limit on it (ulimit -v or" \
            "-d); build in a shell that has no such limit, or only a soft one (ulimit -S)" >&2
        exit 1
    fi
    exec 8>&-
    exec 8> >("${0%/*}/running.sh" "$name ${*:2}")
    # Two copies that name an absolute path might write the same file, so they take turns.
    if grep -rqsE '"/[a-z]+/' "$work"/{program.c,src}; then
        run_copy trapping "$@" || complain trapping || return
        run_copy ordinary "$@" || complain ordinary
        return
    fi
    rm -f "$scratch/ordinary.pid"
    run_copy ordinary "$@" &
    local ordinary=$!
    if ! run_copy trapping "$@"; then
        # After undefined behaviour, the ordinary copy may never end.
        while kill -0 $ordinary 2>/dev/null; do
            kill -KILL "$(cat "$scratch/ordinary.pid" 2>/dev/null)" 2>/dev/null || sleep 0.02
        done
        complain trapping || return
    fi
    wait $ordinary || complain ordinary
}

keep() {
    cp "$1" "$work/new.$2" && mv "$work/new.$2" "$work/$2"
}

# show_command OUTPUT ARGUMENT...: a ::: run shows the program's warnings after its output.
show_command() {
    local copy line
    line=$(sed -n "/^$1 /{s///p;q}" "$work/command-lines")
    if ! run_both "$room_for_command" "${@:2}"; then
        echo "$lesson:$line: this run failed, or printed over $((room_for_command >> 10)) KiB; mend its arguments, or have main return 0" >&2
        exit 1
    fi
    for copy in trapping ordinary; do
        cat "$scratch/$copy.errors" >>"$scratch/$copy.out"
    done
    if ! diff -a "$scratch"/{trapping,ordinary}.out >"$scratch/differences"; then
        echo "$lesson:$line: this run printed \"$(first_difference '<')\" once and \"$(first_difference '>')\" once;" \
            "look for memory that is read before it is set, an address, a race between threads, or the clock." \
            "Record a timing with MEASURED, and show it in a table" >&2
        exit 1
    fi
    keep "$scratch/trapping.out" "$1.out"
}

first_difference() {
    grep -a -m 1 "^$1" "$scratch/differences" | cut -c 3-100 | iconv -c -f UTF-8 -t UTF-8 || :
}

fail() {
    echo "$lesson:1: the program failed, or printed over $((room_for_tables >> 20)) MiB. It gets no input, and a folder with only" \
        "its data; run build/$name tables to see where it stops" >&2
    exit 1
}

makes_records() {
    grep -rqs '\(record\|draw\)\.h' "$work"/{program.c,src} || grep -qs '\(record\|draw\)\.h' "$BESIDE"*.h
}

case $job in
tables)
    touch "$scratch"/{ordinary,trapping}.{out,errors}
    if [[ -s $work/program.c ]] && makes_records; then
        run_both "$room_for_tables" tables || fail
    fi
    head -c 4K "$scratch/trapping.errors" >&2
    keep "$scratch/ordinary.out" ordinary.records
    keep "$scratch/trapping.out" trapping.records
    ;;
alone)
    exec 8> >("${0%/*}/running.sh" "$name tables")
    run_copy alone "$room_for_tables" tables || complain alone || fail
    keep "$scratch/alone.out" alone.records
    ;;
commands)
    rm -f "$work"/*.out
    while IFS=$'\x1F' read -ra words; do
        [[ -e $work/${words[0]}.out ]] || show_command "${words[@]}" # the lesson may show it twice
    done <"$work/commands"
    ;;
*) exit 2 ;;
esac
