#!/usr/bin/env bats
# The prose is CommonMark, and the file is noweb.
load ../helpers

@test "blocks nest and interrupt one another as CommonMark says" {
    small 'Adımlar:' '1. Oku.' '   ```sh' '   ls' '   ```' '2. Yaz.' '' 'Söz' '> alıntı' 'sürer' '' \
        '3. Sürdür.' '' 'Başlık' '------' '***' '    girinti' '' 'son  ' "satır\\" 'daha'
    build all
    has "$(markup)" '<p>Adımlar:</p><ol type="1"><li>Oku.<pre tabindex="0" class="unchecked"><code class="language-sh">ls' \
        '<p>Söz</p><blockquote><p>alıntı sürer</p>' '<ol start="3"' 'Başlık</h2><hr />' '<code>girinti' \
        'son<br />satır<br />daha'
    has "$(printed)" '1. Oku. ls 2. Yaz.' '3. Sürdür.'
}

@test "links take references, titles and relative addresses" {
    small '[bir][a], [A], <https://example.org/a_b_c> [d](../ders/x.html "ad") &ouml;' '' '[a]: https://example.org/$x$'
    build all
    has "$(markup)" '<a href="https://example.org/$x$">bir</a>, <a href="https://example.org/$x$">A</a>' \
        '>https://example.org/a_b_c<' '<a href="../ders/x.html" title="ad">d</a> ö'
}

@test "code is never altered, whatever its language" {
    code=("print(f'x' -- \"y\" ...)" 'a = [[b], [c]]; d[[e]' 'cout << x << *y*;' '::: detail' '<!-- a --> $b$ | {{c}}' '<div>')
    small '~~~{.c++}' "${code[@]}" '~~~' '' "\`f'x' -- [[ << <!--\` \"söz\" -- Ali'nin"
    build all
    for line in "${code[@]}" "f'x' -- [[ << <!--" '“söz” – Ali’nin'; do
        has "$(reading | sed "s/&lt;/</g; s/&gt;/>/g; s/&quot;/\"/g; s/&apos;/'/g")" "$line"
        has "$(printed)" "$line"
    done
}

@test "raw HTML stays text, with the Markdown inside it" {
    small '<div>' '*vurgu* {{room.4}}' '</div>' '' '<!-- gizli -->' '- a' '  <!-- gizli' '' '  ``` -->' '- b'
    build
    has "$(markup)" '<p>&lt;div&gt; <em>vurgu</em> <a' '<ul><li>a</li><li>b</li></ul>'
}

@test "a listing that would swallow the lesson is refused" {
    refuses '```' 'never closed'
    prints $'> ```\n> kod' kod
}

@test "legal noweb: prose after @, an @ between paragraphs, several %def lines, and a root called *" {
    small 'Önce.' '@' 'Sonra.' '@ Daha sonra.'
    edit 's/^<<starter.c>>=/<<*>>=/; 0,/^@$/s//@ %def handshakes\n@ %def a b\n@ Aynı satırda./'
    build all audit
    has "$(markup)" '<p>Aynı satırda.</p>' '<p>Önce.</p><p>Sonra.</p><p>Daha sonra.</p>'
    has "$(reading)" 'a 1' 'b 1' 'handshakes 1, 2'
    has "$(cat "$HTML")" 'download="starter.c"'
    edit 's/CELL("n", n)/CELL("n", m)/'
    stops "$(line_of 'CELL("n"')" undeclared
}

@test "a brace in a comment, a string or a character leaves the index alone" {
    for brace in '/* { */' '// }' 'const char *s = "{";' "const char c = '{';"; do
        small '<<Araçlar>>=' 'int twice(int x) { return x + x; }' '@'
        edit "s|^int main|$brace\\n<<Araçlar>>\\n&|"
        build
        has "$(reading)" 'main 2' 'twice 3'
    done
}

@test "a program that writes no row builds" {
    small
    printf '%s\n' '# Ad' '' '[Doğru.]{claim=c}' '<<a.c>>=' '#include "record.h"' \
        'int main(int count, char **) { CLAIM("c", count > 0, count); }' >"$NW"
    build all audit
    has "$(printed)" Doğru
}
