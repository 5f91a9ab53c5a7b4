#!/bin/bash
# office.sh FILE...: epubcheck finds no fault in each e-book, and LibreOffice opens each Word file and
# prints its largest number and its checksum.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for file; do
    if [[ $file == *.epub ]]; then
        java -jar /usr/share/java/epubcheck.jar --quiet --failonwarnings "$file"
    else
        soffice "-env:UserInstallation=file://$scratch/profile" --headless --convert-to pdf --outdir "$scratch" "$file" >/dev/null
        pdftotext "$scratch/$(basename "$file" .docx).pdf" - | tr -d '\n.,' >"$scratch/text"
        grep -q 1141190303 "$scratch/text"
        grep -q "$(sha256sum <nqueens.nw | cut -c 1-64)" "$scratch/text"
    fi
    echo "$file: opens"
done
