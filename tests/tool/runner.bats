#!/usr/bin/env bats
# Which lessons get a runner. What it does in the page is in tests/browser/runner.test.js.
load ../helpers

setup() {
    RUNNER=$BATS_TEST_TMPDIR/program/build/a.runner.js SITE=$BATS_TEST_TMPDIR/site
}

publish() {
    tools/scripts/site.sh "$DIR" "$SITE"
}

# gets_none LINE MESSAGE...
gets_none() {
    run ! build runner
    has "$output" "$NW:$1:" 'will not offer' "${@:2}"
    [ ! -e "$RUNNER" ]
}

@test "the runner is one file, on which the page's bytes do not depend, and which names no folder" {
    program 'It is {{t.r.v}}.' 'int main() { START CELL("v", 1.0L / 3); CELL("big", (__int128)1 @<< 100); }'
    build
    cp "$HTML" "$DIR/before"
    build runner
    cmp "$HTML" "$DIR/before"
    lacks "$(cat "$RUNNER")" "$BATS_TEST_TMPDIR" "$PWD"
    [ -z "$(build runner)" ]
    build clean
    [ ! -e "$RUNNER" ]
}

@test "a program that gives another result in a browser loses its runner, and the site is published" {
    program 'It is {{t.r.v}}.' 'int main() { START CELL("v", sizeof(int)); }'
    publish
    ls "$SITE/a.runner.js"
    edit 's/sizeof(int)/sizeof(long)/'
    gets_none 9 'the cell t.r.v is 8 here but 4 in a browser'
    run -0 publish
    has "$output" 'but 4 in a browser'
    [ ! -e "$SITE/a.runner.js" ]
    lacks "$(cat "$SITE/a.en.html")" a.runner.js
}

@test "so does one that does not compile there, fails there, or shows another run" {
    program 'It is {{t.r.v}}.' $'#include <sys/wait.h>\nint main() { START CELL("v", 1); }'
    gets_none 9 sys/wait.h 'does not compile for a browser'
    program 'It is {{t.r.v}}.' 'int main() { START CELL("v", 1); return sizeof(long) == 4; }'
    gets_none 1 'fails (exit 1)'
    program $'::: run x\n:::' 'int main(int, char **argv) { if (*argv[1] == 120) printf("%zu\n", sizeof(long)); }'
    gets_none 5 'this run prints something else'
}

@test "measurements may differ, threads are done in turn, and an older C compiles" {
    program 'It is {{t.r.v}} after {{t.r.w}}.' 'int main(void) { int sum = 0;
#pragma omp parallel for reduction(+ : sum)
for (int i = 0; i < 9; i++) sum += i;
START CELL("v", sum); MEASURED("w", sizeof(long)); }' 'standard: c11'
    build runner
}

@test "a lesson without a program has nothing to run, and its site says nothing of that" {
    program '' ''
    printf '# Başlık\n\nMetin.\n' >"$NW"
    run ! build runner
    has "$output" 'there is no program to run'
    run -0 publish
    lacks "$output" 'to run'
}

@test "a site has no runner for withheld answers, nor for a file that the page does not link to" {
    program 'It is {{t.r.v}}.' 'int main() { START CELL("v", fgetc(fopen("key.txt", "r"))); }' 'data: key.txt'
    echo K >"$DIR/key.txt"
    run -0 publish
    has "$output" 'that would publish key.txt'
    [ ! -e "$SITE/a.runner.js" ]
    edit 's/^It is .*/& See [the key](key.txt)./'
    publish
    ls "$SITE/a.runner.js"
    edit 's/^lang: en/&\nanswers: withheld/'
    publish
    [ ! -e "$SITE/a.runner.js" ]
    lacks "$(cat "$SITE/a.en.html")" a.runner.js
}

@test "nor for one that the program embeds" {
    program 'It is {{t.r.v}}.' $'char key[] = {\n#embed "key.txt"\n};\nint main() { START CELL("v", *key); }'
    echo K >"$DIR/key.txt"
    run -0 publish
    has "$output" 'that would publish key.txt'
    [[ -e $RUNNER && ! -e $SITE/a.runner.js ]]
}

@test "a file outside the lesson's folder is known by its path, and not by its name" {
    program 'It is {{t.r.v}}; see [a key](key.txt).' $'char key[] = {\n#embed "../common/key.txt"\n};\nint main() { START CELL("v", *key); }'
    mkdir "$BATS_TEST_TMPDIR/common"
    echo K | tee "$DIR/key.txt" >"$BATS_TEST_TMPDIR/common/key.txt"
    run -0 tools/scripts/site.sh "$BATS_TEST_TMPDIR" "$SITE"
    has "$output" 'that would publish' common/key.txt
    [ ! -e "$SITE/program/a.runner.js" ]
    edit 's|(key.txt)|(../common/key.txt)|'
    tools/scripts/site.sh "$BATS_TEST_TMPDIR" "$SITE"
    ls "$SITE/program/a.runner.js"
}

@test "without the tools a site is published, says how to get them, and takes no outdated runner" {
    program 'It is {{t.r.v}}.' 'int main() { START CELL("v", 1); }'
    build runner
    edit 's/"v", 1/"v", 2/'
    MAKEFLAGS='needs.runner=absent:/no/such/file' run -0 publish
    has "$output" 'lesson runner' 'packages are missing: absent'
    [[ -e $SITE/a.en.html && ! -e $SITE/a.runner.js ]]
}

@test "data past the limit is refused" {
    program 'It is {{t.r.v}}.' 'int main() { START CELL("v", 1); }' 'data: big.bin'
    truncate -s 33M "$DIR/big.bin"
    gets_none 4 'over the 32 MiB'
}
