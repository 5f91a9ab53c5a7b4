// Formulas. tools/src/render/equation.c writes each as calls of these functions and of Typst's own.

#let run(..parts) = parts.pos().sum(default: [])
#let sign(text) = [#symbol(text)]
#let roman(text) = math.upright(sign(text))
#let barless(upper, lower) = run(h(0.1em), math.vec(delim: none, upper, lower), h(0.1em))
#let nothing = math.class("normal", [])
#let words(body) = math.class("normal", box(text(font: text-faces, size: 0.96em, body)))
#let upright-words(body) = math.class("normal", math.upright([#body]))

#let colours = (
  red: rgb("#b3261e"), blue: accent, green: rgb("#2a6b2a"), orange: rgb("#9c4a00"), purple: rgb("#7a2a8c"),
  teal: rgb("#00696f"), brown: rgb("#6d4522"), gray: quiet, black: ink,
)

#let fenced(opening, closing, ..parts) = math.lr(run(
  if opening == none { nothing } else { sign(opening) },
  ..parts,
  if closing == none { nothing } else { sign(closing) },
))

// A box keeps the baseline of what it holds only if its stroke lies outside it.
#let alone(body) = text(top-edge: "bounds", bottom-edge: "bounds", math.equation(alt: "", body))
#let boxed(body) = run(h(0.3em), box(stroke: 0.5pt, outset: 0.25em, alone(body)), h(0.3em))
#let strut(body) = box(width: 0pt, hide(box(alone(body))))

// A matrix sets all its columns alike, but lines each up at its alignment points.
#let point = $&$.body
#let cell(side, before, after, body) = run(
  if side == "l" { point } else { [] }, h(before), body, h(after), if side == "r" { point } else { [] },
)
// It would draw the rules above and below all its rows through their text, so those are lines of their own.
#let cells(gap, across, down, ..rows) = {
  let last = rows.pos().len()
  let inner = across.filter(row => 0 < row and row < last)
  let made = math.mat(delim: none, column-gap: 0pt, row-gap: gap, augment: (hline: inner, vline: down, stroke: 0.5pt), ..rows)
  if 0 in across { made = math.overline(made) }
  if last in across { made = math.underline(made) }
  made
}

// A displayed formula that is too wide shrinks, as far as it stays readable.
#let formula(alt, displayed, body, tag: none, tag-at: horizon) = {
  let made = math.equation(block: displayed, alt: alt, body)
  if not displayed { return if alt.len() < 30 { box(made) } else { made } } // a short one stays whole
  block(width: 100%, breakable: false, spacing: 0.9em, layout(size => {
    let margin = if tag == none { 0pt } else { measure(tag).width + 10pt }
    let share = (size.width - margin) / calc.max(measure(made).width, 1pt)
    grid(
      columns: (1fr, margin),
      align: (center + horizon, right + tag-at),
      text(size: calc.clamp(share * 0.98, 0.6, 1) * 1em, made), tag,
    )
  }))
}
