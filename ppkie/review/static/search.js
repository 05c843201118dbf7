// Finding rows by words, amounts and dates, however those are typed.

const MONTHS = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
/** @type {WeakMap<ListRow, string>} */
const searched = new WeakMap();

const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/(?<=\d),(?=\d)/g, ".");

/** @returns {(row: ListRow) => boolean} */
export function searchFor(query) {
  const words = folded(query).split(/\s+/).filter(Boolean).map(spellings);
  return (row) => words.every((ways) => ways.some((way) => textOf(row).includes(way)));
}

/** A word as it is, and as the list would have it if it were an amount or a date. */
function spellings(word) {
  const amount = word.replace(/^\p{Sc}(?=.)|(?<=.)\p{Sc}$/gu, "").replace(/(?<=\d)[.'’](?=\d{3}(?!\d))/g, "");
  const [, a, b, c] = word.match(/^(\d{1,4})[./-](\d{1,4})(?:[./-](\d{0,4}))?$/) ?? [];
  const iso = (year, ...rest) => [year.length === 2 ? `20${year}` : year, ...rest.map((n) => n.padStart(2, "0"))];
  const dates = [];
  if (c) dates.push(iso(a, b, c), iso(c, b, a), ...(word.includes(".") ? [] : [iso(c, a, b)]));
  else if (c === "") dates.push(iso("", b, a));
  else if (b?.length === 4) dates.push(iso(b, a));
  return [word, amount, ...dates.filter(([year]) => year.length !== 1).map((parts) => parts.join("-"))];
}

/** @param {ListRow} row */
function textOf(row) {
  if (!searched.has(row)) {
    const values = Object.values(row.values);
    const months = values.filter((value) => ISO_DATE.test(value)).map((value) => MONTHS.format(new Date(value)));
    const parts = [
      row.name,
      row.attachment,
      row.kind,
      row.items,
      row.note,
      row.payment?.text,
      ...values,
      ...months,
      ...row.reasons,
    ];
    searched.set(row, folded(parts.join(" ")));
  }
  return searched.get(row);
}
