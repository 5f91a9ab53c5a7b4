#!/bin/bash
# place.sh FROM TO LIST [PATH...]: makes the folder TO hold the files of FROM, in place of those that an
# earlier call put there. It removes or replaces nothing else, and changes nothing if it would have to.
#
# TO/LIST records what was put there: a checksum, two spaces and a path on each line, with "folder" as
# a folder's checksum. The PATHs count as ours too, for a release that kept no list.
set -euo pipefail
from=$1 to=$2 list=$2/$3
shift 3

# sums FOLDER: reads paths, and prints the line of each that exists in the folder.
sums() (
    cd "$1" 2>/dev/null || exit 0
    local path files=()
    while IFS= read -r path; do
        if [[ -d $path ]]; then
            echo "folder  $path"
        elif [[ -L $path ]]; then
            echo "link:$(readlink -- "$path" | cksum | cut -d ' ' -f 1)  $path"
        elif [[ -f $path ]]; then
            files+=("$path")
        elif [[ -e $path ]]; then
            echo "other  $path"
        fi
    done
    ((${#files[@]} == 0)) || printf '%s\0' "${files[@]}" | xargs -0 sha256sum -z -- | tr '\0' '\n'
)

# read_into ARRAY: reads such lines, as path → checksum.
read_into() {
    local -n sum_of=$1
    local line
    while IFS= read -r line; do
        # shellcheck disable=SC2034 # it names the caller's array
        [[ $line != *'  '* ]] || sum_of[${line#*  }]=${line%%  *}
    done
}

write_list() {
    mkdir -p "${list%/*}"
    sort -u -k 2 -k 1 >"$list.new"
    mv "$list.new" "$list"
}

declare -A wanted found ours
recorded=$(
    [[ ! -f $list ]] || tr -d '\r' <"$list"
    (($# == 0)) || printf '%s\n' "$@" | sums "$to"
)
while IFS= read -r line; do
    [[ ! $line ]] || ours[$line]=1
done <<<"$recorded"
mapfile -t paths < <(find "$from" -mindepth 1 -printf '%P\n' | sort)
mapfile -t earlier < <(sed -n 's/^[^ ]*  //p' <<<"$recorded" | sort -ru)
read_into wanted < <(printf '%s\n' "${paths[@]}" | sums "$from")
read_into found < <(printf '%s\n' "${paths[@]}" "${earlier[@]}" | sums "$to")

is_ours() {
    [[ ${ours["${found[$1]-}  $1"]-} ]]
}

placed=()
for path in "${paths[@]}"; do
    if [[ ${found[$path]-} && ${found[$path]} != "${wanted[$path]}" ]] && ! is_ours "$path"; then
        echo "$to/$path: this would be replaced, and it is not ours or was changed by hand; move it away" >&2
        refused=1
    elif [[ ${found[$path]-} != folder ]] || is_ours "$path"; then
        placed+=("${wanted[$path]}  $path")
    fi
done
[[ ! ${refused-} ]] || exit 1

# Until every file is in place, the list has both the old and the new, so an interruption loses neither.
printf '%s\n' "$recorded" "${placed[@]}" | write_list
for path in "${earlier[@]}"; do
    if [[ ! ${found[$path]-} || ${wanted[$path]-} ]]; then
        continue
    elif [[ ${found[$path]} == folder ]]; then
        rmdir -- "$to/$path" 2>/dev/null || :
    elif is_ours "$path"; then
        rm -- "$to/$path"
    else
        echo "$to/$path: left in place, as it was changed by hand" >&2
    fi
done
for path in "${paths[@]}"; do
    if [[ ${wanted[$path]} == folder ]]; then
        mkdir -p -- "$to/$path"
    elif [[ ${found[$path]-} != "${wanted[$path]}" ]]; then
        cp -a --no-preserve=ownership -- "$from/$path" "$list.new"
        mv -T -- "$list.new" "$to/$path"
    fi
done
if ((${#paths[@]})); then
    printf '%s\n' "${placed[@]}" | write_list
else
    rm "$list"
fi
