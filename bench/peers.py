"""peers.py PAGE FOLDER: the woven lesson as lesson.Rmd and lesson.qmd, with nothing to compute.

Values are filled in and the figures are drawn already, as SVG and as PDF.
"""

import html
import re
import subprocess
import sys
from pathlib import Path

# R Markdown's default engine, pdflatex, has none of these.
ASCII = str.maketrans({"⟨": "<", "⟩": ">", "≡": "=", "✓": "+", "−": "-", "↩": "", "\ufe0e": ""})
HEAD = "---\ntitle: Lesson\nlang: tr\n{}\n---\n\n"
R_OUTPUT = "output:\n  html_document: {toc: true, mathjax: null}\n  pdf_document: {toc: true}"
QUARTO_OUTPUT = "toc: true\nembed-resources: true\nhtml-math-method: plain"


def main(page: Path, folder: Path) -> None:
    def figure(match: re.Match[str]) -> str:
        path = folder / f"figure{match.start()}.svg"
        path.write_text(match[0].replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'))
        subprocess.run(["rsvg-convert", "-fpdf", "-o", path.with_suffix(".pdf"), path], check=True)
        return f'<img src="{path.stem}">'

    def listing(match: re.Match[str]) -> str:
        code = html.unescape(re.sub("<[^>]*>", "", match[1])).translate(ASCII)
        return f'<pre class="c"><code>{html.escape(code)}</code></pre>'

    text = page.read_text()
    text = re.sub(r"(?s)^.*</nav>|<p hidden.*?</p>", "", text)
    text = re.sub(r"(?s)<svg.*?</svg>", figure, text)
    text = re.sub(r"(?s)<pre[^>]*>(.*?)</pre>", listing, text)
    text = re.sub(r"</?(?:data|a|span|div|section|figure)\b[^>]*>|<!--.*?-->", "", text)
    text = re.sub(r"<(/?)figcaption", r"<\1p", text)
    markdown = subprocess.run(
        ["pandoc", "-fhtml", "-tmarkdown-raw_html-implicit_figures"],
        input=text, capture_output=True, text=True, check=True,
    ).stdout.translate(ASCII)
    markdown = re.sub("[\u2000-\u200a]", " ", markdown)
    for name, output in ("Rmd", R_OUTPUT), ("qmd", QUARTO_OUTPUT):
        for ending in "svg", "pdf":
            body = re.sub(r"\((figure\d+)\)", rf"(\1.{ending})", markdown)
            (folder / f"lesson-{ending}.{name}").write_text(HEAD.format(output) + body)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
