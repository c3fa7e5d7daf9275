// What every page shares: failed requests are shown, menus close, and links can be copied.

const FAILURES = ["htmx:sendError", "htmx:timeout"];
const toast = document.getElementById("toast");
let unanswered = null; // The request that the toast is about.

function showToast(message, tone = "error") {
  unanswered = null;
  // An open dialog covers the rest of the page.
  (document.querySelector("dialog[open]") ?? document.getElementById("main")).prepend(toast);
  toast.hidden = false;
  toast.className = `toast notice ${tone}`;
  toast.querySelector("p").textContent = message;
}

document.addEventListener("rollbook:failure", ({ detail }) => showToast(detail));

// What a page sends by itself must not take away a message that nobody has read.
document.addEventListener("htmx:beforeRequest", ({ detail: { requestConfig } }) => {
  if (requestConfig.verb === "post" && requestConfig.triggeringEvent?.isTrusted) toast.hidden = true;
});

for (const failure of FAILURES) {
  document.addEventListener(failure, ({ detail }) => {
    showToast("Rollbook did not answer. Check your connection and try again: nothing is done twice.");
    unanswered = detail.requestConfig;
  });
}

// Any answer makes up for a read that was lost or met a busy site. A write is still to be tried again.
document.addEventListener("htmx:beforeOnLoad", () => {
  if (unanswered?.verb === "get") toast.hidden = true;
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { status, responseText, responseURL } = detail.xhr;
  const isText = detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const notice = detail.xhr.getResponseHeader("Rollbook-Notice");
  if (notice) return showToast(notice, "info");
  if (detail.xhr.getResponseHeader("Rollbook-Patch")) return;
  const isWholePage = /^\s*<!doctype/i.test(responseText);
  if (new URL(responseURL).pathname === document.body.dataset.signIn) {
    detail.shouldSwap = false;
    showToast("You are signed out. Sign in again in another tab, then try again here.");
  } else if (status >= 400 && (isText || isWholePage || !detail.shouldSwap)) {
    detail.shouldSwap = false;
    showToast(isText ? responseText : `That did not work (error ${status}). Try again.`);
    if (status === 503) unanswered = detail.requestConfig;
  }
});

// htmx tells what became of a request to its element, which the stream may have redrawn by then.
function relay({ type, detail, currentTarget }) {
  if (!currentTarget.isConnected) document.dispatchEvent(new CustomEvent(type, { detail }));
}

document.addEventListener("htmx:beforeSend", ({ detail: { elt, target } }) => {
  for (const type of [...FAILURES, "htmx:beforeOnLoad"]) elt.addEventListener(type, relay);
  target.addEventListener("htmx:beforeSwap", relay);
});

// The token changes on signing in, perhaps in another tab, so it is read for each request.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  if (!token) return;
  detail.headers["X-CSRFToken"] = token;
  detail.formData.delete("csrfmiddlewaretoken");
});

// Without htmx, a page asks this. See accounts/asking.py.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, triggeringEvent } = event.detail;
  const button = triggeringEvent?.submitter ?? elt;
  if (button.name === "ask" && !confirm(button.value)) event.preventDefault();
});

// A second click would drop the answer to the first, which may show a secret only once.
const sending = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (sending.has(form)) return event.preventDefault();
  sending.add(form);
  setTimeout(() => sending.delete(form), 3000);
});

function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

// An iPhone has no full screen for a page.
for (const button of document.querySelectorAll("[data-full-screen]")) button.hidden = !document.fullscreenEnabled;

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));

document.addEventListener("click", async ({ target }) => {
  closeMenus(target);
  if (target.closest("#toast button")) toast.hidden = true;
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-full-screen]")) document.documentElement.requestFullscreen();

  const copy = target.closest("[data-copy]");
  if (copy) {
    const field = document.getElementById(copy.dataset.copy);
    field.select();
    // The clipboard API is missing on plain HTTP, which is how a home network serves the site.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  }
});
