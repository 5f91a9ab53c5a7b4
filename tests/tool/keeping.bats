#!/usr/bin/env bats
# Nothing of the user's is lost, whatever their folders and surroundings are like.
load ../helpers

@test "a table that the build cannot show to be its own is kept beside the new one" {
    small
    mkdir "$DIR/tables"
    for own in $'n\tmine\n3\t1\n' $'n\thandshakes\n3\t4\n' $'other\n' $'n\thandshakes\n3\t3\tnote\n'; do
        printf %s "$own" >"$DIR/tables/room.tsv"
        run -0 build
        kept=$(grep -oP 'it is kept as \K.*' <<<"$output")
        cmp "$kept" <(printf %s "$own")
        grep -P '^6\t15$' "$DIR/tables/room.tsv"
    done
    [ "$(find "$DIR/tables" -name '*.kept*' | wc -l)" = 4 ]
    build all audit
}

@test "a renamed CELL builds in a fresh clone, and what the build wrote or still says leaves no copy" {
    small
    cells 'CELL("a", 1);'
    build
    edit 's/CELL("a", 1)/CELL("b", 2)/'
    build
    rm -r "$DIR/build"
    edit 's/n <= 6/n <= 7/'
    build
    [ "$(cd "$DIR/tables" && echo *)" = 'room.tsv t.tsv' ]
    rm -r "$DIR/build"
    edit 's/CELL("key"/CELL("name"/'
    build
    grep ^key "$DIR/tables/t.tsv.kept"
    echo mine >>"$DIR/tables/t.tsv"
    small
    build
    [ ! -e "$DIR/tables/t.tsv" ]
    grep mine "$DIR/tables/t.tsv.kept-2"
}

@test "a catalogue, a ledger and a table that are symbolic links stay so, and their targets are renewed" {
    small
    build html new-language L=de
    for file in po/de.po starter.claims tables/room.tsv; do
        mv "$DIR/$file" "$BATS_TEST_TMPDIR"
        ln -s "$BATS_TEST_TMPDIR/${file#*/}" "$DIR/$file"
    done
    echo '[Yepyeni.]{holds="room.last.n > room.first.n"}' >>"$NW"
    edit 's/n <= 6/n <= 7/'
    build html update-po
    [ "$(find "$DIR" -type l | wc -l)" = 3 ]
    grep Yepyeni "$BATS_TEST_TMPDIR/de.po"
    grep Yepyeni "$BATS_TEST_TMPDIR/starter.claims"
    grep 21 "$BATS_TEST_TMPDIR/room.tsv"
}

@test "the audit leaves an editor's backup alone, and needs no plain TMPDIR or HOME" {
    small
    mkdir "$DIR/tables" "$BATS_TEST_TMPDIR/a b\$c"
    echo mine >"$DIR/tables/room.tsv~"
    TMPDIR="$BATS_TEST_TMPDIR/a b\$c" env -u HOME make LESSON="$NW" audit
    grep mine "$DIR/tables/room.tsv~"
    [ "$(env -u HOME -u XDG_CACHE_HOME tools/scripts/cache.sh)" = "$(getent passwd "$(id -u)" | cut -d : -f 6)/.cache/lesson" ]
    run -1 env XDG_CACHE_HOME="$NW" tools/scripts/cache.sh
    has "$output" 'set HOME or XDG_CACHE_HOME'
}

@test "a dollar sign in a folder's name is part of the name" {
    mkdir "$BATS_TEST_TMPDIR"/{a,'a$b'}
    echo '# Başka' >"$BATS_TEST_TMPDIR/a/starter.nw"
    use_lesson "$BATS_TEST_TMPDIR/a\$b/starter.nw"
    cp tests/tool/small.nw "$NW"
    build all audit new-language L=de
    has "$(reading)" Tokalaşmalar
    ls "$DIR"/{starter.claims,po/de.po}
    [ "$(ls "$BATS_TEST_TMPDIR/a")" = starter.nw ]
}

@test "a second lesson in a folder is refused before it writes anything, and an unbuilt copy does no harm" {
    small
    cp "$NW" "$DIR/other.nw"
    build handout
    cp -a "$DIR" "$BATS_TEST_TMPDIR/before"
    run ! make LESSON="$DIR/other.nw" handout
    has "$output" 'holds the lesson starter.nw too' 'a folder of its own'
    diff -r "$DIR" "$BATS_TEST_TMPDIR/before"
}

@test "make V=1 builds, and shows the commands" {
    small
    run -0 make LESSON="$NW" V=1
    has "$output" compile.sh
    ls "$HTML" "$PDF"
}

@test "a mark that a merge has left stops the build, wherever it stands but in a listing" {
    for mark in '>>>>>>> feature' '<<<<<<< HEAD' '=======' '||||||| base'; do
        refuses "$mark" 'left over from a merge'
    done
    small '::: table az from room' 'Yazı.' '>>>>>>> feature' '' 'n: N' ':::'
    stops $((ADDED + 2)) merge
    small '<<Tokalaşmaları say>>=' '/*' '>>>>>>> feature' '*/' '@'
    stops $((ADDED + 2)) merge
    prints $'```diff\n>>>>>>> feature\n```' '&gt;&gt;&gt; feature'
}

@test "each released format builds and passes the audit with no edit, and leaves no copies" {
    for format in 1 2; do
        cp -R tests/tool/format-$format "$BATS_TEST_TMPDIR"
        use_lesson "$BATS_TEST_TMPDIR/format-$format/old.nw"
        build all handout translations audit
        [ "$(ls "$DIR/tables")" = room.tsv ]
        if ((format == 2)); then
            diff -r -x build -x old.claims tests/tool/format-2 "$DIR"
            diff tests/tool/format-2/old.claims <(sed '/^heads of/,/^$/d' "$DIR/old.claims")
            continue
        fi
        diff -r -x build -x '*.claims' -x tables tests/tool/format-1 "$DIR"
        diff <(sed 's/00000$//' tests/tool/format-1/tables/room.tsv) "$DIR/tables/room.tsv"
        has "$(reading)" 'Dört satırın dördünde de' 'Tablo 1’de' '%60' 'x&lt;&lt;k'
        has "$(printed "$DIR/build/old.de.pdf")" 'In vier von vier' 'Fußnote' 'Beschriftung' '(…)'
    done
}
