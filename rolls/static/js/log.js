// Loads older entries as the reader nears the end of the log, and changes the table's filter in
// place. Whatever fails is left to the links, which lead to pages of their own.

const AHEAD = 600; // In pixels.
const RETRY_MS = 10_000;

const list = document.querySelector("#log, #entries");
const older = document.getElementById("older");
const bar = document.getElementById("log-bar");
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`rollbook:${name}`, { detail }));
const lastEntry = () => [...list.querySelectorAll('[data-into="log"]:not(#unread-line)')].pop();
const isNear = (element) => element.getBoundingClientRect().top < innerHeight + AHEAD;

let loading = null;

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

// The stream may speak of entries that are still on their way, so its pieces are put again.
async function load(address, put) {
  const mine = (loading = { missed: [] });
  const answer = await fetch(address, { headers: { "HX-Request": "true" }, redirect: "error" }).catch(() => null);
  const html = answer?.ok && (await answer.text().catch(() => ""));
  if (loading !== mine) return true;
  loading = null;
  if (!html) return false;
  put(parse(html)[0]);
  const missed = mine.missed.flatMap(parse).filter((piece) => piece.matches('[data-into="log"], [data-gone]'));
  tell("patch", missed.map((piece) => piece.outerHTML).join(""));
  watch();
  return true;
}

function append(more) {
  const entries = [...more.children].filter(({ id }) => !id || !document.getElementById(id));
  list.append(...entries);
  for (const entry of entries) htmx.process(entry);
  for (const name of ["since", "only"]) {
    if (name in more.dataset) list.dataset[name] = more.dataset[name];
    else delete list.dataset[name];
  }
  if (list.dataset.most) list.dataset.most = Math.max(list.dataset.most, list.children.length);
  older.hidden = !more.dataset.since;
}

function withParameter(address, name, value) {
  const changed = new URL(address, location);
  if (value) changed.searchParams.set(name, value);
  else changed.searchParams.delete(name);
  return changed;
}

// The table drops its oldest entries as new ones come, so the place to go on from moves.
function pointAtOlder() {
  if (list.dataset.since) older.hidden = false;
  older.href = withParameter(older.href, "cursor", lastEntry()?.id.slice(-36));
}

function loadOlder() {
  if (loading || older.hidden) return;
  const last = lastEntry()?.id;
  load(older.href, (more) => last === lastEntry()?.id && append(more));
}

const nearing = new IntersectionObserver((changes) => changes.pop().isIntersecting && loadOlder(), {
  rootMargin: `${AHEAD}px`,
});

// Observing anew reports the link again if it is still near.
function watch() {
  nearing.disconnect();
  nearing.observe(older);
}

function startAgain(first, address) {
  list.replaceChildren();
  append(first);
  older.href = address;
}

// Entries came or went by the thousand. The rest of the table stays, with whatever is being typed.
async function refresh() {
  const address = withParameter(older.href, "cursor");
  const worked = await load(address, (first) => {
    startAgain(first, address);
    for (const { id } of list.children) showBarFor(id);
  });
  if (!worked) setTimeout(refresh, RETRY_MS);
}

async function filter(tab) {
  const { part } = tab.dataset;
  const address = withParameter(withParameter(older.href, "cursor"), "only", part);
  const worked = await load(address, (first) => {
    startAgain(first, address);
    for (const each of tab.parentElement.children) each.removeAttribute("aria-current");
    tab.setAttribute("aria-current", "true");
    history.replaceState(history.state, "", withParameter(location.pathname + location.search, "only", part));
    tell("filtered");
  });
  if (!worked) location.assign(tab.href);
}

bar?.addEventListener("click", (event) => {
  const tab = event.target.closest("[data-part]");
  if (!tab || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  filter(tab);
});

document.addEventListener("rollbook:patch", ({ detail }) => loading?.missed.push(detail));

function showBarFor(id) {
  if (!bar?.dataset.written.split(" ").includes(id.slice(0, -37)) || !bar.hidden) return;
  tell("changing");
  bar.hidden = false;
  tell("changed");
  list.toggleAttribute("data-has-writing", true);
}

document.addEventListener("rollbook:arrived", ({ detail: { id } }) => showBarFor(id));
document.addEventListener("rollbook:event", ({ detail }) => detail === "log" && refresh());

// Nothing is dropped from under a reader's eyes.
document.addEventListener("rollbook:changing", () => {
  const isFull = list.children.length >= list.dataset.most;
  if (isFull && isNear(list.lastElementChild)) list.dataset.most = list.children.length + 1;
});

if (list) {
  document.addEventListener("rollbook:patched", pointAtOlder);
  watch();
}
