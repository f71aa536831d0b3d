// Taking the game elsewhere: as a picture, as text or as a link.

import { copy } from './clipboard.js';
import { $ } from './dom.js';
import { post } from './post.js';
import { TaskSlot, complain, notify, withProgress } from './status.js';
import { isWithdrawn } from './verdict.js';

const downloading = new TaskSlot();

export function saveAs(name, file) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The server draws on the upload at its full size, in the place that the game has kept.
export function download(session) {
  const { sheet, files, puzzle } = session;
  const picture = files && sheet.place ? { image: files.source, page: puzzle.page, place: JSON.stringify(sheet.place) } : {};
  downloading.run(async (signal) => {
    const file = await withProgress('Drawing…', downloading, (report) => post({ ...session.fields, ...picture, do: 'download' }, signal, report));
    saveAs(file.type === 'image/png' ? 'sudoku.png' : 'sudoku.jpg', file);
    complain('');
  });
}

export async function copyText(session) {
  await session.answering.done; // the text is the server's, and must be of the grid as it stands
  notify(isWithdrawn() ? 'Not copied: the grid is not checked yet. Copy the link instead.' : await copy($('#as-text').textContent), $('#copied'));
}

export async function copyLink(session) {
  notify(await copy(session.link), $('#copied'));
}
