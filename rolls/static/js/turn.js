// A GM's form follows the turn, but never while they are filling it in: then a button offers to.
// So does that of a player with several characters, among their own.
// The fight's panel says whose turn it is. See rolls/access/lineups.py.

const FOR_GMS = "gm";

const form = () => document.getElementById("panel-form");
const offer = () => document.getElementById("follow-turn");
const who = () => form().elements["sides.0.character"] ?? form().elements.character;
const marks = () => document.querySelector("[data-turn]")?.dataset ?? {};

// For each tab: whether it is being filled in, and the turn during which the GM took it over.
const states = new Map();
let isFollowing = false;
let isShown = false;
let lastTurn;

// While a hidden entry's turn has made the roll secret. It outlasts a reload, as the secrecy does.
const audienceBefore = () => history.state?.audienceBefore ?? null;

function noteAudienceBefore(value) {
  if (value !== audienceBefore()) history.replaceState({ ...history.state, audienceBefore: value }, "");
}

function state() {
  const tab = form().getAttribute("action");
  if (!states.has(tab)) {
    const wasAskedFor = !states.size && new URLSearchParams(location.search).has("character");
    states.set(tab, { isInHand: false, takenAt: wasAskedFor ? marks().turn : null });
  }
  return states.get(tab);
}

function set(field, value) {
  if (field.value === value) return;
  field.value = value;
  isFollowing = true;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  isFollowing = false;
}

function restoreAudience() {
  if (audienceBefore()) set(form().elements.audience, audienceBefore());
  noteAudienceBefore(null);
}

function follow() {
  const { audience } = form().elements;
  if ("turnHidden" in marks()) {
    if (audience.value !== FOR_GMS) noteAudienceBefore(audience.value);
    set(audience, FOR_GMS);
  } else restoreAudience();
  set(who(), marks().turn);
}

// A copy that had the last turn has left with the fight, and the list holds it only as “Gone”.
function leaveTheFight() {
  const gone = who().querySelector(`:scope > option[value="${lastTurn}"]:checked`);
  if (!gone) return;
  gone.remove();
  restoreAudience();
  const { name, options } = who();
  who().selectedIndex = -1;
  set(who(), name === "character" ? "" : options[0].value);
}

function update() {
  if (!isShown || !offer()) return;
  const [{ turn }, now] = [marks(), state()];
  // A copy that has just been made reaches the list a moment later.
  const option = turn && [...who().options].find(({ value }) => value === turn);
  if (!now.isInHand && now.takenAt !== turn) {
    now.takenAt = null;
    if (option) follow();
  }
  if (turn) lastTurn = turn;
  else if (!now.isInHand) leaveTheFight();
  offer().hidden = !option || option.selected;
  if (option) offer().textContent = `${option.text}’s turn`;
}

function takeInHand({ target }) {
  if (isFollowing || !offer() || !target.matches("#panel-form :is(input, select)")) return;
  if (target.name === "audience") noteAudienceBefore(null);
  if (!state().isInHand) Object.assign(state(), { isInHand: true, takenAt: marks().turn });
  update();
}

document.addEventListener("input", takeInHand);
document.addEventListener("focusin", (event) => event.target.type !== "radio" && takeInHand(event));

document.addEventListener("rollbook:done", ({ detail: { source } }) => {
  if (source.id !== "panel-form") return;
  state().isInHand = false;
  update();
});

document.addEventListener("click", ({ target }) => {
  if (target !== offer()) return;
  follow();
  who().focus({ preventScroll: true });
  Object.assign(state(), { isInHand: false, takenAt: null });
  update();
});

function noteDrawnForm() {
  noteAudienceBefore(form().elements.audience?.dataset.beforeTurn ?? audienceBefore());
  update();
}

for (const change of ["rollbook:patched", "rollbook:listed"]) document.addEventListener(change, update);
document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "panel" && noteDrawnForm());

// After going Back, a browser first puts an earlier turn's choices into the form.
addEventListener("pageshow", () =>
  setTimeout(() => {
    isShown = true;
    update();
  }),
);
noteDrawnForm();
