// After Back, what was typed returns to a form together with the fingerprint of what it was typed
// over. A browser would bring back the text alone, which could then replace a newer one unseen.

const UNKNOWN = "?";
const entry = `edits ${globalThis.navigation?.currentEntry?.key ?? location.pathname}`;

const guardsIn = (page) => [...page.querySelectorAll("input[name=shown]")];

function marksOf(guard) {
  return JSON.parse(guard.value);
}

function setMark(guard, name, mark) {
  guard.value = JSON.stringify({ ...marksOf(guard), [name]: mark });
}

function controlsOf(guard, name) {
  return [...guard.form.querySelectorAll(`[name="${CSS.escape(name)}"]`)];
}

const isTickable = (control) => ["checkbox", "radio"].includes(control.type);

// Each of a form's guarded fields, with its fingerprint and its value as text to compare.
function read(guard) {
  const data = new FormData(guard.form);
  return Object.fromEntries(
    Object.entries(marksOf(guard)).map(([name, mark]) => [
      name,
      { mark, value: JSON.stringify(data.getAll(name)) },
    ]),
  );
}

function write(guard, name, { mark, value }) {
  const values = JSON.parse(value);
  controlsOf(guard, name).forEach((control, place) => {
    if (isTickable(control)) control.checked = values.includes(control.value);
    else control.value = values[place] ?? "";
  });
  setMark(guard, name, mark);
}

const guards = guardsIn(document);
const asServed = guards.map(read);

const sent = new WeakSet();

function changesIn(guard, form) {
  return Object.entries(read(guard)).filter(([name, { value }]) => value !== asServed[form][name].value);
}

// A box that was saved and then changed back by someone else would look never to have been saved.
function doubtSentBoxes(guard, form) {
  for (const [name] of sent.has(guard.form) ? changesIn(guard, form) : []) {
    if (controlsOf(guard, name).some(isTickable)) setMark(guard, name, UNKNOWN);
  }
}

function keepDrafts() {
  guards.forEach(doubtSentBoxes);
  const drafts = guards.map(changesIn);
  if (drafts.flat().length) sessionStorage.setItem(entry, JSON.stringify(drafts));
  else sessionStorage.removeItem(entry);
}

function restoreDrafts() {
  const drafts = JSON.parse(sessionStorage.getItem(entry)) ?? [];
  guards.forEach((guard, form) => {
    for (const [name, draft] of drafts[form] ?? []) {
      // A draft that is what the server holds was saved, and rightly has the new fingerprint.
      const served = asServed[form][name];
      if (served && served.value !== draft.value) write(guard, name, draft);
    }
  });
}

// The browser kept the page whole. What it saved must not count as someone else's change.
async function acknowledgeSaved() {
  const typed = guards.map(read);
  const answer = await fetch(location.href).catch(() => null);
  if (!answer?.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  guardsIn(page).forEach((fresh, form) => {
    for (const [name, { mark, value }] of Object.entries(read(fresh))) {
      if (typed[form]?.[name]?.value === value) setMark(guards[form], name, mark);
    }
  });
}

addEventListener("submit", ({ target }) => sent.add(target));
addEventListener("pagehide", keepDrafts);
// A browser short of memory drops a hidden tab without a word, and loads it again when it is shown.
document.addEventListener("visibilitychange", () => document.hidden && keepDrafts());
addEventListener("pageshow", ({ persisted }) => persisted && acknowledgeSaved());
if (document.wasDiscarded || performance.getEntriesByType("navigation")[0]?.type === "back_forward") restoreDrafts();
