// A form that script sends stays on its page, so it needs a new one-time key after each answer.
// Without an answer it keeps its key, and trying again is safe. See accounts/once/.

// Not `randomUUID`, which is missing on plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const keyField = (element) => (element.form ?? element.closest("form"))?.elements.once;

// By address, the latest request if it went unanswered. Its form may have another key by now:
// it was drawn anew, or another of its buttons was answered.
const lost = new Map();
const describe = (formData) => JSON.stringify([...formData].filter(([name]) => name !== "once"));

document.addEventListener("htmx:configRequest", ({ detail: { path, formData } }) => {
  const earlier = lost.get(path);
  if (earlier?.values === describe(formData)) formData.set("once", earlier.key);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  const { path, formData } = requestConfig;
  const [key, field] = [formData.get("once"), keyField(elt)];
  if (!key) return;
  const request = { key, values: describe(formData) };
  lost.set(path, request);
  xhr.addEventListener("readystatechange", () => {
    // A proxy that gives up waiting answers 502 or 504, whatever became of the request.
    if (xhr.readyState !== xhr.DONE || !xhr.status || xhr.status >= 500) return;
    if (lost.get(path) === request) lost.delete(path);
    if (field) field.value = newKey();
  });
});

// The first click's answer can bring a new key before the second click. A stepper counts each one.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (event.detail < 2 || button?.type !== "submit" || !keyField(button) || button.closest(".stepper")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
