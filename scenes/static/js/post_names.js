// Suggests names after `@` and `/w` in the box for posts.

const MOST = 6;
const STARTS = [/^(\s*\/w(?:hisper)? +)([^\n]{0,40})$/i, /((?:^|[\s(“"*_])@)([^@\n]{0,40})$/];

const text = () => document.getElementById("post-text");
const list = () => document.getElementById("post-names");
const current = () => list().querySelector("[aria-selected=true]");
const fold = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

let typed = "";

function matching() {
  const names = [...document.querySelectorAll("#post-known-names option")].map(({ value }) => value);
  const before = text().value.slice(0, text().selectionStart);
  for (const start of STARTS) {
    const found = before.match(start);
    if (!found) continue;
    typed = found[2];
    const fitting = names.filter((name) => ` ${fold(name)}`.includes(` ${fold(typed)}`));
    // A name that is typed out needs no help, and Enter then sends.
    if (fitting.length) return fitting.some((name) => fold(name) === fold(typed)) ? [] : fitting.slice(0, MOST);
  }
  return [];
}

function point(option) {
  for (const each of list().children) each.setAttribute("aria-selected", each === option);
  if (option) text().setAttribute("aria-activedescendant", option.id);
  else text().removeAttribute("aria-activedescendant");
}

function offer(names) {
  const options = names.map((name, place) => {
    const option = Object.assign(document.createElement("li"), { id: `post-name-${place}`, textContent: name });
    option.setAttribute("role", "option");
    return option;
  });
  list().replaceChildren(...options);
  list().hidden = !options.length;
  point(options[0]);
}

function take(option) {
  const end = text().selectionStart;
  text().setRangeText(`${option.textContent} `, end - typed.length, end, "end");
  text().dispatchEvent(new Event("input", { bubbles: true }));
  offer([]);
}

const KEYS = {
  ArrowDown: () => point(current().nextElementSibling ?? list().firstElementChild),
  ArrowUp: () => point(current().previousElementSibling ?? list().lastElementChild),
  Enter: () => take(current()),
  Tab: () => take(current()),
  Escape: () => offer([]),
};

// Ahead of the box, whose Enter sends.
document.addEventListener(
  "keydown",
  (event) => {
    const { target, key, shiftKey, ctrlKey, metaKey, isComposing, keyCode } = event;
    if (target !== text() || !current() || isComposing || keyCode === 229) return;
    if (!KEYS[key] || shiftKey || ctrlKey || metaKey) return offer([]);
    event.preventDefault();
    KEYS[key]();
  },
  { capture: true },
);

for (const type of ["input", "htmx:afterSwap"]) {
  document.addEventListener(type, ({ target }) => {
    if (target.matches("#post-text, #post-choices") && document.activeElement === text()) offer(matching());
  });
}

// The text keeps the focus, and a phone its keyboard.
document.addEventListener("mousedown", (event) => event.target.closest("#post-names") && event.preventDefault());
document.addEventListener("click", ({ target }) => {
  if (target.matches("#post-names li")) take(target);
  else if (list()) offer([]);
});
document.addEventListener("focusout", ({ target }) => target === text() && offer([]));
