// For the forms that make an account or set a password.

for (const field of document.querySelectorAll("[data-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.querySelector("[data-show-password]")?.addEventListener("change", ({ target }) => {
  target.form.elements.password.type = target.checked ? "text" : "password";
});
