#!/bin/bash
# fuzz.sh WORK SECONDS: fuzzes each parser in turn, starting from pieces of the built lesson.
set -euo pipefail
work=$1
grep -oP 'holds="\K[^"]*' tests/tool/claims.bats | sed 's/room/t/g; s/handshakes/r/g; s/t\.[36]/t.4/g' \
    >build/fuzz/tests
printf '::: show %s\n' 'table t | rows 4 to 5 | columns r, n | caption' 'chunk a.c | part 1 | lines 1' 'algorithm a | lines 1' \
    >build/fuzz/shows
sed -n '/^```yaml/,/^```$/{/^```/!p}' docs/course.md >build/fuzz/settings
for pair in "slides build/fuzz/shows 1" "course build/fuzz/settings 9" "expression build/fuzz/tests 1" "prose $work/lesson.nw 12" "suffixes tests/tool/suffixes.tsv 1" \
    "records $work/records 30" "stream $work/stream 60" "source $work/lesson.nw 20" \
    "page build/$(basename "$work").tr.html 2"; do
    read -r parser sample lines <<<"$pair"
    mkdir -p "build/fuzz/$parser"
    if [[ $parser == suffixes ]]; then tr '\t' '\n'; else cat; fi <"$sample" |
        split -a 4 -l "$lines" - "build/fuzz/$parser/"
    [[ $parser != suffixes ]] || truncate -s -1 build/fuzz/suffixes/????
    echo "$parser"
    WORK=$work PARSER=$parser build/fuzz/fuzzer -max_total_time="$2" -max_len=2000 -timeout=5 -close_fd_mask=2 \
        -artifact_prefix="build/fuzz/$parser-" "build/fuzz/$parser" 2>&1 | tail -n 40 | grep -v '^[#"]'
done
