// The buttons above a note's text. Those for emphasis, headings and lists also take their marks away.

const field = document.getElementById("id_body");
const SHORTCUTS = { b: "bold", i: "italic" };
const ADDRESS = /^https?:\/\/\S+$/;
const LINE_OF_WORDS = /^( *(?:(?:[-*+>]|#+|\d+\.) +)*)(\S.*?) *$/gm;

// A mark on such a line could open a secret block to the players.
const isFence = (line) => line.includes(":::");

// Puts `opening + words + closing` in place of a range, and selects the words.
function put(start, end, opening, words, closing = "") {
  const detail = { start, end, text: opening + words + closing };
  field.dispatchEvent(new CustomEvent("rollbook:type", { bubbles: true, detail }));
  field.setSelectionRange(start + opening.length, start + opening.length + words.length);
}

// Without spaces at its ends, which a double click may take in and Markdown does not allow.
function selectedWords() {
  const selected = field.value.slice(field.selectionStart, field.selectionEnd);
  const start = field.selectionEnd - selected.trimStart().length;
  const words = selected.trim();
  return { start, end: start + words.length, words };
}

function selectedLines() {
  const { value, selectionStart, selectionEnd } = field;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  return { start, end, lines: value.slice(start, end).split("\n") };
}

function emphasise(mark) {
  const { start, end, words } = selectedWords();
  // Emphasis ends with its paragraph or list item, so each line gets its own.
  if (words.includes("\n") || isFence(words)) {
    const marked = (line, opening, rest) => (isFence(line) ? line : opening + mark + rest + mark);
    return put(start, end, "", words.replace(LINE_OF_WORDS, marked));
  }
  const before = field.value.slice(Math.max(start - 3, 0), start).match(/\**$/)[0];
  const after = field.value.slice(end, end + 3).match(/^\**/)[0];
  const stars = Math.min(before.length, after.length);
  if (stars === mark.length || stars === 3) put(start - mark.length, end + mark.length, "", words);
  else put(start, end, mark, words, mark);
}

function beginLines(mark, existing) {
  const { start, end, lines } = selectedLines();
  const counts = (line) => !isFence(line) && (line.trim() || lines.length === 1);
  const isMarked = lines.filter(counts).every((line) => existing.test(line));
  const text = lines.map((line) => (counts(line) ? (isMarked ? "" : mark) + line.replace(existing, "") : line)).join("\n");
  if (lines.length > 1) put(start, end, "", text);
  else put(start, end, text, "");
}

function link() {
  const { start, end, words } = selectedWords();
  if (ADDRESS.test(words)) return put(start, end, "[", "", `](${words})`);
  if (words.includes("\n")) put(start, start, "[[", "", "]]");
  else put(start, end, `[[${words}`, "", "]]");
  field.dispatchEvent(new Event("rollbook:suggest", { bubbles: true }));
}

// With nothing selected, it begins an empty block under the line, or on it if that is a spare blank one.
// The only blank line between two paragraphs is not spare: without it, players would see them joined.
function secret() {
  const { start, end, lines } = selectedLines();
  if (field.selectionStart < field.selectionEnd) return put(start, end, "::: secret\n", lines.join("\n"), "\n:::");
  const isSpare = start === end && !/^.\n\n.$/.test(field.value.substring(start - 2, end + 2));
  put(end, end, `${isSpare ? "" : "\n"}::: secret\n`, "", "\n:::");
}

const FORMATS = {
  bold: () => emphasise("**"),
  italic: () => emphasise("*"),
  heading: () => beginLines("## ", /^#{1,6} +/),
  list: () => beginLines("- ", /^[-*+] +/),
  link,
  secret,
};

// The text keeps the focus, and a phone its keyboard.
document.addEventListener("mousedown", (event) => event.target.closest("[data-format]") && event.preventDefault());
document.addEventListener("click", ({ target }) => FORMATS[target.closest("[data-format]")?.dataset.format]?.());

field.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // On a Mac, Ctrl-B moves the cursor.
  const isCommand = /Mac|iP/.test(navigator.platform) ? metaKey : ctrlKey;
  if (!isCommand || altKey || shiftKey || !SHORTCUTS[key]) return;
  event.preventDefault();
  FORMATS[SHORTCUTS[key]]();
});
