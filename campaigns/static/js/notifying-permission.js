// Asks for the browser's leave to notify, only ever on a press, and says what stands in the way.

const box = document.querySelector("[name=by_browser]");
const status = document.getElementById("browser-permission");

function state() {
  if (!isSecureContext) return "insecure";
  return canNotify() ? Notification.permission : "unable";
}

// An iPhone has no Notification. Chrome on Android has one, which only a service worker may show.
function canNotify() {
  return window.Notification && !/Android.*Chrome/.test(navigator.userAgent);
}

function show() {
  const now = state();
  const isRuledOut = now === "insecure" || now === "unable";
  for (const line of status.children) line.hidden = line.dataset.when !== now || !(box.checked || isRuledOut);
}

async function ask() {
  show();
  if (box.checked && state() === "default") await Notification.requestPermission();
  show();
}

box.addEventListener("change", ask);
status.querySelector("button").addEventListener("click", ask);
window.addEventListener("focus", show); // Back from the browser's settings.
show();
