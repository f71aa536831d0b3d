// The session holds the game on show. Every change goes through it: onto the page at once, into
// the history entry and into the store, and then to the server, which only ever gets the sheet.

import { Board } from './board.js';
import { $ } from './dom.js';
import { showDoubts } from './doubts.js';
import { edited } from './edit.js';
import { Editor } from './editor.js';
import { canOpen, indexOfOrigin, isEmpty, lacksClue, newPuzzle, picked, step } from './game.js';
import { formFields, linkOf, sheetIn } from './link.js';
import { showGames, showPicker } from './lists.js';
import { ASK, modeForNewGame, showMode } from './modes.js';
import { showCloseUp, showPhoto } from './photo.js';
import { Refusal, emptyPage, post } from './post.js';
import { doubtfulPartsAt, kindAt } from './sheet.js';
import { TaskSlot, complain, notify } from './status.js';
import { GameStore } from './store.js';
import { makeRoom, showAnswer, showLayout, withdrawAnswer } from './verdict.js';
import { zoomOut } from './zoom.js';

// An answer that comes within this many milliseconds replaces the last without a flicker in between.
const GRACE = 150;
const TURNING_GRACE = 3000; // the same between the stages of a hint, where the last is still true
const CHECKING = { headline: 'Checking…' };

export class Session {
  game;
  files; // { source, pictures }, if the game has a picture
  store = new GameStore((sentence) => {
    if ($('#storage').textContent !== sentence) notify(sentence);
    $('#storage').textContent = sentence;
  });
  answering = new TaskSlot((error) => this.#failed(error));
  #loading = new TaskSlot();
  #loadingFor; // the puzzle whose picture is on its way
  #opening = new TaskSlot();
  #awaitsFiles = false;

  // onOpen is called whenever another game or puzzle is on show, with its picture.
  constructor(onOpen) {
    this.onOpen = onOpen;
    this.board = new Board($('#board'), {
      onWrite: (cell, digit) => this.#write(cell, digit),
      onNote: (cell, digit) => (kindAt(this.sheet, cell) ? notify('Only a blank cell takes notes.') : this.edit({ action: 'note', cell, digit })),
      onGuard: () => notify('That is a clue. Press “Change it” first.'),
      onSelect: (cell) => {
        notify('');
        this.editor.follow(cell);
        this.#showCloseUp();
      },
    });
    this.editor = new Editor(this);
  }

  get puzzle() {
    return picked(this.game);
  }

  get sheet() {
    return this.puzzle.sheet;
  }

  get picture() {
    return this.files?.pictures[this.puzzle.page ?? 0];
  }

  get #mode() {
    return this.game.mode === ASK ? 'check' : this.game.mode;
  }

  get #hidesAnswers() {
    return !this.sheet.draft && this.#mode !== 'solve';
  }

  get link() {
    return new URL(linkOf(this.sheet, this.#mode), location).href;
  }

  get fields() {
    return formFields(this.sheet, this.#mode);
  }

  // Puts a game on show in a new history entry, so that Back returns to the one before.
  begin(game) {
    history.pushState(null, '');
    return this.#open(game, true);
  }

  // Shows the game of the history entry.
  resume(otherwise) {
    const game = canOpen(history.state?.game) ? history.state.game : otherwise;
    if (game !== otherwise && picked(game).sheet.draft) game.mode = modeForNewGame();
    return this.#open(game);
  }

  // Takes over the steps that another tab has made in this game.
  async catchUp() {
    const later = await this.#findLater();
    if (later) this.#open(later);
  }

  // Returns the store's copy of the game, if another tab or history entry has played it on.
  async #findLater() {
    const kept = await this.store.game(this.game.id);
    return kept?.updated > this.game.updated ? kept : undefined;
  }

  // Returns the kept game that a link or a text was taken from, so that opening it again makes no twin.
  async #findOrigin() {
    const { game, sheet, puzzle } = this;
    if (game.hasPicture || game.puzzles.length > 1 || sheet.draft || puzzle.past.length) return undefined;
    const origin = (await this.store.games()).find((kept) => kept.id === game.id || indexOfOrigin(kept, sheet) >= 0);
    if (!origin || origin.id === game.id || puzzle.past.length) return undefined; // it has been played on meanwhile
    return { ...origin, mode: game.mode, picked: indexOfOrigin(origin, sheet), updated: Date.now() };
  }

  #open(game, isNew = false) {
    this.#place(game);
    return this.#opening.run(async (signal) => {
      const kept = await this.#findLater() ?? await this.#findOrigin();
      if (isNew && !kept && !isEmpty(game)) await this.store.save(game).then(() => this.store.trim());
      signal.throwIfAborted();
      if (kept) this.#place(kept);
      const files = this.game.hasPicture ? await this.store.files(this.game.id) : undefined;
      signal.throwIfAborted();
      [this.files, this.#awaitsFiles] = [files, false];
      if (!files && this.game.hasPicture) this.game.hasPicture = false; // it was given up for room
      this.paint();
      this.#fetchPicture();
      this.onOpen();
      await this.listGames();
    });
  }

  #place(game) {
    if (this.game) this.#clear(); // the page that was loaded is the first game's already
    [this.game, this.files, this.#awaitsFiles] = [game, undefined, Boolean(game.hasPicture)];
    showMode(game.mode);
    makeRoom(game.mode, this.sheet);
    this.#show();
  }

  pick(index) {
    if (index === this.game.picked) return;
    this.#clear();
    this.game.picked = index;
    makeRoom(this.game.mode, this.sheet);
    this.update();
    this.onOpen();
  }

  // Puts another puzzle of the same picture on show, and keeps the one before.
  add(puzzle) {
    this.game.found++;
    this.pick(this.game.puzzles.push(newPuzzle(puzzle)) - 1);
  }

  #clear() {
    this.board.deselect();
    this.editor.close();
    $('#photo').replaceChildren();
    $('#problem').replaceChildren();
    ['grid', 'photo'].forEach(zoomOut);
    withdrawAnswer(CHECKING);
  }

  setMode(mode) {
    if (mode === this.game.mode) return;
    if (this.game.mode === 'solve' && !this.sheet.draft) withdrawAnswer(CHECKING); // now, whatever becomes of the request
    this.game.mode = mode;
    this.puzzle.sheet = { ...this.sheet, stage: '' };
    makeRoom(mode, this.sheet);
    this.update();
  }

  // Solve hides the notes, so they cannot be erased there.
  #write(cell, digit) {
    const action = digit === '0' && this.#mode !== 'solve' ? 'erase' : 'write';
    this.edit({ action, cell, digit, playing: this.#hidesAnswers && !lacksClue(this.puzzle, cell) });
  }

  // Makes some edits, as one step to undo.
  edit(...edits) {
    this.replaceSheet(edited(this.sheet, ...edits));
  }

  replaceSheet(sheet) {
    step(this.puzzle, sheet);
    this.update();
  }

  // Takes a new reading of the picture, which may bring doubts.
  reread(sheet) {
    makeRoom(this.game.mode, sheet);
    delete this.puzzle.unique;
    this.replaceSheet(sheet);
  }

  // Goes to another stage of the hint. That is no step to undo, and the stage before stays up until it comes.
  turn(stage) {
    this.puzzle.sheet = { ...this.sheet, stage: stage === '0' ? '' : stage };
    this.#save();
    if (!this.sheet.stage) withdrawAnswer(CHECKING); // a step has no room above the grid
    this.paint();
    return this.ask(TURNING_GRACE);
  }

  // Call this after any change to the game.
  update() {
    this.#save();
    this.paint();
    this.ask();
  }

  #show() {
    this.paint();
    this.ask();
    this.#saveInHistory();
  }

  #save() {
    this.game.updated = Date.now();
    if (!isEmpty(this.game)) this.store.save(this.game);
    this.#saveInHistory();
  }

  #saveInHistory() {
    try {
      history.replaceState({ game: this.game }, '', this.link);
    } catch {
      // Safari allows only so many in a short time. The store has the game, and the next edit tries again.
    }
  }

  paint() {
    const { sheet, board } = this;
    $('#app').classList.toggle('teaching', this.#mode === 'hint' && Boolean(sheet.stage));
    board.show(sheet, { guardsClues: this.#hidesAnswers && this.puzzle.unique !== false, takesNotes: this.#hidesAnswers });
    this.editor.show();
    if (!$('#frame')) showPhoto(this.files || this.#awaitsFiles ? sheet.place : undefined, this.picture, sheet, board.cells);
    showDoubts(sheet, board.cells);
    this.#showCloseUp();
    showPicker(this.game);
    for (const button of document.querySelectorAll('.undo, .redo')) {
      button.ariaDisabled = String(!this.puzzle[button.matches('.undo') ? 'past' : 'future'].length);
    }
    $('#link')?.setAttribute('href', this.link);
  }

  #showCloseUp() {
    const { selected } = this.board;
    showCloseUp(this.sheet.place, selected, doubtfulPartsAt(this.sheet, selected));
  }

  // Asks the server for its answer to the sheet.
  ask(grace = GRACE) {
    return this.answering.run(async (signal) => {
      const slow = setTimeout(() => this.#withdraw(CHECKING), grace);
      try {
        const { draft, variant } = this.sheet;
        const isLaidOut = $('#outline').dataset.variant === variant;
        if (!draft) {
          if (!isLaidOut) {
            showLayout(await emptyPage(variant, signal)); // the answer may take long
            this.paint();
          }
          await this.#showAnswer(signal);
        } else if (!isLaidOut || !$('#verdict.welcome')) {
          showAnswer(await emptyPage(variant, signal));
          this.paint();
        }
        this.puzzle.kind = $('#kind').dataset.name;
      } finally {
        clearTimeout(slow);
      }
      const { refusal, headline = 'Where is the puzzle?' } = this.game;
      if (refusal) withdrawAnswer({ headline, detail: refusal, tone: 'refused' });
      this.paint();
      this.#fetchPicture();
    });
  }

  async #showAnswer(signal) {
    showAnswer(await post({ ...this.fields, do: 'update', mode: this.game.mode }, signal));
    if (!$('#verdict.unsolved')) this.puzzle.unique = 'unique' in $('#board').dataset;
    this.#adopt(sheetIn(new FormData($('#app'))), $('#verdict').matches('.finished'));
    this.paint(); // at once, since the server's page has no selection
  }

  // A step counts as told once it is on the page, and a digit that was to be revealed is then an entry.
  #adopt({ told, entries, doubts, notes, noteDoubts }, finished) {
    const { puzzle, sheet } = this;
    if (told === sheet.told && !sheet.revealed.length && finished === Boolean(puzzle.finished)) return;
    puzzle.sheet = sheet.revealed.length ? { ...sheet, told, entries, doubts, notes, noteDoubts, revealed: [] } : { ...sheet, told };
    puzzle.finished = finished;
    this.#save();
  }

  #withdraw(words) {
    withdrawAnswer(words);
    this.paint();
  }

  #failed(error) {
    const refused = error instanceof Refusal;
    this.#withdraw({ kicker: 'Your digits are kept', headline: 'Not checked yet', detail: refused ? '' : error.message, retry: !refused });
    if (refused) complain(error.message);
    else if ($('h1').getBoundingClientRect().top < 0) notify('Not checked: no answer from the server');
  }

  // Only the first page of a PDF comes with its reading. Another is drawn, not read, when it is first picked.
  #fetchPicture() {
    const { game, files, puzzle } = this;
    if (!files || this.picture || this.#loadingFor === puzzle) return;
    this.#loadingFor = puzzle;
    this.#loading.run(async (signal) => {
      files.pictures[puzzle.page] = await post({ do: 'picture', image: files.source, page: puzzle.page }, signal).finally(() => {
        if (this.#loadingFor === puzzle) this.#loadingFor = undefined;
      });
      this.store.holdFiles(game.id, files);
      this.paint();
    });
  }

  async listGames() {
    showGames((await this.store.games()).filter(({ id }) => id !== this.game.id));
  }
}
