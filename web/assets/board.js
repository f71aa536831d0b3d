const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

// Board is the editable grid, with its digit pad and the close-up of the selected cell.
export class Board {
  #selected = null; // an index from 0 to 80

  // onEdit is called when a digit changes in a puzzle that has been answered.
  constructor(section, onEdit) {
    this.section = section;
    this.onEdit = onEdit;
    this.inputs = [...section.querySelectorAll('.grid input')];

    const grid = section.querySelector('.grid');
    grid.addEventListener('focusin', ({ target }) => this.select(this.inputs.indexOf(target)));
    grid.addEventListener('keydown', (event) => this.#press(event));
    grid.addEventListener('beforeinput', (event) => {
      if (event.inputType === 'insertLineBreak') return; // Enter submits the form
      event.preventDefault();
      if (/^[0-9. ]$/.test(event.data)) this.#write(event.data.replace(/[0. ]/, ''));
    });
    section.querySelector('.pad').addEventListener('click', ({ target }) => {
      const key = target.closest('button');
      if (key) this.#write(key.value);
    });
    this.refresh();
  }

  // A fresh board is one that the user is still typing clues into.
  get fresh() {
    return this.section.classList.contains('fresh');
  }

  get selectedName() {
    return this.#cell?.dataset.cell ?? '';
  }

  get #cell() {
    return this.inputs[this.#selected]?.parentElement;
  }

  select(index) {
    this.#selected = index;
    this.refresh();
  }

  selectDoubt() {
    const input = this.section.querySelector('.grid .doubt input') ?? this.inputs[this.#selected];
    input?.focus({ preventScroll: true });
    this.section.querySelector('.pad').scrollIntoView({ block: 'nearest' });
  }

  // Puts back what the server's rendering of the board does not know of.
  refresh() {
    this.inputs.forEach((input, i) => {
      input.inputMode = 'none'; // the pad stands in for a phone's keyboard
      input.tabIndex = i === (this.#selected ?? 0) ? 0 : -1;
      input.parentElement.classList.toggle('selected', i === this.#selected);
    });
    if (this.#cell) this.#inspect(this.#cell);
  }

  #inspect(cell) {
    const inspector = this.section.querySelector('#inspector');
    inspector.querySelector('strong').textContent = cell.dataset.place;
    inspector.querySelector('span').textContent = cell.dataset.about;
    for (const button of inspector.querySelectorAll('[data-for]')) button.hidden = !cell.matches(button.dataset.for);

    const canvas = inspector.querySelector('canvas');
    const crops = document.querySelector('#crops img'); // the 81 close-ups, laid out as the grid is
    canvas.hidden = !crops;
    if (!crops?.naturalWidth) return;
    const side = crops.naturalWidth / 9;
    const [x, y] = [this.#selected % 9, Math.floor(this.#selected / 9)];
    canvas.getContext('2d').drawImage(crops, x * side, y * side, side, side, 0, 0, canvas.width, canvas.height);
  }

  #press(event) {
    if (event.key in ARROWS) {
      this.#step(ARROWS[event.key]);
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      if (this.fresh && event.key === 'Backspace' && !event.target.value) this.#step(-1);
      this.#set('');
    } else {
      return;
    }
    event.preventDefault();
  }

  #step(distance) {
    this.inputs[this.#selected + distance]?.focus();
  }

  // On a fresh board the selection moves on, so that a puzzle can be typed in one go.
  #write(digit) {
    if (this.fresh && !this.#cell) this.select(0);
    if (!this.#cell) return;
    this.#set(digit);
    if (this.fresh) this.#step(1);
  }

  #set(digit) {
    this.inputs[this.#selected].value = digit;
    if (this.fresh) return;
    this.#cell.querySelector('span').textContent = '';
    this.onEdit();
  }
}
