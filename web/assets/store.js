// The store keeps games on this device. A game is small and is saved at every edit. Its files,
// the upload and the pictures of its pages, are large and are saved once.

import { transact } from './database.js';
import { canOpen, hasWork } from './game.js';

const MOST_UNTOUCHED = 300; // games without the player's work. One with it stays until it is deleted
const FILES_VERSION = 2; // the upload is an ArrayBuffer, since a private tab of Safari refuses a Blob. Without a version it is a Blob

const REFUSED = 'This browser does not let the page keep games. You can play on, and copy the link to keep the digits.';
const FULL = 'This device has no room left, so your game may be lost when you leave. Copy its link to keep the digits.';
const NO_ROOM_FOR_PICTURE = 'This device has no room for the picture. The digits are kept.';
const GAVE_UP_PICTURES = 'This device is short of room, so the oldest games have lost their pictures. Their digits are kept.';

const isFull = (error) => error?.name === 'QuotaExceededError';

export class GameStore {
  #files = new Map(); // of this visit, in case the device keeps none
  #askedToPersist = false;

  // onTrouble gets a sentence whenever something cannot be kept.
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  // Returns the games that this version of the page can open, the latest first.
  async games() {
    const all = await this.#read((games) => games.getAll());
    return (all ?? []).filter(canOpen).sort((a, b) => b.updated - a.updated);
  }

  async game(id) {
    const game = await this.#read((games) => games.get(id));
    return canOpen(game) ? game : undefined;
  }

  // These two resolve to whether it is kept.
  save(game) {
    if (hasWork(game) && !this.#askedToPersist) {
      this.#askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {}); // the page tells of the risk either way
    }
    return this.#write((games) => games.put(game, game.id), FULL);
  }

  async saveFiles(id, files) {
    const record = { version: FILES_VERSION, source: await files.source.arrayBuffer(), pictures: files.pictures };
    return this.#write((_, store) => store.put(record, id), NO_ROOM_FOR_PICTURE);
  }

  // Saves the files of a game that is on show.
  holdFiles(id, files) {
    this.#files.set(id, files);
    return this.saveFiles(id, files);
  }

  async files(id) {
    const record = this.#files.get(id) ?? await this.#read((_, files) => files.get(id));
    return record && { source: new Blob([record.source]), pictures: record.pictures };
  }

  remove(id) {
    this.#files.delete(id);
    return this.#write((games, files) => {
      games.delete(id);
      return files.delete(id);
    }, FULL);
  }

  // Drops the oldest of the games that nobody has worked on, and all pictures without a grid but the latest.
  async trim() {
    const untouched = (await this.games()).filter((game) => !hasWork(game));
    const [failed, read] = [untouched.filter((game) => game.refusal), untouched.filter((game) => !game.refusal)];
    for (const game of [...failed.slice(1), ...read.slice(MOST_UNTOUCHED)]) await this.remove(game.id);
  }

  #read(request) {
    return transact('readonly', request).catch(() => this.onTrouble(REFUSED));
  }

  async #write(request, ifFull) {
    try {
      await transact('readwrite', request);
      return true;
    } catch (error) {
      if (isFull(error) && await this.#dropOldestPicture()) return this.#write(request, ifFull);
      this.onTrouble(isFull(error) ? ifFull : REFUSED);
      return false;
    }
  }

  // Resolves to whether there was one.
  async #dropOldestPicture() {
    const ids = await this.#read((_, files) => files.getAllKeys()) ?? [];
    const oldest = (await this.games()).findLast(({ id }) => ids.includes(id));
    if (!oldest || !await transact('readwrite', (_, files) => files.delete(oldest.id)).then(() => true, () => false)) return false;
    this.onTrouble(GAVE_UP_PICTURES);
    return true;
  }
}
