"""print.py PAGE PDF: lays the woven page out on paper, with WeasyPrint."""

import ctypes.util
import gc
import logging
import os
import re
import sys
import tempfile
from pathlib import Path

gc.disable()  # the run is short, and collecting takes a quarter of it
# WeasyPrint tries other systems' names for its libraries first, and each miss would run gcc.
ctypes.util.find_library = lambda name: None
os.environ["FONTCONFIG_FILE"] = os.path.abspath("style/fonts.conf")
os.environ["SOURCE_DATE_EPOCH"] = "0"

import pyphen  # noqa: E402
import weasyprint  # noqa: E402


class Stop(logging.Handler):
    """WeasyPrint only logs what it cannot find or draw, and carries on without it."""

    def emit(self, record: logging.LogRecord) -> None:
        sys.exit(f"WeasyPrint: {record.getMessage()}")


def turkish_patterns() -> str:
    """A syllable starts at a vowel, or at the one consonant in front of it."""
    vowels, consonants = "aâeıiîoöuûü", "bcçdfgğhjklmnprsştvyz"
    patterns = [f"1{c}{v}" for c in consonants for v in vowels]
    patterns += [f"{a}1{b}" for a in vowels for b in vowels]
    return "\n".join(["UTF-8", *patterns, ""])


def refuse(html: str, text: str, problem: str) -> None:
    places = re.findall("<!--(.*?)-->", html[: html.find(text)]) or ["the page"]
    sys.exit(f"{places[-1]}: {problem}")


def check_letters(html: str) -> None:
    known = Path("build/fonts/letters").read_text("utf-8") + "\n\t\u2061"
    for letter in sorted(set(html) - set(known)):
        refuse(html, letter, f"the PDF's fonts lack {letter!r} (U+{ord(letter):04X}); "
               "use another letter, or add its range or a face to tools/fonts.py")


def check_width(html: str, document: weasyprint.Document) -> None:
    """What does not fit runs off the paper, and a number cut short is a false one."""
    for page in document.pages:
        edge = page.width - page._page_box.margin_right / 2
        for box in page._page_box.descendants():
            if getattr(box, "text", "").strip() and box.position_x + box.width > edge:
                refuse(html, box.text, f"{box.text!r} runs off the paper; "
                       "split its table, formula or line of code")


def main(page: Path, pdf: Path) -> None:
    logging.getLogger("weasyprint").addHandler(Stop(logging.ERROR))
    html = page.read_text("utf-8")
    check_letters(html)
    # These served the proof. Here each would be one more box to lay out.
    lean = re.sub(r"</?(?:data|tspan)\b[^>]*>|<!--.*?-->", "", html)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as patterns:
        patterns.write(turkish_patterns())
        patterns.flush()
        pyphen.LANGUAGES["tr"] = patterns.name
        pyphen.LANGUAGES_LOWERCASE["tr"] = "tr"
        document = weasyprint.HTML(string=lean).render()
    check_width(html, document)
    pdf.write_bytes(document.write_pdf())


if __name__ == "__main__":
    # CPython maps and unmaps memory each time that the stack crosses the end of a 16 KB block,
    # which layout does all the time. One huge frame gets a block with room for all the others.
    main.__code__ = main.__code__.replace(co_stacksize=1 << 17)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
    os._exit(0)  # freeing the layout takes longer than leaving it
