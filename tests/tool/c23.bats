#!/usr/bin/env bats
# A lecturer's C23, the older standards, and the compilers that the build takes.
load ../helpers

# A compiler that only tells its version.
pretend() {
    printf '#!/bin/sh\necho "%s"\n' "$2" >"$BATS_TEST_TMPDIR/$1"
    chmod +x "$BATS_TEST_TMPDIR/$1"
}

@test "an older or missing compiler or Node.js stops make at once, and apt is not asked for one" {
    small
    pretend gcc 'gcc (GCC) 15.2.0'
    pretend clang 'clang version 21.1.0'
    for compiler in gcc clang nothing; do
        run ! build html CC="$BATS_TEST_TMPDIR/$compiler"
        has "$output" 'GCC 16 or newer' conda-forge
        [ ! -e "$DIR/build" ]
    done
    build help CC="$BATS_TEST_TMPDIR/gcc"
    pretend node v24.1.0
    run ! env PATH="$BATS_TEST_TMPDIR:$PATH" make needs-node
    has "$output" 'v24.1.0' 'Node.js 26 or newer'
    make needs-node
    run -1 grep -E '[ =](gcc|nodejs|npm):' tools/make/packages.mk
}

@test "C23's declarations are indexed and linked, and its keywords are bold" {
    program 'See [[twice]], [[LIMIT]], [[limit]], [[Colour]], [[RED]], [[wide]] and [[FF]].' "
constexpr long LIMIT = 1'000 + 0x1'FF + 2'000;
enum Colour : long { RED = 5'000'000'000 };
[[nodiscard, gnu::cold]] static long twice(long n) { return 2 * n; }
static typeof(LIMIT + 1) limit(void) { auto x = LIMIT; return x; }
alignas(16) unsigned _BitInt(99) wide [[maybe_unused]];
static_assert(RED > 0);
int main() { int *p = nullptr; START CELL(\"v\", p ? RED : twice(limit())); }"
    build
    index=$(markup | grep -oP '<li><code class="program">\K\w+' | sort | xargs)
    [ "$index" = "Colour LIMIT RED limit main twice wide" ]
    for name in twice LIMIT limit Colour RED wide; do
        has "$(markup)" "class=\"name\">$name</a></code>"
    done
    has "$(markup)" '<code>FF</code>' '<b>'{constexpr,typeof,nullptr,alignas,static_assert,'nodiscard, gnu::cold'}'</b>'
    lacks "$(markup)" '<i>&apos;000'
}

@test "an older C is asked for by name, and the error of its program says so" {
    for code in 'typedef int bool; int main(void) { bool b = 1; START CELL("v", b); }' \
        'int one(); int main(void) { START CELL("v", one(0)); } int one(int x) { return x + 1; }'; do
        program '{{t.r.v}} flag' "$code"
        stops 1 'standard: c17'
        program '{{t.r.v}} flag' "$code" 'standard: c17'
        build
        has "$(reading)" '1 flag'
        grep -F 'cc -std=gnu17 ' "$HTML"
    done
    program 'Text' 'int main(void) { START CELL("v", nothing); }'
    run ! build
    lacks "$output" standard:
    program 'Text' 'int main(void) { START }' 'standard: c89'
    stops 4 'write c11, c17 or c23'
}

@test "our headers compile without a warning in each standard, with each compiler" {
    for standard in 11:201112 17:201710 23:202311; do
        program '{{t.r.v|0}} {{t.r.a}} {{t.r.b}} {{t.r.c}} {{t.r.d}} {{t.r.e}} {{t.r.f}} [So.]{claim=c}' '#include "draw.h"
int main(void) {
    struct { unsigned bits : 3; } s = {5}; char text[] = "ab"; long long least = -9223372036854775807LL - 1;
    START CELL("v", __STDC_VERSION__), CELL("a", s.bits), CELL("b", text), CELL("c", 0.5f), CELL("d", least);
    CELL("e", -1ULL); CELL("f", 0.25L); CLAIM("c", s.bits > 1, s.bits);
    if (!s.bits) FIGURE("f", 1, 1), TEXT(0, 0, 9, 0, 0, "a");
}' "standard: c${standard%:*}"
        for compiler in cc clang-22; do
            run -0 build html CC=$compiler
            lacks "$output" warning
            has "$(reading | tr -d ,)" "${standard#*:} 5 ab 0.50 -9223372036854775808 18446744073709551615 0.25"
        done
    done
    program 'Text' 'int main() { int x; START CELL("v", &x); }'
    run ! build
    has "$output" 'a cell holds an integer'
}

@test "an integer of any width is recorded and printed in full" {
    program '{{t.r.a}} {{t.r.b}} {{t.r.c}} {{t.r.d}} {{t.r.e}} {{t.r.c / t.r.a}}.' 'int main() {
    unsigned _BitInt(128) a = 1; _BitInt(300) c = 1;
    for (int i = 1; i <= 40; i++) a *= i <= 25 ? i : 1, c *= i;
    START CELL("a", a); CELL("b", -((__int128)1 @<< 126) * 2); CELL("c", c); CELL("d", 0 * a); CELL("e", -3wb);
}'
    for compiler in cc clang-22; do
        build all CC=$compiler
        has "$(reading)" '15,511,210,043,330,985,984,000,000 -170,141,183,460,469,231,731,687,303,715,884,105,728' \
            '815,915,283,247,897,734,345,611,269,596,115,894,272,000,000,000 0 -3 52,601,652,673,686,724,608,000.'
    done
    edit 's/^lang: en/lang: tr/; s/^{{t.r.a}} .*/{{t.r.a}}’den/'
    build
    has "$(reading "${HTML/.en./.tr.}")" '15.511.210.043.330.985.984.000.000’dan'
}

@test "an embedded file is found beside the lesson or by a flag, and a change to it rebuilds" {
    mkdir "$BATS_TEST_TMPDIR/far"
    for case in "program cc" "program clang-22" "far cc"; do
        read -r folder compiler <<<"$case"
        program '{{t.r.v}} bytes' $'const char text[] = {\n#embed "a b.txt"\n};\nint main() { START CELL("v", sizeof text); }'
        for text in abc abcde; do
            printf %s $text >"$BATS_TEST_TMPDIR/$folder/a b.txt"
            build html CC="$compiler" CPPFLAGS=--embed-dir="$BATS_TEST_TMPDIR/far"
            has "$(reading)" "${#text} bytes"
        done
        [ -z "$(build html CC="$compiler" CPPFLAGS=--embed-dir="$BATS_TEST_TMPDIR/far")" ]
        rm "$BATS_TEST_TMPDIR/$folder/a b.txt"
    done
}

@test "a harmless warning is shown at the lesson's line, and one that bears on a result stops" {
    for compiler in cc clang-22; do
        program '{{t.r.v}} it is' 'int main() { int idle; char s[2]; snprintf(s, 2, "%d", 42); START CELL("v", 7); }'
        run -0 build html CC=$compiler
        has "$output" "$NW:$(line_of idle):" warning idle
        for code in 'int x; CELL("v", x);' 'char s[9]; sprintf(s, "%d", 1.5);' 'CELL("v", 1 / 0);' \
            'int i = 1; i = i++ + i++; CELL("v", i);' 'char c = 1000; CELL("v", c);'; do
            program 'Text' "int main() { START $code }"
            run ! build html CC=$compiler
            has "$output" "$NW:$(line_of 'int main'): error" -Werror
        done
    done
}
