// What the page must say by itself. The words are in its HTML, in every language.

const NOTICE_MS = 7_000;
/** Full storage fails every autosave, which is worth saying only now and then. */
const QUIET_MS = 120_000;

let noticedAt = -Infinity;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the page for good. The player's language may not be known, so all are shown.
 * @param {"needs-webassembly" | "needs-webgl" | "cannot-load" | "crashed"} id
 * @param {unknown} [cause]
 */
export function showFault(id, cause = "") {
  if (cause) console.error(cause);
  byId("cause").textContent = String(cause);
  byId("stage").hidden = byId("loading").hidden = true;
  byId("fault").hidden = byId(id).hidden = false;
}

/** @param {"storage-full" | "storage-denied"} id */
export function showNotice(id) {
  if (performance.now() - noticedAt < QUIET_MS) return;
  noticedAt = performance.now();
  byId(id).hidden = false;
  setTimeout(() => (byId(id).hidden = true), NOTICE_MS);
}

/** @param {string} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  for (const words of byId("notice").querySelectorAll("span")) words.hidden = words.lang !== language;
}
