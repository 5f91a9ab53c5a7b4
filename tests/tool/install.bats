#!/usr/bin/env bats
# Packages, the source archive, installation, and the same bytes everywhere.
load ../helpers

# A folder for PATH in which apt-get, sudo and id only say how they were called.
stand_ins() {
    BIN=$BATS_TEST_TMPDIR/bin
    mkdir "$BIN"
    ln -s "$(command -v env)" "$(command -v flock)" "$BIN"
    printf '#!/bin/sh\necho "%s"\n' "$1" >"$BIN/id"
    for command in "${@:2}"; do
        printf '#!/bin/sh\necho "called %s $*"\n' "$command" >"$BIN/$command"
    done
    find "$BIN" -type f -exec chmod +x {} +
}

@test "with everything present, apt is not touched" {
    stand_ins 0 apt-get
    run -0 env PATH="$BIN:$PATH" make needs-build needs-test
    lacks "$output" called missing
}

@test "a missing package is named and installed, through sudo when not root" {
    stand_ins 1000 apt-get sudo
    run -0 env PATH="$BIN:$PATH" make needs-build FONT_DIR=/nowhere </dev/null
    has "$output" "missing: fonts-sil-charis" "called sudo apt-get update" "install -y"
    lacks "$output" pandoc
}

@test "on a terminal it asks first" {
    stand_ins 0 apt-get
    run ! script -qec "PATH='$BIN' tools/scripts/apt-install.sh noweb" /dev/null <<<n
    has "$output" '[Y/n]'
    lacks "$output" called
    run -0 script -qec "PATH='$BIN' tools/scripts/apt-install.sh noweb" /dev/null <<<y
    has "$output" "called apt-get install"
}

@test "without apt it stops with the list" {
    stand_ins 0 sudo
    run -1 env PATH="$BIN" tools/scripts/apt-install.sh noweb pandoc
    has "$output" "noweb pandoc" "no apt-get"
}

# An archive as its makers pack it, whose program only tells its version.
archive() {
    mkdir -p "$BATS_TEST_TMPDIR/packed/toy-$1/bin"
    printf '#!/bin/sh\necho "toy %s"\n' "$1" >"$BATS_TEST_TMPDIR/packed/toy-$1/bin/toy"
    chmod +x "$BATS_TEST_TMPDIR/packed/toy-$1/bin/toy"
    tar -caf "$BATS_TEST_TMPDIR/toy.$2" -C "$BATS_TEST_TMPDIR/packed" "toy-$1"
    URL=file://$BATS_TEST_TMPDIR/toy.$2 SUM=$(sha256sum <"$BATS_TEST_TMPDIR/toy.$2" | cut -c 1-64)
}

# pin VERSION [URL SUM], where there is no conda but what the test has put into $BIN.
pin() {
    BIN=$BATS_TEST_TMPDIR/bin
    mkdir -p "$BIN"
    for tool in awk chmod curl find flock gzip head ln mkdir mv realpath rm sha256sum tar touch xz; do
        ln -sf "$(type -P $tool)" "$BIN"
    done
    PATH=$BIN XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache tools/scripts/pin.sh "$BATS_TEST_TMPDIR/links" toy "$@"
}

@test "a pinned program comes from its archive, once, and only if the checksum is right" {
    for case in '1.0 tar.gz' '2.0 tar.xz'; do
        read -r version ending <<<"$case"
        archive "$version" "$ending"
        run -1 pin "$version" "$URL" "0${SUM:2}00"
        has "$output" 'SHA-256 is not the pinned' 'put it on PATH'
        [ ! -e "$BATS_TEST_TMPDIR/cache/lesson/toy-$version" ]
        pin "$version" "$URL" "$SUM"
        [ "$("$BATS_TEST_TMPDIR/links/toy")" = "toy $version" ]
        rm "${URL#file://}"
        pin "$version" "$URL" "$SUM"
    done
}

@test "a pinned program is taken from PATH in that version alone, and otherwise from conda-forge" {
    archive 1.0 tar.gz
    run -1 pin 1.0
    cp "$BATS_TEST_TMPDIR/packed/toy-1.0/bin/toy" "$BATS_TEST_TMPDIR/bin"
    pin 1.0
    [ "$(readlink "$BATS_TEST_TMPDIR/links/toy")" = "$BIN/toy" ]
    archive 2.0 tar.gz
    printf '#!/bin/sh\necho "$*"; mv %s "$5"\n' "$BATS_TEST_TMPDIR/packed/toy-2.0" >"$BIN/mamba"
    chmod +x "$BIN/mamba"
    run -0 pin 2.0 "$URL" "$SUM"
    has "$output" '--override-channels --channel conda-forge toy==2.0'
    [ "$("$BATS_TEST_TMPDIR/links/toy")" = "toy 2.0" ]
}

@test "the archive builds the same bytes in another folder, zone and locale, with clang and -j, and installs" {
    archive=$PWD/$(make --no-print-directory dist | tail -1) ours=$PWD
    mkdir "$BATS_TEST_TMPDIR/Öğrenci İşleri"
    cd "$BATS_TEST_TMPDIR/Öğrenci İşleri"
    localedef -i tr_TR -f UTF-8 "$BATS_TEST_TMPDIR/tr_TR.UTF-8"
    tar -xf "$archive" --strip-components=1
    rm tables/*
    unset TOOL_CC
    LOCPATH=$BATS_TEST_TMPDIR LC_ALL=tr_TR.UTF-8 TZ=Asia/Istanbul SOURCE_DATE_EPOCH=1900000000 \
        make -j4 CC=clang-22 CFLAGS=-O1 TOOL_CFLAGS=-O0 all handout build/nqueens.en.html
    diff -r tables "$ours/tables"
    for file in nqueens.tr.{html,pdf} handout.tr.pdf nqueens.en.html; do
        cmp "build/$file" "$ours/build/$file"
    done
    run -0 env LC_ALL=C make CC=clang-22 CFLAGS=-O1 TOOL_CFLAGS=-O0
    [ -z "$output" ]
    make CC=clang-22 CFLAGS=-O1 TOOL_CFLAGS=-O0 -j2 install PREFIX="$BATS_TEST_TMPDIR/local"
    cd "$BATS_TEST_TMPDIR"
    rm -r 'Öğrenci İşleri'
    local/bin/lesson new ders
    PATH=$(dirname "$(readlink "$ours/build/tools/bin/pandoc")"):$(dirname "$(readlink "$ours/build/tools/bin/typst")"):$PATH \
        XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache local/bin/lesson LESSON=ders/ders.nw CC=clang-22 TOOL_CFLAGS=-O0 audit
}
