// Downloads an exported profile, and picks one to import.

/** @import { Loop } from "./loop.js" */

export class FileDialogs {
  #loop;
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  /** @param {Loop} loop */
  constructor(loop) {
    this.#loop = loop;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  save(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Some browsers read it only once the player has agreed to the download.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {number} mostBytes */
  pick(mostBytes) {
    this.#picker.value = "";
    this.#picker.onchange = async () => {
      const bytes = await this.#picker.files?.[0]?.slice(0, mostBytes).arrayBuffer();
      if (bytes) this.#loop.run((arcade) => arcade.importProfile(new Uint8Array(bytes)));
    };
    this.#picker.click();
  }
}

/** @param {Loop} loop */
export function transferFiles(loop) {
  const dialogs = new FileDialogs(loop);
  loop.afterChange.push((arcade) => arcade.requestFiles(dialogs));
}
