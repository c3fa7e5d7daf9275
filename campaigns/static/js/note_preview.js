// The editor's Write and Preview buttons. The text is only hidden meanwhile, and keeps its history.

const [writing, preview] = ["note-writing", "note-preview"].map((id) => document.getElementById(id));
const buttons = [...document.querySelectorAll("#note-views button")];

function turnTo(button) {
  const isWriting = button === buttons[0];
  for (const each of buttons) each.setAttribute("aria-pressed", each === button);
  // As tall as the text was, so that the page does not jump.
  if (!writing.hidden) preview.style.minHeight = `${writing.offsetHeight}px`;
  [writing.hidden, preview.hidden] = [!isWriting, isWriting];
  preview.replaceChildren();
}

for (const button of buttons) button.addEventListener("click", () => turnTo(button));
buttons[0].addEventListener("click", () => writing.querySelector("textarea").focus({ preventScroll: true }));

// Following a link must not take the writer away from a text that is not saved.
preview.addEventListener("click", ({ target }) => target.closest("a")?.setAttribute("target", "_blank"));
