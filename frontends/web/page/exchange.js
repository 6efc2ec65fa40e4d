// The clipboard, downloads, files that are picked or dropped, and the connection to a room.

import { Arcade } from "./arcade.js";

/** @import { Loop } from "./loop.js" */

/** Carries out the arcade's requests. */
export class Exchange {
  #loop;
  /** @type {WebSocket | undefined} */ #socket;
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  /** @param {Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    this.#picker.onchange = () => this.open(this.#picker.files?.[0]);
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await (navigator.clipboard?.writeText(text) ?? copyAsSelection(text));
    } catch {
      this.#loop.run((arcade) => arcade.refuse("copy"));
    }
  }

  /** On plain HTTP, only the player can paste. */
  async paste() {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    this.#loop.run((arcade) => (text === undefined ? arcade.refuse("paste") : arcade.paste(text)));
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes Only lent. */
  save(name, bytes) {
    // With no type, a browser may take it for text and add `.txt` to the name.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Some browsers read it only once the player has agreed to the download.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  pick() {
    Object.assign(this.#picker, { value: "" }).click();
  }

  /** Closes the last connection, and opens the next if there is one. @param {string} [url] */
  connect(url) {
    this.#socket?.close();
    const socket = (this.#socket = url ? new WebSocket(url) : undefined);
    const hear = (/** @type {Event & { data?: unknown }} */ { type, data }) =>
      socket === this.#socket && this.#loop.run((arcade) => arcade.hear(type, String(data)));
    for (const type of ["open", "message", "close"]) socket?.addEventListener(type, hear);
  }

  /** @param {string} message */
  send(message) {
    this.#socket?.send(message);
  }

  /** @param {File | undefined} file It may be a folder. */
  open(file) {
    file?.slice(0, Arcade.mostBytesToRead()).arrayBuffer().then(
      (bytes) => this.#loop.run((arcade) => arcade.openFile(file.name, new Uint8Array(bytes))),
      () => this.#loop.run((arcade) => arcade.refuse("read")),
    );
  }
}

/** The only way on plain HTTP. The browser answers with events, so the arcade's call must end first. @param {string} text */
async function copyAsSelection(text) {
  await null;
  const inFocus = /** @type {HTMLElement} */ (document.activeElement);
  const area = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true }));
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  inFocus.focus();
  if (!isCopied) throw new Error("copying was refused");
}

/** @param {Loop} loop */
export function exchangeWithBrowser(loop) {
  const exchange = new Exchange(loop);
  loop.afterChange.push((arcade) => arcade.passRequests(exchange));
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) loop.run((arcade) => arcade.paste(clipboardData?.getData("text") ?? ""));
  });
  // Left alone, the browser would show a dropped file in place of the page.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) exchange.open(file);
  });
}
