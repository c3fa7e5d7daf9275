// Uploads the pictures that are chosen for a form's text, pasted into it or dropped on it.
// A line holds each one's place meanwhile, so that one can type on. The form waits for them.

const BUTTON = "[data-adds-pictures]";
const ACCEPT = "image/*,.heic,.heif";
const waiting = new Set(); // The lines that hold a place.
let queue = Promise.resolve(); // The site reads one picture at a time.
let isComposing = false;
let count = 0;

const fail = (detail) => document.dispatchEvent(new CustomEvent("rollbook:failure", { detail }));
const takesPictures = (field) => field.matches?.("textarea") && field.form?.querySelector(BUTTON);
const type = (field, detail) => field.dispatchEvent(new CustomEvent("rollbook:type", { bubbles: true, detail }));

// It leaves the focus and the cursor where they are.
function replace(field, line, text) {
  const start = field?.value.indexOf(line) ?? -1;
  if (start < 0) return; // The writer has thought better of it.
  let end = start + line.length;
  if (!text && field.value[end] === "\n") end++; // A refused one leaves no blank line.
  const moved = (place) => (place >= end ? place + text.length - (end - start) : Math.min(place, start + text.length));
  const selection = [field.selectionStart, field.selectionEnd].map(moved);
  if (field === document.activeElement && !isComposing) {
    type(field, { start, end, text });
    field.setSelectionRange(...selection);
  } else {
    field.setRangeText(text, start, end, "preserve");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

// Gives the picture's Markdown, or nothing after saying why not.
// A file's name makes no caption: readers would get it, and it may give away a secret.
async function upload(address, file) {
  const body = new FormData();
  body.set("picture", file);
  const headers = { "HX-Request": "true", "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] };
  let problem = "Rollbook did not answer. Check your connection and try again.";
  try {
    const answer = await fetch(address, { method: "POST", body, headers });
    if (answer.status === 201) return await answer.text();
    if (answer.redirected) problem = "You are signed out. Sign in again in another tab, then try again here.";
    else if (answer.headers.get("Content-Type")?.startsWith("text/plain")) problem = await answer.text();
    else problem = `That did not work (error ${answer.status}).`;
  } catch {} // The connection was lost.
  fail(`${file.name} was not added. ${problem}`);
  return "";
}

function add(field, files) {
  const { href } = field.form.querySelector(BUTTON);
  for (const file of files) {
    const line = `(Uploading picture ${++count}…)`;
    const start = field.selectionEnd;
    const startsLine = !start || field.value[start - 1] === "\n";
    type(field, { start, end: start, text: `${startsLine ? "" : "\n"}${line}\n` });
    waiting.add(line);
    queue = queue.then(async () => {
      const markdown = await upload(href, file);
      // A dialog may have been drawn again, with its draft.
      replace(document.getElementById(field.id), line, markdown);
      waiting.delete(line);
    });
  }
}

function holdBack(event) {
  const text = event.target.closest("form")?.querySelector("textarea")?.value;
  if (![...waiting].some((line) => text?.includes(line))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  fail("A picture is still uploading. Try again when it has arrived.");
}

document.addEventListener("submit", holdBack, { capture: true });
document.addEventListener("compositionstart", () => (isComposing = true));
document.addEventListener("compositionend", () => (isComposing = false));
addEventListener("beforeunload", (event) => waiting.size && event.preventDefault());

// Safari forgets a field that is not in the page before the choice is made.
const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ACCEPT, multiple: true, hidden: true });

document.addEventListener("click", (event) => {
  const form = event.target.closest(BUTTON)?.closest("form");
  if (!form) return;
  event.preventDefault();
  chooser.value = "";
  chooser.onchange = () => add(form.querySelector("textarea"), [...chooser.files]);
  form.after(chooser);
  chooser.click();
});

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // An office program sends a picture of the text along with it.
  const isText = types.includes("text/plain") && types.includes("text/html");
  if (!files.length || isText || !takesPictures(event.target)) return;
  event.preventDefault();
  add(event.target, [...files]);
});

// Anywhere on the form, since a near miss would open the file in place of the page.
for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    const field = event.target.closest?.("form")?.querySelector("textarea");
    if (!field || !takesPictures(field) || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") add(field, [...event.dataTransfer.files]);
  });
}
