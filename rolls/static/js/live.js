// Keeps the table in step with the server, resuming from the last event that this page received.

const SILENCE_MS = 40_000; // The server pings every 15 seconds.
const HIDDEN_POLL_MS = 20_000; // A browser has only six connections to a host, so hidden tabs poll.
const SPOKEN = ".prompt-head > div, h3, .working, .result, .group-verdict > *";
const GATHER_MS = 150;
const LONGEST_SPOKEN = 500;
const MOST_SPOKEN = 21; // A post with all the rolls that it may have.

const live = document.getElementById("live");
const offline = document.getElementById("offline");
let { cursor } = live.dataset;
let source, timer;
const unspoken = [];
let failures = 0;
let replaced = false;

function later(task, milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(task, milliseconds);
}

// The notice takes room above the log. See place.js.
function showOffline(isOffline) {
  document.dispatchEvent(new Event("rollbook:changing"));
  offline.hidden = !isOffline;
  document.dispatchEvent(new Event("rollbook:changed"));
  live.toggleAttribute("data-connected", !isOffline);
}

function connect() {
  source?.close();
  const once = document.hidden || replaced;
  source = new EventSource(`${live.dataset.stream}&after=${cursor}${once ? "&once=1" : ""}`);
  later(lost, SILENCE_MS);
  let isReplay = true;

  for (const kind of live.dataset.kinds.split(" ")) {
    source.addEventListener(kind, ({ data, lastEventId }) => {
      cursor = lastEventId;
      later(lost, SILENCE_MS);
      document.dispatchEvent(new CustomEvent("rollbook:patch", { detail: data }));
      document.dispatchEvent(new CustomEvent("rollbook:event", { detail: kind }));
      if (isReplay) document.dispatchEvent(new CustomEvent("rollbook:missed", { detail: kind }));
    });
  }
  source.addEventListener("notices", () => document.dispatchEvent(new Event("rollbook:notices-changed")));
  // A sheet may have changed, and with it the odds on show.
  source.addEventListener("party", () => htmx.trigger(document.body, "odds-outdated"));
  // Nobody types on the shared display, which has no log.js to read its log again.
  if (!document.getElementById("older")) source.addEventListener("log", () => location.reload());
  source.addEventListener("ready", () => {
    failures = 0;
    isReplay = false;
    showOffline(false);
    document.dispatchEvent(new Event("rollbook:caught-up"));
    if (once) pause();
  });
  source.addEventListener("ping", () => later(lost, SILENCE_MS));
  source.addEventListener("replaced", () => {
    replaced = true;
    pause();
  });
  source.addEventListener("reload", () => {
    source.close();
    location.reload();
  });
  source.addEventListener("error", lost);
}

function pause() {
  source.close();
  later(connect, HIDDEN_POLL_MS);
}

async function lost() {
  source.close();
  showOffline(true);
  // Jittered, so that a restarted server is not met by every table at once.
  later(connect, Math.min(500 * 2 ** failures++, 5000) * (0.5 + Math.random()));
  // An EventSource does not say why it failed. If this person is no longer let in, the page will.
  const answer = await fetch(live.dataset.stream, { method: "HEAD", redirect: "manual" }).catch(() => null);
  if (answer?.type === "opaqueredirect" || answer?.status === 404) location.reload();
}

document.addEventListener("visibilitychange", () => {
  replaced = false;
  connect();
});
addEventListener("online", connect);
addEventListener("offline", lost);

// A post and its rolls come one after the other, and are spoken together.
function announce(piece) {
  const parts = piece.querySelectorAll(piece.querySelector("[data-spoken]") ? "[data-spoken]" : SPOKEN);
  const text = [...parts].map((part) => part.textContent.trim()).join(". ");
  if (!text) return;
  unspoken.push(text.length > LONGEST_SPOKEN ? `${text.slice(0, LONGEST_SPOKEN)}…` : text);
  if (unspoken.length === 1) setTimeout(speak, GATHER_MS);
}

// After a long absence, only the latest are worth hearing.
function speak() {
  document.getElementById("announcer").textContent = unspoken.splice(0).slice(-MOST_SPOKEN).join(". ");
}

function tidy() {
  // Cards are not sent again when Luck runs out or is refilled, so their offers are hidden here.
  const party = document.getElementById("party");
  for (const offer of document.querySelectorAll("[data-luck-of]")) {
    const seat = party.querySelector(`[data-character="${offer.dataset.luckOf}"]`);
    offer.hidden = seat?.dataset.luck === "0" || +offer.closest(".card").dataset.at < +party.dataset.refilledAt;
  }

  // Of the finished boards, only the last to finish stays.
  const finished = [...document.querySelectorAll(".board[data-closed-at]")];
  finished.sort((one, other) => other.dataset.closedAt - one.dataset.closedAt);
  for (const board of finished.slice(1)) board.remove();
}

document.addEventListener("rollbook:arrived", ({ detail }) => announce(detail));
document.addEventListener("rollbook:patched", tidy);

tidy();
connect();
