#!/usr/bin/env bats
# The build is never stale or half done, and does no more than it must.
load ../helpers

@test "a second make does nothing, and clean leaves only what the author keeps" {
    small
    build all handout audit
    touch "$BATS_TEST_TMPDIR/then"
    [ -z "$(build all handout 2>&1)" ]
    [ -z "$(find "$DIR" build/tools/main.o -newer "$BATS_TEST_TMPDIR/then")" ]
    touch "$DIR"/build/{starter-notes.tar.gz,handout.odt}
    build clean
    rm "$DIR"/build/{starter-notes.tar.gz,handout.odt}
    [ "$(cd "$DIR" && find . -type f | sort | xargs)" = "./starter.claims ./starter.nw ./tables/room.tsv" ]
}

@test "a prose edit only weaves; a figure's edit only draws that figure" {
    whole
    edit '2s/^/\nYeni bir paragraf.\n/'
    [ "$(build | xargs)" = "weave $HTML" ]
    has "$(reading)" "Yeni bir paragraf."
    edit 's/set boxwidth 0.8/set boxwidth 0.7/'
    [ "$(build | xargs)" = "draw columns weave $HTML" ]
    edit 's/CELL("column", c);/& CELL("more", 1);/'
    run -0 build
    has "$output" compile run "draw     columns"
    [ "$(grep -c ^draw <<<"$output")" = 1 ]
}

@test "a table edited by hand is written again from a run, whatever its date" {
    small
    build
    cp "$HTML" "$BATS_TEST_TMPDIR/good.html"
    edit 's/15/16/' "$DIR/tables/room.tsv"
    touch -d 2001-01-01 "$DIR/tables/room.tsv"
    run -0 build
    has "$output" "room.tsv: written from the run"
    grep 15 "$DIR/tables/room.tsv"
    rm "$DIR/tables/room.tsv"
    edit 's/\t15$/\t16/' "$DIR/build/work/starter/records"
    build
    grep 15 "$DIR/tables/room.tsv"
    cmp "$HTML" "$BATS_TEST_TMPDIR/good.html"
}

@test "a table that the run stops writing goes, and a stranger's is never touched" {
    small
    cells ''
    build
    [ -e "$DIR/tables/t.tsv" ]
    small
    touch "$DIR/tables/room.tsv.BACKUP"
    build
    [ ! -e "$DIR/tables/t.tsv" ]
    [ -e "$DIR/tables/room.tsv.BACKUP" ]
    echo mine >"$DIR/tables/notes.tsv"
    run ! build
    has "$output" "notes.tsv:1: "
    rm "$DIR/tables/notes.tsv"
    edit 's/CELL("n", n)/CELL("people", n)/; s/^n: /people: /'
    build
    grep ^people "$DIR/tables/room.tsv"
}

@test "a figure follows its table however the script quotes it, and reads no unnamed table" {
    small '::: figure f' 'Yazı.' '' 'alt: Betim' ':::' '<<f.gp>>=' \
        "unset tics; unset key; plot \"t.tsv\" using (0):2, 'room.tsv' using 1:2" '@'
    cells 'CELL("a", 1);'
    build
    edit 's/n <= 6/n <= 7/'
    has "$(build)" 'draw     f'
    edit "s/'room.tsv'/'room' . '.tsv'/"
    run ! build
    has "$output" 'name each table in full'
}

@test "a header beside the lesson is found and followed, whatever its date, and a renamed lesson gets its own handout" {
    small '{{t.r.a}} oldu'
    cells '#include "a.h"'
    sed -i 's/<<…>>$/\n&/' "$NW"
    for number in 41 42; do
        echo "CELL(\"a\", $number);" >"$DIR/a.h"
        touch -d 2001-01-01 "$DIR/a.h"
        build handout
    done
    [ -z "$(build handout)" ]
    sed 's/oldu/başka/' "$NW" >"$BATS_TEST_TMPDIR/other.nw"
    mv "$NW" "$BATS_TEST_TMPDIR"
    mv "$BATS_TEST_TMPDIR/other.nw" "$DIR"
    make LESSON="$DIR/other.nw" handout
    rm "$DIR/other.nw"
    mv "$BATS_TEST_TMPDIR/starter.nw" "$DIR"
    build handout
    has "$(pdftotext "$DIR/build/handout.tr.pdf" -)" '42 oldu'
    build audit
}

@test "two makes at once, as with make watch, both succeed" {
    for round in 7 8 9; do
        small
        edit "s/n <= 6/n <= $round/"
        build html &
        build all
        wait $!
    done
    build audit
}

@test "a slow build cannot overwrite a newer one, and says that it is running" {
    small '{{t.r.a}} oldu'
    cells 'int sleep(unsigned); sleep(2); CELL("a", 41);'
    PATIENCE=0.5 build >"$BATS_TEST_TMPDIR/log" &
    appears 'starter tables, for' "$BATS_TEST_TMPDIR/log"
    edit 's/sleep(2); CELL("a", 41)/CELL("a", 42)/'
    has "$(build)" 'for another build'
    wait $!
    build
    has "$(reading)" '42 oldu'
    small "$(figure 'pause 1.5; unset tics; unset key; plot x')"
    has "$(PATIENCE=0.5 build)" 'running  gnuplot on <<f.gp>>'
}

@test "files dated in the future hide no edit" {
    two_versions
    find "$DIR/build" "$DIR/tables" -exec touch -d '+1 year' {} +
    edit 's/n <= 7/n <= 6/'
    recovers 6
}

@test "the program gets neither standard input nor the working folder" {
    small '{{t.r.a}}, {{t.r.b}} oldu'
    cells 'int access(const char *, int); CELL("a", getchar()); CELL("b", access("Makefile", 0) == 0);'
    build <<<A
    has "$(reading)" '-1, 0 oldu'
}

@test "a source that comes back with an old date is noticed" {
    small
    build
    small 'Eski metin.'
    touch -d 2001-01-01 "$NW"
    build
    has "$(reading)" 'Eski metin.'
}

@test "a keyed rule follows any prerequisite, its further files and its command, and no date" {
    cat >"$BATS_TEST_TMPDIR/rule.mk" <<'END'
$(AT)/out: $(AT)/odd.name FORCE
	$(call keyed,echo ran $(WORD); touch $@ $(AT)/more,$(AT)/*.in,$(AT)/more)
END
    small
    ran() {
        make -s -f Makefile -f "$BATS_TEST_TMPDIR/rule.mk" LESSON="$NW" LOCKED="$DIR" AT="$DIR" "$DIR/out" "$@"
    }
    touch "$DIR/odd.name"
    for file in odd.name odd.name new.in more out; do
        echo edit >>"$DIR/$file"
        [ "$(ran)" = ran ]
        touch -d 2040-01-01 "$DIR/$file"
        [ -z "$(ran)" ]
    done
    [ "$(ran WORD=again)" = 'ran again' ]
    [ "$(ran WORD=again -B)" = 'ran again' ]
}

@test "a change of CFLAGS or CC compiles and runs again" {
    small '{{t.r.a}} oldu'
    cells 'CELL("a", A);'
    build html CFLAGS=-DA=41
    build html CFLAGS=-DA=42
    has "$(reading)" "42 oldu"
    has "$(build -n html CFLAGS=-DA=42 CC=clang-22)" compile.sh clang-22
}

@test "a program that dies halfway leaves the tables and documents as they were" {
    small
    build all
    cp -R "$DIR" "$BATS_TEST_TMPDIR/good"
    edit 's/CELL("n", n);/& if (n == 5) { fflush(stdout); __builtin_trap(); }/'
    for _ in 1 2; do
        run ! build all
        has "$output" 'the program failed'
    done
    for file in tables/room.tsv build/starter.tr.{html,pdf}; do
        cmp "$DIR/$file" "$BATS_TEST_TMPDIR/good/$file"
    done
}

# Builds two versions of a lesson with a figure, and keeps the documents of each.
two_versions() {
    small '::: figure f' 'Yazı.' '' 'alt: Betim' ':::' '<<f.gp>>=' \
        'unset tics; unset key; plot "room.tsv" using 1:2 with lines' '@'
    for version in 6 7; do
        sed -i "s/n <= [0-9]/n <= $version/" "$NW"
        build all
        cp -a "$DIR" "$BATS_TEST_TMPDIR/$version"
    done
}

# After an interrupted build from one version to the other.
recovers() {
    for file in build/starter.tr.{html,pdf}; do
        cmp -s "$DIR/$file" "$BATS_TEST_TMPDIR/6/$file" || cmp "$DIR/$file" "$BATS_TEST_TMPDIR/7/$file"
    done
    build all
    for file in tables/room.tsv build/starter.tr.{html,pdf}; do
        cmp "$DIR/$file" "$BATS_TEST_TMPDIR/$1/$file"
    done
}

@test "after a kill at any moment, the documents are whole and the next make is right" {
    two_versions
    version=7
    for delay in ${KILL_DELAYS:-0.03 0.06 0.09 0.12 0.16 0.2 0.25 0.3 0.4 0.7}; do
        version=$((13 - version))
        edit "s/n <= [0-9]/n <= $version/"
        timeout -s KILL "$delay" make -j2 LESSON="$NW" || :
        recovers $version
    done
}

@test "after a write fails at any stage, the documents are whole and the next make is right" {
    two_versions
    version=7
    for kilobytes in 1 2 8 40 150; do
        version=$((13 - version))
        edit "s/n <= [0-9]/n <= $version/"
        run ! bash -c "trap '' XFSZ; ulimit -f $kilobytes; make LESSON='$NW'"
        recovers $version
    done
}

@test "a lesson builds and is audited in a folder with spaces and Turkish letters" {
    mkdir "$BATS_TEST_TMPDIR/Ders notları: İ'ş"
    use_lesson "$BATS_TEST_TMPDIR/Ders notları: İ'ş/at-turu.nw"
    cp starter/starter.nw "$NW"
    build all audit
    has "$(printed)" "Teorem 1."
    echo 'Tam 7.' >>"$NW"
    stops "$(wc -l <"$NW")" 'typed number'
}

@test "make watch rebuilds on a save and shows errors as file:line:" {
    small
    timeout 60 make LESSON="$NW" watch >"$BATS_TEST_TMPDIR/log" 2>&1 3>&- &
    appears 'up to date' "$BATS_TEST_TMPDIR/log"
    small 'Kaydedildi.'
    appears Kaydedildi "$HTML"
    small 'Tam 7.'
    appears "$NW:$ADDED: " "$BATS_TEST_TMPDIR/log"
    kill $!
}

@test "make help lists every target of the README" {
    for target in $(grep -ohP '(?<=`make )[a-z-]+' README.md docs/*.md | sort -u); do
        make help | grep "^$target "
    done
}

@test "nothing in tools/ or style/ knows about queens" {
    run -1 grep -rilE 'queen|vezir' tools style
}

@test "each folder of the tool includes only those before it, and only the writers and the audit know HTML" {
    allowed=
    for folder in base noweb records language maths tree read translate check fill render audit site stages; do
        allowed+="${allowed:+|}$folder"
        run -1 grep -rP "#include \"(?!($allowed)/)" "tools/src/$folder"
    done
    [ "$(find tools/src -mindepth 1 -type d | wc -l)" = 14 ]
    [ "$(grep -rlE '</(div|p|span|a)>' tools/src | cut -d/ -f 3 | sort -u | xargs)" = 'audit render site' ]
}
