// The table has room for only the newest prompts and boards. Whenever the stream names those anew,
// the others leave. See rolls/table/requests.html.

const LISTS = {
  "more-prompts": ".prompt[data-asks]:not([data-touched], :focus-within)",
  "more-boards": ".board:not([data-closed-at])",
};
const heeded = new WeakSet();

function trim() {
  for (const [id, pieces] of Object.entries(LISTS)) {
    const list = document.getElementById(id);
    if (heeded.has(list)) continue; // A button's answer may have brought a piece since.
    heeded.add(list);
    const shown = list.dataset.shown.split(" ");
    for (const piece of document.querySelectorAll(pieces)) if (!shown.includes(piece.id)) piece.remove();
  }
}

document.addEventListener("input", ({ target }) => target.closest(".prompt")?.toggleAttribute("data-touched", true));
document.addEventListener("rollbook:patched", trim);
trim();
