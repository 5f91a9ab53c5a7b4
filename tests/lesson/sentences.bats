#!/usr/bin/env bats
# One-line edits that would make a sentence of the lesson false.
load ../helpers

# falsified EDIT MESSAGE
falsified() {
    whole
    edit "$1"
    run ! build
    has "$output" "$2"
}

@test "a typed bound is changed" {
    falsified 's/hiçbirinde {{=2}}/hiçbirinde {{=1,5}}/' 'takes no part'
}

@test "a verb is reversed" {
    falsified 's/her boyda kaybediyor/her boyda kazanıyor/' 'has changed'
}

@test "another row is quoted" {
    falsified 's/^{{.nodes}}’den/{{symmetry.9.nodes}}’den/' 'names the row symmetry.8'
}

@test "two values are swapped" {
    falsified 's/^{{.nodes}}’den {{.half_nodes}}/{{.half_nodes}}’den {{.nodes}}/' 'has changed'
}

@test "a cell holds another number" {
    falsified '0,/"half_nodes", half.nodes/s//"half_nodes", all.nodes + 1/' '2058 < 2057'
}

@test "the original lesson's false statements are each refused" {
    whole
    cat >>"$NW" <<'END'

[İlk vezir hep köşededir.]{each=first holds="column == 0"}
[Düğüm tam yarıya iner.]{each=combined holds="2 * half_nodes == nodes"}
[Çarpım ölçülene eşittir.]{each=combined holds="product ~ measured"}
[Simetri oranı büyümez.]{each=growth where="n % 2 == 1" holds="symmetry_ratio <= prev(symmetry_ratio)"}
[İleri bakış sabit bir çarpandır.]{each=growth holds="forward_ratio ~ prev(forward_ratio)"}
END
    run ! build
    [ "$(grep -c 'this sentence is false' <<<"$output")" = 5 ]
    has "$output" 'n = 6: 1 == 0' 'n = 6: 154 == 153'
}
