#!/bin/bash
# The two steps of make runner. Their own files are in WORK/runner.
#   runner.sh rehearse LESSON WORK CLANG...    compiles the program to WebAssembly, and runs it under Node.js.
#                                              If it does not do what the native one did, `refusal` says so.
#   runner.sh bundle LESSON WORK RUNNER PAGE...  writes RUNNER, or after a refusal removes it.
set -euo pipefail
. tools/scripts/limits.sh
step=$1 lesson=$2 work=$3 here=$3/runner name=${3##*/}
shift 3
most_seconds=60 most_mib=32

# The scripts import what is made here, and the library, by bare names.
bundle() {
    NODE_PATH=$here:build/tools esbuild --bundle --minify-whitespace --log-level=warning \
        --define:ROOM_FOR_TABLES="$room_for_tables" --define:ROOM_FOR_COMMAND="$room_for_command" "$@"
}

compile() {
    local flags=(--target=wasm32-wasi -O2 -msimd128 -ffp-contract=off -s)
    flags+=(-D_WASI_EMULATED_{PROCESS_CLOCKS,SIGNAL} -lwasi-emulated-{process-clocks,signal} -lc-printscan-long-double)
    # The stack has its usual size, and comes first so that it traps when it overflows.
    flags+=("-Wl,-z,stack-size=$((8 << 20)),--stack-first,--max-memory=$((1 << 30))")
    "$1" -std=gnu23 "${flags[@]}" -w -c tools/runner/lines.c -o "$here/lines.o" &&
        COMPILER=Clang tools/scripts/compile.sh "$lesson" "$work" "$here/program.wasm" "$@" "${flags[@]}" "$here/lines.o" &&
        return
    echo "$lesson:1: the program does not compile for a browser, which has no threads, processes or" \
        "processor's own headers; put what needs them under #ifndef __wasm__" >&2
    touch "$here/unsettled" # a full disk looks the same, so the next build tries again
    return 1
}

# Writes `records`, and program.json with the program and its data. The limit is on the processor's time, so
# a busy machine costs no lesson its runner.
run() {
    local status=0
    (ulimit -S -c 0 -t $most_seconds && exec node "$here/rehearse.mjs" "$lesson" "$work" "$BESIDE." $most_mib) || status=$?
    case $status in
    0 | 3) ;; # it agrees, or it has said why not
    $((128 + $(kill -l XCPU)))) echo "$lesson:1: in a browser the program takes over $most_seconds seconds; give it less to do" >&2 ;;
    *) touch "$here/unsettled" ;;
    esac
    return $status
}

rehearse() {
    compile "$@" && run && build/tools/weave alike "$lesson" "$work" "$BESIDE" runner/records
}

case $step in
rehearse)
    rm -rf "$here"
    mkdir "$here"
    if [[ -s $work/program.c ]]; then
        tools/scripts/require.sh node >/dev/null
        printf '%-8s %s\n' compile "$name for a browser"
        bundle tools/runner/rehearse.js --platform=node --format=esm --outfile="$here/rehearse.mjs"
        if ! rehearse "$@" 2>"$here/said"; then
            rm -f "$here/program.json"
            cat "$here/said" - <<<"$lesson: so its page will not offer to run the program" >"$here/new"
        fi
    fi
    touch "$here/new"
    mv "$here/new" "$here/refusal"
    ;;
bundle)
    runner=$1
    if [[ ! -e $here/program.json ]]; then
        rm -f "$runner"
        exit
    fi
    printf '%-8s %s\n' bundle "${lesson%"$name".nw}build/${runner##*/}"
    printf '%s\n' "${@:2}" >"$here/pages"
    build/tools/weave checklist "$lesson" "$work" "$BESIDE" "$here/pages" "$here/checklist.json"
    bundle tools/runner/worker.js --outfile="$here/worker.txt"
    bundle tools/runner/page.js --outfile="$here/new.js" \
        --banner:js="/* This file holds browser_wasi_shim, under this licence: $(<build/tools/wasi/LICENSE-MIT) */"
    mv "$here/new.js" "$runner"
    ;;
*) exit 2 ;;
esac
