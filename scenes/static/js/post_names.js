// Suggests names after `@` and `/w` in the box for posts. See suggestions.js.

const MOST = 6;
const STARTS = [/^(\s*\/w(?:hisper)? +)([^\n]{0,40})$/i, /((?:^|[\s(“"*_])@)([^@\n]{0,40})$/];

const text = () => document.getElementById("post-text");
const fold = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const tell = (type, detail) => text().dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));

function matching(before) {
  const names = [...document.querySelectorAll("#post-known-names option")].map(({ value }) => value);
  for (const start of STARTS) {
    const typed = before.match(start)?.[2];
    if (typed === undefined) continue;
    const fitting = names.filter((name) => ` ${fold(name)}`.includes(` ${fold(typed)}`));
    // A name that is typed out needs no help, and Enter then sends.
    if (fitting.some((name) => fold(name) === fold(typed))) return [];
    const take = (name) => tell("rollbook:type", { text: `${name} `, start: before.length - typed.length });
    if (fitting.length) return fitting.slice(0, MOST).map((name) => ({ label: name, take: () => take(name) }));
  }
  return [];
}

document.addEventListener("rollbook:seeking", ({ target, detail }) => {
  if (target === text()) detail.suggestions.push(...matching(detail.before));
});
document.addEventListener("htmx:afterSwap", ({ target }) => target.matches("#post-choices") && tell("rollbook:suggest"));
