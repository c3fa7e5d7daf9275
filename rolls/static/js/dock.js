// Keeps what matters in sight. On a phone the form is docked over the log, so it folds away for a
// prompt or for one's own new card. On any screen, a banner points to what has arrived out of sight.
// A panel may pin one bar to the top of the screen, with `data-pinned`, and nothing hides under it.

const GAP = 8;
const BANNER_ROOM = 7 * GAP;
const TIME_TO_READ_MS = 15_000; // Other people's rolls leave one's own in place for this long.

const layout = document.querySelector(".table-layout");
const banner = document.getElementById("out-of-sight");
const panel = () => document.getElementById("panel");
const isDocked = () => getComputedStyle(panel()).bottom === "0px";
const floor = () => (isDocked() ? panel().getBoundingClientRect().top : innerHeight);
const pinned = () => document.querySelector("[data-pinned]");
const ceiling = () => (pinned() && getComputedStyle(pinned()).position === "sticky" ? pinned().offsetHeight : 0);
const topOf = (piece) => piece.getBoundingClientRect().top;
const isTyping = () => document.activeElement.matches("input:not([type=radio], [type=checkbox]), select, textarea");

let unseenCard;
let pinnedWords;
let held = { until: 0 };
let hasChallenged = false; // The result comes when the other side has answered.

function fold(folded) {
  layout.classList.toggle("folded", folded);
  document.getElementById("fold").ariaExpanded = !folded;
  updateBanner();
}

function isInSight(piece) {
  const { top, bottom } = (piece.querySelector("h2, h3") ?? piece).getBoundingClientRect();
  return top >= ceiling() && bottom <= floor();
}

// One press can make several cards, from `piece` down to `last`. The top one matters most.
function bringIntoSight(piece, last = piece) {
  const height = () => last.getBoundingClientRect().bottom - topOf(piece);
  const otherPrompt = [...document.querySelectorAll(".prompt")].some((prompt) => prompt !== piece);
  const above = ceiling() + (otherPrompt ? BANNER_ROOM : GAP);
  if (isDocked() && above + height() > floor()) fold(true);
  const top = topOf(piece);
  if (top < ceiling() || top + height() > floor()) {
    if (isDocked()) scrollBy(0, top - above);
    else for (const each of [last, piece]) each.scrollIntoView({ block: "nearest" });
    if (topOf(piece) < ceiling()) scrollBy(0, topOf(piece) - above);
  }
  updateBanner();
}

// The dock stays where it is, so this moves nothing from under a thumb.
function uncoverPinned() {
  if (!ceiling() || !isDocked() || isTyping()) return;
  const covered = pinned().getBoundingClientRect().bottom + GAP + panel().offsetHeight - innerHeight;
  if (covered > 0) scrollBy(0, covered);
}

function showOwn(card, last = card) {
  held = { card, last, until: Date.now() + TIME_TO_READ_MS };
  bringIntoSight(card, last);
}

// What has arrived above has just pushed it down, unless the reader has scrolled on.
function keepOwnInSight(arrived) {
  const { card, last, until } = held;
  if (Date.now() > until || !card.isConnected) return;
  const wasInSight = topOf(card) > 0 && topOf(card) - arrived.offsetHeight < floor();
  if (wasInSight) bringIntoSight(card, last.isConnected ? last : card);
}

function missed() {
  if (unseenCard && (!unseenCard.isConnected || isInSight(unseenCard))) unseenCard = null;
  const prompts = [...document.querySelectorAll(".prompt")];
  return prompts.length && !prompts.some(isInSight) ? prompts[0] : unseenCard;
}

function updateBanner() {
  const piece = missed();
  banner.hidden = !piece;
  if (!piece) return;
  const [title, outcome] = ["h2, h3", ".outcome"].map((part) => piece.querySelector(part)?.textContent);
  const isPrompt = piece.matches(".prompt");
  const bar = pinned()?.getBoundingClientRect();
  banner.style.marginTop = `${bar?.top < BANNER_ROOM ? Math.max(0, bar.bottom) : 0}px`;
  banner.classList.toggle("primary", isPrompt);
  banner.classList.toggle("below", topOf(piece) > ceiling());
  banner.querySelector("b").textContent = isPrompt ? "Your roll" : (outcome ?? "New");
  banner.querySelector("span").textContent = title;
}

document.addEventListener("rollbook:done", ({ detail: { source, pieces } }) => {
  if (!source.matches("#panel-form, .prompt, .repeat")) return;
  if (source.id === "panel-form" && isDocked()) {
    for (const details of source.querySelectorAll("details")) details.open = false;
  }
  const inPageOrder = (kind) => [...document.querySelectorAll(kind)].filter((piece) => pieces.includes(piece));
  const results = [".card", ".prompt", ".board"].map(inPageOrder).find(({ length }) => length);
  if (results) showOwn(results[0], results.at(-1));
  hasChallenged = document.body.dataset.role === "player" && !results?.[0].matches(".card");
});

document.addEventListener("rollbook:arrived", ({ detail: piece }) => {
  const mayMove = isDocked() && !isTyping();
  if (mayMove && piece.matches(".prompt, .board")) {
    // With more prompts than room, each answer lets in another, which must not hide the result.
    const wasQueued = piece.matches("[data-asks]") && !document.getElementById("more-prompts").hidden;
    if (wasQueued || piece.matches(".board")) keepOwnInSight(piece);
    else showOwn(piece);
  }
  if (mayMove && piece.matches(".log-line")) keepOwnInSight(piece);
  if (!piece.matches(".card, .group-verdict")) return;

  // A player's own card comes this way when someone else was the last to confirm.
  const offersLuck = document.body.dataset.role === "player" && piece.querySelector("[data-luck-of]");
  const wasWatching = piece.nextElementSibling && isInSight(piece.nextElementSibling);
  const isResult = hasChallenged && piece.querySelectorAll(".side:not(.amount)").length > 1;
  if (isResult) hasChallenged = false;
  if ((offersLuck || isResult) && mayMove) showOwn(piece);
  else if (Date.now() < held.until) {
    if (mayMove) keepOwnInSight(piece);
  } else if (wasWatching && topOf(piece) < ceiling()) scrollBy(0, topOf(piece) - ceiling() - GAP);
  // A fight or clocks can push the top of the log down, behind the dock.
  const isPushedDown = document.querySelector("#live > section:not([hidden])") && !isInSight(piece);
  if (topOf(piece) < ceiling() || isPushedDown) unseenCard = piece;
});

document.addEventListener(
  "click",
  ({ target }) => {
    const folded = layout.matches(".folded");
    if (target.closest("#out-of-sight")) return bringIntoSight(missed());
    if (target.closest("#fold")) return fold(!folded);
    if (!folded || !target.closest("#panel :is(a, input, #formulas button)")) return;
    fold(false);
    if (target.matches("input")) target.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
  },
  { capture: true },
);

document.addEventListener("rollbook:needs-room", ({ target, detail: last }) => bringIntoSight(target, last ?? target));

document.addEventListener("rollbook:patched", () => {
  if (pinnedWords !== pinned()?.textContent) uncoverPinned();
  pinnedWords = pinned()?.textContent;
  updateBanner();
});
document.addEventListener(
  "toggle",
  ({ target }) => {
    const prompt = target.open && target.closest(".prompt");
    if (prompt) bringIntoSight(prompt);
    else updateBanner();
  },
  { capture: true },
);
const dockSize = new ResizeObserver(uncoverPinned);
dockSize.observe(panel());
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target === panel()) dockSize.observe(target);
  fold(layout.matches(".folded"));
});
addEventListener("scroll", updateBanner, { passive: true });

const waiting = document.querySelector(".prompt");
if (waiting) bringIntoSight(waiting);
