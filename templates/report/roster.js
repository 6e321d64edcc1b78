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
// The view is kept with the page's place in the history, so that Back returns to it.
const view = history.state ?? { search: "", column: 0, sign: 1, all: false };
let isPrinting = false;

function show() {
  const words = fold(view.search).split(/\s+/);
  const found = rows.filter(({ text }) => words.every((word) => text.includes(word)));
  const shown = view.all || isPrinting ? found : found.slice(0, FIRST_ROWS);
  table.tBodies[0].replaceChildren(...shown.map(({ row }) => row));
  showAll.hidden = shown.length === found.length;
  count.value = `${shown.length} of ${found.length} ${view.search ? "found" : "shown"}`;
}

function sort() {
  const { column, sign } = view;
  for (const header of headers) header.ariaSort = null;
  headers[column].ariaSort = sign > 0 ? "ascending" : "descending";
  const isText = column === 0 || column === headers.length - 1;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  // A word in place of a score, such as "Missing", sorts below every number.
  const value = (text) => (isNaN(parseFloat(text)) ? -1 : parseFloat(text));
  const order = (a, b) => (isText ? 0 : value(a) - value(b)) || compare(a, b);
  rows.sort((a, b) => sign * order(a.cells[column], b.cells[column]));
}

function change(choices) {
  Object.assign(view, choices);
  if ("sign" in choices) sort();
  show();
  history.replaceState(view, "");
}

function setPrinting({ type }) {
  isPrinting = type === "beforeprint";
  show();
}

headers.forEach((header, column) => {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  button.addEventListener("click", () => {
    change({ column, sign: view.column === column ? -view.sign : 1 });
  });
  header.append(button);
});
search.addEventListener("input", () => change({ search: search.value }));
showAll.addEventListener("click", () => change({ all: true }));
addEventListener("beforeprint", setPrinting);
addEventListener("afterprint", setPrinting);
search.value = view.search;
tools.hidden = false;
if (history.state && view.column < headers.length) sort();
show();
