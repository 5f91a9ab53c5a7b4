#!/bin/bash
# draw.sh LESSON WORK TABLES: runs each gnuplot script that changed, or whose tables did.
# A script runs beside copies of the tables that it names and no others, so none can be overlooked.
set -euo pipefail
lesson=$1 work=$(realpath "$2") tables=$(realpath -m "$3") running=$(realpath "${0%/*}/running.sh")
settings='set encoding utf8; set datafile separator tab; set datafile columnheaders'
settings+='; set format "{{=%.15g}}"' # the numbers of an axis are no results
# In enhanced text, gnuplot would read a placeholder's braces and underscores as its own.
settings+='; canvas(w, h) = sprintf("set terminal svg size %d, %d noenhanced font \",13\"", w, h)'
settings+='; eval canvas(640, 300)'
scratch=$(mktemp -d "$work/draw.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# draw ROOT LINE
draw() {
    local script=$work/$1.filled svg=$work/${1%.gp}.svg table sum errors
    cd "$scratch/$1"
    while read -r table; do
        [[ ! -f $tables/$table ]] || cp "$tables/$table" .
    done < <(grep -oP '[\w-]+\.tsv' "$script")
    sum=$(cat - "$script" ./*.tsv <<<"$settings" 2>&1 | cksum || :)
    [[ -f $svg && -f $svg.sum && $(<"$svg.sum") == "$sum $(cksum <"$svg")" ]] && return
    printf '%-8s %s\n' draw "${1%.gp}"
    rm -f "$svg.sum"
    exec 8> >("$running" "gnuplot on <<$1>>")
    # Through head, which unlike gnuplot fails when the disk is full.
    if ! errors=$({ gnuplot --default-settings -e "$settings" "$script" </dev/null 9<&- |
        head -c 8M >drawing; } 2>&1 | head -c 4K) || [[ $errors ]] || (($(wc -c <drawing) == 8 << 20)); then
        printf '%s:%s: gnuplot cannot draw <<%s>>; mend the script, and name each table in full:\n%s\n' \
            "$lesson" "$2" "$1" "${errors:-its drawing may take 8 MiB at most}" >&2
        return 1
    fi
    mv drawing "$svg"
    echo "$sum $(cksum <"$svg")" >"$svg.sum"
}

# A few are drawn at a time.
drawings=() most=$(nproc) failed=0
while read -r root line _; do
    [[ $root == *.gp ]] || continue
    if ((${#drawings[@]} == most)); then
        wait "${drawings[0]}" || failed=1
        drawings=("${drawings[@]:1}")
    fi
    mkdir "$scratch/$root"
    draw "$root" "$line" &
    drawings+=($!)
done <"$work/roots"
for drawing in "${drawings[@]}"; do
    wait "$drawing" || failed=1
done
exit $failed
