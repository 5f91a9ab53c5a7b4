#!/bin/bash
# reveal.sh FOLDER VERSION SHA256: puts the parts of reveal.js that a deck embeds into the folder. Its
# makers' package is fetched once, by npm, into the user's cache.
set -euo pipefail
folder=$1 version=$2 sum=$3
cache=$("${0%/*}/cache.sh")
archive=$cache/reveal.js-$version.tgz

is_pinned() {
    [[ -f $archive && $(sha256sum <"$archive") == "$sum  -" ]]
}

exec 9>"$cache/lock"
flock 9
if ! is_pinned; then
    echo "install  reveal.js $version from npm, into $cache"
    npm pack --silent --ignore-scripts --pack-destination "$cache" "reveal.js@$version" >/dev/null || :
fi
if ! is_pinned; then
    echo "reveal.js $version could not be fetched, or its SHA-256 is not $sum; install Node.js," \
        "or save the package as $archive" >&2
    exit 1
fi
tar -xf "$archive" -C "$folder" --no-same-owner --transform 's,.*/,,' \
    package/{LICENSE,dist/{reveal.js,reveal.css,plugin/notes.js}}
