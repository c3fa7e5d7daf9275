// Gives a new account the browser's time zone, and lets a new password be read before it is kept.

for (const field of document.querySelectorAll("[data-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.querySelector("[data-show-password]")?.addEventListener("change", ({ target }) => {
  target.form.elements.password.type = target.checked ? "text" : "password";
});
