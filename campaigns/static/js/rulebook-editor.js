// The rulebook's editor: its line numbers follow the text, and its preview keeps a reader's place.

const editor = document.getElementById("editor");
const preview = document.getElementById("preview");
const text = editor.querySelector(".source textarea");
const numbers = editor.querySelector(".line-numbers");

function numberLines() {
  const count = text.value.split("\n").length;
  while (numbers.children.length > count) numbers.lastElementChild.remove();
  for (let line = numbers.children.length + 1; line <= count; line++) {
    numbers.append(Object.assign(document.createElement("span"), { id: `line-${line}`, textContent: line }));
  }
  text.rows = count + 1;
}

function markMistakes() {
  for (const number of editor.querySelectorAll(".mistaken")) number.classList.remove("mistaken");
  for (const { dataset } of preview.querySelectorAll("[data-line]")) {
    document.getElementById(`line-${dataset.line}`)?.classList.add("mistaken");
  }
}

function goToLine(line) {
  const end = text.value.split("\n", line).join("\n").length;
  text.setSelectionRange(end, end);
  text.focus({ preventScroll: true });
  document.getElementById(`line-${line}`)?.scrollIntoView({ block: "center" });
}

if (text) {
  text.addEventListener("input", numberLines);
  markMistakes();
  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-line]");
    if (!link) return;
    event.preventDefault();
    goToLine(+link.dataset.line);
  });
}

// A fold that was opened stays open, even across a spell of mistakes in which it is not there.
const opened = new Set();
preview.addEventListener("toggle", ({ target }) => opened[target.open ? "add" : "delete"](target.id), { capture: true });

preview.addEventListener("htmx:afterSwap", () => {
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  markMistakes();
  // Only this is read out: the whole preview would be, after every word.
  const status = preview.querySelector("[data-status]")?.dataset.status ?? "";
  const said = document.getElementById("preview-status");
  if (said.textContent !== status) said.textContent = status;
});

// After Back, `edits.js` has put what was typed into a page that was drawn without it.
addEventListener("pageshow", () => {
  const isEdited = (control) =>
    control.options ? !control.selectedOptions[0]?.defaultSelected : control.value !== control.defaultValue;
  const edited = [...editor.querySelectorAll("input:not([type=hidden]), select, textarea")].find(isEdited);
  edited?.dispatchEvent(new Event("input", { bubbles: true }));
});
