// The Dice tab's buttons, which write into its field. The server says how that is read.

// A text is a chat prefix or repeats, then the sum, and then a target, adv or dis, or a label.
const LEAD = /^(\/\w+\s+)?(\d+\s*x\s+)?/i;
const TAIL = /\s*#|\s+(?!df)\p{L}{2,}(?![\p{L}(])/iu;
const TARGET = /([+−-]\s*\d+)\s*[<>=]/;
const QUOTED = /\[.*?]|".*?"/g;
const BONUS = /\s*(^|[+−-])\s*(\d+)$/;
const AWAITS_MORE = /(^|[-+−*×/({,])$/;
const USE = "use "; // See rolls/table/forms/dice.py.

const field = () => document.querySelector("#panel [name=dice]");
const outdate = (id) => document.getElementById(id)?.dispatchEvent(new Event("outdated"));
let isFinished = false; // As on a calculator, a die pressed after a roll starts the next one.

function withDie(sum, die) {
  const same = new RegExp(`((?:^|\\+)\\s*)(\\d*)${die}(?=\\s*(?:[+−<>-]|$))`, "i");
  if (same.test(sum)) return sum.replace(same, (_, before, count) => `${before}${+(count || 1) + 1}${die}`);
  const [dice, bonus] = apart(sum);
  return withBonus(`${dice}${AWAITS_MORE.test(dice) ? "" : "+"}${die}`, bonus);
}

function apart(sum) {
  const [, sign, number] = sum.match(BONUS) ?? [];
  return [sum.replace(BONUS, ""), number ? (["-", "−"].includes(sign) ? -number : +number) : 0];
}

const withBonus = (dice, bonus) => (bonus ? `${dice}${bonus > 0 ? "+" : ""}${bonus}` : dice);

function withStep(sum, step) {
  const [dice, bonus] = apart(sum);
  return withBonus(dice, bonus + step);
}

function changeSum(change) {
  const text = field().value.trim();
  const bare = text.replace(QUOTED, (quoted) => "_".repeat(quoted.length));
  const [start, target] = [bare.match(LEAD)[0].length, bare.match(TARGET)];
  const ends = [bare.match(TAIL)?.index, target && target.index + target[1].length];
  const end = Math.max(start, Math.min(...ends.map((each) => each ?? text.length)));
  write(text.slice(0, start) + change(text.slice(start, end)) + text.slice(end));
}

// The field is not focused, as that would bring up a phone's keyboard.
function write(text) {
  field().value = text;
  field().dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".panel-dice button");
  if (!button) return;
  const { die, step } = button.dataset;
  if ("clear" in button.dataset || (die && isFinished)) write("");
  if (die) changeSum((sum) => withDie(sum, die));
  if (step) changeSum((sum) => withStep(sum, +step));
  if (!button.value.startsWith(USE)) return;
  event.preventDefault();
  write(button.value.slice(USE.length));
  if (button.closest("#reading")) field().focus(); // This button is about to go.
});

// Removing what counts, and the end of a roll, are told as input on the form itself.
document.addEventListener("input", ({ target }) => {
  if (!target.closest(".panel-dice")) return;
  if (target.matches("form, [name=character]")) outdate("formulas");
  if (target.matches("form, [name=character], [name=dice]")) outdate("reading");
  document.querySelector("#panel .done")?.remove();
  if (target !== field()) return;
  isFinished = false;
  // What was wrong with the last text says nothing of this one.
  target.closest(".field").querySelector(".errorlist")?.remove();
  target.removeAttribute("aria-invalid");
});

// From the press, so that a late answer does not divide what was tapped while it was on its way.
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.matches(".panel-dice")) isFinished = !submitter?.name || submitter.value === "roll";
});

document.addEventListener("htmx:afterRequest", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig?.elt.matches("form.panel-dice") && xhr.status !== 200) isFinished = false;
});

// A name may read a counter that has just changed.
document.addEventListener("rollbook:patched", () => {
  if (field()?.value.includes("@")) outdate("reading");
});

// The same reading again would be read aloud again.
const readings = new WeakMap();

document.addEventListener("htmx:beforeSwap", ({ detail, target }) => {
  if (target.id !== "reading") return;
  if (readings.get(target) === detail.serverResponse) detail.shouldSwap = false;
  readings.set(target, detail.serverResponse);
});
