// Keeps the counts of unread notices current: in the header, the tab's title and the home page.

const POLL_MS = 60_000;
const GATHER_MS = 500; // A burst of changes asks once.
// The table's events that can bring a notice or clear one. A roll cannot.
const CAUSES = ["request", "request_change", "fight", "turn", "session", "party", "post"];

const bell = document.getElementById("notices");
const isTable = Boolean(document.getElementById("live"));
const title = document.title.slice(bell.dataset.count === "0" ? 0 : `(${bell.dataset.count}) `.length);
let count = Number(bell.dataset.count);
let timer;
let dueAt = Infinity;
let asked = 0;

function refreshWithin(milliseconds) {
  if (Date.now() + milliseconds >= dueAt) return;
  dueAt = Date.now() + milliseconds;
  clearTimeout(timer);
  timer = setTimeout(refresh, milliseconds);
}

async function refresh() {
  const turn = ++asked;
  dueAt = Infinity;
  refreshWithin(POLL_MS);
  // Offline, busy or signed out, the last count stands.
  const unread = await fetch(bell.dataset.poll, { redirect: "manual" })
    .then((answer) => (answer.ok ? answer.json() : null))
    .catch(() => null);
  if (!unread || turn !== asked) return;

  const inbox = document.getElementById("inbox");
  const isListed = (id) => document.getElementById(`notice-${id}`);
  if (inbox && (unread.count !== count || !unread.newest.every(isListed))) htmx.trigger(inbox, "notices-changed");
  count = unread.count;
  for (const badge of document.querySelectorAll("[data-unread]")) {
    const number = badge.dataset.unread ? (unread.campaigns[badge.dataset.unread] ?? 0) : count;
    badge.querySelector("b").textContent = number;
    badge.hidden = !number;
  }
  entitle();
  document.dispatchEvent(new CustomEvent("rollbook:notices", { detail: unread }));
}

// A roll that waits on this table counts even once its notice is read.
function entitle() {
  const notShown = Number(document.getElementById("more-prompts")?.dataset.count ?? 0);
  const rolls = document.querySelectorAll("#live .prompt").length + notShown;
  const number = Math.max(count, rolls);
  const isOwnTurn = document.querySelector("#fight-turn.own:not(.ended)");
  const words = [rolls && "Your roll", isOwnTurn && "Your turn", title].filter(Boolean).join(" · ");
  document.title = number ? `(${number}) ${words}` : words;
}

// A table's stream says when they change, but keeps no word of that for one that was away.
document.addEventListener("rollbook:notices-changed", () => refreshWithin(GATHER_MS));
document.addEventListener("rollbook:missed", ({ detail }) => CAUSES.includes(detail) && refreshWithin(GATHER_MS));
document.addEventListener("rollbook:read", () => count && !isTable && refreshWithin(0));
document.addEventListener("rollbook:patched", entitle);
document.addEventListener("rollbook:done", entitle);
document.addEventListener("visibilitychange", () => document.hidden || refreshWithin(0));
// The title heads each printed page, and names a PDF.
addEventListener("beforeprint", () => (document.title = title));
addEventListener("afterprint", entitle);
// Back may bring a page out of either of the browser's caches, with the count that it had.
const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
addEventListener("pageshow", ({ persisted }) => (persisted || cameBack) && refreshWithin(0));

entitle();
refreshWithin(POLL_MS);
