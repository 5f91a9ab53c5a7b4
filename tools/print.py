"""print.py PAGE PDF: lays the woven page out on paper, with WeasyPrint."""

import gc
import logging
import os
import re
import sys
import tempfile
from pathlib import Path

gc.disable()
os.environ["FONTCONFIG_FILE"] = os.path.abspath("style/fonts.conf")
os.environ["SOURCE_DATE_EPOCH"] = "0"

import pyphen  # noqa: E402
import weasyprint  # noqa: E402


def turkish_patterns() -> str:
    """A syllable starts at a vowel, or at the one consonant in front of it."""
    vowels, consonants = "aâeıiîoöuûü", "bcçdfgğhjklmnprsştvyz"
    patterns = [f"1{c}{v}" for c in consonants for v in vowels]
    patterns += [f"{a}1{b}" for a in vowels for b in vowels]
    return "\n".join(["UTF-8", *patterns, "2’2", ""])


def main(page: Path, pdf: Path) -> None:
    logging.getLogger("weasyprint").addHandler(logging.StreamHandler())
    html = re.sub(r"</?(?:data|tspan)\b[^>]*>|<!--.*?-->", "", page.read_text("utf-8"))
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as patterns:
        patterns.write(turkish_patterns())
        patterns.flush()
        pyphen.LANGUAGES["tr"] = patterns.name
        pyphen.LANGUAGES_LOWERCASE["tr"] = "tr"
        weasyprint.HTML(string=html).write_pdf(pdf)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
