#!/bin/bash
# peers.sh PAGE FOLDER: the woven lesson, or its deck, as .Rmd and .qmd files, with nothing left to compute.
# Values are filled in, and the figures are drawn already, as SVG and as PDF.
set -euo pipefail
page=$(realpath "$1") pandoc=$PWD/build/tools/bin/pandoc
cd "$2"

# body screen|print: the latter lacks the code that our PDF lacks.
# R Markdown's default engine, pdflatex, has no angle brackets or ticks.
body() {
    EDITION=$1 perl -CSD -Mutf8 -0777 -pe '
    s{<details class="online">.*?</details>}{}gs if $ENV{EDITION} eq "print";
    s/^.*<main[^>]*>|<dialog.*|<aside.*?<\/aside>|<details id="evidence">.*|<p class="hint keys".*?<\/p>|<p hidden.*?<\/p>|<!--.*?-->|<a [^>]*class="proof".*?<\/a>//gs;
    s{<svg(.*?</svg>)}{
        open my $svg, ">", "figure" . ++$n . ".svg";
        print $svg qq(<svg xmlns="http://www.w3.org/2000/svg"$1);
        qq(<img src="figure$n">)
    }gse;
    s{<pre[^>]*>(.*?)</pre>}{"<pre class=\"c\"><code>" . $1 =~ s/<[^>]*>//gr . "</code></pre>"}gse;
    s/<\/?(a|data|span|div|section|figure|details|summary)\b[^>]*>//g;
    s/<(\/?)figcaption/<$1p/g;
    s/⟨/&lt;/g; s/⟩/&gt;/g; tr/≡✓−↩∎\x{FE0E}/=+\-/d' "$page" |
        "$pandoc" -f html -t markdown-raw_html-implicit_figures >"$1.md"
}
body screen
body print

for svg in figure*.svg; do
    rsvg-convert -f pdf -o "${svg%.svg}.pdf" "$svg"
done

# lesson FILE EDITION FIGURES OPTIONS...
lesson() {
    printf '%s\n' --- 'title: Lesson' 'lang: tr' "${@:4}" --- '' >"$1"
    sed -E "s/\\((figure[0-9]+)\\)/(\\1.$3)/" "$2.md" >>"$1"
}

for kind in screen-svg print-svg print-pdf; do
    lesson "$kind.Rmd" "${kind%-*}" "${kind#*-}" output: '  html_document: {toc: true, mathjax: null}' \
        '  pdf_document: {toc: true}'
    lesson "$kind.qmd" "${kind%-*}" "${kind#*-}" 'toc: true' 'embed-resources: true' 'html-math-method: mathml'
done
