// The keyboard, and the conveniences of the marking form. Every page also works without this.
const TYPED_INTO = "input:not([type=checkbox]), select";

addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key === "Escape") return target.blur();
  // A key that is held down must not mark a run of answers.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches(TYPED_INTO)) return;
  if (event.key === "Enter" && target.matches("a, button:not([type=button]), summary")) return;
  // Digits go by the key's place, since what Shift makes of them depends on the layout.
  const digit = event.key !== "/" && event.code.match(/^Digit(\d)$/)?.[1];
  const key = digit ? (event.shiftKey ? "Shift+" : "") + digit : event.key;
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (!control.matches(TYPED_INTO)) return control.click();
  control.focus();
  control.select?.();
});

const form = document.getElementById("mark");
if (form) {
  const { points, comment } = form.elements;
  const ticks = [...form.querySelectorAll("[name=tick]")];

  // Typed points replace the ticks, and the box shows their sum until then.
  const showSum = () => {
    const ticked = ticks.filter((tick) => tick.checked);
    const sum = ticked.reduce((sum, tick) => sum + Number(tick.dataset.worth), 0);
    if (points) points.placeholder = ticked.length ? Number(sum.toFixed(2)) : "";
  };
  const give = (isTicked, typed) => {
    for (const tick of ticks) tick.checked = isTicked(tick);
    if (points) points.value = typed;
    showSum();
  };
  const on = (selector, kind, act) => {
    for (const each of form.querySelectorAll(selector)) each.addEventListener(kind, () => act(each));
  };
  on("[name=tick]", "change", () => give((tick) => tick.checked, ""));
  on("#points", "input", () => give(() => false, points.value));
  on("#all", "click", () => give(() => true, ticks.length ? "" : points.dataset.most));
  on("#none", "click", () => give(() => false, "0"));
  on("#same", "click", ({ dataset, value }) => {
    give((tick) => dataset.ticked.split(" ").includes(tick.value), dataset.points);
    comment.value = value;
  });
  on(".reuse", "click", ({ value }) => {
    if (!comment.value.includes(value)) comment.value = `${comment.value} ${value}`.trim();
  });
  showSum();

  const { keep } = form.dataset;
  if (keep) setInterval(() => fetch(keep, { method: "POST" }).catch(() => {}), 30_000);
}

// Two presses before the next page has come must not save or undo twice.
let sentAt = -Infinity;
addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < 2000) event.preventDefault();
  else sentAt = event.timeStamp;
});
