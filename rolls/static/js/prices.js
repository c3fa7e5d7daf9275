// A chart may call its number a Fee or a Ransom, and the field takes the chosen one's name.

function nameThePrice() {
  const [chosen, field] = ["[data-price]:checked", "[name=price]"].map((each) => document.querySelector(`#panel ${each}`));
  if (!chosen || !field) return;
  field.labels[0].textContent = chosen.dataset.price;
  if (field.dataset.counts) field.dataset.counts = chosen.dataset.price;
}

for (const change of ["input", "htmx:afterSwap", "rollbook:listed"]) {
  document.addEventListener(change, nameThePrice, { capture: true });
}
nameThePrice();
