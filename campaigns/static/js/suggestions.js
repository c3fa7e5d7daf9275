// Suggests what to link to after `[[`, in the text field of any `[data-suggestions]`, which names the address to ask.
// Other scripts offer their own by answering `rollbook:seeking`, as post_names.js does.

const PAUSE_MS = 120;
const OPEN_LINK = /\[\[([^[\]|\n]{0,120})$/;
// A bar is the link's only if the link closes after it. Otherwise it ends a cell of a table.
const REST_OF_LINK = /^[^[\]|\n]{0,120}?(\]\]|\\?\|(?=[^[\]|\n]*\]\]))/;

let offered = null; // The field whose list is open, and the suggestions in it.
let dismissed = null; // The text before a link that is to be left alone.
let asking = new AbortController();

const isOurs = (field) => field.matches?.("[data-suggestions] > textarea");
const partOf = (field, role) => field.parentNode.querySelector(`[role=${role}]`);
const options = () => [...partOf(offered.field, "listbox").children];
const pointed = () => options().findIndex((option) => option.getAttribute("aria-selected") === "true");
const beforeCursor = (field) => field.value.slice(0, field.selectionStart);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function type(field, detail) {
  field.dispatchEvent(new CustomEvent("rollbook:type", { bubbles: true, detail }));
}

// The link that the cursor is in, as far as it is typed.
function openLink(field) {
  const found = beforeCursor(field).slice(-200).match(OPEN_LINK);
  if (!found || field.selectionStart < field.selectionEnd) return null;
  const start = field.selectionStart - found[0].length;
  return { start, sought: found[1], lead: field.value.slice(0, start) };
}

function completeLink(field, insert) {
  const link = openLink(field);
  if (!link) return;
  const [rest, ending] = field.value.slice(field.selectionStart).match(REST_OF_LINK) ?? ["", "]]"];
  // Words that the link already has are kept.
  const text = insert.slice(0, -2) + ending;
  type(field, { text, start: link.start, end: field.selectionStart + rest.length });
}

async function linksFor(field, sought, signal) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const address = `${field.parentNode.dataset.suggestions}?${new URLSearchParams({ q: sought })}`;
  const found = await (await fetch(address, { signal })).json();
  return found.map(({ label, kind, insert }) => ({ label, kind, take: () => completeLink(field, insert) }));
}

async function suggest(field) {
  const link = openLink(field);
  if (!link) {
    dismissed = null;
    const detail = { before: beforeCursor(field), suggestions: [] };
    field.dispatchEvent(new CustomEvent("rollbook:seeking", { bubbles: true, detail }));
    return offer(field, detail.suggestions);
  }
  if (link.lead === dismissed) return close();
  asking.abort();
  const { signal } = (asking = new AbortController());
  // A link can be typed without help, so a failure only closes the list.
  const suggestions = await linksFor(field, link.sought, signal).catch(() => []);
  if (!signal.aborted) offer(field, suggestions);
}

// How far down the field the cursor's line ends, measured on a copy of the text before it.
function cursorDepth(field) {
  const style = getComputedStyle(field);
  const copy = element("div", { className: "text-copy", textContent: `${beforeCursor(field)}.` });
  for (const name of ["font", "padding", "letterSpacing", "wordSpacing"]) copy.style[name] = style[name];
  copy.style.width = `${field.clientWidth}px`;
  field.after(copy);
  const depth = copy.offsetHeight - field.scrollTop;
  copy.remove();
  return Math.min(Math.max(depth, 0), field.offsetHeight);
}

// Under the cursor's line, or over it where a phone's keyboard leaves more room there.
function place(field, list) {
  const depth = cursorDepth(field);
  const { top, bottom } = field.closest("dialog")?.getBoundingClientRect() ?? { top: 0, bottom: Infinity };
  const { offsetTop, height } = visualViewport;
  const y = field.getBoundingClientRect().top + depth;
  const line = parseFloat(getComputedStyle(field).fontSize) * 2.25;
  const [above, below] = [y - line - Math.max(top, offsetTop), Math.min(bottom, offsetTop + height) - y];
  const goesAbove = list.scrollHeight > below && above > below;
  list.style.maxHeight = `${Math.max(goesAbove ? above : below, 3 * line)}px`;
  list.style.top = `${goesAbove ? depth - line - list.offsetHeight : depth}px`;
}

function point(place) {
  const option = options().at(place % options().length);
  for (const each of options()) each.setAttribute("aria-selected", each === option);
  offered.field.setAttribute("aria-activedescendant", option.id);
  const list = option.parentNode;
  list.scrollTop = option.offsetTop - (list.clientHeight - option.offsetHeight) / 2;
}

function close() {
  asking.abort();
  if (!offered) return;
  partOf(offered.field, "listbox").hidden = true;
  partOf(offered.field, "status").textContent = "";
  offered.field.removeAttribute("aria-activedescendant");
  offered = null;
}

function offer(field, suggestions) {
  // An answer that comes late must not move someone from what they have pointed at.
  const chosen = offered?.isChosen && offered.suggestions[pointed()];
  close();
  if (!suggestions.length) return;
  const list = partOf(field, "listbox");
  const drawn = suggestions.map(({ label, kind }, place) => {
    const option = element("li", { id: `${list.id}-${place}` });
    option.setAttribute("role", "option");
    option.append(element("span", { textContent: label }));
    if (kind) option.append(" ", element("small", { textContent: kind }));
    return option;
  });
  list.replaceChildren(...drawn);
  list.hidden = false;
  field.setAttribute("aria-controls", list.id);
  partOf(field, "status").textContent = drawn.length > 1 ? `${drawn.length} suggestions` : "1 suggestion";
  const kept = suggestions.findIndex(({ label, kind }) => label === chosen?.label && kind === chosen?.kind);
  offered = { field, suggestions, isChosen: kept >= 0 };
  place(field, list);
  point(Math.max(kept, 0));
}

function take(place) {
  offered.suggestions[place].take();
  close();
}

function move(step) {
  offered.isChosen = true;
  point(pointed() + step);
}

function dismiss() {
  dismissed = openLink(offered.field)?.lead;
  close();
}

const KEYS = {
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  Enter: () => take(pointed()),
  Tab: () => take(pointed()),
  Escape: dismiss,
};

// Ahead of the box for posts, whose Enter sends. Safari tells of an IME only by `keyCode`.
document.addEventListener(
  "keydown",
  (event) => {
    const { target, key, shiftKey, ctrlKey, metaKey, isComposing, keyCode } = event;
    if (!isOurs(target) || isComposing || keyCode === 229) return;
    if (offered && KEYS[key] && !(shiftKey || ctrlKey || metaKey)) {
      event.preventDefault();
      KEYS[key]();
    } else if (/^(Arrow|Page|Home|End|Escape|Enter)/.test(key)) close();
  },
  { capture: true },
);

for (const name of ["input", "rollbook:suggest"]) {
  document.addEventListener(name, ({ target }) => isOurs(target) && target === document.activeElement && suggest(target));
}

// The text keeps the focus, and a phone its keyboard.
document.addEventListener("mousedown", (event) => event.target.closest(".suggestions") && event.preventDefault());
document.addEventListener(
  "click",
  ({ target }) => {
    const option = target.closest(".suggestions li");
    if (option) take(options().indexOf(option));
    else close();
  },
  { capture: true },
);
document.addEventListener("focusout", ({ target }) => isOurs(target) && close());
