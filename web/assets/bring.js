// Bringing a puzzle onto the table: from a file, from text, or from corners marked on its picture.

import { Corners } from './corners.js';
import { $, fromTemplate } from './dom.js';
import { newGame } from './game.js';
import { ASK, everChosen, modeForNewGame } from './modes.js';
import { cornersOf } from './marks.js';
import { UNREACHABLE, post } from './post.js';
import { blankSheet, keepingEdits } from './sheet.js';
import { shrink } from './shrink.js';
import { Lane, withProgress } from './status.js';

export class Bringer {
  lane = new Lane();
  #corners;

  constructor(table) {
    this.table = table;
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
    this.lane.run((signal) => withProgress('Reading the puzzle…', async (report) => {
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
    this.lane.run(() => this.#begin({ puzzles: [puzzle], found: 1, picture }, source, modeForNewGame()));
  }

  async #begin({ puzzles, found, picture, refusal, missing }, source, mode) {
    const game = newGame(refusal ? [{ sheet: blankSheet, page: picture.page }] : puzzles, mode);
    Object.assign(game, { found, refusal, missing, hasPicture: Boolean(picture) });
    if (picture) this.table.shelf.saveFiles(game.id, { source, pictures: { [picture.page]: picture } });
    $('#text').value = '';
    $('#problem').replaceChildren();
    await this.table.begin(game);
    $('h1').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  // Lays four rings over the picture, on the grid that was found if there is one.
  markCorners() {
    const { picture, sheet, game } = this.table;
    $('#photo').replaceChildren(fromTemplate('photo-frame'));
    $('#frame-problem').textContent = game.refusal ?? '';
    this.#corners = new Corners($('#frame'), picture, sheet.place && cornersOf(sheet.place));
    $('.handle').focus({ preventScroll: true });
    $('#photo').scrollIntoView({ block: 'nearest' });
  }

  stopMarking() {
    this.lane.stop();
    $('#photo').replaceChildren();
    this.table.paint();
    $('#mark-corners')?.focus();
  }

  readCorners() {
    const { table } = this;
    $('#frame-problem').replaceChildren();
    this.lane.run((signal) => withProgress('Reading the puzzle…', async (report) => {
      const fields = { do: 'take', image: table.files.source, page: table.puzzle.page, corners: this.#corners.toString() };
      const { puzzles, refusal } = await post(fields, signal, report).catch((error) => ({ refusal: error.message }));
      signal.throwIfAborted();
      if (refusal) {
        $('#frame-problem').textContent = `That area could not be read. ${refusal}`;
        return $('#frame-problem').scrollIntoView({ block: 'nearest' });
      }
      $('#photo').replaceChildren();
      delete table.game.refusal;
      table.edit(keepingEdits(puzzles[0].sheet, table.sheet));
      $('h1').focus();
    }));
  }
}
