// The look of the PDF. tools/src/render/typst.c writes the lesson as calls of these functions.
// Nothing here moves with the page on which it lands, so the layout settles at once.

#let ink = rgb("#1c1c1c")
#let quiet = rgb("#5a5a5a")
#let accent = rgb("#005a9c")
#let tint = rgb("#f5f2ea")
#let faint = rgb("#dad6cc")

#let maths-face = "TeX Gyre Pagella Math"
#let text-faces = ((name: "DejaVu Sans", covers: regex("[✓✗≡]")), "Charis SIL", "DejaVu Sans", maths-face, "JetBrains Mono")
#let code-faces = ("JetBrains Mono", "DejaVu Sans", "Charis SIL", maths-face)

// `paper` comes from tools/src/render/paper.h.
#let column = paper.column
#let short-code = 13 // lines; so many never break, and never leave much of a page empty

// Inlines

#let mark(anchor) = if anchor != none [#metadata(none)#anchor]
// A link cannot be made before the first round of layout has found the anchors. That round is spared
// the parts that are full of links.
#let once-linked(body) = context if query(<front>).len() > 0 { body }
#let quiet-link(to, body) = if to == none { body } else { link(to, body) }
#let go(to, body) = quiet-link(to, text(fill: accent, body))
#let home-link(to, body) = go(to, strong(body))
#let chunk-name(body) = text(font: text-faces, style: "italic", size: 1.17 * paper.code-size, body)
#let chunk-use(to, body) = go(to, chunk-name(body))
#let whole = text.with(hyphenate: false)
#let code = text.with(font: code-faces, size: 0.86em, hyphenate: false)
#let keyword = text.with(fill: rgb("#7a2a8c"))
#let remark = text.with(fill: rgb("#2a6b2a"))
#let goes-on() = text(fill: quiet, "↪ ")
#let end-sign = text(font: maths-face, "∎")
#let proved() = [#h(1fr)#sym.wj#box(inset: (left: 1em), end-sign)]
#let gap(language, body) = highlight(fill: rgb("#ffe58a"), text(lang: language, body))

// The page

#let numbered(number, body) = {
  if number != none { text(fill: accent, number) + h(0.3em) + " " }
  body
}

// The section in which the page starts: the one at its very top, or else the last before it.
#let running-head(name) = context {
  if here().page() == 1 { return }
  let next = query(selector(<running>).after(here())).at(0, default: none)
  let at = if next != none { next.location().position() }
  let opens-page = at != none and at.page == here().page() and at.y < paper.top + 20pt
  let section = if opens-page { next } else {
    query(selector(<running>).before(here())).at(-1, default: none)
  }
  set text(size: 8.5pt, style: "italic", fill: quiet)
  set par(justify: false)
  grid(columns: 2 * (auto,), column-gutter: 1fr, align: (left + bottom, right + bottom),
    pad(right: 1em, name), if section != none { section.value })
}

#let lesson(language, region, plain-title, name, body) = {
  set document(title: plain-title, date: none)
  set page(
    width: paper.width,
    height: paper.height,
    margin: (x: (paper.width - column) / 2, top: paper.top, bottom: paper.bottom),
    header: running-head(name),
    header-ascent: 8mm,
    footer: context align(center, text(size: 9.5pt, str(here().page()))),
  )
  set text(font: text-faces, fallback: false, size: 10.5pt, fill: ink, lang: language, region: region,
    top-edge: 0.72em, bottom-edge: -0.2em, costs: (hyphenation: 50%))
  set par(justify: true, leading: 0.46em, spacing: 1.05em)
  set list(indent: 0.3em, body-indent: 0.6em, spacing: 0.75em, marker: ("•", "–"))
  set enum(indent: 0.1em, spacing: 0.75em)
  set place(clearance: 1.9em)
  set footnote.entry(indent: 0pt, separator: line(length: 30%, stroke: 0.5pt + ink))
  show footnote.entry: set text(size: 9pt, weight: "regular", style: "normal")
  show math.equation: set text(font: (maths-face,) + text-faces, size: 1.04em)
  show quote: set pad(x: 1.5em)
  show quote: set block(spacing: 1.05em)
  show divider: line(length: 100%, stroke: 0.5pt + faint)
  show heading: set text(size: 10.5pt, hyphenate: false)
  show heading: set par(justify: false)
  show title: set text(size: 26pt, hyphenate: false)
  show title: set par(justify: false, leading: 0.3em)
  body
}

// "Appendix A" is wider than a section's number, and pushes its title on.
#let contents-line(to, level, number, body) = link(to, grid(
  columns: (auto, 1fr, 2em),
  context box(
    width: if number == none { (level - 2) * 3.4em } else { calc.max(3em.to-absolute(), measure(number).width + 7pt) },
    text(fill: accent, number),
  ),
  pad(left: (level - 2) * 0.8em, body), align(right + bottom, context str(locate(to).page())),
))

#let front(anchor, name, ..byline) = {
  let logo = byline.pos().find(line => line.first() == "logo")
  let lines = byline.pos().filter(line => line.first() != "logo")
  let heading = {
    [#title(name)#anchor#mark(<front>)]
    if lines.len() > 0 {
      block(above: 1.3em, below: 1.7em, {
        set par(justify: false, spacing: 0.7em)
        for (role, line) in lines {
          par(text(size: if role == "subtitle" { 1.25em } else { 1em }, style: if role == "institute" { "italic" } else { "normal" }, line))
        }
      })
    }
  }
  if logo == none { return heading }
  block(below: 1.7em, grid(columns: (1fr, auto), column-gutter: 8mm, heading, context {
    let size = measure(logo.last())
    scale(calc.min(20mm / size.height, 42mm / size.width) * 100%, reflow: true, box(width: size.width, logo.last()))
  }))
}

#let contents(name, ..entries) = block(
  width: 100%, above: 1.7em, below: 1.9em, inset: (y: 0.8em), stroke: (top: 1.1pt + ink, bottom: 0.5pt + ink),
  {
    set text(size: 10pt)
    set par(justify: false)
    block(strong(name), below: 0.75em)
    for entry in entries.pos() { block(spacing: 0.48em, contents-line(..entry)) }
  },
)

#let hint(body) = par(text(size: 0.9em, style: "italic", body))

#let section(anchor, level, depth, plain, number, name, body) = block(
  sticky: true,
  above: if level == 2 { 2.3em } else { 1.6em },
  below: if level == 2 { 1em } else { 0.8em },
  {
    if level == 2 { [#metadata(if number == none { name } else [#number #name])<running>] }
    let size = if level == 2 { 1.4em } else if level == 3 { 1.1em } else { 1em }
    // The bookmark is made of the heading's own text, so that is the plain one.
    show heading: text(size: size, numbered(number, body))
    [#heading(level: depth, plain)#anchor]
  },
)

// The ::: blocks. Each one that has a head needs a look here; see tools/src/tree/blocks.c.
#let bold-head(name) = text(fill: accent, weight: "bold", name + ".")
#let open-look = (head: bold-head, frame: block.with(width: 100%, spacing: 1.3em))
#let boxed-look = (
  head: bold-head,
  frame: block.with(width: 100%, spacing: 1.3em, fill: tint, stroke: (left: 2pt + accent), inset: (x: 0.9em, y: 0.8em)),
)
#let callout-look(colour) = (
  head: name => text(fill: colour, weight: "bold", name + "."),
  frame: block.with(width: 100%, spacing: 1.3em, stroke: (left: 2pt + colour, rest: 0.5pt + colour.lighten(55%)), inset: (x: 0.9em, y: 0.8em)),
)
#let looks = (
  definition: boxed-look,
  theorem: boxed-look,
  lemma: boxed-look,
  corollary: boxed-look,
  proposition: boxed-look,
  remark: open-look,
  note: callout-look(accent),
  tip: callout-look(rgb("#2a6b2a")),
  warning: callout-look(rgb("#9c3408")),
  abstract: (head: bold-head, frame: body => block(width: 100%, spacing: 1.7em, inset: (x: 2em), text(size: 0.95em, body))),
  example: open-look,
  exercise: open-look,
  answer: open-look,
  proof: open-look + (head: name => emph(name + ".")),
  equation: (frame: block.with(width: 100%, spacing: 0.9em)),
  work: (frame: body => block(spacing: 0.7em, { set par(hanging-indent: 1.6em, justify: false); body })),
)

// A block's name runs into its first paragraph.
#let division(kind, anchor, name, body, looks: looks) = {
  assert(kind in looks, message: "::: " + kind + " has no look; add one to style/typst/lesson.typ")
  let look = looks.at(kind)
  (look.frame)[#if name != none { (look.head)(name) }#mark(anchor)#if name != none { h(0.35em) }#body]
}

#let colophon(note, heading, file, checksum, ..further) = block(
  width: 100%, breakable: further.pos().len() > 4, above: 1.5em, inset: (top: 0.7em), stroke: (top: 0.5pt + ink),
  {
    set text(size: 0.8em)
    set par(justify: false, spacing: 0.6em)
    if note != none { par(note) }
    par[#heading: #code(file) \ #code(checksum)]
    for line in further.pos() { par(line) }
  },
)

#let index(..entries) = {
  set text(size: 0.82em)
  set par(justify: false, hanging-indent: 1em, spacing: 0.46em)
  // Three columns, read downwards, of about the same number of lines.
  let lines = entries.pos().map(entry => calc.ceil(entry.children.len() / 13))
  let (thirds, filled, total) = (3 * ([],), 0, lines.sum())
  for (entry, count) in entries.pos().zip(lines) {
    thirds.at(calc.quo(3 * filled, total)) += par(entry)
    filled += count
  }
  // Those would each go on to the next page, out of order. There the index fills one column after another.
  // Its height is guessed, since measuring it would add a tenth to the time of the whole PDF.
  context {
    let room = page.height - paper.bottom - here().position().y
    let fits = (total / 3 + 3) * 1.3em.to-absolute() <= room
    once-linked(if fits { grid(columns: 3 * (1fr,), column-gutter: 1.2em, ..thirds) } else { columns(3, gutter: 1.2em, thirds.join()) })
  }
}

// Code. tools/src/render/listing.c knows how many letters a line holds.

#let code-lines(body) = once-linked({
  set text(font: code-faces, size: paper.code-size, hyphenate: false, overhang: false)
  set par(justify: false, leading: 0.5em)
  par(body)
})

#let listing(body, lines) = block(
  breakable: lines > short-code, inset: (left: 1em, y: 0.15em), code-lines(body),
)

#let output(body, lines) = block(
  width: 100%, breakable: lines > short-code, fill: tint, inset: 0.7em, radius: 2pt, code-lines(body),
)

// The grid repeats its head, which has no height, on each page that the chunk reaches.
#let chunk(anchor, continues, name, links, continued, body, lines) = {
  let title = chunk-name(name)
  block(sticky: true, above: 1.15em, below: 0.5em, {
    set par(justify: false)
    [#mark(anchor)#title~#if continues [+]≡#h(1em)#once-linked(text(size: 0.74em, fill: quiet, links))]
  })
  let ruled = block(
    width: 100%, breakable: lines > short-code, above: 0pt, below: 1.15em,
    inset: (left: 0.9em, y: 0.15em), stroke: (left: 1.5pt + faint), code-lines(body),
  )
  let again = context if here().page() > locate(anchor).page() {
    place(bottom, dy: -0.4em, box(height: 1em)[#title #text(size: 0.8em, fill: quiet)[(#continued)]])
  }
  if lines <= short-code { ruled } else {
    block(above: 0pt, below: 1.15em, grid(columns: 1fr, grid.header(again), ruled))
  }
}

// Tables and figures

#let caption(name, body) = {
  set text(size: 0.9em)
  set par(justify: false, leading: 0.42em)
  block(width: 100%, sticky: true, align(left)[#text(fill: accent, weight: "bold", name + ".") #body])
}

// A column is as wide as its longest word at least, and shares what is left by its need. A table
// that is still too wide shrinks. `plain-heads` are the heads without their links and notes, and
// `groups` those that span columns, each with its count of them.
#let ruled-table(line, sides, plain-heads, cells, groups, gap: 10pt) = layout(size => {
  set text(size: 0.92em, hyphenate: false)
  set par(justify: false, leading: 0.36em)
  let count = sides.len()
  let (heads, body) = (cells.slice(0, count), cells.slice(count))
  let is-long = body.len() > 12 * count
  // A head that is repeated on a later page may hold no link, and must not call its note again.
  if is-long and heads != plain-heads {
    let start = label("table at " + str(line))
    body.at(0) += mark(start)
    heads = heads.zip(plain-heads).map(((head, plain)) => context {
      if query(start).any(it => it.location().page() == here().page()) { head } else { plain }
    })
  }
  context {
    let rows = cells.chunks(count)
    let columns = range(count).map(x => rows.map(row => row.at(x)).join(linebreak()))
    let most = columns.map(it => measure(it).width + 0.1pt)
    let room = size.width - count * gap
    let least = if most.sum() <= room { most } else {
      columns.map(it => measure({ show " ": linebreak(); it }).width + 0.1pt)
    }
    let share = calc.min(1, size.width / (least.sum() + count * gap))
    assert(share >= paper.least-share, message: str(line) + ": this table runs off the paper; split it, or drop a column")
    let spare = calc.clamp((room - least.sum()) / calc.max(most.sum() - least.sum(), 0.1pt), 0, 1)
    set text(size: share * 1em)
    let first = if groups.len() > 0 { 1 } else { 0 } // the row of the columns' own heads
    let spanning = groups.map(((count, head)) => table.cell(
      colspan: count, align: center + bottom, inset: (top: 0.5em, bottom: 0pt),
      if head != none { block(width: 100%, inset: (bottom: 0.4em), stroke: (bottom: 0.4pt + ink), head) },
    ))
    align(center, block(breakable: is-long, table(
      columns: least.zip(most).map(((a, b)) => (a + (b - a) * spare + gap) * share),
      align: (x, y) => sides.at(x) + if y <= first { bottom } else { top },
      inset: (x, y) => (x: gap * share / 2, y: if y <= first { 0.5em } else { 0.33em }),
      stroke: (x, y) => if y == 0 { (top: 1.1pt + ink) } + if y == first { (bottom: 0.5pt + ink) },
      table.header(..spanning, ..heads), ..body, table.hline(stroke: 1.1pt + ink),
    )))
  }
})

#let exhibit(anchor, placement, body, ..options) = {
  show figure: set block(breakable: true, spacing: 1.5em)
  show figure.caption: it => it.body
  [#figure(body, placement: placement, numbering: none, gap: 0.8em, ..options)#anchor]
}

#let data-table(anchor, placement, caption, body) = exhibit(
  anchor, placement, body, kind: table, caption: figure.caption(position: top, caption),
)

#let algorithm(anchor, caption, ..steps) = block(
  width: 100%, breakable: steps.pos().len() > 2 * short-code, spacing: 1.5em, inset: (y: 0.6em), stroke: (y: 1.1pt + ink),
  {
    if caption != none {
      block(sticky: true, width: 100%, below: 0.6em, inset: (bottom: 0.6em), stroke: (bottom: 0.5pt + ink), mark(anchor) + caption)
    }
    set par(justify: false, hanging-indent: 2.2em)
    set text(hyphenate: false)
    grid(columns: (1.4em, 1fr), column-gutter: 0.9em, row-gutter: 0.5em, ..steps.pos().map(
      ((number, at, depth, body)) => (
        align(right, text(fill: quiet, top-edge: 0.9em, size: 0.8em, str(number))),
        pad(left: depth * 1.5em, par(mark(at) + body)),
      ),
    ).flatten())
  },
)

// An image has the share of the column that it was given. With 0 it keeps its own size, unless that is
// more than the column or half the page.
#let picture(file, alt, share) = context {
  if share > 0 { return box(width: share * column, image(file, alt: alt, width: 100%)) }
  let body = image(file, alt: alt)
  let size = measure(body, width: column)
  box(width: size.width * calc.min(1, 130mm / size.height), body)
}

#let illustration(anchor, placement, caption, body) = exhibit(
  anchor, placement, caption: block(sticky: false, caption), block(sticky: true, body),
)

#let drawing(anchor, placement, caption, share, alt, svg) = exhibit(
  anchor, placement, caption: block(sticky: false, caption),
  block(sticky: true, image(bytes(svg), format: "svg", width: share * column, alt: alt)),
)

