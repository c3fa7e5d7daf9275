// The box for posts: it opens, grows, sends on Enter and keeps a draft. It works without all that.
// No answer replaces the text field, so one may type on while a post is on its way.

const CHOICES = ["character", "whisper", "to"];
const KEY_IS_SPENT = 409;
const hasKeyboard = matchMedia("(pointer: fine)");

const part = (name) => document.getElementById(`post-${name}`);
const clear = (...names) => names.forEach((name) => part(name).replaceChildren());
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const readDraft = (json) => JSON.parse(json) ?? { text: "", chosen: [] };

function setUp(box) {
  const { text, key } = box.elements;
  const choices = part("choices");
  const draftName = `post draft ${box.dataset.member}`;
  const chosen = () => [...new FormData(box)].filter(([name, value]) => CHOICES.includes(name) && value);
  const ticked = () => JSON.stringify([...new FormData(box)].filter(([name]) => !["text", "key"].includes(name)));
  const fetchChoices = () => htmx.trigger(choices, "choices-outdated");
  let sending = null;
  let sendsAgain = false;
  let askedWith;

  function describe() {
    const speaker = choices.querySelector("option:checked");
    const names = [...choices.querySelectorAll("[name=to]:checked")].map((to) => to.labels[0].textContent.trim());
    const isWhisper = chosen().some(([name]) => name !== "character");
    const act = isWhisper ? `Whisper to ${names.join(", ") || "the GMs"}` : "Say something";
    text.placeholder = `${act}${speaker?.value ? ` as ${speaker.text}` : ""}…`;
    box.classList.toggle("whispering", isWhisper || /^\s*\/w(hisper)?\s/i.test(text.value));
    // Shrinking it to measure would shorten the page for a moment, and move the reader.
    box.style.minHeight = `${box.offsetHeight}px`;
    text.style.height = "";
    if (text.value) text.style.height = `${text.scrollHeight + text.offsetHeight - text.clientHeight}px`;
    box.style.minHeight = "";
  }

  // See dock.js.
  function askForRoom(downTo) {
    const request = new CustomEvent("rollbook:needs-room", { bubbles: true, detail: downTo });
    if (box.matches(".writing")) box.dispatchEvent(request);
  }

  // The key goes with it, so that a post whose answer was lost is not doubled after a reload.
  function keepDraft(sent) {
    try {
      localStorage.setItem(draftName, JSON.stringify({ text: text.value, key: key.value, chosen: chosen(), sent }));
    } catch {} // Storage is full or forbidden.
  }

  // The choices wait in hidden fields until their lists have come.
  function restoreDraft() {
    const draft = readDraft(localStorage.getItem(draftName));
    const hidden = ([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value });
    choices.append(...draft.chosen.map(hidden));
    if (draft.text && !text.value) [text.value, key.value] = [draft.text, draft.key];
    if (draft.text || draft.chosen.length) fetchChoices();
  }

  function takeAwaySent() {
    const isUntouched = text.value.startsWith(sending);
    if (isUntouched) text.setRangeText("", 0, sending.length);
    sendsAgain &&= isUntouched;
    clear("problems", "preview");
    if (box.elements.introduce?.checked) fetchChoices();
  }

  box.addEventListener("htmx:confirm", (event) => {
    if (event.target !== box) return;
    const isUnseen = choices.querySelector("[type=hidden]");
    const isReady = text.value.trim() && sending === null && !isUnseen;
    if (!isReady) event.preventDefault();
    if (isUnseen) fetchChoices();
    sendsAgain = sending !== null;
  });

  box.addEventListener("htmx:beforeSend", ({ target }) => {
    if (target === choices) askedWith = ticked();
    if (target !== box) return;
    sending = text.value;
    box.classList.add("sending");
    keepDraft();
  });

  // A list that comes late must not undo a choice, nor change under someone's hand.
  choices.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (choices.contains(document.activeElement)) detail.shouldSwap = false;
    else if (askedWith !== ticked()) {
      detail.shouldSwap = false;
      setTimeout(fetchChoices);
    }
  });

  box.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
    if (target === box) {
      const wentThrough = xhr.getResponseHeader("Rollbook-Patch");
      if (wentThrough) takeAwaySent();
      if (wentThrough || xhr.status === KEY_IS_SPENT) key.value = newKey();
      if ([400, 403].includes(xhr.status)) fetchChoices();
      if (wentThrough && sendsAgain) setTimeout(() => part("send").click());
      text.setAttribute("aria-invalid", xhr.status === 400);
      box.classList.remove("sending");
      keepDraft(wentThrough && sending);
      sending = null;
    }
    describe();
    askForRoom();
  });

  document.addEventListener("rollbook:done", ({ detail: { source, pieces } }) => {
    if (source === box) askForRoom(pieces.find(({ offsetHeight }) => offsetHeight));
  });

  box.addEventListener("input", ({ target }) => {
    const { introduce } = box.elements;
    if (target.name === "character" && introduce) introduce.checked = false;
    if (target.name === "whisper" && !target.checked) {
      for (const to of choices.querySelectorAll("[name=to]")) to.checked = false;
    }
    clear("preview");
    if (!text.value) {
      clear("problems");
      text.removeAttribute("aria-invalid");
    }
    const height = box.offsetHeight;
    describe();
    keepDraft();
    if (target !== text || box.offsetHeight > height) askForRoom();
  });

  // On a phone, Enter is the only way to a new line. Safari tells of an IME only by `keyCode`.
  box.addEventListener("keydown", (event) => {
    const { target, shiftKey, ctrlKey, metaKey, isComposing, keyCode, defaultPrevented } = event;
    if (event.key !== "Enter" || target !== text || defaultPrevented || isComposing || keyCode === 229) return;
    if (!(ctrlKey || metaKey || (hasKeyboard.matches && !shiftKey))) return;
    event.preventDefault();
    part("send").click();
  });

  // Pressing Send must not put a phone's keyboard away.
  part("send").addEventListener("mousedown", (event) => document.activeElement === text && event.preventDefault());

  box.addEventListener("focusin", ({ target }) => {
    const wasWriting = box.matches(".writing");
    box.classList.add("writing");
    if (wasWriting || target !== text) return;
    fetchChoices();
    askForRoom();
  });

  // Not on losing the focus: the log would move up between the press and the release of a click.
  for (const type of ["click", "keyup"]) {
    document.addEventListener(type, (event) => {
      if (!event.composedPath().includes(box) && !box.matches(":focus-within")) box.classList.remove("writing");
    });
  }

  document.addEventListener("rollbook:event", ({ detail: kind }) => {
    if (kind === "party" && box.matches(".writing")) fetchChoices();
  });

  // Tabs share one draft. Only sending this very text elsewhere takes it away.
  addEventListener("storage", ({ key: name, newValue }) => {
    if (name !== draftName || !text.value) return;
    const draft = readDraft(newValue);
    if (draft.sent === text.value) [text.value, key.value] = ["", newKey()];
    else if (!draft.text) keepDraft();
    describe();
  });
  addEventListener("pagehide", () => text.value && keepDraft());

  try {
    restoreDraft();
  } catch {} // Storage is forbidden.
  describe();
}

// A GM has turned posts on or off.
document.addEventListener("rollbook:patched", () => {
  const isAllowed = part("permission")?.hasAttribute("data-granted");
  if (isAllowed && part("box-place")) htmx.trigger(part("box-place"), "posts-on");
  part("box")?.classList.toggle("off", !isAllowed);
});

document.addEventListener("htmx:afterSettle", ({ target }) => target === part("box") && setUp(target));
if (part("box")) {
  htmx.process(part("box")); // A module runs before htmx has looked at the page.
  setUp(part("box"));
}
