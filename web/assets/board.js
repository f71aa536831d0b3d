import { $ } from './dom.js';
import { digitsAt } from './notes.js';
import { SIZE, kindAt, nameOf, written } from './sheet.js';
import { clearAnswer } from './verdict.js';

const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE };

// Returns the digit of a key that is pressed with Shift, except on a keyboard that needs Shift for digits.
const shiftedDigit = ({ shiftKey, key, code }) => shiftKey && !/\d/.test(key) && code.match(/^Digit([^0])$/)?.[1];

// Each digit has its own slot, as in templates/board.html.
function showNotes(holder, digits) {
  if (holder.textContent === digits) return;
  const slot = (_, i) => Object.assign(document.createElement('i'), { textContent: digits.includes(i + 1) ? i + 1 : '' });
  holder.replaceChildren(...Array.from({ length: digits ? SIZE : 0 }, slot));
}

// Board is the grid, with its keypad and the details of the selected cell. It shows a sheet and
// reports what the user types, and changes no digit by itself.
export class Board {
  selected = null; // the index of a cell
  #sheet;
  #guarding = false;
  #noting = false; // digits are typed as notes
  #movedOn = false; // the selection is where typing has left it
  #unlocked = null; // the one clue that may be changed while the others are guarded

  // onWrite gets a cell and a digit, or '0'. onGuard is called in its place for a guarded clue, and onNote for a note.
  constructor(section, { onWrite, onNote, onGuard, onSelect }) {
    Object.assign(this, { section, onWrite, onNote, onGuard, onSelect });
    this.inputs = [...section.querySelectorAll('.grid input')];

    const grid = $('.grid', section);
    grid.addEventListener('focusin', ({ target }) => this.select(this.inputs.indexOf(target)));
    // Not before the tap has ended, which it may do on the keypad that has come up over the cell.
    section.addEventListener('click', ({ target }) => (target === section || grid.contains(target)) && this.#bringIntoView());
    grid.addEventListener('keydown', (event) => this.#press(event));
    grid.addEventListener('beforeinput', (event) => {
      if (event.inputType === 'insertLineBreak') return; // Enter submits the form
      event.preventDefault();
      if (/^[0-9. ]$/.test(event.data)) this.#type(event.data.replace(/[. ]/, '0'));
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

  get #takesNotes() {
    return !this.#sheet.draft && !$('#noting').hidden;
  }

  #toggleNoting() {
    this.#noting = !this.#noting;
    this.show(this.#sheet, this.#guarding);
  }

  show(sheet, guarding) {
    [this.#sheet, this.#guarding] = [sheet, guarding];
    const digits = written(sheet);
    this.cells.forEach((cell, i) => {
      const input = this.inputs[i];
      const digit = digits[i].replace('0', '');
      if (input.value !== digit) clearAnswer(cell);
      input.value = digit;
      input.inputMode = 'none'; // the keypad stands in for a phone's keyboard
      input.tabIndex = i === (this.selected ?? 0) ? 0 : -1;
      for (const kind of ['clue', 'entry']) cell.classList.toggle(kind, !sheet.draft && kindAt(sheet, i) === kind);
      if (sheet.revealed.includes(nameOf(i))) cell.classList.remove('secret');
      cell.classList.toggle('doubt', sheet.doubts.includes(nameOf(i)));
      if (!sheet.noteDoubts.includes(nameOf(i))) cell.classList.remove('note-doubt');
      showNotes($('small', cell), digit ? '' : digitsAt(sheet.notes, i));
      cell.classList.toggle('guarded', guarding && i !== this.#unlocked && cell.matches('.clue:not(.doubt, .clash)'));
      cell.classList.toggle('selected', i === this.selected);
    });
    this.#noting &&= this.#takesNotes;
    $('#noting').ariaPressed = String(this.#noting);
    if (this.selected !== null) this.#inspect(this.cells[this.selected]);
  }

  select(index) {
    if (index !== this.selected) [this.#unlocked, this.#movedOn] = [null, false];
    this.selected = index;
    this.show(this.#sheet, this.#guarding);
    this.onSelect();
  }

  deselect() {
    this.inputs[this.selected]?.blur();
    this.selected = null;
  }

  unlock() {
    this.#unlocked = this.selected;
    this.show(this.#sheet, this.#guarding);
  }

  focus(index = this.selected) {
    if (!this.inputs[index]) return;
    this.inputs[index].focus({ preventScroll: true });
    if (index !== this.selected) this.select(index); // a window in the background gets no focus events
    this.#bringIntoView();
  }

  focusDoubt() {
    const doubt = this.cells.findIndex((cell) => cell.matches('.doubt, .note-doubt'));
    this.focus(doubt < 0 ? this.selected : doubt);
  }

  // Shows the whole grid if it fits, and the selected cell in any case. The style sheet keeps both clear of the keypad.
  #bringIntoView() {
    if (this.selected !== null) $('.grid', this.section).scrollIntoView({ block: 'nearest' });
    this.inputs[this.selected]?.scrollIntoView({ block: 'nearest' });
  }

  #inspect(cell) {
    const inspector = $('#inspector', this.section);
    $('strong', inspector).textContent = cell.dataset.place;
    $('span', inspector).textContent = cell.dataset.about;
    for (const button of inspector.querySelectorAll('[data-for]')) button.hidden = !cell.matches(button.dataset.for);
  }

  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return; // Alt and an arrow is Back or Forward
    if (event.key in ARROWS) this.focus(this.selected + ARROWS[event.key]);
    else if (event.key === 'Backspace') this.#erase();
    else if (event.key === 'Delete') this.#write('0');
    else if (event.key.toLowerCase() === 'n') this.#toggleNoting();
    else if (shiftedDigit(event) && this.#takesNotes) this.onNote(this.selected, shiftedDigit(event));
    else return;
    event.preventDefault();
  }

  // In a draft the selection moves on, so that a puzzle can be typed in one go.
  #type(digit) {
    if (this.#sheet.draft && this.selected === null) this.focus(0);
    this.#write(digit);
    if (!this.#sheet.draft || !this.inputs[this.selected + 1]) return;
    this.focus(this.selected + 1);
    this.#movedOn = true;
  }

  // And there, erasing takes back the last key.
  #erase() {
    if (this.#sheet.draft && (this.#movedOn || this.inputs[this.selected]?.value === '')) this.focus(this.selected - 1);
    this.#write('0');
  }

  #write(digit) {
    if (this.selected === null) return;
    if (this.#noting && digit !== '0') this.onNote(this.selected, digit);
    else if (this.cells[this.selected].matches('.guarded')) this.onGuard();
    else this.onWrite(this.selected, digit);
  }
}
