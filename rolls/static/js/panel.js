// Conveniences for the form that rolls. It works without them.

const NO_SKILL = "-";

// A blank pick means the usual one, which the server knows. Here it is only given its name.
function nameUsualPicks(side) {
  const skill = side.querySelector("[data-usual]:checked");
  const usual = JSON.parse(skill?.dataset.usual ?? "{}");
  for (const { options, dataset } of side.querySelectorAll("select[data-pick]")) {
    const [blank] = options;
    const named = [...options].find(({ value }) => value === usual[dataset.pick]);
    const none = skill && [...options].find(({ value }) => value === NO_SKILL);
    blank.label = named ? `${named.text} (usual)` : (none || blank).text;
  }
}

const nameAllUsualPicks = () => document.querySelectorAll("#panel [data-side]").forEach(nameUsualPicks);

// Picks that are in sight and were made since the last roll. An ability may come before its skill.
const justPicked = new Set();

// Choosing a skill or a character brings back what it is usually rolled with.
document.addEventListener(
  "input",
  ({ target }) => {
    const side = target.closest("[data-side]");
    if (target.matches(".choices [data-pick]")) justPicked.add(target);
    if (!side || !target.matches("[data-skill], .who-rolls select")) return;
    for (const pick of side.querySelectorAll("[data-pick]")) {
      if (!justPicked.has(pick) || !target.matches("[data-skill]")) pick.value = "";
    }
    nameUsualPicks(side);
    // The last roller's target may well be this one, or their friend.
    const noTarget = target.matches(".who-rolls select") && side.querySelector("#targets [value='']");
    if (noTarget) noTarget[noTarget.matches("option") ? "selected" : "checked"] = true;
    // Without a skill, the picks are the whole test.
    if (target.matches("[data-skill]") && target.value === NO_SKILL) {
      side.querySelector("details:has([data-pick])")?.setAttribute("open", "");
    }
  },
  { capture: true },
);

// What has just appeared may be below the form's edge.
function scrollToSoon(part) {
  requestAnimationFrame(() => {
    const body = part.closest(".panel-body");
    const [inner, outer] = [part, body].map((element) => element.getBoundingClientRect());
    body.scrollTop += Math.max(0, Math.min(inner.bottom - outer.bottom, inner.top - outer.top));
  });
}

document.addEventListener("click", ({ target }) => {
  const details = target.closest("#panel summary")?.parentElement;
  if (details && !details.open) scrollToSoon(details);
  if (!target.matches("#tests [data-aims]")) return;
  scrollToSoon(document.getElementById("targets"));
  requestAnimationFrame(showChoices);
});

// A row of chips that is drawn again starts at its left, and would hide what Roll is about to use.
function showChoices() {
  for (const chosen of document.querySelectorAll(":is(#tests, #targets) .chips :checked")) {
    const row = chosen.closest(".chips");
    const [chip, edges] = [chosen.parentElement, row].map((element) => element.getBoundingClientRect());
    const isHidden = chip.left < edges.left || chip.right > edges.right;
    if (isHidden && chosen.value) row.scrollLeft += chip.left - edges.left - (edges.width - chip.width) / 2;
  }
}

// Enter rolls from a select too, as it does from any other field.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#panel select")) return;
  event.preventDefault();
  event.target.form.querySelector("button.primary").click();
});

// After a roll the form stays as it is for the next, less what belonged to that roll alone.
document.addEventListener("rollbook:done", ({ detail: { source: form } }) => {
  if (form.id !== "panel-form") return;
  justPicked.clear();
  const spent = "[data-dice], [data-forgets] :is(.modifier input, [data-for-one-roll])";
  // Someone copying dice from a real table starts the next roll at the first side's.
  if (document.activeElement.matches(".contestant [data-dice]")) form.querySelector("[open] [data-dice]").focus();
  for (const field of form.querySelectorAll(spent)) field.value = "";
  for (const box of form.querySelectorAll("[name=leave_out]")) box.checked = false;
  for (const kept of form.querySelectorAll("[name=leave_out][type=hidden]")) kept.remove();
  for (const row of form.querySelectorAll("[data-forgets] .modifier:not(:first-child)")) row.remove();
  for (const error of form.querySelectorAll(".errorlist")) error.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");

  // The roll may have made its picks the usual ones, and so changed the skill's rating.
  const picked = [...form.querySelectorAll("[data-forgets] [data-pick]")].filter(({ value }) => value);
  if (picked.length && form.querySelector("[data-usual]:checked ~ b")) {
    for (const pick of picked) pick.value = "";
    htmx.trigger("#tests-refresh", "chips-outdated");
  }
  form.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "panel") target.querySelector(".errorlist")?.scrollIntoView({ block: "nearest" });
  if (target.matches("#panel, #tests")) noteNewLists();
});
document.addEventListener("rollbook:listed", noteNewLists);

function noteNewLists() {
  nameAllUsualPicks();
  showChoices();
}

// Another test has brought its own fields.
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target.id !== "switch") return;
  document.querySelector("#tests :checked")?.parentElement.scrollIntoView({ block: "nearest", inline: "nearest" });
  nameAllUsualPicks();
  target.dispatchEvent(new Event("input", { bubbles: true }));
});

// After going Back, a browser puts earlier choices into a form that was drawn without them.
addEventListener("pageshow", () => {
  if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  setTimeout(() => {
    htmx.trigger(document.body, "odds-outdated");
    document.getElementById("tests-refresh")?.dispatchEvent(new Event("chips-outdated"));
    document.getElementById("switch")?.dispatchEvent(new Event("test-outdated"));
  });
});

// A session's end, or another GM, can change the scene.
let { scene } = document.getElementById("party").dataset;

document.addEventListener("rollbook:patched", () => {
  const field = document.querySelector(".scene-form [name=scene]");
  const current = document.getElementById("party").dataset.scene;
  if (field?.value.trim() === scene && current !== scene) field.value = current;
  scene = current;
});
