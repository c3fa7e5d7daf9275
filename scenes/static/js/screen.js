// The GM's screen, as a drawer that is read when it opens and again after whatever happens at the table.

const SETTLE_MS = 400;

const drawer = document.getElementById("screen");
const opener = document.getElementById("screen-opener");
const reader = document.getElementById("screen-reader");
const content = () => document.getElementById("screen-content");
const coversTheTable = () => getComputedStyle(drawer).boxShadow !== "none";
const isBeingFilled = () => drawer.contains(document.activeElement) && document.activeElement.matches("input, select, textarea");

const typed = new Map(); // By id or name, to outlast a redraw.
let address = opener.href;
let timer;

const read = () => htmx.trigger(reader, "read");
reader.addEventListener("htmx:configRequest", ({ detail }) => (detail.path = address));

function readSoon() {
  clearTimeout(timer);
  if (!drawer.hidden) timer = setTimeout(() => (isBeingFilled() ? readSoon() : read()), SETTLE_MS);
}

function show(isOpen) {
  const hadFocus = drawer.contains(document.activeElement);
  drawer.hidden = !isOpen;
  opener.ariaExpanded = isOpen;
  if (isOpen) read();
  if (isOpen || hadFocus) (isOpen ? drawer : opener).focus({ preventScroll: true });
}

function narrow() {
  const sought = document.getElementById("screen-finder")?.value.trim().toLocaleLowerCase() ?? "";
  for (const row of drawer.querySelectorAll(".screen-list > li")) {
    row.hidden = !row.firstElementChild.textContent.toLocaleLowerCase().includes(sought);
  }
}

function turnTo(link) {
  address = link.href;
  typed.clear();
  drawer.scrollTop = 0;
  read();
}

async function rollAs(link) {
  if (coversTheTable()) show(false);
  // A form that was made more secret stays so.
  const [url, audience] = [new URL(link.href), document.getElementById("panel-form").elements.audience?.value];
  if (audience && audience !== "everyone") url.searchParams.set("audience", audience);
  await htmx.ajax("get", url.href, { target: "#panel", swap: "outerHTML" });
  document.querySelector("#panel-form :is(input:not([type=hidden]), select)")?.focus();
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("#screen-opener, #screen-close, [data-on-screen], [data-rolls-as]");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (control.matches("[data-on-screen]")) turnTo(control);
  else if (control.matches("[data-rolls-as]")) rollAs(control);
  else show(drawer.hidden);
});

drawer.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));

drawer.addEventListener("input", ({ target }) => {
  typed.set(target.id || target.name, target.value);
  narrow();
});

document.addEventListener("rollbook:patched", () => {
  for (const field of content()?.querySelectorAll("select, textarea, input:not([type=radio], [type=checkbox])") ?? []) {
    const value = typed.get(field.id || field.name);
    if (value !== undefined && value !== field.value) field.value = value;
  }
  narrow();
});

document.addEventListener("rollbook:patch", readSoon);
// Notes and random tables are written on other pages, of which the stream says nothing.
addEventListener("focus", readSoon);
drawer.addEventListener("htmx:afterRequest", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.verb === "post" && xhr.status === 404) readSoon();
});

// What a write has made is on the table, which the drawer may hide.
document.addEventListener("rollbook:done", ({ detail: { source, pieces, verb } }) => {
  if (verb !== "post") return;
  for (const field of drawer.contains(source) ? drawer.querySelectorAll("[data-for-one-roll]") : []) {
    field.value = "";
    typed.delete(field.id);
  }
  const isOnTheTable = source.closest("dialog") || pieces.some((piece) => piece.matches("#log > *"));
  if (isOnTheTable && coversTheTable()) show(false);
  else readSoon();
});

opener.role = "button";
opener.ariaExpanded = false;
