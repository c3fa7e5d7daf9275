// Keeps the place of someone who has scrolled down the log, which Safari does not do by itself.
// It scrolls by as much as their piece has moved on the screen, so it has nothing to add where the
// browser has already made up for the change.

const live = document.getElementById("live");
let marks = [];

// The pieces in sight, each by an edge that is. Above the log, what arrives is meant to be seen.
function mark() {
  marks = [];
  if (live.getBoundingClientRect().top >= 0) return;
  for (const piece of live.querySelectorAll(":scope > * > [id]:not(#unread-line)")) {
    const box = piece.getBoundingClientRect();
    if (box.top >= innerHeight) break;
    const edge = box.top < 0 ? "bottom" : "top";
    if (box.bottom > 0) marks.push({ id: piece.id, edge, at: box[edge] });
  }
}

// A piece may have been replaced by another of its id, or be gone.
function goBack() {
  const kept = marks.find(({ id }) => document.getElementById(id));
  if (!kept) return;
  const moved = Math.round(document.getElementById(kept.id).getBoundingClientRect()[kept.edge] - kept.at);
  if (moved) scrollBy(0, moved);
}

for (const before of ["rollbook:changing", "htmx:beforeSwap"]) document.addEventListener(before, mark);
for (const after of ["rollbook:changed", "htmx:afterSwap"]) document.addEventListener(after, goBack);
