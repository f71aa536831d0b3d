// Exporting and importing all games, as a file of JSON lines: a heading, and then each game with its files.

import { canOpen, hasSameState, isSound, randomName } from './game.js';

const HEADING = { format: 'sudokuscan-games', version: 1 };

const toDataURL = (blob) => new Promise((resolve, reject) => {
  Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror: reject }).readAsDataURL(blob);
});

export function fromDataURL(url, type) {
  const text = atob(url.slice(url.indexOf(',') + 1));
  return new Blob([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))], { type });
}

// Resolves to the file.
export async function exportGames(store) {
  const lineOf = (value) => new Blob([JSON.stringify(value), '\n']);
  const lines = [lineOf(HEADING)];
  for (const game of await store.games()) {
    const files = await store.files(game.id);
    lines.push(lineOf({ game, files: files && { ...files, source: await toDataURL(files.source) } }));
  }
  return new Blob(lines, { type: 'application/jsonl' });
}

// Yields what each line holds, or nothing for one that is damaged. The file may be too long for one string.
async function* valuesIn(file) {
  const parsed = (line) => {
    try {
      return JSON.parse(line);
    } catch {
      return undefined;
    }
  };
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = '', done = false, value; !done;) {
    ({ done, value = '\n' } = await reader.read());
    const lines = value.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop();
    yield* lines.filter((line) => line.trim()).map(parsed);
  }
}

// Adds the games of a file to those on this device, and replaces none. Resolves to a sentence on how that went.
export async function importGames(store, file) {
  const values = valuesIn(file);
  const { value: heading } = await values.next();
  if (heading?.format !== HEADING.format) return 'That is no file of exported games. To open a puzzle, use “Choose a file”.';
  if (heading.version !== HEADING.version) return 'A later version of this page exported that file, and this one cannot read it.';
  const known = await store.games();
  const counts = { added: 0, 'here already': 0, damaged: 0, 'without room': 0 };
  for await (const entry of values) counts[await add(store, known, entry ?? {})]++;
  const said = Object.entries(counts).filter(([what, count]) => count || what === 'added').map(([what, count]) => `${count} ${what}`);
  return `Games in the file: ${said.join(', ')}.`;
}

async function add(store, known, { game, files }) {
  if (!canOpen(game) || !isSound(game)) return 'damaged';
  if (known.some((other) => hasSameState(game, other))) return 'here already';
  if (known.some(({ id }) => id === game.id)) game.id = randomName(); // it has been played on since
  if (!await store.save(game)) return 'without room';
  if (/^data:[^,]*,[A-Za-z\d+/]*=*$/.test(files?.source) && files.pictures) await store.saveFiles(game.id, { ...files, source: fromDataURL(files.source) });
  known.push(game);
  return 'added';
}
