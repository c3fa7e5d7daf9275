// Tells the server what has been on the reader's screen. The mark moves only once they have been to
// the first unread entry, or have said that they will not. The line stays until they come back.

const SOON_MS = 500;
const PAUSE_MS = 4000; // Between reports, so that a busy table does not make one for each roll.
const MOST_AT_ONCE = 200;
const ENTRY = '[data-into="log"]:not(#unread-line)';

const list = document.querySelector("#log, #entries");
const bar = () => document.getElementById("unread-bar");
const asked = () => new URL(document.getElementById("older").href).searchParams;
const idOf = (entry) => entry.id.slice(-36);
const passesOverStory = () => asked().has("q") || asked().get("only") === "rolls";

const inSight = new Set();
const known = new Set();
const unreported = new Set();
let newest = { at: 0 };
let reportedAt = 0; // The time of the newest entry that the server knows to be read.
let isBehind = list && !bar().hidden;
let isAway = document.hidden; // Until the table has caught up with what happened meanwhile.
let hasMissed = false;
let timer = null;
let quietUntil = 0;

function note(entry) {
  if (!known.has(entry.id)) unreported.add(idOf(entry));
  known.add(entry.id);
  if (+entry.dataset.at > newest.at && !passesOverStory()) newest = { at: +entry.dataset.at, id: idOf(entry) };
}

function look() {
  if (document.hidden || !("hasWriting" in list.dataset)) return;
  for (const piece of inSight) {
    if (!piece.isConnected) inSight.delete(piece);
    else if (piece.matches(ENTRY)) note(piece);
    else if (!isAway) isBehind = false;
  }
  plan();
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
  document.dispatchEvent(new Event("rollbook:read"));
  plan();
}

// Only the server knows what is the reader's own, and what they have read elsewhere.
async function drawLineAnew() {
  const address = `${bar().dataset.anew}?only=${asked().get("only") ?? ""}`;
  const answer = await fetch(address, { redirect: "error" }).catch(() => null);
  const html = answer?.ok && (await answer.text().catch(() => ""));
  if (!html) return;
  document.dispatchEvent(new CustomEvent("rollbook:patch", { detail: html }));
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
  isBehind = false;
  bar().hidden = true;
  document.getElementById("unread-line")?.remove();
  first?.setAttribute("tabindex", "-1");
  first?.focus({ preventScroll: true });
  report();
}

if (list) {
  document.addEventListener("submit", markAllRead, { capture: true });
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
    hasMissed = true; // A filter may have kept entries from them.
    await drawLineAnew();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return look();
    report();
    isAway = list.id === "log";
  });
  addEventListener("pagehide", report);
  isAway &&= list.id === "log";
  watch();
}
