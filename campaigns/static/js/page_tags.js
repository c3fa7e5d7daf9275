// The campaign's commonest tags, as buttons that put one into the page's tags or take it out.

const field = document.getElementById("id_tags");
const buttons = [...document.querySelectorAll("#common-tags button")];

const typed = () => field.value.split(/[,、，]|\s#/).map((tag) => tag.trim().replace(/^#+/, "")).filter(Boolean);
const isSame = (one, other) => one.toLowerCase() === other.toLowerCase();

function mark() {
  for (const button of buttons) button.setAttribute("aria-pressed", typed().some((tag) => isSame(tag, button.value)));
}

function toggle({ currentTarget: { value } }) {
  const others = typed().filter((tag) => !isSame(tag, value));
  field.value = (others.length < typed().length ? others : [...others, value]).join(", ");
  mark();
}

for (const button of buttons) button.addEventListener("click", toggle);
field.addEventListener("input", mark);
addEventListener("pageshow", mark); // By then, edits.js has brought back any draft.
