#!/bin/bash
# site.sh COURSE SITE: builds and audits each lesson below the folder COURSE, and gathers their documents
# into SITE. Nothing is replaced unless all is well, and then only what an earlier call wrote, which
# SITE/.lesson-site lists. It runs beside the Makefile, and both paths are absolute.
set -euo pipefail
course=${1%/}/ site=$2
if [[ -e $site && ! -e $site/.lesson-site && (! -d $site || $(find "$site" -name '*.nw' -print -quit)) ]]; then
    echo "$site: this is not a site of ours, but a file or a folder of lessons; name another" >&2
    exit 1
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
new=$scratch/site
mkdir "$new"

# A folder called build is passed over only where it is a lesson's own.
# shellcheck disable=SC2016 # the inner shell expands it
find -L "$course" -mindepth 1 \( -name '.?*' -o -type d -exec test -e {}/.lesson-site \; \
    -o -name build -exec bash -c 'compgen -G "${1%/*}/*.nw" >/dev/null || [[ -d $1/work ]]' - {} \; \) -prune \
    -o -name '*.nw' -printf '%P\n' >"$scratch/sources"
[[ -s $scratch/sources ]] || { echo "there is no lesson below this folder; start one with lesson new NAME" >&2 && exit 1; }

make --no-print-directory LESSON="$(realpath starter/starter.nw)" tool
with_runner=1
make --no-print-directory LESSON="$(realpath starter/starter.nw)" runner-tools 2>"$scratch/lacking" || with_runner=
build/tools/weave plan "$scratch/sources" "$new" "$course" >"$scratch/plan"
while IFS= read -ru 3 source && read -ru 3 documents; do
    make --no-print-directory LESSON="$source" PUBLISHED="$documents" WITH_RUNNER=$with_runner published
done 3<"$scratch/plan"
build/tools/weave site "$scratch/sources" "$new" "$course"
if [[ ! $with_runner ]]; then
    echo "note: the pages cannot offer to run their programs; \`lesson runner\` in a lesson's folder gets the tools" >&2
    sed '/^make/d; s/^/note: /' "$scratch/lacking" >&2
fi
# Without this file, GitHub Pages leaves out the folders whose names start with _.
[[ -s $site/.nojekyll ]] || touch "$new/.nojekyll"

mapfile -t old < <(tools/scripts/unlisted.sh "$site")
mkdir -p "$site"
exec 9<"$site" && flock 9
tools/scripts/place.sh "$new" "$site" .lesson-site "${old[@]}"
echo "$site/index.html: written"
