#!/bin/bash
# accessible.sh PDF...: each passes veraPDF's PDF/UA-1 check, which a copy without its tags fails.
set -euo pipefail
verapdf() {
    "$(realpath build/tools/bin/verapdf)" --flavour ua1 --format text --verbose "$@"
}
verapdf "$@"
untagged=$(mktemp --suffix=.pdf)
trap 'rm "$untagged"' EXIT
qpdf --empty --pages "$1" 1 -- "$untagged"
[[ $(verapdf "$untagged" || :) == FAIL* ]]
