#!/usr/bin/env bats
# Packages, the source archive, installation, and the same bytes everywhere.
load helpers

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
    run ! script -qec "PATH='$BIN' tools/install.sh noweb" /dev/null <<<n
    has "$output" '[Y/n]'
    lacks "$output" called
    run -0 script -qec "PATH='$BIN' tools/install.sh noweb" /dev/null <<<y
    has "$output" "called apt-get install"
}

@test "without apt it stops with the list" {
    stand_ins 0 sudo
    run -1 env PATH="$BIN" tools/install.sh noweb pandoc
    has "$output" "noweb pandoc" "no apt-get"
}

@test "make install honours DESTDIR and PREFIX" {
    make install DESTDIR="$BATS_TEST_TMPDIR/a b" PREFIX=/opt/q
    cd "$BATS_TEST_TMPDIR/a b/opt/q"
    bin/nqueens count 8 | grep 2057
    ls share/man/man1/nqueens.1 share/doc/nqueens/{nqueens.{tr,en}.{html,pdf},handout.{tr,en}.pdf}
}

@test "the archive builds the same bytes in another folder, zone and locale, with clang and -j" {
    archive=$PWD/$(make --no-print-directory dist | tail -1) ours=$PWD
    mkdir "$BATS_TEST_TMPDIR/Öğrenci İşleri"
    cd "$BATS_TEST_TMPDIR/Öğrenci İşleri"
    localedef -i tr_TR -f UTF-8 "$BATS_TEST_TMPDIR/tr_TR.UTF-8"
    tar -xf "$archive" --strip-components=1
    rm tables/*
    LOCPATH=$BATS_TEST_TMPDIR LC_ALL=tr_TR.UTF-8 TZ=Asia/Istanbul SOURCE_DATE_EPOCH=1900000000 \
        make -j4 CC=clang CFLAGS=-O1 TOOL_CFLAGS=-O0 all handout build/nqueens.en.html
    diff -r tables "$ours/tables"
    for file in nqueens.tr.{html,pdf} handout.tr.pdf nqueens.en.html; do
        cmp "build/$file" "$ours/build/$file"
    done
    run -0 env LC_ALL=C make CC=clang CFLAGS=-O1 TOOL_CFLAGS=-O0
    [ -z "$output" ]
}
