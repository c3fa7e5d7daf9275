// A form that script sends stays on its page, so it needs a new one-time key after each answer.
// Without an answer it keeps its key, and trying again is safe. See accounts/once/.

// Not `randomUUID`, which is missing on plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const keyField = (element) => (element.form ?? element.closest("form"))?.elements.once;

// The latest request that went unanswered. Its form may have been drawn anew since, with another key.
let lost = null;
const describe = ({ path, formData }) => JSON.stringify([path, [...formData].filter(([name]) => name !== "once")]);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (lost?.request === describe(detail)) detail.formData.set("once", lost.key);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  const [key, field] = [requestConfig.formData.get("once"), keyField(elt)];
  if (!key) return;
  const request = describe(requestConfig);
  lost = { request, key };
  xhr.addEventListener("readystatechange", () => {
    // A proxy that gives up waiting answers 502 or 504, whatever became of the request.
    if (xhr.readyState !== xhr.DONE || !xhr.status || xhr.status >= 500) return;
    if (lost?.request === request) lost = null;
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
