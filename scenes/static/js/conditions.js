// A condition that comes or goes changes the odds on show.

const currentDigest = () => document.getElementById("conditions").dataset.digest;
let digest = currentDigest();

document.addEventListener("rollbook:patched", () => {
  if (digest === currentDigest()) return;
  digest = currentDigest();
  htmx.trigger(document.body, "odds-outdated");
});
