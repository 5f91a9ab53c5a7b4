#!/usr/bin/env bats
# The installed command, the site and the live preview.
load ../helpers

setup_file() {
    make install DESTDIR="$BATS_FILE_TMPDIR/a b" PREFIX=/opt/q
    chmod -R a-w "$BATS_FILE_TMPDIR/a b"
}

teardown_file() {
    chmod -R u+w "$BATS_FILE_TMPDIR/a b"
}

# In an empty course, with the installed command and a cache of the test's own.
in_course() {
    PREFIX="$BATS_FILE_TMPDIR/a b/opt/q" PROJECT=$PWD
    PATH=$PREFIX/bin:$(dirname "$(readlink build/tools/bin/pandoc)"):$(dirname "$(readlink build/tools/bin/typst)"):$PATH
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
    mkdir "$BATS_TEST_TMPDIR/Güz <dersi>"
    cd "$BATS_TEST_TMPDIR/Güz <dersi>" || return
}

@test "make install honours DESTDIR and PREFIX, and leaves no way back to the checkout" {
    in_course
    nqueens count 8 | grep 2057
    ls "$PREFIX"/share/{man/man1/{nqueens,lesson}.1,doc/nqueens/{nqueens.{tr,en}.{html,pdf},handout.{tr,en}.pdf}}
    [ "$(find "$PREFIX" -type l)" = "$PREFIX/bin/lesson" ]
    run -1 grep -rlF "$PROJECT" "$PREFIX/share/lesson"
    has "$(lesson --help) $(lesson help)" 'lesson site' accept
    run -2 lesson
    run -2 lesson new 'a b'
}

@test "the manual's course is built, audited and published, and a dead link is refused" {
    in_course
    run -0 bash -e <(sed -n '/^```console/,/^```$/{/^```/!p}' "$PROJECT/docs/course.md")
    lacks "$output" 'link ' 'subset '
    ls site/{index.html,at-turu/{at-turu.tr.{html,pdf},handout.tr.pdf,audit.html},sayma/sayma.tr.html}
    has "$(cat site/index.html)" 'Güz &lt;dersi&gt;' '"at-turu/at-turu.tr.html">' Tokalaşmalar '"sayma/slides.tr.html">Sunum' 'Denetim raporu'
    run -2 lesson new sayma
    cp -R site before
    cp at-turu/at-turu.nw good.txt
    for link in ../yok/yok.tr.html ../sayma/sayma.tr.html#yok 'veri%20dosyası.csv' ../../x.html; do
        { cat good.txt; echo "[Bak]($link)"; } >at-turu/at-turu.nw
        run ! lesson site
        has "$output" "the link to ${link/\%20/ } leads nowhere"
        diff -r before site
    done
    { cat good.txt; echo '[Bak](<veri dosyası.csv>)'; } >at-turu/at-turu.nw
    echo 1 >'at-turu/veri dosyası.csv'
    lesson site
    ls 'site/at-turu/veri dosyası.csv'
    run ! lesson site sayma
    has "$output" 'not a site of ours'
}

@test "the preview listens on localhost alone, serves the page alone, and tells of a mistake" {
    small
    timeout 60 make LESSON="$NW" watch PORT=0 >"$BATS_TEST_TMPDIR/log" 2>&1 3>&- &
    appears 'up to date' "$BATS_TEST_TMPDIR/log"
    url=$(grep -o 'http://[^ ]*' "$BATS_TEST_TMPDIR/log") port=${url//[^0-9:]/}
    grep "^ *[0-9]*: 0100007F:$(printf %04X "${port##*:}") 00000000:0000 0A" /proc/net/tcp
    has "$(curl -s --noproxy '*' "$url")" Tokalaşmalar 'state?seen='
    run -22 curl -sf --noproxy '*' "${url}starter.nw"
    run -22 curl -sf --noproxy '*' -H 'Host: example.org' "$url"
    edit 's/^Bir odada/Tam 7 odada/'
    appears "$NW:3: " "$BATS_TEST_TMPDIR/log"
    has "$(curl -s --noproxy '*' "${url}state")" "$NW:3: "
    kill $!
    lacks "$(cat "$HTML")" 'state?seen='
}

@test "a ~ that no shell has expanded is the home folder, and a folder that cannot be written is named" {
    cd "$PROJECT"
    run -0 env HOME="$BATS_TEST_TMPDIR" XDG_CACHE_HOME="${XDG_CACHE_HOME:-$HOME/.cache}" make install 'PREFIX=~/.local'
    [ -x "$BATS_TEST_TMPDIR/.local/bin/lesson" ]
    run ! make install PREFIX="$BATS_TEST_TMPDIR/.local/bin/nqueens"
    has "$output" 'you cannot write here'
}

@test "the site keeps what the user put there, and loses only what it wrote, from the last release too" {
    in_course
    mkdir -p site/.git bir iki/build/ders
    echo '# Bir' >bir/bir.nw
    printf '# İki\n\n[Veri](açık.txt)\n' >iki/build/ders/iki.nw
    touch iki/build/ders/açık.txt
    echo mine | tee site/CNAME site/.git/HEAD >site/index.html
    run ! lesson site
    has "$output" 'site/index.html: this would be replaced'
    [ ! -e site/bir ]
    rm site/index.html
    lesson site
    ls site/iki/build/ders/{iki.tr.html,açık.txt}
    echo mine >site/bir/notes.pdf
    cp -a site earlier
    : >earlier/.lesson-site # as 2.0.0 left it
    edit 's/^<html lang="tr">/<html lang="mul">/' earlier/index.html
    rm earlier/{passages.js,.nojekyll}
    echo mine >>site/iki/build/ders/audit.html
    rm -r iki
    for folder in site earlier; do
        lesson site $folder
        [ "$(cat $folder/{CNAME,.git/HEAD,bir/notes.pdf} | xargs)" = 'mine mine mine' ]
    done
    [ "$(find site/iki -type f)" = site/iki/build/ders/audit.html ]
    [ ! -e earlier/iki ]
    run -2 lesson new build
}

@test "make install replaces no other program, and make uninstall leaves only what is not ours" {
    to=$BATS_TEST_TMPDIR/a\$b
    mkdir -p "$to"/{bin,share/lesson}
    echo mine | tee "$to/share/lesson/notes" >"$to/bin/lesson"
    run ! make install PREFIX="$to"
    has "$output" 'bin/lesson: this would be replaced'
    mv "$to"/bin/{lesson,other}
    make install PREFIX="$to"
    rm "$to"/share/lesson-*.{list,files} # 2.0.0 kept no list
    echo old | tee "$to/share/lesson/tools/gone.sh" >"$to/bin/nqueens"
    make install PREFIX="$to"
    [ ! -e "$to/share/lesson/tools/gone.sh" ]
    cmp "$to/bin/nqueens" build/nqueens
    make uninstall PREFIX="$to"
    [ "$(cd "$to" && find . ! -type d | sort | xargs)" = './bin/other ./share/lesson/notes' ]
    run ! make uninstall PREFIX="$to"
}
