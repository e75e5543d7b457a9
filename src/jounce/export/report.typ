// The look of every report. `pdf.py` passes the blocks as JSON; only an equation's `math` is evaluated.

#let report = json(bytes(sys.inputs.report))
#let (ink, soft, faint) = (rgb("#1c2530"), rgb("#55606e"), rgb("#d5dae1"))
#let (accent, amber, pale) = (rgb("#005a8c"), rgb("#b36b00"), rgb("#fff4df"))
#let sans = "DejaVu Sans"

#let shortened(words, most) = {
  let letters = words.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join() }
}

#set document(title: report.title, date: none)
#set text(font: ("Libertinus Serif", sans), size: 9.5pt, fill: ink, lang: "en")
#set par(leading: 0.52em, spacing: 0.75em)
#set page(
  paper: "a4",
  margin: (x: 17mm, top: 16mm, bottom: 17mm),
  header: if report.label != "" {
    block(width: 100%, fill: pale, stroke: 0.6pt + amber, inset: 4pt, {
      align(center, text(font: sans, size: 8pt, weight: "bold", fill: amber, report.label))
    })
  },
  footer: context text(size: 8pt, fill: soft, {
    shortened(report.title, 60)
    h(1fr)
    counter(page).display("1 / 1", both: true)
  }),
)
#show heading: set text(font: sans, fill: accent, size: 9.5pt)
#show heading: set block(above: 11pt, below: 6pt)
#show heading.where(level: 2): set text(fill: ink, size: 8pt)
#show heading.where(level: 2): set block(above: 8pt, below: 5pt)

// Set inline, because only then does a long equation break into lines.
#let formula(source) = {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  eval("display(" + source + ")", mode: "math")
}

#let equation(item) = block(inset: (left: 1em), above: 0.75em, below: 0.75em, {
  par(hanging-indent: 2.5em, leading: 0.6em, formula(item.math))
})

#let paragraph(item) = {
  if item.role == "note" {
    par(text(size: 8.5pt, fill: soft, item.text))
  } else if item.role == "item" {
    block(above: 0.55em, below: 0.55em, list(item.text))
  } else if item.role == "warning" {
    block(width: 100%, fill: pale, stroke: (left: 1.5pt + amber), inset: 5pt, item.text)
  } else if item.role == "code" {
    block(width: 100%, fill: luma(246), inset: 5pt, raw(item.text, block: true))
  } else {
    par(item.text)
  }
}

// A plain symbol keeps the baseline of the text beside it.
#let in-cell(source) = {
  if source.contains(regex("frac|cases|sqrt")) { formula(source) } else { eval(source, mode: "math") }
}

// A name has its key after it, or under it in a header.
#let entry(cell, gap: [ ]) = {
  if type(cell) == str { return cell }
  if "math" in cell { return in-cell(cell.math) }
  cell.name + gap + text(font: sans, size: 0.68em, weight: "regular", fill: soft, cell.key)
}

#let tabulated(item) = layout(room => {
  let made(size) = text(size: size, number-width: "tabular", table(
    columns: item.numeric.len(),
    align: item.numeric.map(is-number => horizon + if is-number { right } else { left }),
    inset: (x: 0.5em, y: 0.31em),
    stroke: (_, row) => (bottom: if row == 0 and item.header != () { 0.5pt + soft } else { 0.3pt + faint }),
    ..if item.header != () { (table.header(..item.header.map(cell => text(weight: "bold", entry(cell, gap: linebreak())))),) },
    ..item.cells.map(entry),
  ))
  // Numbers cannot wrap, so a table of many columns is set smaller until it fits.
  let fit = room.width / calc.max(measure(made(8.5pt)).width, 1pt)
  let smallest = if item.numeric.len() > 6 { 0.55 } else { 0.92 }
  made(8.5pt * calc.clamp(fit, smallest, 1))
})

#let picture(item) = block(breakable: false, above: 8pt, below: 6pt, {
  if item.title != "" { text(font: sans, size: 8pt, weight: "bold", item.title) + h(0.8em) }
  if item.subtitle != "" { text(size: 8.5pt, fill: soft, item.subtitle) }
  // The figure's own margins reach into the page's.
  block(above: 3pt, pad(x: -5mm, image(bytes(item.svg), format: "svg", width: 100%)))
})

#let title(item) = block(width: 100%, below: 10pt, inset: (bottom: 7pt), stroke: (bottom: 0.8pt + accent), {
  par(text(font: sans, size: 15pt, weight: "bold", item.text))
  if item.subtitle != "" { par(text(fill: soft, item.subtitle)) }
})

#let rows(item) = if item.kind == "grid" { item.cells.len() / calc.max(item.numeric.len(), 1) } else { 1 }

#let shown(items) = for item in items {
  if item.kind == "title" { title(item) }
  if item.kind == "heading" { heading(level: if item.minor { 2 } else { 1 }, item.text) }
  if item.kind == "text" { paragraph(item) }
  if item.kind == "equation" { equation(item) }
  if item.kind == "grid" and item.numeric != () {
    block(breakable: rows(item) > 8, tabulated(item))
  }
  if item.kind == "figure" { picture(item) }
  if item.kind == "beside" {
    let both = grid(columns: (1fr, 1fr), column-gutter: 6mm, shown(item.left), shown(item.right))
    // Short columns move to the next page together.
    let is-short = (item.left, item.right).all(side => side.map(rows).sum(default: 0) <= 16)
    block(above: 9pt, breakable: not is-short, both)
  }
}

#shown(report.blocks)
