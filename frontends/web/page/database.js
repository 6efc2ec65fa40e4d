// Keeps the files in IndexedDB.
//
// Reading, changing and writing happen within one transaction, and browsers run those one at a
// time. So two tabs cannot lose each other's results, and no lock is needed.

import { FileMap } from "./files.js";
import { showNotice } from "./messages.js";

export class Database {
  #files = new FileMap();
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** Every write leaves a new one, so a tab need read the files only when another has written. */
  #revision = NaN;

  /**
   * Does `work` on the files as they are stored now, and stores its changes. If the browser
   * refuses, the work is still done, and its changes are offered again with the next.
   * @template T
   * @param {(files: FileMap) => T} work
   * @returns {Promise<T>}
   */
  async transact(work) {
    const transaction = await this.#begin().catch((error) => this.#tell(error));
    const result = work(this.#files);
    if (transaction) await this.#commit(transaction).catch((error) => this.#tell(error));
    return result;
  }

  async #begin() {
    this.#connection ??= await this.#open();
    const transaction = this.#connection.transaction(["files", "revision"], "readwrite");
    const revision = (await resultOf(transaction.objectStore("revision").get(0))) ?? 0;
    if (revision !== this.#revision) {
      this.#files.reload(await resultOf(transaction.objectStore("files").getAll()));
      this.#revision = revision;
    }
    return transaction;
  }

  /** @param {IDBTransaction} transaction */
  async #commit(transaction) {
    const changes = this.#files.changes();
    if (changes.length === 0) return;
    const [files, revision] = [transaction.objectStore("files"), Math.random()];
    try {
      for (const { path, file } of changes) {
        if (file) files.put(file);
        else files.delete(path);
      }
      transaction.objectStore("revision").put(revision, 0);
    } catch (error) {
      // Half of the changes could be a save removed with no result in its place.
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      // A tab that is being closed may not get another turn.
      transaction.commit();
    });
    this.#revision = revision;
    this.#files.markStored();
  }

  async #open() {
    const request = indexedDB.open("grid-arcade", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("revision");
    };
    const connection = await resultOf(request);
    connection.onclose = connection.onversionchange = () => this.#close();
    return connection;
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @param {DOMException | null} error */
  #tell(error) {
    this.#close();
    showNotice(error?.name === "QuotaExceededError" ? "storage-full" : "storage-denied");
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
