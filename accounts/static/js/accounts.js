// For the forms that make an account, set a password or start a campaign.

for (const field of document.querySelectorAll("[data-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.querySelector("[data-show-password]")?.addEventListener("change", ({ target }) => {
  target.form.elements.password.type = target.checked ? "text" : "password";
});

// A double click would make the account, then report that its name is taken.
for (const form of document.querySelectorAll("form[data-once]")) {
  const button = form.querySelector("[type=submit]");
  form.addEventListener("submit", () => {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), 3000);
  });
}
