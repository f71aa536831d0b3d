// The editor's tool for thermos, dots and the like. It knows a kind only by its form, which the server gives with it.
import { $ } from './dom.js';
import { geometryOf } from './geometry.js';

const INSTRUCTIONS = {
  each: ['Tap a cell', 'to mark it, or again to clear it.'],
  edge: ['Tap two cells', 'side by side, to set the mark or to clear it.'],
  line: ['Tap its first cell', 'or one that is drawn already.'],
  area: ['Tap its first cell', 'or one that is shaded already.'],
};

const same = (cells, others) => String(cells) === String(others);

export class MarkTool {
  #cells = []; // of the mark that is being drawn. It is among the rules once it has enough of them
  #isFresh = false; // the next tap starts another, though it is on a mark

  // The first function returns the rules, and the second changes them.
  constructor(rules, change) {
    Object.assign(this, { rules, change });
  }

  get #choice() {
    const [{ value: kind, dataset }] = $('#mark-kind').selectedOptions;
    return { kind, ...dataset };
  }

  // An undo may have taken the mark away.
  get cells() {
    const isPending = this.#cells.length === 1 && this.#choice.form !== 'area';
    return isPending || this.#find(({ cells }) => same(cells, this.#cells)) ? this.#cells : [];
  }

  drop(isFresh = false) {
    [this.#cells, this.#isFresh] = [[], isFresh];
  }

  #find(test) {
    return this.rules().marks.find((mark) => mark.kind === this.#choice.kind && test(mark));
  }

  // Puts a mark with some cells in the place of another. Either may be missing.
  #replace(before, cells) {
    const marks = this.rules().marks.filter((mark) => mark !== before);
    this.change({ ...this.rules(), marks: cells ? [...marks, { kind: this.#choice.kind, cells }] : marks });
  }

  #distance(cell, other) {
    const [from, to] = [cell, other].map((i) => geometryOf(this.rules()).places[i]);
    return Math.hypot(from.row - to.row, from.column - to.column);
  }

  tap(cell) {
    const [{ form }, drawn] = [this.#choice, this.cells];
    const under = this.#find(({ cells }) => cells.includes(cell));
    const without = (cells) => cells.filter((other) => other !== cell);
    if (form === 'each') this.#replace(under, under ? nonEmpty(without(under.cells)) : [cell]);
    else if (form === 'edge') this.#tapEdge(drawn[0], cell);
    else if (form === 'everywhere') this.drop();
    else if (!drawn.length && under && !this.#isFresh) this.#cells = under.cells;
    else if (form === 'area') this.#draw(drawn, drawn.includes(cell) ? without(drawn) : [...drawn, cell].sort((a, b) => a - b), 1);
    else if (drawn.includes(cell)) this.#draw(drawn, drawn.slice(0, drawn.indexOf(cell) + Number(cell !== drawn.at(-1))), 2);
    else if (drawn.length && this.#distance(drawn.at(-1), cell) < 2) this.#draw(drawn, [...drawn, cell], 2);
    else this.#cells = drawn.length && under ? under.cells : [cell];
  }

  #draw(before, cells, fewest) {
    [this.#cells, this.#isFresh] = [cells, false];
    this.#replace(this.#find((mark) => same(mark.cells, before)), cells.length >= fewest ? cells : undefined);
  }

  #tapEdge(first, cell) {
    this.#cells = first === cell ? [] : [cell];
    if (first === undefined || this.#distance(first, cell) !== 1) return;
    const before = this.#find(({ cells }) => cells.includes(first) && cells.includes(cell));
    this.drop();
    this.#replace(before, before ? undefined : [first, cell]);
  }

  // The first button starts another mark, or turns a rule on or off that has no cells.
  next() {
    const before = this.#find(() => true);
    if (this.#choice.form === 'everywhere') this.#replace(before, before ? undefined : []);
    else this.drop(true);
  }

  remove() {
    this.#draw(this.cells, [], 1);
  }

  show() {
    const [{ form, statement }, { length }] = [this.#choice, this.cells];
    const isOn = Boolean(this.#find(() => true));
    const goingOn = { edge: ['Tap the cell beside it.', ''], line: ['Tap the next cell', 'or the last to take it back.'], area: ['Tap cells in or out.', ''] };
    const [what, more] = (length ? goingOn : INSTRUCTIONS)[form] ?? [isOn ? 'On.' : 'Off.', ''];
    const words = [what, `${more} ${statement}`, form === 'everywhere' ? `Turn ${isOn ? 'off' : 'on'}` : 'Start another'];
    ['#mark-tool strong', '#mark-tool span', '#mark-next'].forEach((selector, i) => {
      if ($(selector).textContent !== words[i]) $(selector).textContent = words[i]; // or a screen reader would say it again
    });
    $('#mark-remove').hidden = !length || form === 'edge';
    $('#mark-next').hidden = form !== 'everywhere' && $('#mark-remove').hidden;
  }
}

const nonEmpty = (cells) => (cells.length ? cells : undefined);
