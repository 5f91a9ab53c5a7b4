"""fonts.py SYSTEM_FONTS OUT: cuts the faces down to the scripts that lessons use.

Each is written as WOFF2 for the HTML and as TrueType for the PDF. Ligatures are left out, since
a PDF search does not find a word through them.
"""

import sys
from pathlib import Path

from fontTools import subset

LATIN = "20-7E,A0-17F,218-21B,2B0-2B8,2010-2027,202F-203A,2044,2070-208E,20AC,20BA,2212"
TEXT = LATIN + ",400-45F,490-491"
SYMBOLS = "370-3FF,2000-200A,2022,2100-2134,2190-21FF,2200-22FF,2308-230B,2654-265F,2713-2717"
FACES = {
    "text": ("charis/CharisSIL-Regular.ttf", TEXT),
    "italic": ("charis/CharisSIL-Italic.ttf", TEXT),
    "bold": ("charis/CharisSIL-Bold.ttf", TEXT),
    "code": ("jetbrains-mono/JetBrainsMono-Regular.ttf", LATIN),
    "symbols": ("dejavu/DejaVuSans.ttf", SYMBOLS + ",2070-208E,27E8-27E9"),
}


def main(system: Path, out: Path) -> None:
    (out / "print").mkdir(parents=True, exist_ok=True)
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.drop_tables += ["Silt", "FFTM", "MATH"]
    options.name_IDs += [13, 14]  # the licence travels with the font
    letters: set[int] = set()
    for name, (source, ranges) in FACES.items():
        font = subset.load_font(str(system / source), options)
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=subset.parse_unicodes(ranges))
        subsetter.subset(font)
        letters |= font.getBestCmap().keys()
        font.save(out / "print" / f"{name}.ttf")
        font.flavor = "woff2"
        font.save(out / f"{name}.woff2")
    (out / "letters").write_text("".join(map(chr, sorted(letters))), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
