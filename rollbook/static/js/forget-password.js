// A download leaves its page open, where the password would wait for whoever came next.
document.addEventListener("submit", ({ target }) => setTimeout(() => target.reset()));
