// The masthead's search box: `/` or Ctrl-K goes to it, the arrows go through its hits, and Escape goes back.

const box = document.getElementById("campaign-search");
const hits = document.getElementById("campaign-search-hits"); // The search page has its own box, without it.
let cameFrom = null;

function isShortcut({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey !== metaKey && !altKey) return key?.toLowerCase() === "k" && !shiftKey;
  return key === "/" && !target.closest("textarea, select, input:not([type=checkbox], [type=radio])");
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || !isShortcut(event) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (!box.form.contains(document.activeElement)) cameFrom = document.activeElement;
  box.focus();
  box.select();
});

box.form.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!hits || event.isComposing || !(step || event.key === "Escape")) return;
  event.preventDefault();
  if (step) {
    const stops = [box, ...hits.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  } else {
    document.activeElement.blur();
    cameFrom?.focus();
    cameFrom = null;
  }
});

// What was found earlier may have been renamed or closed since.
box.addEventListener("focus", ({ relatedTarget }) => {
  if (box.value && !box.form.contains(relatedTarget)) box.dispatchEvent(new Event("input"));
});

// A late answer must not take the link from under someone who is choosing one.
hits?.addEventListener("htmx:beforeSwap", () => hits.contains(document.activeElement) && box.focus());

hits?.addEventListener("htmx:afterSwap", () => {
  const count = hits.querySelectorAll("a:not(.more)").length;
  document.getElementById("campaign-search-status").textContent = box.value.trim() && `${count} found`;
});
