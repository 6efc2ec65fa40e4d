// The player's files in memory, and which of them the database does not have yet.

/**
 * @typedef {object} StoredFile
 * @property {string} path As on the desktop, such as `records/snake.json`.
 * @property {Uint8Array} bytes
 * @property {number} modified In milliseconds since 1970.
 */

export class FileMap {
  /** @type {Map<string, StoredFile>} */
  #files = new Map();
  /** For each changed path, the date of the stored file that it replaces. @type {Map<string, number | undefined>} */
  #changed = new Map();

  paths() {
    return [...this.#files.keys()];
  }

  /** @param {string} path */
  bytes(path) {
    return this.#files.get(path)?.bytes;
  }

  /** @param {string} path */
  modified(path) {
    return this.#files.get(path)?.modified;
  }

  /** @param {string} path @param {Uint8Array} bytes Only lent. @param {number} modified */
  write(path, bytes, modified) {
    this.#noteChange(path);
    this.#files.set(path, { path, bytes: bytes.slice(), modified });
  }

  /** Returns whether there was such a file. @param {string} path */
  remove(path) {
    if (this.#files.has(path)) this.#noteChange(path);
    return this.#files.delete(path);
  }

  /** Each changed path, with its file unless that was removed. */
  changes() {
    return [...this.#changed.keys()].map((path) => ({ path, file: this.#files.get(path) }));
  }

  markStored() {
    this.#changed.clear();
  }

  /**
   * Takes in what another tab has left. A change of ours that could not be stored is kept, unless
   * it would overwrite one of theirs that was.
   * @param {StoredFile[]} stored
   */
  reload(stored) {
    const files = new Map(stored.map((file) => [file.path, file]));
    for (const { path, file } of this.changes()) {
      if (files.get(path)?.modified !== this.#changed.get(path)) this.#changed.delete(path);
      else if (file) files.set(path, file);
      else files.delete(path);
    }
    this.#files = files;
  }

  /** @param {string} path */
  #noteChange(path) {
    if (!this.#changed.has(path)) this.#changed.set(path, this.modified(path));
  }
}
