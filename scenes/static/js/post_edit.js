// An edit that was not saved comes back when its dialog is opened again, however it was closed.

// With the fingerprint of what it was typed over, so that it never covers a newer text.
const draftName = (form) => `post edit ${form.action} ${form.elements.shown.value}`;
const isEditor = (form) => form?.elements?.text?.id === "edited-text";

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {} // It is full or forbidden.
}

function forget(form) {
  if (!isEditor(form)) return;
  withStorage((storage) => storage.removeItem(draftName(form)));
  form.querySelector(".post-unsaved").hidden = true;
  form.elements.text.focus();
}

document.addEventListener("input", ({ target: { form } }) => {
  if (isEditor(form)) withStorage((storage) => storage.setItem(draftName(form), form.elements.text.value));
});

document.addEventListener("rollbook:arrived", ({ detail: piece }) => {
  const form = piece.querySelector("form");
  const draft = isEditor(form) && withStorage((storage) => storage.getItem(draftName(form)));
  if (!draft || draft === form.elements.text.value) return;
  form.elements.text.value = draft;
  form.querySelector(".post-unsaved").hidden = false;
});

document.addEventListener("reset", ({ target }) => forget(target));
document.addEventListener("rollbook:done", ({ detail }) => forget(detail.source));
