// Bringing a puzzle in: from a file, from text, or from corners marked on its picture.

import { Corners } from './corners.js';
import { $, fromTemplate } from './dom.js';
import { edited, withNotesAt } from './edit.js';
import { newGame } from './game.js';
import { ASK, everChosen, modeForNewGame } from './modes.js';
import { cornersOf } from './marks.js';
import { digitsAt } from './notes.js';
import { UNREACHABLE, post } from './post.js';
import { blankSheet, completed, kindAt, sizeOf, written } from './sheet.js';
import { shrink } from './shrink.js';
import { TaskSlot, withProgress } from './status.js';

export class Importer {
  reading = new TaskSlot();
  #corners;

  constructor(session) {
    this.session = session;
  }

  // unannounced is set for a paste or a drop, which can come before the user has seen the choice of modes.
  file(file, unannounced) {
    this.#bring(async () => ({ image: await shrink(file) }), unannounced);
  }

  text(text, unannounced) {
    $('#text').value = text;
    this.#bring(() => ({ text }), unannounced);
  }

  sample() {
    this.#bring(async (signal) => {
      const image = await fetch('/assets/sample.jpg', { signal }).then((reply) => reply.blob()).catch(() => {
        throw new Error(UNREACHABLE);
      });
      return { image };
    });
  }

  #bring(prepare, unannounced) {
    this.reading.run((signal) => withProgress('Reading the puzzle…', async (report) => {
      const fields = await prepare(signal);
      const limit = Number($('#app').dataset.maxUpload);
      if (fields.image?.size > limit) throw new Error(`That file is over ${limit >> 20} MiB. Choose a smaller one.`);
      const taken = await post({ ...fields, do: 'take' }, signal, report).catch((error) => {
        if (fields.text) $('#paste').open = true;
        throw error;
      });
      await this.#begin(taken, fields.image, unannounced && !everChosen() ? ASK : modeForNewGame());
    }));
  }

  // Takes a puzzle that the live view has read already.
  kept(puzzle, picture, source) {
    this.reading.run(() => this.#begin({ puzzles: [puzzle], found: 1, picture }, source, modeForNewGame()));
  }

  async #begin({ puzzles, found, picture, refusal, missing }, source, mode) {
    const game = newGame(refusal ? [{ sheet: blankSheet, page: picture.page }] : puzzles, mode);
    Object.assign(game, { found, refusal, missing, hasPicture: Boolean(picture) });
    if (picture) this.session.store.saveFiles(game.id, { source, pictures: { [picture.page]: picture } });
    $('#text').value = '';
    $('#problem').replaceChildren();
    await this.session.begin(game);
    $('h1').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  // Lays four rings over the picture, on the grid that was found if there is one.
  markCorners() {
    const { picture, sheet, game } = this.session;
    $('#photo').replaceChildren(fromTemplate('photo-frame'));
    $('#frame-problem').textContent = game.refusal ?? '';
    this.#corners = new Corners($('#frame'), picture, sheet.place && cornersOf(sheet.place));
    $('.handle').focus({ preventScroll: true });
    $('#photo').scrollIntoView({ block: 'nearest' });
  }

  stopMarking() {
    this.reading.stop();
    $('#photo').replaceChildren();
    this.session.paint();
    $('#mark-corners')?.focus();
  }

  readCorners() {
    const { session } = this;
    $('#frame-problem').replaceChildren();
    this.reading.run((signal) => withProgress('Reading the puzzle…', async (report) => {
      const fields = { do: 'take', image: session.files.source, page: session.puzzle.page, corners: this.#corners.toString() };
      const { puzzles, refusal } = await post(fields, signal, report).catch((error) => ({ refusal: error.message }));
      signal.throwIfAborted();
      if (refusal) {
        $('#frame-problem').textContent = `That area could not be read. ${refusal}`;
        return $('#frame-problem').scrollIntoView({ block: 'nearest' });
      }
      $('#photo').replaceChildren();
      delete session.game.refusal;
      session.replaceSheet(keepingEdits(puzzles[0].sheet, session.sheet));
      $('h1').focus();
    }));
  }
}

// Returns a new reading of a picture, with all that was typed or erased in the one before, and any change to its rules.
function keepingEdits(reading, before) {
  if (sizeOf(reading) !== sizeOf(before)) return completed(reading);
  const { variant, partDoubts, repairs } = before.variant === (before.place?.variant ?? '') ? reading : before;
  let sheet = completed({ ...reading, variant, partDoubts, repairs, revealed: before.revealed });
  [...written(before)].forEach((digit, cell) => {
    const [notes, playing] = [digitsAt(before.notes, cell), kindAt(before, cell) === 'entry'];
    if (notes !== digitsAt(before.place?.notes ?? '', cell)) sheet = withNotesAt(sheet, cell, notes);
    if (digit === (before.place?.digits[cell] ?? '0') || (playing && kindAt(reading, cell) === 'clue')) return;
    sheet = edited(sheet, { action: 'write', cell, digit: '0' }, { action: 'write', cell, digit, playing });
  });
  return sheet;
}
