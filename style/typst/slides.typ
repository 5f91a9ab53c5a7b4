// The look of a deck. It follows lesson.typ, and replaces the functions that differ on a slide.
// tools/src/render/heights.c guesses heights from these sizes. No text is smaller than the code.

#let small = 19.4pt
#let code(body) = context text(font: code-faces, size: calc.max(paper.code-size, 0.86 * text.size), hyphenate: false, body)

#let book = lesson
#let lesson(language, region, plain-title, name, body) = book(language, region, plain-title, name, {
  set page(header: none, footer-descent: 6pt, footer: context if here().page() > 1 {
    align(right, text(size: paper.code-size, fill: quiet, str(here().page())))
  })
  set text(size: 26pt, hyphenate: false)
  set par(justify: false, leading: 0.38em, spacing: 0.9em)
  set list(spacing: 0.9em, marker: text(fill: accent, "•"))
  set enum(spacing: 0.9em)
  show title: set text(size: 52pt, fill: accent)
  body
})

#let first-page = front
#let front(..parts) = v(1fr) + first-page(..parts) + v(1.3fr)

// If the guess was too low, the slide goes on to another page.
#let slide(plain, name, body) = {
  pagebreak()
  if body == [] { v(1fr) }
  if name != none {
    // The bookmark is made of the heading's own text, so that is the plain one.
    show heading: block(below: 27pt, text(size: 32pt, fill: accent, name))
    heading(plain)
  }
  if body == [] { v(1fr) } else { body }
}

#let section(anchor, level, depth, plain, number, name, body) = block(strong(body))

#let tight(look) = look + (frame: look.frame.with(spacing: 0.9em, inset: (x: 0.8em, y: 0.55em)))
#let slide-looks = looks.pairs().map(((kind, look)) => (kind, if look == boxed-look or kind in ("note", "tip", "warning") { tight(look) } else { look })).to-dict() + (
  footnote: (head: bold-head, frame: body => block(width: 100%, text(size: small, fill: quiet, body))),
  abstract: open-look,
  answer: open-look + (frame: block.with(width: 100%, spacing: 0.9em)),
)
#let division = division.with(looks: slide-looks)

#let chunk(anchor, continues, name, links, continued, body, lines) = {
  block(below: 0.5em)[#chunk-name(name)~#if continues [+]≡]
  block(width: 100%, above: 0pt, inset: (left: 12pt, y: 0.15em), stroke: (left: 3pt + faint), code-lines(body))
}
#let listing(body, lines) = block(inset: (left: 12pt), code-lines(body))
#let output(body, lines) = block(width: 100%, fill: tint, inset: 8pt, radius: 3pt, code-lines(body))

#let caption(name, body) = block(width: 100%, spacing: 14pt, text(size: small)[#text(fill: accent, weight: "bold", name + ".") #body])
#let wide-table = ruled-table
#let ruled-table(..parts) = text(size: small / 0.92, wide-table(gap: 16pt, ..parts))
#let large-table(..parts) = text(size: 23pt / 0.92, wide-table(gap: 28pt, ..parts))
#let ruled-algorithm = algorithm
#let algorithm(..parts) = block(ruled-algorithm(..parts))
#let data-table(anchor, placement, caption, body) = block(width: 100%, caption + body)

// A picture is as large as fits its height, and an image in a paragraph keeps to what was guessed for it.
#let fitted(body, width, height, most) = context {
  let size = measure(body)
  let factor = calc.min(most, width / size.width, height / size.height)
  box(scale(factor * 100%, reflow: true, box(width: size.width, body)))
}
#let picture(file, alt, share) = fitted(image(file, alt: alt), if share > 0 { share * column } else { column }, 200pt, 2)
#let illustration(anchor, placement, caption, body, height: 0pt) = block(width: 100%, {
  block(width: 100%, spacing: 0pt, layout(room => align(center, fitted(body, room.width, height, 2))))
  caption
})
#let drawing(anchor, placement, caption, share, alt, svg, height: 0pt) = block(width: 100%, {
  block(spacing: 0pt, image(bytes(svg), format: "svg", width: 100%, height: height, fit: "contain", alt: alt))
  caption
})

// The last page says what the deck was made from.
#let colophon(note, heading, file, checksum, ..further) = {
  pagebreak()
  set text(size: small, fill: quiet)
  v(1fr)
  if note != none { par(note) }
  par[#heading: #code(file) \ #code(checksum)]
  for line in further.pos() { par(line) }
}
