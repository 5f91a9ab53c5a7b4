#!/bin/bash
# Makes seeded one-line edits of five kinds to the lesson's checked sentences, adds false sentences to
# a second lesson, and counts those that stop the build. Each that does not is shown. docs/checking.md
# describes the kinds.
set -euo pipefail
unset MAKEFLAGS MAKELEVEL
out=build/bench/edits
rm -rf $out
mkdir -p $out
cp nqueens.{nw,claims} $out
make LESSON=$out/nqueens.nw html >/dev/null

# Writes each edited lesson as KIND.NUMBER.
perl -CSD -Mutf8 -MList::Util=shuffle,uniq -0777 -ne '
    BEGIN { ($out, $most) = splice @ARGV, 0, 2; srand 1848 }
    ($text, %edits) = $_;
    sub edit { my ($kind, $at, $length, $new) = @_; push @{$edits{$kind}}, [$at, $length, $new] }
    sub keys_of { open my $table, "<", "tables/$_[0].tsv"; <$table> =~ /\n([^\t\n]+)/g }
    %opposite = qw(iniyor çıkıyor kazanıyor kaybediyor artıyor azalıyor yükseliyor düşüyor büyüyor küçülüyor
        aynı farklı yakın uzak düşük yüksek büyük küçük çift tek hep bazen hiçbir her fazla az sol sağ
        ulaşmıyor ulaşıyor altında üstünde azaltıyor artırıyor değişmez değişir yok var);
    %opposite = (reverse(%opposite), %opposite);
    while ($text =~ /\[([^][]*)\]\{(?:claim|each|holds)=[^{}]*\}/g) {
        my ($sentence, $start, @values) = ($1, $-[1]);
        while ($sentence =~ /\{\{(=?)([^{}|]*)[^{}]*\}\}|(\p{L}+)/g) {
            my ($at, $whole, $typed, $name, $word) = ($start + $-[0], $&, $1, $2, $3);
            if ($word) {
                edit "2-word", $at, length $word, $opposite{$word} // "$word değil" if length $word > 2;
            } elsif ($typed) {
                edit "1-number", $at, length $whole, "{{=$_}}" for grep $_ ne $name, 1, "1,5", 2 .. 6, 8, 16;
            } else {
                push @values, [$at, $whole];
                my ($row) = substr($text, 0, $at + length $whole) =~ /.*\{\{(\w+\.(?!rows)[\w-]+)/s;
                my ($table, $key) = split /\./, $row;
                next if $name !~ /^(?:\Q$row\E)?((?:\.\w+)?)$/;
                my $column = $1;
                $quoted{"$table$column"} = 1;
                edit "3-row", $at + 2, length $name, "$table.$_$column" for grep $_ ne $key, keys_of $table;
            }
        }
        for $a (@values) {
            for $b (grep $_->[0] > $a->[0] && lc $_->[1] ne lc $a->[1], @values) {
                my $end = $a->[0] + length $a->[1];
                edit "4-swap", $a->[0], $b->[0] + length($b->[1]) - $a->[0],
                    $b->[1] . substr($text, $end, $b->[0] - $end) . $a->[1];
            }
        }
    }
    while ($text =~ /ROW\("(\w+)"\)|CELL\("(\w+)", ((?:[^()]|\((?3)\))*)\)/g) {
        $table = $1 // $table;
        next unless $quoted{"$table.$2"};
        my ($at, $value) = ($-[3], $3);
        edit "5-cell", $at, length $value, "($value) $_" for "+ 1", "- 1", "* 2", "+ 10";
    }
    for $kind (sort keys %edits) {
        for (grep $_, (shuffle @{$edits{$kind}})[0 .. $most - 1]) {
            open my $lesson, ">", "$out/$kind." . ++$number;
            substr(my $edited = $text, $_->[0], $_->[1]) = $_->[2];
            print $lesson $edited;
        }
    }' $out "${EDITS:-100}" nqueens.nw

printf '| Edit | Made | Stopped |\n|---|--:|--:|\n'
for kind in ${KINDS:-1-number 2-word 3-row 4-swap 5-cell}; do
    made=0 stopped=0
    for edited in "$out/$kind".*; do
        cp nqueens.claims $out
        cp "$edited" $out/nqueens.nw
        made=$((made + 1))
        if make LESSON=$out/nqueens.nw html &>$out/log; then
            diff nqueens.nw "$edited" >&2 || :
        elif ! grep -q 'error:' $out/log; then # an edit that does not compile proves nothing
            stopped=$((stopped + 1))
        fi
    done
    echo "| ${kind#*-} | $made | $stopped |"
done

# Each false sentence is new to the second lesson, so that no ledger can notice it.
second=$out/second/euclid.nw
mkdir $out/second
declare -A written caught
kinds=()
while IFS=$'\t' read -r kind sentence; do
    [[ -v written[$kind] ]] || kinds+=("$kind")
    written[$kind]=$((${written[$kind]:-0} + 1))
    cp bench/euclid.nw $second
    rm -f "${second%nw}claims"
    make LESSON=$second html >/dev/null
    printf '\n%s\n' "$sentence" >>$second
    if make LESSON=$second html &>$out/log; then
        echo "passed: $sentence" >&2
    else
        caught[$kind]=$((${caught[$kind]:-0} + 1))
    fi
done < <(grep -v '^#' bench/false-sentences.tsv)

printf '\n| A new false sentence has | Written | Stopped |\n|---|--:|--:|\n'
for kind in "${kinds[@]}"; do
    echo "| $kind | ${written[$kind]} | ${caught[$kind]:-0} |"
done
