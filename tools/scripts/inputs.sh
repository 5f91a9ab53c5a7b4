#!/bin/bash
# inputs.sh SUMMER WORK COMPILER...: lists what the program takes from outside the lesson's file. Each
# data file, header and embedded file gets a line with its checksum by SUMMER, a tab and its name.
# Each -D or -U flag gets a line of its own. The compiler is asked afresh, so a file that has come or
# gone counts too.
set -euo pipefail
shopt -s nullglob
summer=$1 work=$2
shift 2
most_mib=256
files=()

# WORK/data has a line for each file under data:, with its line in the lesson and its name.
bytes=0
while read -r line name; do
    if [[ ! -f $BESIDE$name ]]; then
        echo "${LESSON-}:$line: there is no file $name; save it beside the lesson, and name each file of a folder" >&2
        exit 1
    fi
    ((bytes += $(stat -Lc %s -- "$BESIDE$name"), 1))
    if ((bytes > most_mib << 20)); then
        echo "${LESSON-}:$line: with $name the data is over $most_mib MiB; use a sample of it" >&2
        exit 1
    fi
    files+=("$BESIDE$name")
done <"$work/data"

# The compiler writes a rule for make, with a backslash before each space or line break in it. A read
# without -r takes those away.
# shellcheck disable=SC2162
read -d '' -a words < <("${@/#-isystem/-I}" -iquote "$work/src" -MM -MG "$work"/{program.c,src/*.c} 2>/dev/null) || :
for word in "${words[@]//\$\$/\$}"; do
    [[ ! -f $word || $word == "$work"/* || $word == tools/include/* ]] || files+=("$word")
done

# A name is printed in the documents, so it tells nothing of where the lesson or a flag's folder is.
folder=$(realpath -s -- "$BESIDE.")
names=()
for file in "${files[@]}"; do
    names+=("$(realpath -s --relative-base="$folder" -- "$file")")
done
for i in "${!files[@]}"; do
    printf '%s\t%s\n' "$($summer <"${files[i]}" | cut -d ' ' -f 1)" "${names[i]/#\/*\//}"
done | sort -u -t $'\t' -k 2 -k 1

# make watch follows these files.
watched=$(printf '%s\n' "${names[@]}")
[[ -f $work/program.files && $(<"$work/program.files") == "$watched" ]] || echo "$watched" >"$work/program.files"

for ((i = 1; i <= $#; i++)); do
    case ${!i} in
    -[DU]) printf '%s%s\n' "${!i}" "${@:i+1:1}" ;;
    -[DU]?*) printf '%s\n' "${!i}" ;;
    esac
done
