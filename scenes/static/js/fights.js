// Marks whose turn it is and says so, and lets a GM move entries. See scenes/fights/panel.html.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const head = () => document.getElementById("fight-turn");
const order = () => document.getElementById("fight-order");
const isHidden = () => order()?.offsetParent === null; // As on a display that shows a picture.
const turnOf = (element) => (element ? `${element.dataset.round} ${element.dataset.entry}` : "");
const words = (element) => element.textContent.trim().replace(/\s+/g, " ");

let turn = turnOf(head());
let ended = ""; // The turn that this player has ended, should it still be the one on show.
let scrolled = {};
let wasOnShow = false; // The one who acts.
let wasHidden = isHidden();
let dragged;

function say(text) {
  document.getElementById("announcer").textContent = text;
}

function bringIntoView(token, behavior) {
  // Not `scrollIntoView`, which would move the page as well. The one who has just acted stays in sight.
  const [left, top] = [token.offsetLeft - token.offsetWidth / 2, token.offsetTop - token.offsetHeight];
  order().scrollTo({ left, top, behavior });
}

function isOnShow(token) {
  const [inner, outer] = [token, order()].map((element) => element.getBoundingClientRect());
  return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;
}

function markTurn() {
  let current;
  for (const token of order()?.children ?? []) {
    if (token.dataset.entry === head().dataset.entry) (current = token).setAttribute("aria-current", "step");
    else token.removeAttribute("aria-current");
  }
  return current;
}

// notices.js puts it in the tab's title.
function showOwnTurn() {
  const isOwn = head()?.classList.contains("own");
  const hasEnded = isOwn && ended === turn;
  head()?.classList.toggle("ended", hasEnded);
  if (hasEnded) document.getElementById("fight-next").textContent = "Turn ended";
}

document.addEventListener("rollbook:patched", () => {
  const current = markTurn();
  if (order() && !order().dataset.placed) {
    order().dataset.placed = "yes";
    order().scrollTo({ ...scrolled, behavior: "instant" });
    // Somebody before them may have come or gone.
    if (current && wasOnShow && !isOnShow(current)) bringIntoView(current, "instant");
  }
  if (current && wasHidden) bringIntoView(current, "instant");
  wasHidden = isHidden();
  if (turn !== turnOf(head())) {
    [turn, ended] = [turnOf(head()), ""];
    if (current) bringIntoView(current, "auto");
    say(head() ? `${words(head().querySelector("h2 b"))}. ${words(head().querySelector(".eyebrow"))}.` : "The fight is over.");
    if (head()?.classList.contains("own") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
  showOwnTurn();
});

document.addEventListener("rollbook:changing", () => {
  if (!order()?.dataset.placed) return;
  scrolled = { left: order().scrollLeft, top: order().scrollTop };
  wasOnShow = [...order().querySelectorAll("[aria-current]")].some(isOnShow);
});

document.addEventListener("rollbook:done", ({ detail: { source } }) => {
  if (!source.formAction?.endsWith("/fight/next/")) return;
  ended = source.name === "turn" ? source.value : source.form.elements.turn.value;
  showOwnTurn();
});

// Moving entries.

async function move(token, before) {
  const link = token.querySelector("a.fight-name");
  const values = { before: before?.dataset.entry ?? "" };
  await htmx.ajax("POST", `${link.getAttribute("href")}move/`, { source: "#card-actions", swap: "none", values });
  const tokens = [...(order()?.children ?? [])];
  const place = tokens.findIndex(({ dataset }) => dataset.entry === token.dataset.entry);
  if (place < 0) return;
  bringIntoView(tokens[place], "auto");
  say(`${words(link)} is number ${place + 1} of ${tokens.length}.`);
}

const movable = (target) => target.closest?.("#fight-order[data-movable] > li");

document.addEventListener("keydown", (event) => {
  const [token, step] = [movable(event.target), STEPS[event.key]];
  if (!token || !step || !event.shiftKey) return;
  event.preventDefault();
  const neighbour = step < 0 ? token.previousElementSibling : token.nextElementSibling;
  if (neighbour) move(token, step < 0 ? neighbour : neighbour.nextElementSibling);
});

document.addEventListener("dragstart", ({ target }) => (dragged = movable(target)));
document.addEventListener("dragend", () => (dragged = null));
document.addEventListener("dragover", (event) => dragged && movable(event.target) && event.preventDefault());

document.addEventListener("drop", (event) => {
  const onto = movable(event.target);
  if (!dragged || !onto) return;
  event.preventDefault();
  const isLater = dragged.compareDocumentPosition(onto) & Node.DOCUMENT_POSITION_FOLLOWING;
  move(dragged, isLater ? onto.nextElementSibling : onto);
});

if (order()) order().dataset.placed = "yes";
if (markTurn()) bringIntoView(markTurn(), "instant");
showOwnTurn();
