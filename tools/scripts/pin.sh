#!/bin/bash
# pin.sh FOLDER PROGRAM VERSION [URL SHA256]: links that version of the program into the folder.
# It is taken from PATH, or else installed into the user's cache, from conda-forge or the archive.
set -euo pipefail
folder=$1 program=$2 version=$3 url=${4-} sum=${5-}

is_pinned() {
    [[ $("$1" --version 2>/dev/null | awk 'NR == 1 { print $2 }') == "$version" ]]
}

link() {
    mkdir -p "$folder"
    ln -sfn "$(realpath -s "$1")" "$folder/$program"
    exit
}

from_conda() {
    local conda
    conda=$(type -P micromamba mamba conda | head -n 1) || [[ $conda ]] || return
    echo "install  $program $version from conda-forge, into $home"
    HOME=${HOME:-$cache} CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$cache/packages} "$conda" create --yes --quiet \
        --prefix "$home" --override-channels --channel conda-forge "$program==$version" </dev/null
}

from_archive() {
    [[ $url ]] || return
    # shellcheck disable=SC2086 # a list of packages
    [[ ! ${MISSING_TO_DOWNLOAD-} ]] || "${0%/*}/apt-install.sh" $MISSING_TO_DOWNLOAD || return
    echo "install  $program $version from $url, into $home"
    rm -rf "$home"
    mkdir -p "$home"/{bin,unpacked}
    curl --fail --silent --show-error --location --output "$home/archive" "$url" || return
    if [[ $(sha256sum <"$home/archive") != "$sum  -" ]]; then
        echo "$url: its SHA-256 is not the pinned $sum, so it was not unpacked" >&2
        return 1
    fi
    tar -xf "$home/archive" -C "$home/unpacked" --no-same-owner &&
        find "$home/unpacked" -type f -name "$program" -exec mv {} "$home/bin" \; &&
        rm -r "$home"/{archive,unpacked}
}

while read -r found; do
    ! is_pinned "$found" || link "$found"
done < <(type -Pa "$program")

cache=$("${0%/*}/cache.sh")
home=$cache/$program-$version
exec 9>"$cache/lock"
flock 9
if [[ ! -e $home/whole ]] || ! is_pinned "$home/bin/$program"; then
    rm -rf "$home"
    if ! { from_conda || from_archive; } || ! is_pinned "$home/bin/$program"; then
        rm -rf "$home"
        echo "$program $version could not be installed; put it on PATH, then run make again" >&2
        exit 1
    fi
    touch "$home/whole"
fi
link "$home/bin/$program"
