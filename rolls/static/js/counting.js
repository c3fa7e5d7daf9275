// Keeps what will count in sight beside a form's Roll button, where one tap removes it.
// rolls/table/forms/counting.py marks the fields. It only reads them, so it cannot disagree with
// what the form sends.

const isIdle = (element) => getComputedStyle(element).getPropertyValue("--idle") !== "";
const plainValue = (field) => field.dataset.plain ?? "";
const shownValue = (field) => field.selectedOptions?.[0].text ?? field.value.trim();
const fieldNamed = (form, name) => form.querySelector(`[name="${name}"]`)?.closest(".field");
const drawn = new WeakMap();

// A trick with a DL of its own, say, leaves the choice of DL without effect.
function showOverrides(form) {
  const overrides = {};
  for (const field of form.querySelectorAll("[data-overrides]:is(select, :checked)")) {
    if (!(field.name in overrides)) Object.assign(overrides, JSON.parse(field.dataset.overrides)[field.value]);
  }
  for (const note of form.querySelectorAll(".overridden")) note.remove();
  for (const [name, textContent] of Object.entries(overrides)) {
    const note = Object.assign(document.createElement("p"), { className: "overridden", textContent });
    fieldNamed(form, name)?.append(note);
  }
}

function ownerOf(element) {
  const side = element.closest(".contestant");
  if (!side) return "";
  const who = side.querySelector(".who-rolls select");
  return who.value ? shownValue(who) : side.querySelector("[name$='.name']").value.trim() || side.ariaLabel;
}

function fieldItem(field) {
  if (field.value.trim() === plainValue(field)) return null;
  const value = shownValue(field);
  if (!value) return null; // A number that is left blank takes its default.
  return {
    name: field.name,
    words: field.name === "audience" ? value : `${field.dataset.counts}: ${value}`,
    remove: () => (field.value = plainValue(field)),
  };
}

function modifierItem(row) {
  const [number, reason] = [...row.children].map(shownValue);
  if (!number && !reason) return null;
  return {
    name: "modifier",
    words: `${reason || "Modifier"} ${number.replace(/^(?=\d)/, "+").replace("-", "−") || "(no number)"}`,
    remove() {
      for (const input of row.children) input.value = "";
      if (row.nextElementSibling) row.remove();
    },
  };
}

// Secrecy comes first, because a mistake there cannot be taken back.
function itemsOf(form) {
  const items = [...form.querySelectorAll("[data-counts], .modifier")].flatMap((element) => {
    const item = element.matches(".modifier") ? modifierItem(element) : fieldItem(element);
    if (!item || isIdle(element)) return [];
    return { ...item, words: [ownerOf(element), item.words].filter(Boolean).join(" · ") };
  });
  return items.sort((one, other) => (other.name === "audience") - (one.name === "audience"));
}

function draw(tray) {
  const form = tray.closest("form");
  showOverrides(form);
  const items = itemsOf(form);
  // Drawing the same again would take the focus, or a tap that has begun, from its button.
  const summary = JSON.stringify(items);
  if (drawn.get(tray) === summary) return;
  drawn.set(tray, summary);
  const chips = items.map(({ name, words }) => {
    const chip = tray.querySelector("template").content.firstElementChild.cloneNode(true);
    chip.dataset.of = name;
    chip.title = chip.querySelector(".words").textContent = words;
    return chip;
  });
  tray.querySelector("ul").replaceChildren(...chips);
  tray.hidden = !chips.length;
}

const drawAll = () => document.querySelectorAll(".counting").forEach(draw);

document.addEventListener("click", ({ target }) => {
  const chip = target.closest(".counting button")?.parentElement;
  if (!chip) return;
  const [form, list] = [chip.closest("form"), chip.parentElement];
  const place = [...list.children].indexOf(chip);
  itemsOf(form)[place].remove();
  form.dispatchEvent(new Event("input", { bubbles: true }));
  const next = (list.children[place] ?? list.lastElementChild)?.querySelector("button");
  (next ?? form.querySelector("summary")).focus({ preventScroll: true });
});

for (const change of ["input", "change", "htmx:afterSwap", "rollbook:patched", "rollbook:listed"]) {
  document.addEventListener(change, drawAll);
}
// After going Back, a browser puts earlier values into the fields and says nothing.
addEventListener("pageshow", () => setTimeout(drawAll));
drawAll();
