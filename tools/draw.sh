#!/bin/bash
# draw.sh LESSON WORK TABLES: runs each gnuplot script that changed, or whose tables did.
set -euo pipefail
lesson=$1 work=$(realpath "$2")
settings='set encoding utf8; set datafile separator tab; set datafile columnheaders'
# In enhanced text, gnuplot would read a placeholder's braces and underscores as its own.
settings+='; canvas(w, h) = sprintf("set terminal svg size %d, %d noenhanced font \",13\"", w, h)'
settings+='; eval canvas(640, 300)'
cd "$3"
while read -r root line; do
    [[ $root == *.gp ]] || continue
    script=$work/$root svg=$work/${root%.gp}.svg
    # A script that computes a table's name might read any of them.
    mapfile -t tables < <(grep -oP '"\K[\w-]+\.tsv(?=")' "$script" || compgen -G '*.tsv')
    sum=$(cat - "$script" "${tables[@]}" <<<"$settings" 2>&1 | cksum || :)
    [[ -f $svg && -f $svg.sum && $(<"$svg.sum") == "$sum" ]] && continue
    printf '%-8s %s\n' draw "${root%.gp}"
    rm -f "$svg.sum"
    # Through cat, which unlike gnuplot fails when the disk is full.
    if ! errors=$({ gnuplot --default-settings -e "$settings" "$script" </dev/null |
        cat >"$svg"; } 2>&1) || [[ $errors ]]; then
        printf '%s:%s: gnuplot cannot draw <<%s>>; mend the script:\n%s\n' \
            "$lesson" "$line" "$root" "$errors" >&2
        exit 1
    fi
    echo "$sum" >"$svg.sum"
done <"$work/roots"
