// Conveniences for the form that rolls. It works without them.

const panel = () => document.getElementById("panel");

// Choosing a skill or a character brings back what it is usually rolled with.
document.addEventListener(
  "input",
  ({ target }) => {
    const side = target.closest("[data-side]");
    if (!side || !target.matches("[data-skill], .who-rolls select")) return;
    const usual = JSON.parse(target.dataset.usual ?? "{}");
    for (const pick of side.querySelectorAll("[data-pick]")) pick.value = usual[pick.dataset.pick] ?? "";
    // Without a skill, the picks are the whole test.
    if (target.matches("[data-skill]") && target.value === "-") side.querySelector("details").open = true;
  },
  { capture: true },
);

// Enter rolls from a select too, as it does from any other field.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#panel select")) return;
  event.preventDefault();
  event.target.form.querySelector("button[name=intent]").click();
});

document.addEventListener("click", ({ target }) => {
  const example = target.closest("[data-fill]");
  if (example) document.getElementById(example.dataset.fill).value = example.textContent;
});

// After a roll the form stays as it is for the next, less what belonged to that roll alone.
document.addEventListener("rollbook:done", ({ detail: form }) => {
  if (form.id !== "panel-form") return;
  const spent = "[data-dice], [data-forgets] :is(.modifier input, [name=label], [name=trick], [name=shift])";
  for (const field of form.querySelectorAll(spent)) field.value = "";
  for (const row of form.querySelectorAll("[data-forgets] .modifier:not(:first-child)")) row.remove();
  for (const error of form.querySelectorAll(".errorlist")) error.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  form.dispatchEvent(new Event("input"));

  // Docked on a phone, an unfolded form would cover the card.
  if (getComputedStyle(panel()).bottom === "0px") {
    for (const details of form.querySelectorAll("details")) details.open = false;
    form.querySelector(".panel-body").scrollTop = 0;
    document.getElementById("live").scrollIntoView();
  } else {
    scrollTo({ top: 0 });
  }
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "panel") target.querySelector(".errorlist")?.scrollIntoView({ block: "nearest" });
});

// New characters join the form's lists, but never while someone is using it.
let roster = document.getElementById("party").dataset.roster;

function refreshLists() {
  const current = document.getElementById("party").dataset.roster;
  if (current === roster || !panel() || panel().matches(":focus-within, :hover")) return;
  roster = current;
  htmx.trigger("#panel-refresh", "roster-changed");
}

document.addEventListener("rollbook:patched", refreshLists);
document.addEventListener("focusin", refreshLists);
