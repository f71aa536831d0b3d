// The editor changes a puzzle's rules, and stands in the keypad's place while it is open. Its tools are
// the kind, the cages, the regions and the marks. With cages and regions, a tap on the grid picks a group or shapes it.

import { withRules } from './change-rules.js';
import { $ } from './dom.js';
import { changedKind, showKind } from './kind.js';
import { MarkTool } from './mark-tool.js';
import { kindOfPart, marksAt } from './parts.js';
import { doubtfulPartsAt, rulesOf } from './sheet.js';
import { cageAt, regionAt, withCage, withCellInRegion } from './variant.js';

const TOOLS = { sum: 'cages', cage: 'cages', region: 'regions', diagonals: 'kind', windows: 'kind', boxes: 'kind' }; // by kind of part, unless it is 'marks'

const count = (cells) => `${cells.length} ${cells.length === 1 ? 'cell' : 'cells'}`;

export class Editor {
  #tool; // nothing while the editor is closed
  #picked; // a cell of the cage or region that is being changed
  #shaping = false; // a tap adds a cell to it, and does not pick another
  #typed = ''; // the figures of its sum so far
  #following = false; // it has opened by itself, at a doubtful sum

  #marks = new MarkTool(() => this.#rules, (rules) => this.#change(rules));

  constructor(session) {
    this.session = session;
    $('#mark-kind').addEventListener('change', () => {
      this.#marks.drop();
      this.show();
    });
    $('#editor').addEventListener('click', ({ target }) => this.#click(target.closest('button')));
    $('#kind-tool').addEventListener('change', ({ target }) => {
      if (target.id === 'killer' && target.checked) this.open('cages'); // it is one once it has a cage
      else this.#change(changedKind(this.#rules, target));
    });

    // These come before the board's own listeners.
    const onGrid = (type, handle) => $('.grid').addEventListener(type, (event) => this.#tool && handle(event), true);
    onGrid('click', ({ target }) => this.#tap(session.board.inputs.indexOf(target)));
    onGrid('keydown', (event) => this.#press(event));
    onGrid('beforeinput', (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (/^\d$/.test(event.data)) this.#typeFigure(event.data);
    });
  }

  get #rules() {
    return rulesOf(this.session.sheet);
  }

  open(tool, cell) {
    [this.#tool, this.#following] = [tool, false];
    this.#marks.drop();
    this.#pick(cell);
    this.show();
    if (cell === undefined || tool === 'kind') $(`[data-tool=${tool}]`).focus({ preventScroll: true });
    else this.session.board.focus(cell);
    $('#board .window').scrollIntoView({ block: 'nearest' });
  }

  // Opens the tool for a cell's doubtful part, or else for its cage.
  openAt(cell) {
    const [part = 'sum'] = doubtfulPartsAt(this.session.sheet, cell);
    const [mark] = marksAt(this.#rules, part);
    if (mark) $('#mark-kind').value = mark.kind;
    this.open(TOOLS[kindOfPart(part)] ?? 'marks', cell);
  }

  // While a cell with a doubtful sum is selected, the keys are for that sum.
  follow(cell) {
    if ((this.#tool && !this.#following) || cell === this.#picked) return;
    if (!this.#doubtsSum(cell) || !cageAt(this.#rules, cell)) return this.close();
    [this.#tool, this.#following] = ['cages', true];
    this.#pick(cell);
    this.show();
  }

  #doubtsSum(cell) {
    return doubtfulPartsAt(this.session.sheet, cell).some((part) => kindOfPart(part) === 'sum');
  }

  close() {
    [this.#tool, this.#picked, this.#following] = [];
    this.show();
  }

  #change(rules) {
    this.session.replaceSheet(withRules(this.session.sheet, rules));
  }

  // A cell outside all cages starts a new one.
  #pick(cell) {
    const starts = this.#tool === 'cages' && cell !== undefined && !cageAt(this.#rules, cell);
    [this.#picked, this.#typed, this.#shaping] = [cell, '', starts || this.#tool === 'regions'];
    if (starts) this.#change(withCage(this.#rules, undefined, { sum: 0, cells: [cell] }));
  }

  // Returns the cells of the picked cage or region, of which an undo may have left none.
  get #group() {
    if (this.#tool === 'marks') return this.#marks.cells;
    if (this.#tool === 'cages') return cageAt(this.#rules, this.#picked)?.cells ?? [];
    return this.#tool === 'regions' ? regionAt(this.#rules, this.#picked) : [];
  }

  #tap(cell) {
    if (cell < 0) return;
    if (this.#following) return this.follow(cell);
    if (this.#tool === 'kind') this.close();
    else if (this.#tool === 'marks') this.#marks.tap(cell);
    else if (!this.#shaping || !this.#group.length) this.#pick(cell);
    else if (this.#tool === 'cages') this.#toggleInCage(cell);
    else if (this.#group.includes(cell)) this.#pick(undefined);
    else this.#change(withCellInRegion(this.#rules, cell, this.#picked));
    this.show();
  }

  #toggleInCage(cell) {
    const group = this.#group;
    const cells = group.includes(cell) ? group.filter((other) => other !== cell) : [...group, cell];
    const rules = this.#withPickedCage({ cells });
    [this.#picked] = cells;
    this.#change(rules);
  }

  #withPickedCage(changes) {
    const rules = this.#rules;
    const cage = cageAt(rules, this.#picked);
    return withCage(rules, cage, { ...cage, ...changes });
  }

  // A figure that would make the sum too large for any cage starts it afresh.
  #typeFigure(figure) {
    const { size } = this.#rules;
    this.#setSum(Number(this.#typed + figure) > (size * (size + 1)) / 2 ? figure : this.#typed + figure);
  }

  #setSum(figures) {
    if (this.#tool !== 'cages' || !this.#group.length) return;
    [this.#typed, this.#shaping] = [figures, false];
    this.session.edit({ action: 'sum', cell: this.#picked, sum: Number(figures) });
  }

  #press(event) {
    if (['Enter', ' '].includes(event.key)) this.#tap(this.session.board.selected);
    else if (['Backspace', 'Delete'].includes(event.key)) this.#setSum(this.#typed.slice(0, -1));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #click(button) {
    if (!button) return; // a checkbox would be redrawn before it has told of its change
    if (button.dataset.tool) this.open(button.dataset.tool);
    else if (button.dataset.figure) this.#typeFigure(button.dataset.figure);
    else if (button.id === 'erase-figure') this.#setSum(this.#typed.slice(0, -1));
    else if (button.id === 'remove-cage') this.#change(this.#withPickedCage({ cells: [] }));
    else if (button.id === 'shape' && this.#tool === 'regions') this.#pick(undefined);
    else if (button.id === 'shape') [this.#shaping, this.#typed, this.#following] = [!this.#shaping, '', false];
    else if (button.id === 'mark-next') this.#marks.next();
    else if (button.id === 'mark-remove') this.#marks.remove();
    else if (button.id === 'rules-done') this.#finish();
    this.show();
  }

  #finish() {
    const [{ board }, wasFollowing] = [this.session, this.#following];
    this.close();
    if (board.selected === null) $('#change-rules').focus();
    else if (wasFollowing && !this.#doubtsSum(board.selected)) board.focusDoubt();
    else board.focus();
  }

  show() {
    const [tool, group] = [this.#tool, this.#group];
    const sum = cageAt(this.#rules, this.#picked)?.sum;
    if (Number(this.#typed) !== sum) this.#typed = ''; // it has been undone
    this.session.board.cells.forEach((cell, i) => cell.classList.toggle('picked', group.includes(i)));
    $('#editor').hidden = !tool;
    if (!tool) return;
    for (const tab of $('#editor').querySelectorAll('[data-tool]')) tab.ariaPressed = String(tab.dataset.tool === tool);
    $('#kind-tool').hidden = tool !== 'kind';
    $('#group-tool').hidden = tool === 'kind' || tool === 'marks';
    $('#mark-tool').hidden = tool !== 'marks';
    $('[data-tool=regions]').hidden = Boolean(this.#rules.grids);
    $('#figures').hidden = tool !== 'cages';
    $('#confirm-sum').hidden = !this.#following || !this.#doubtsSum(this.#picked);
    $('#shape').hidden = !group.length || !$('#confirm-sum').hidden;
    $('#remove-cage').hidden = !group.length || tool !== 'cages';
    showKind(this.#rules);
    if (tool === 'marks') this.#marks.show();
    this.#words(group, sum).forEach((words, i) => {
      const holder = $(['#group-tool strong', '#group-tool span', '#shape'][i]);
      if (holder.textContent !== words) holder.textContent = words; // or a screen reader would say it again
    });
  }

  // Returns what is picked, what to do next, and the name of the button beside them.
  #words(group, sum) {
    if (this.#tool === 'regions') {
      return group.length ? [`Region of ${count(group)}`, 'Tap each cell that it should gain.', 'Pick another'] : ['Tap a region', 'and then the cells that it should gain.'];
    }
    if (!group.length) return ['Tap a cage', 'to change it, or a free cell to start one.'];
    const name = `${sum ? `Sum ${sum}` : 'No sum'}, ${count(group)}`;
    if (!$('#confirm-sum').hidden) return [`Is the sum ${sum}?`, 'If not, type it.', ''];
    return this.#shaping ? [name, 'Tap cells in or out, then type the sum.', 'Keep cells'] : [name, 'Type its sum, or tap another.', 'Change cells'];
  }
}
