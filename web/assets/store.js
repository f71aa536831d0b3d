// The store keeps the last few games on this device, in IndexedDB. A game is small and is saved at
// every edit. Its files, the upload and the pictures of its pages, are large and are saved once.

import { canOpen } from './game.js';

const MOST_GAMES = 12;
const STORES = ['games', 'files'];
const PATIENCE = 10_000; // milliseconds, for a database that another page holds up

export class GameStore {
  #database;
  #files = new Map(); // of this visit, in case the device keeps none

  // onTrouble gets a sentence whenever something cannot be kept.
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  // Returns the games that this version of the page can open, the latest first.
  async games() {
    const all = await this.#use('readonly', (games) => games.getAll());
    return (all ?? []).filter(canOpen).sort((a, b) => b.updated - a.updated);
  }

  save(game) {
    return this.#use('readwrite', (games) => games.put(game, game.id));
  }

  async files(id) {
    if (!this.#files.has(id)) this.#files.set(id, await this.#use('readonly', (_, files) => files.get(id)));
    return this.#files.get(id);
  }

  saveFiles(id, files) {
    this.#files.set(id, files);
    return this.#use('readwrite', (_, store) => store.put(files, id));
  }

  remove(id) {
    this.#files.delete(id);
    return this.#use('readwrite', (games, files) => {
      games.delete(id);
      return files.delete(id);
    });
  }

  async trim() {
    for (const game of (await this.games()).slice(MOST_GAMES)) await this.remove(game.id);
  }

  // Runs a request in a transaction, and resolves to its result, or to nothing if the device refuses.
  async #use(mode, request) {
    try {
      const transaction = (await (this.#database ??= this.#open())).transaction(STORES, mode);
      const asked = request(...STORES.map((name) => transaction.objectStore(name)));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error); // a full disk shows only here
      });
      return asked.result;
    } catch (error) {
      this.onTrouble(error?.name === 'QuotaExceededError'
        ? 'This device has no room left, so your game may be lost when you leave. Copy its link to keep the digits.'
        : 'This browser does not let the page keep games. You can play on, and copy the link to keep the digits.');
    }
  }

  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open('sudokuscan', 1);
      request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
      request.onsuccess = () => {
        this.#database = request.result; // also if it comes too late
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
      setTimeout(reject, PATIENCE);
    });
  }
}
