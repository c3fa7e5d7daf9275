// Tells the server what has been on the reader's screen. The mark moves only once they have been to
// the first unread entry, or have said that they will not. The line stays until they come back.

const SOON_MS = 500;
const PAUSE_MS = 4000; // Between reports, so that a busy table does not make one for each roll.
const SLACK = 12; // In pixels: an entry's padding need not be on the screen.
const MOST_AT_ONCE = 200;
const ENTRY = '[data-into="log"]:not(#unread-line)';

const list = document.querySelector("#log, #entries");
const isLive = Boolean(document.getElementById("live"));
const bar = () => document.getElementById("unread-bar");
const line = () => document.getElementById("unread-line");
const asked = () => new URL(document.getElementById("older").href).searchParams;
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`rollbook:${name}`, { detail }));
const idOf = (entry) => entry.id.slice(-36);
const passesOverStory = () => asked().has("q") || asked().get("only") === "rolls";

const inSight = new Set();
const [begun, ended] = [new Set(), new Set()];
const known = new Set();
const unreported = new Set();
let newest = { at: 0 };
let reportedAt = 0; // The time of the newest entry that the server knows to be read.
let isBehind = list && !bar().hidden;
let isAway = isLive && document.hidden; // Until the table has caught up with what happened meanwhile.
let hasMissed = false;
let timer = null;
let quietUntil = 0;

function note(entry) {
  if (!known.has(entry.id)) unreported.add(idOf(entry));
  known.add(entry.id);
  if (+entry.dataset.at > newest.at && !passesOverStory()) newest = { at: +entry.dataset.at, id: idOf(entry) };
}

// On a phone the roll form is docked over the log.
function floor() {
  const panel = document.getElementById("panel");
  return panel && getComputedStyle(panel).bottom === "0px" ? panel.getBoundingClientRect().top : innerHeight;
}

// A first line that shows above the dock is not a post read: both ends must have been on the screen.
function look() {
  if (document.hidden || !("hasWriting" in list.dataset)) return;
  const limit = floor();
  for (const piece of inSight) {
    const { top, bottom } = piece.getBoundingClientRect();
    if (!piece.isConnected || top >= limit) continue;
    if (top > -SLACK) begun.add(piece.id);
    if (bottom < limit + SLACK) ended.add(piece.id);
    if (!begun.has(piece.id) || !ended.has(piece.id)) continue;
    if (piece.matches(ENTRY)) note(piece);
    else if (isBehind && !isAway) catchUp();
  }
  plan();
}

// See place.js.
function catchUp() {
  isBehind = false;
  tell("changing");
  bar().hidden = true;
  tell("changed");
}

const canMoveMark = () => !isBehind && !hasMissed && newest.at > reportedAt;

function plan() {
  if (!timer && (unreported.size || canMoveMark())) {
    timer = setTimeout(report, Math.max(SOON_MS, quietUntil - Date.now()));
  }
}

async function report() {
  clearTimeout(timer);
  timer = null;
  const [seen, to] = [[...unreported].slice(0, MOST_AT_ONCE), canMoveMark() && newest];
  if (!seen.length && !to) return;
  quietUntil = Date.now() + PAUSE_MS;
  const body = new URLSearchParams([...seen.map((id) => ["seen", id]), ["to", to.id ?? ""]]);
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  const headers = { "HX-Request": "true", "X-CSRFToken": token };
  const sending = fetch(bar().action, { method: "POST", body, headers, keepalive: true, redirect: "error" });
  // What fails goes along with the next.
  if (!(await sending.catch(() => null))?.ok) return;
  for (const id of seen) unreported.delete(id);
  if (to) reportedAt = Math.max(reportedAt, to.at);
  tell("read");
  plan();
}

// Only the server knows what is the reader's own, and what they have read elsewhere.
async function drawLineAnew() {
  const address = `${bar().dataset.anew}?only=${asked().get("only") ?? ""}`;
  const answer = await fetch(address, { redirect: "error" }).catch(() => null);
  const html = answer?.ok && (await answer.text().catch(() => ""));
  if (!html) return;
  tell("patch", html);
  isBehind = !bar().hidden;
  hasMissed = false;
}

const sight = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) inSight[isIntersecting ? "add" : "delete"](target);
  look();
});

// Observing anew lets go of the pieces that have been replaced.
function watch() {
  sight.disconnect();
  inSight.clear();
  for (const piece of list.querySelectorAll('[data-into="log"]')) sight.observe(piece);
}

function markAllRead(event) {
  if (event.target !== bar()) return;
  event.preventDefault();
  const first = list.querySelector(ENTRY);
  if (first) note(first);
  hasMissed = false;
  catchUp();
  line()?.remove();
  if (first) focus(first);
  report();
}

// The link is for a line that this page does not reach.
function goToLine(event) {
  if (!event.target.closest("#unread-bar a") || !line()?.previousElementSibling) return;
  event.preventDefault();
  const first = line().previousElementSibling;
  focus(first);
  scrollBy(0, first.getBoundingClientRect().top - floor() / 3);
}

function focus(entry) {
  entry.tabIndex = -1;
  entry.focus({ preventScroll: true });
}

if (list) {
  document.addEventListener("submit", markAllRead, { capture: true });
  document.addEventListener("click", goToLine);
  document.addEventListener("click", look); // It may have folded the dock.
  addEventListener("scroll", look, { passive: true });
  document.addEventListener("rollbook:patched", watch);
  document.addEventListener("rollbook:arrived", ({ detail }) => (hasMissed ||= isAway && detail.matches(ENTRY)));
  document.addEventListener("rollbook:caught-up", async () => {
    if (document.hidden) return;
    isAway = false;
    if (hasMissed && "hasWriting" in list.dataset) await drawLineAnew();
    else hasMissed = false;
    look();
  });
  document.addEventListener("rollbook:filtered", async () => {
    const reporting = report();
    hasMissed = true; // The last filter may have kept entries from them.
    await reporting;
    await drawLineAnew();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return look();
    report();
    isAway = isLive;
  });
  addEventListener("pagehide", report);
  watch();
}
