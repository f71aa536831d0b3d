import { $ } from './dom.js';
import { geometryOf } from './geometry.js';
import { digitOfKey, shiftedFigure, showKeys } from './keypad.js';
import { digitsAt } from './notes.js';
import { doubtfulPartsAt, kindAt, nameOf, rulesOf, written } from './sheet.js';
import { DIGITS, cageAt, range, symbolsOf } from './variant.js';
import { clearAnswer } from './verdict.js';
import { Viewport } from './viewport.js';

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

// Each digit has its own slot, as in templates/board.html.
function showNotes(holder, digits, symbols) {
  const slots = digits ? symbols.map((symbol, i) => (digits.includes(DIGITS[i]) ? symbol : '')) : [];
  if (holder.textContent === slots.join('') && holder.children.length === slots.length) return;
  holder.replaceChildren(...slots.map((textContent) => Object.assign(document.createElement('i'), { textContent })));
}

// Board is the grid, with its keypad and the details of the selected cell. It shows a sheet and
// reports what the user types, and changes no digit by itself.
export class Board {
  selected = null; // the index of a cell
  #sheet;
  #symbols;
  #tens = false; // the last key was a 1, which the next may make 10 or more
  #allows = {}; // { guardsClues, takesNotes }
  #noting = false; // digits are typed as notes
  #typed = []; // the cells of a draft that have been typed in one go
  #unlocked = null; // the one clue that may be changed while the others are guarded

  // onWrite gets a cell and a digit, or '0'. onGuard is called in its place for a guarded clue, and onNote for a note.
  constructor(section, { onWrite, onNote, onGuard, onSelect }) {
    Object.assign(this, { section, onWrite, onNote, onGuard, onSelect });
    this.inputs = [...section.querySelectorAll('.grid input')];
    this.viewport = new Viewport(section);

    const grid = $('.grid', section);
    grid.addEventListener('focusin', ({ target }) => this.select(this.inputs.indexOf(target)));
    // Not before the tap has ended, which it may do on the keypad that has come up over the cell.
    section.addEventListener('click', ({ target }) => {
      if (target !== section && !grid.contains(target)) return;
      this.#typed = [];
      if (this.selected !== null) this.onSelect(this.selected); // also for a second tap on it
      this.#bringIntoView();
    });
    grid.addEventListener('keydown', (event) => this.#press(event));
    grid.addEventListener('beforeinput', (event) => {
      if (event.inputType === 'insertLineBreak') return; // Enter submits the form
      event.preventDefault();
      this.#typeText(event.data);
    });
    $('.pad', section).addEventListener('click', (event) => {
      const key = event.target.closest('[data-key]')?.dataset.key;
      if (key === 'erase') this.#erase();
      else if (key) this.#type(key);
      else if (event.target.closest('#noting')) this.#toggleNoting();
      if (event.detail) this.focus(); // someone who has tabbed to the keypad stays there
    });
  }

  get cells() {
    return this.inputs.map((input) => input.parentElement);
  }

  #toggleNoting() {
    this.#noting = !this.#noting;
    this.show(this.#sheet, this.#allows);
  }

  show(sheet, allows) {
    [this.#sheet, this.#allows] = [sheet, allows];
    this.section.classList.toggle('fresh', Boolean(sheet.draft));
    this.section.classList.toggle('answered', !sheet.draft);
    const [digits, rules] = [written(sheet), rulesOf(sheet)];
    this.#symbols = symbolsOf(rules);
    if (this.cells.some((cell, i) => cell.dataset.cell !== nameOf(sheet, i)) || this.inputs.length !== digits.length) this.#resize(rules);
    this.viewport.show(rules, this.cells.flatMap((cell, i) => (cell.matches('.next, .reason, .mistake, .clash') ? [i] : [])));
    $('#outline').classList.toggle('outdated', $('#outline').dataset.variant !== sheet.variant);
    showKeys(this.#symbols);
    this.cells.forEach((cell, i) => {
      const input = this.inputs[i];
      const [name, digit] = [nameOf(sheet, i), this.#symbols[DIGITS.indexOf(digits[i])] ?? ''];
      if (input.value !== digit) clearAnswer(cell);
      input.value = digit;
      input.inputMode = 'none'; // the keypad stands in for a phone's keyboard
      input.tabIndex = i === (this.selected ?? 0) ? 0 : -1;
      for (const kind of ['clue', 'entry']) cell.classList.toggle(kind, !sheet.draft && kindAt(sheet, i) === kind);
      cell.classList.toggle('revealing', sheet.revealed.includes(name));
      const partInDoubt = cell.classList.toggle('part-doubt', doubtfulPartsAt(sheet, i).length > 0);
      cell.classList.toggle('doubt', partInDoubt || sheet.doubts.includes(name));
      cell.classList.toggle('caged', Boolean(cageAt(rules, i)));
      if (!sheet.noteDoubts.includes(name)) cell.classList.remove('note-doubt');
      showNotes($('small', cell), digit ? '' : digitsAt(sheet.notes, i), this.#symbols);
      cell.classList.toggle('guarded', allows.guardsClues && i !== this.#unlocked && cell.matches('.clue:not(.doubt, .clash)'));
      cell.classList.toggle('selected', i === this.selected);
    });
    this.#noting &&= this.#allows.takesNotes;
    Object.assign($('#noting'), { hidden: !allows.takesNotes, ariaPressed: String(this.#noting) });
    if (this.selected !== null) this.#inspect(this.cells[this.selected]);
  }

  // Makes an empty grid of another shape, without waiting for the server's.
  #resize(rules) {
    const [[model], { width, places, indexOf }] = [this.cells, geometryOf(rules)];
    this.deselect();
    this.section.dataset.size = rules.size;
    $('.grid', this.section).replaceChildren(...range(places.at(-1).row * width + places.at(-1).column + 1).map((n) => {
      const [row, column] = [Math.floor(n / width), n % width];
      if (indexOf(row, column) < 0) return document.createElement('b');
      const cell = Object.assign(model.cloneNode(true), { className: 'cell' });
      Object.assign(cell.dataset, { cell: `r${row + 1}c${column + 1}`, place: `Row ${row + 1}, column ${column + 1}`, groups: '' });
      clearAnswer(cell);
      return cell;
    }));
    this.inputs = [...this.section.querySelectorAll('.grid input')];
    $('#outline').classList.add('resized');
  }

  select(index) {
    if (index === this.selected) return;
    [this.selected, this.#unlocked, this.#typed, this.#tens] = [index, null, [], false];
    this.show(this.#sheet, this.#allows);
    this.onSelect(index);
  }

  deselect() {
    this.inputs[this.selected]?.blur();
    this.selected = null;
  }

  unlock() {
    this.#unlocked = this.selected;
    this.show(this.#sheet, this.#allows);
  }

  focus(index = this.selected) {
    if (!this.inputs[index]) return;
    this.inputs[index].focus({ preventScroll: true });
    this.select(index); // a window in the background gets no focus events
    this.#bringIntoView();
  }

  focusDoubt() {
    const doubt = this.cells.findIndex((cell) => cell.matches('.doubt, .note-doubt'));
    this.focus(doubt < 0 ? this.selected : doubt);
  }

  // Shows the whole grid if it fits, and the selected cell in any case. The style sheet keeps both clear of the keypad.
  #bringIntoView() {
    if (this.selected !== null) this.viewport.follow(this.selected);
    if (this.selected !== null) $('.window', this.section).scrollIntoView({ block: 'nearest' });
    this.inputs[this.selected]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #inspect(cell) {
    const inspector = $('#inspector', this.section);
    $('strong', inspector).textContent = cell.dataset.place;
    $('span', inspector).textContent = cell.dataset.about;
    for (const button of inspector.querySelectorAll('[data-for]')) button.hidden = !cell.matches(button.dataset.for);
  }

  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return; // Alt and an arrow is Back or Forward
    const [way, note] = [ARROWS[event.key], digitOfKey(shiftedFigure(event), this.#symbols)];
    if (way) this.#move(...way);
    else if (event.key === 'Backspace') this.#erase();
    else if (event.key === 'Delete') this.#write('0');
    else if (event.key.toLowerCase() === 'n' && !digitOfKey('n', this.#symbols)) this.#toggleNoting();
    else if (note && note !== '0' && this.#allows.takesNotes) this.onNote(this.selected, note);
    else return;
    event.preventDefault();
  }

  // Goes to the next cell in a direction, across any gap. Sideways, one row leads to the next.
  #move(down, right) {
    const { places } = geometryOf(rulesOf(this.#sheet));
    const column = places.flatMap((place, i) => (place.column === places[this.selected].column ? [i] : []));
    this.focus(down ? column[column.indexOf(this.selected) + down] : this.selected + right);
  }

  // Where the symbols are numbers, a 1 waits in its cell for a second figure. A space ends the wait.
  #typeText(text) {
    const [digit, teen] = [digitOfKey(text, this.#symbols), this.#tens && digitOfKey(`1${text}`, this.#symbols)];
    if (teen) return this.#type(teen);
    if (this.#tens && this.#sheet.draft && digit) {
      this.#type('1');
      if (text === ' ') return;
    }
    if (text === '1' && this.#symbols.includes('10') && !this.#noting) {
      this.#write('1');
      this.#tens = true;
    } else if (digit) {
      this.#type(digit);
    }
  }

  // In a draft the selection moves on, so that a puzzle can be typed in one go.
  #type(digit) {
    if (this.#sheet.draft && this.selected === null) this.focus(0);
    this.#write(digit);
    if (!this.#sheet.draft) return;
    const typed = [...this.#typed.filter((cell) => cell !== this.selected), this.selected];
    this.focus(this.viewport.after(this.selected));
    this.#typed = typed;
  }

  // And there, erasing takes back the keys that were typed since the selection was last moved by hand.
  #erase() {
    const typed = this.#typed;
    if (this.#sheet.draft && typed.length && !this.#tens) this.focus(typed.pop());
    this.#typed = typed;
    this.#write('0');
  }

  #write(digit) {
    this.#tens = false;
    if (this.selected === null) return;
    if (this.#noting && digit !== '0') this.onNote(this.selected, digit);
    else if (this.cells[this.selected].matches('.guarded')) this.onGuard();
    else this.onWrite(this.selected, digit);
  }
}
