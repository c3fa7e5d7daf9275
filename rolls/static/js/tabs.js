// Each tab keeps its form, and a change of tab never makes a roll less secret.

const EVERYONE = "everyone";

const form = () => document.getElementById("panel-form");
const keptForms = new Map(); // By their action.
const openFolds = new Map();
let audience = form().elements.audience?.value ?? EVERYONE;

// The server draws a kept form again, so that its lists are up to date.
document.addEventListener("click", (event) => {
  const tab = event.target.closest("#panel .tabs a");
  if (!tab || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (tab.ariaCurrent) return;
  const values = keptForms.get(tab.dataset.action);
  if (!values) return htmx.ajax("get", withAudience(tab.href), { source: tab });
  values.set("intent", "refresh");
  if ((values.get("audience") ?? EVERYONE) === EVERYONE) values.set("audience", audience);
  htmx.ajax("post", tab.dataset.action, { source: tab, values });
});

// An opposed signature is a link to another tab too.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("#tests .chips > a");
  if (link) link.href = withAudience(link.href);
});

function withAudience(address) {
  const url = new URL(address);
  if (audience === EVERYONE) url.searchParams.delete("audience");
  else url.searchParams.set("audience", audience);
  return url.href;
}

// The address holds it too, so that it outlasts a reload.
function noteAudience(address = location.href) {
  audience = form().elements.audience?.value ?? audience;
  if (withAudience(address) !== location.href) history.replaceState(history.state, "", withAudience(address));
}

// The server opens each fold in which something counts. With script, that is in sight anyway.
function restoreFolds() {
  for (const fold of form().querySelectorAll("[data-fold]")) {
    fold.open = openFolds.get(fold.dataset.fold) || fold.querySelector(".errorlist") !== null;
  }
}

document.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target.id !== "panel") return;
  keptForms.set(form().getAttribute("action"), new FormData(form()));
  for (const fold of form().querySelectorAll("[data-fold]")) openFolds.set(fold.dataset.fold, fold.open);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "panel") return;
  restoreFolds();
  noteAudience(target.querySelector("[aria-current]").href);
});

document.addEventListener("input", () => noteAudience());
addEventListener("pageshow", () => setTimeout(noteAudience));
restoreFolds();
