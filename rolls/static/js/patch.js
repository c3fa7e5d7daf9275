// Puts pieces of HTML in their places by id. They come from the stream, or in answer to a button,
// and often from both, so putting the same piece twice does no harm. See rolls/patch.html.

const sources = new WeakMap();
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`rollbook:${name}`, { detail }));

// See place.js.
function keepingPlace(change) {
  tell("changing");
  change();
  tell("changed");
}

// The id of what opened the dialog. It may be redrawn meanwhile, and the browser would then lose it.
let opener = "";

function show(dialog) {
  // A menu will have closed by the time the dialog does.
  const from = document.activeElement.closest(".menu")?.querySelector("summary") ?? document.activeElement;
  if (from !== document.body) opener = from.id;
  dialog.showModal();
  dialog.querySelector("[aria-invalid]")?.focus();
}

// Closing a dialog first gives the focus back to what opened it.
function remove(old) {
  old?.close?.();
  old?.remove();
  if (!old?.close) return;
  document.getElementById(opener)?.focus({ preventScroll: true });
  opener = "";
}

function replace(old, piece) {
  // Leaving an equal one alone lets its dice finish tumbling.
  if (sources.get(old) === sources.get(piece)) return;
  const focused = old.contains(document.activeElement) && document.activeElement;
  const { scrollLeft } = old;
  keepingPlace(() => old.replaceWith(piece));
  if (scrollLeft) piece.scrollLeft = scrollLeft;
  htmx.process(piece);
  if (piece.showModal) return show(piece);
  if (!focused) return;
  const action = focused.getAttribute("formaction");
  const twin = document.getElementById(focused.id) ?? piece.querySelector(`[formaction="${action}"]`);
  (twin ?? piece).focus({ preventScroll: true });
}

function insert(piece) {
  const list = document.getElementById(piece.dataset.into);
  // What is older than the list reaches, such as an old roll that has just been starred, stays out.
  if (!list || +piece.dataset.at < +list.dataset.since) return;
  const older = [...list.children].find((other) => +other.dataset.at < +piece.dataset.at);
  keepingPlace(() => list.insertBefore(piece, older ?? null));
  htmx.process(piece);
  piece.classList.add("arrived");
  if (piece.showModal) show(piece);
  while (list.children.length > (list.dataset.most ?? Infinity)) {
    list.lastElementChild.remove();
    list.dataset.since = list.lastElementChild.dataset.at;
  }
  tell("arrived", piece);
}

// The log may be showing only some kinds of entry. What the reader's own button made is let in.
function isFilteredOut({ id, dataset }) {
  const kinds = document.getElementById(dataset.into)?.dataset.only?.split(" ");
  return kinds && id !== "unread-line" && !kinds.some((kind) => id.startsWith(`${kind}-`));
}

function apply(html, { isAnswer = false, isOvertaken = false } = {}) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const pieces = [...template.content.children];
  for (const piece of pieces) {
    const old = document.getElementById(piece.id);
    const { dataset } = piece;
    sources.set(piece, piece.outerHTML);
    if ("failure" in dataset) tell("failure", dataset.failure);
    else if ("gone" in dataset) keepingPlace(() => remove(old));
    else if ("value" in dataset) old?.setAttribute("value", dataset.value);
    else if (!old && (isAnswer || !isFilteredOut(piece))) insert(piece);
    else if (old && !isOvertaken && !("keep" in dataset)) replace(old, piece);
  }
  keepingPlace(() => tell("patched"));
  return pieces.map(({ id }) => document.getElementById(id)).filter(Boolean);
}

document.addEventListener("rollbook:patch", ({ detail }) => apply(detail));

// Its form has gone through. It closes before site.js shows the notice, which would go with it.
document.addEventListener(
  "htmx:beforeSwap",
  ({ detail }) => detail.xhr.getResponseHeader("Rollbook-Notice") && remove(detail.target.closest("dialog")),
  { capture: true },
);

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.xhr.getResponseHeader("Rollbook-Patch")) return;
  detail.shouldSwap = false;
  // A button that was redrawn while it waited has been overtaken: what the page holds may be newer.
  const pieces = apply(detail.xhr.responseText, { isAnswer: true, isOvertaken: !detail.target.isConnected });
  const { elt, verb } = detail.requestConfig;
  if (detail.xhr.status === 200) tell("done", { source: elt, verb, pieces });
});

// The answer to a first click can bring a fresh key before the second click lands.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (event.detail > 1 && button?.type === "submit" && button.form?.elements.key) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-dismiss]")) {
    target.closest(".panel").remove();
    tell("patched");
  }
  if (target.closest("[data-clear-log]")) document.getElementById("log").replaceChildren();
});

document.addEventListener("close", ({ target }) => target.dataset.into && remove(target), { capture: true });

// Typing in the last row of modifiers adds another.
document.addEventListener("input", ({ target }) => {
  const row = target.closest(".modifier");
  if (!row || row.nextElementSibling || row.parentElement.children.length >= row.parentElement.dataset.most) return;
  const next = row.cloneNode(true);
  for (const input of next.children) input.value = "";
  row.after(next);
});
