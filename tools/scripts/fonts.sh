#!/bin/bash
# fonts.sh SYSTEM_FONTS MATHS_FONT OUT: prepares the faces, once for every lesson.
# The PDF gets all their letters. The HTML embeds the common ones, and leaves the rest to the
# reader's own fonts. Ligatures are left out, since a PDF search does not find a word through them.
set -euo pipefail
system=$1 maths=$2 out=$3

latin=20-7E,A0-17F,218-21B,2B0-2B8,2010-2027,202F-203A,2044,2070-208E,20AC,20BA,2212
text=$latin,18F,1A0-1A1,1AF-1B0,259,2BB-2BC,400-45F,490-493,49A-49B,4A2-4A3,4AE-4B3,4BA-4BB,4D8-4D9,4E8-4E9,1EA0-1EF9
signs=391-3F5,2000-200A,2100-2134,2190-21FF,2200-22FF,2308-230B,27E6-27E9
alphabets=1D400-1D4B5,1D504-1D56B,1D5A0-1D5D3,1D670-1D755,1D7CE-1D7E1,1D7F6-1D7FF

# subset TARGET SOURCE FEATURES RANGES. Names 13 and 14 are the licence, which travels with the font.
subset() {
    hb-subset "$2" --no-hinting --name-IDs+=13,14 --drop-tables+=Silt,Silf,Glat,Gloc,Feat,Sill \
        --layout-features="$3" --unicodes="$4" --output-file="$1"
}

# face NAME SOURCE FEATURES [RANGES_ON_SCREEN]
face() {
    local ending=${2##*.}
    subset "$out/print/$1.$ending" "$2" "$3" '*'
    [[ ${4-} ]] || return 0
    subset "$out/$1.$ending" "$2" "${3/,mark,mkmk*/}" "$4"
    woff2_compress "$out/$1.$ending" >/dev/null 2>&1
    rm "$out/$1.$ending"
}

rm -rf "$out"
mkdir -p "$out"/{print,images}
# These have the widths of Arial and Times, which most drawing programs name in an SVG.
cp "$system"/liberation/Liberation{Sans,Serif}-*.ttf "$out/images"
face text "$system/charis/CharisSIL-Regular.ttf" kern,mark,mkmk,smcp "$text"
face italic "$system/charis/CharisSIL-Italic.ttf" kern,mark,mkmk "$text"
face bold "$system/charis/CharisSIL-Bold.ttf" kern,mark,mkmk "$text"
face bold-italic "$system/charis/CharisSIL-BoldItalic.ttf" kern,mark,mkmk
face code "$system/jetbrains-mono/JetBrainsMono-Regular.ttf" kern "$latin"
face symbols "$system/dejavu/DejaVuSans.ttf" kern "$signs,2022,2070-208E,2654-265F,2713-2717"
face maths "$maths" ssty,dtls,flac "20-7E,A0-FF,131,2C6-2DC,300-338,2016-2057,20DB,25A0-25CB,27C2,27F5-27FC,2A00-2A0C,2A3F,2A7D-2A7E,2AAF-2AB0,$signs,$alphabets"
