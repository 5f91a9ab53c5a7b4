// The report's filter. The choice is kept in the address, so Back and a reload return to it.
/* global fold */
{
  const [search, kind, count] = ["input", "select", "output"].map((tag) => document.querySelector(tag));
  const sections = [...document.querySelectorAll("section")];

  // However they are grouped, and with either sign for the decimals.
  const numbers = (text) => text.match(/\p{N}+(?:[.,\u00A0\u202F]\p{N}+)*/gu) ?? [];
  const forms = (number) => [number, number.replace(/\P{N}(?=\p{N}{3}(?!\p{N}))/gu, "")].map((form) => form.replace(",", "."));

  // A claim prints its clause. A number in words is found by its digits too.
  const rows = [...document.querySelectorAll("tbody tr")].map((row) => {
    const marked = [...row.querySelectorAll("mark")].map((mark) => mark.textContent).join(" ");
    const printed = marked || row.cells[0].textContent;
    const stored = /^\d+$/.exec(row.querySelector("data").textContent) ?? [];
    return { row, text: fold(`${printed} ${row.cells[1].textContent}`), values: (numbers(printed).length ? numbers(printed) : [...stored]).flatMap(forms) };
  });

  const filter = () => {
    const wanted = fold(search.value).trim();
    const sought = numbers(wanted.replace(/(?<=\d) (?=\d{3}(?!\d))/g, ""));
    const fits = ({ text, values }) =>
      sought.length ? sought.every((number) => forms(number).some((form) => values.includes(form))) : text.includes(wanted);
    for (const each of rows) each.row.hidden = !fits(each);
    for (const section of sections)
      section.hidden = (kind.value && kind.value !== section.id) || !section.querySelector("tbody tr:not([hidden])");
    count.value = `${document.querySelectorAll("section:not([hidden]) tbody tr:not([hidden])").length} / ${rows.length}`;
  };

  kind.append(...sections.map((section) => new Option(section.querySelector("h2").textContent, section.id)));
  const chosen = new URLSearchParams(location.hash.slice(1));
  [search.value, kind.value] = [chosen.get("find") ?? "", chosen.get("kind") ?? ""];
  search.oninput = kind.onchange = () => {
    history.replaceState(null, "", `#${new URLSearchParams({ find: search.value, kind: kind.value })}`);
    filter();
  };
  if (location.search) for (const link of document.querySelectorAll("a[href*='.html']")) link.search = location.search;
  document.querySelector("search").hidden = false;
  filter();
}
