// Changes a text field as if by typing, so that the browser's own Undo takes the change back.
// Send the field a bubbling `rollbook:type` with `{ text }`, and `start` and `end` unless it is for the selection.

document.addEventListener("rollbook:type", ({ target: field, detail }) => {
  const { text, start = field.selectionStart, end = field.selectionEnd } = detail;
  field.focus();
  field.setSelectionRange(start, end);
  // Deprecated, but nothing else keeps the history of edits.
  if (document.activeElement === field && document.execCommand(text ? "insertText" : "delete", false, text)) return;
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
