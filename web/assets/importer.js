// Bringing a puzzle in: from a file, from text, or from corners marked on its picture.

import { Corners } from './corners.js';
import { $, fromTemplate } from './dom.js';
import { newGame } from './game.js';
import { ASK, everChosen, modeForNewGame } from './modes.js';
import { cornersOf } from './marks.js';
import { UNREACHABLE, post } from './post.js';
import { isSameGrid, keepingEdits } from './reread.js';
import { blankSheet } from './sheet.js';
import { shrink } from './shrink.js';
import { TaskSlot, withProgress } from './status.js';
import { zoomOut } from './zoom.js';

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
    this.reading.run((signal) => withProgress('Reading the puzzle…', this.reading, async (report) => {
      const fields = await prepare(signal);
      const limit = Number($('#app').dataset.maxUpload);
      if (fields.image?.size > limit) throw new Error(`That file is over ${limit >> 20} MiB. Choose a smaller one.`);
      const taken = await post({ ...fields, do: 'take' }, signal, report).catch((error) => {
        if (fields.text) $('#paste').open = true;
        throw error;
      });
      const mode = unannounced && !everChosen() ? ASK : modeForNewGame();
      await this.#begin(taken, fields.image, ['solve', ASK].includes(mode) ? taken.mode ?? mode : mode);
    }));
  }

  // Takes a puzzle that the live view has read already.
  kept(puzzle, picture, source) {
    this.reading.run(() => this.#begin({ puzzles: [puzzle], found: 1, picture }, source, modeForNewGame()));
  }

  async #begin({ puzzles, found, picture, refusal, headline, missing }, source, mode) {
    const game = newGame(refusal ? [{ sheet: blankSheet, page: picture.page }] : puzzles, mode);
    Object.assign(game, { found, refusal, headline, missing, hasPicture: Boolean(picture) });
    if (picture) this.session.store.holdFiles(game.id, { source, pictures: { [picture.page]: picture } });
    $('#text').value = '';
    await this.session.begin(game);
    $('h1').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  // Lays four rings over the picture, on the grid that was found if there is one.
  markCorners() {
    const { picture, sheet } = this.session;
    zoomOut('photo');
    $('#photo').replaceChildren(fromTemplate('photo-frame'));
    this.#corners = new Corners($('#frame'), picture, sheet.place && cornersOf(sheet.place));
    $('.handle').focus({ preventScroll: true });
    if (!this.session.game.refusal) $('#photo').scrollIntoView({ block: 'nearest' }); // the reason comes first
  }

  stopMarking() {
    this.reading.stop();
    zoomOut('photo');
    $('#photo').replaceChildren();
    this.session.paint();
    $('#mark-corners')?.focus();
  }

  readCorners() {
    const { session } = this;
    $('#frame-problem').replaceChildren();
    this.reading.run((signal) => withProgress('Reading the puzzle…', this.reading, async (report) => {
      const fields = { do: 'take', image: session.files.source, page: session.puzzle.page, corners: this.#corners.toString() };
      const { puzzles, refusal } = await post(fields, signal, report).catch((error) => ({ refusal: error.message }));
      signal.throwIfAborted();
      if (refusal) {
        $('#frame-problem').textContent = `That area could not be read. ${refusal}`;
        return $('#frame-problem').scrollIntoView({ block: 'nearest' });
      }
      $('#photo').replaceChildren();
      zoomOut('photo');
      delete session.game.refusal;
      if (isSameGrid(puzzles[0].sheet.place, session.sheet.place)) session.reread(keepingEdits(puzzles[0].sheet, session.puzzle));
      else session.add(puzzles[0]);
      $('h1').focus();
    }));
  }
}
