#!/bin/bash
# running.sh NAME: says every few seconds that NAME is still running, until standard input ends.
while read -rt "${PATIENCE:-5}"; (($? > 128)); do
    printf '%-8s %s, for %d s so far\n' running "$1" $SECONDS
done
