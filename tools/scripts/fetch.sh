#!/bin/bash
# fetch.sh FOLDER PACKAGE VERSION SHA256 FILE...: puts those files of a JavaScript library into the
# folder; a FILE may hold wildcards. Its makers' package is fetched once, by npm, into the user's cache.
set -euo pipefail
folder=$1 package=$2 version=$3 sum=$4
shift 4
cache=$("${0%/*}/cache.sh")
archive=$cache/$(tr -d @ <<<"${package/\//-}")-$version.tgz

is_pinned() {
    [[ -f $archive && $(sha256sum <"$archive") == "$sum  -" ]]
}

exec 9>"$cache/lock"
flock 9
if ! is_pinned; then
    echo "install  $package $version from npm, into $cache"
    npm pack --silent --ignore-scripts --pack-destination "$cache" "$package@$version" >/dev/null || :
fi
if ! is_pinned; then
    echo "$package $version could not be fetched, or its SHA-256 is not $sum; install Node.js," \
        "or save the package as $archive" >&2
    exit 1
fi
tar -xf "$archive" -C "$folder" --no-same-owner --transform 's,.*/,,' --wildcards "${@/#/package/}"
