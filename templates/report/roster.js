// Sorts and searches the table. Laying out thousands of rows is what would be slow, so only the
// first ones are in the page until the reader asks for all, or prints.
const FIRST_ROWS = 200;
const table = document.getElementById("roster");
const tools = document.getElementById("tools");
const [search, count, showAll] = tools.children;
const headers = [...table.tHead.rows[0].cells];
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...table.tBodies[0].rows].map((row) => {
  const cells = [...row.cells].map((cell) => cell.textContent);
  return { row, cells, text: fold(cells.join(" ")) };
});
let limit = FIRST_ROWS;

function show() {
  const words = fold(search.value).split(/\s+/);
  const found = rows.filter(({ text }) => words.every((word) => text.includes(word)));
  const shown = found.slice(0, limit);
  table.tBodies[0].replaceChildren(...shown.map(({ row }) => row));
  showAll.hidden = shown.length === found.length;
  count.value = `${shown.length} of ${found.length} ${search.value ? "found" : "shown"}`;
}

function sortBy(column) {
  const sign = headers[column].ariaSort === "ascending" ? -1 : 1;
  for (const header of headers) header.ariaSort = null;
  headers[column].ariaSort = sign > 0 ? "ascending" : "descending";
  const isText = column === 0 || column === headers.length - 1;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  // A word in place of a score, such as "Missing", sorts below every number.
  const value = (text) => (isNaN(parseFloat(text)) ? -1 : parseFloat(text));
  const order = (a, b) => (isText ? 0 : value(a) - value(b)) || compare(a, b);
  rows.sort((a, b) => sign * order(a.cells[column], b.cells[column]));
  show();
}

function showEveryone() {
  limit = Infinity;
  show();
}

headers.forEach((header, column) => {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  button.addEventListener("click", () => sortBy(column));
  header.append(button);
});
search.addEventListener("input", show);
showAll.addEventListener("click", showEveryone);
addEventListener("beforeprint", showEveryone);
tools.hidden = false;
show();
