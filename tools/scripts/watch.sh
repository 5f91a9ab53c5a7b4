#!/bin/bash
# watch.sh LESSON COMMAND...: runs the command now, and again after each save of the lesson or of
# what it is made from. Contents are compared, so it does not matter how an editor saves.
lesson=$1
shift
echo "watching $lesson; Ctrl-C stops"
while :; do
    now=$(cat "$lesson" "${lesson%.nw}.claims" "$(dirname "$lesson")"/{po/*.po,*.h} style/*/* 2>/dev/null | cksum)
    if [[ $now != "${before-}" ]]; then
        before=$now
        "$@" && echo "up to date"
    fi
    sleep 0.2
done
