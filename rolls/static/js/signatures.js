// An opposed signature is a link to the Opposed tab, drawn before the form was made more or less secret.

document.addEventListener("click", ({ target }) => {
  const link = target.closest("#tests .chips > a");
  if (!link) return;
  const url = new URL(link.href);
  url.searchParams.set("audience", link.closest("form").elements.audience.value);
  link.href = url;
});
