// Has the browser announce a new notice while this tab is in the background, if its reader chose so.

const KEY = "rollbook:announced";
const REMEMBERED = 200;
const MOST_AT_ONCE = 3;

const showing = new Map(); // This tab's notifications, by the notice's id.
const bell = document.getElementById("notices");
const isAllowed = () => window.Notification?.permission === "granted";
let heard = alreadyThere(); // The ids that are no news to this tab, or a promise of them.

// The page came with only their count.
async function alreadyThere() {
  if (!isAllowed() || bell.dataset.count === "0") return new Set();
  try {
    return new Set((await (await fetch(bell.dataset.poll)).json()).newest);
  } catch {
    return new Set();
  }
}

// Those of the notices that no other tab has dealt with.
function claim(notices) {
  try {
    const taken = JSON.parse(localStorage.getItem(KEY)) ?? [];
    const left = notices.filter(({ id }) => !taken.includes(id));
    localStorage.setItem(KEY, JSON.stringify([...left.map(({ id }) => id), ...taken].slice(0, REMEMBERED)));
    return left;
  } catch {
    return notices; // Without storage, the tag still makes one notification of each tab's.
  }
}

function announce({ id, campaign, text, url }) {
  const icon = document.querySelector("link[rel=apple-touch-icon]").href;
  const notification = new Notification(campaign, { body: text, tag: id, icon });
  showing.set(id, notification);
  notification.addEventListener("click", () => {
    notification.close();
    window.focus();
    // A page that is being typed in stays, and its header leads to the inbox.
    if (!isBeingTypedIn()) location.assign(url);
  });
}

function isBeingTypedIn() {
  return [...document.querySelectorAll("textarea, input[type=text]")].some((field) => field.value !== field.defaultValue);
}

document.addEventListener("rollbook:notices", async ({ detail: { newest, announce: wanted } }) => {
  const [earlier, unread] = [heard, new Set(newest)];
  heard = unread;
  const known = await earlier;
  for (const [id, notification] of showing) {
    if (unread.has(id)) continue;
    notification.close();
    showing.delete(id);
  }
  const news = wanted.filter(({ id }) => !known.has(id));
  if (!news.length || !isAllowed()) return;
  // A tab in front claims them too, since its reader has seen the count go up.
  const left = claim(news);
  if (document.hidden) left.slice(0, MOST_AT_ONCE).forEach(announce);
});
