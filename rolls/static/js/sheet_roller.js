// A trait that is picked on a sheet is for the next roll, which makes it that skill's usual one.

document.addEventListener("rollbook:done", ({ detail: { source: form } }) => {
  if (form.id !== "sheet-roll") return;
  const picked = [...form.querySelectorAll("[data-pick]")].filter(({ value }) => value);
  for (const pick of picked) pick.value = "";
  if (picked.length) htmx.trigger("#skills-refresh", "habits-changed");
});
