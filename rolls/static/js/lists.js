// Brings new characters, changed sheets and edited tests to the form's lists. The form is drawn anew
// only while nobody is using it. A phone leaves the focus on Roll, so until then its choices are
// renewed where they stand.

const panel = () => document.getElementById("panel");
const lineup = () => document.querySelector("[data-lineup]")?.dataset.lineup ?? "";
const currentRoster = () => `${document.getElementById("party").dataset.roster} ${lineup()}`;
const isInUse = () => panel().matches(":focus-within, :hover");

let roster = currentRoster();
let awaitsRedraw = false;

function refresh() {
  if (roster === currentRoster() && (!awaitsRedraw || isInUse())) return;
  [roster, awaitsRedraw] = [currentRoster(), false];
  htmx.trigger("#panel-refresh", "roster-changed");
}

function summary(list) {
  const choices = [...list.querySelectorAll("option, input")];
  return JSON.stringify([list.textContent, choices.map(({ value, dataset }) => [value, dataset])]);
}

function renewSelect(select, fresh) {
  const { value } = select;
  if (!fresh || ![...fresh.options].some((option) => option.value === value)) return;
  Object.assign(select.dataset, fresh.dataset);
  if (summary(select) === summary(fresh)) return;
  select.replaceChildren(...fresh.childNodes);
  select.value = value;
}

function renewChips(chips, fresh) {
  if (!chips || !fresh || summary(chips) === summary(fresh)) return;
  const [chosen, focused] = [":checked", ":focus"].map((state) => chips.querySelector(state)?.value);
  chips.replaceChildren(...fresh.childNodes);
  for (const input of chips.querySelectorAll("input")) {
    input.checked = input.value === chosen;
    if (input.value === focused) input.focus({ preventScroll: true });
  }
}

function renewChoices(form, fresh) {
  const inBoth = (selector) => [form, fresh].map((each) => each.querySelector(selector));
  const [who, freshWho] = inBoth("[name='sides.0.character']");
  if (who?.value === freshWho?.value) renewChips(...inBoth("#tests .chips"));
  if (!form.querySelector("#targets select:focus")) renewChips(...inBoth("#targets"));
  for (const { name } of form.querySelectorAll("select")) renewSelect(...inBoth(`select[name="${name}"]`));
  const [drawn, freshDrawn] = inBoth("[name=drawn]");
  if (drawn?.value !== freshDrawn?.value) htmx.trigger("#switch", "test-outdated");
  document.dispatchEvent(new Event("rollbook:listed"));
}

document.addEventListener("htmx:beforeSwap", ({ detail, target }) => {
  if (target !== panel() || detail.requestConfig.elt.id !== "panel-refresh" || !isInUse()) return;
  detail.shouldSwap = false;
  awaitsRedraw = true;
  const fresh = new DOMParser().parseFromString(detail.serverResponse, "text/html").getElementById("panel-form");
  if (fresh) renewChoices(document.getElementById("panel-form"), fresh);
});

document.addEventListener("rollbook:patched", refresh);
document.addEventListener("focusin", refresh);
