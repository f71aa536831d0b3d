// A Refusal is the server's word on what it was sent. Any other error is worth another try.
export class Refusal extends Error {}

// In milliseconds. By default the server gives up sooner on solving, and then on a hint. A file may be a whole book.
const PATIENCE = 30_000;
const FILE_PATIENCE = 300_000; // from the last byte that was sent

// Posts fields to the page. Resolves to a Document, to JSON data, or to a Blob that holds a picture.
export async function post(fields, signal, onProgress) {
  const reply = await send(fields, signal, onProgress);
  if (reply.response.type.startsWith('image/')) return reply.response;
  const text = await reply.response.text();
  signal.throwIfAborted();
  if (reply.response.type.startsWith('application/json')) return JSON.parse(text);
  const page = new DOMParser().parseFromString(text, 'text/html');
  const problem = page.querySelector('#problem')?.textContent ?? failed(reply).message;
  if (problem) throw reply.status === 200 ? new Refusal(problem) : new Error(problem);
  return page;
}

const failed = ({ status }) => new Error(`The server could not answer (error ${status}). Try again in a moment.`);

export const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';

// The start page is fetched ahead, so that it needs no network when it is wanted.
const fetchStart = () => fetch('/').then((reply) => reply.ok && reply.text()).then((html) => html.includes('id="board"') && html).catch(() => false);
let start = fetchStart();

// Resolves to a page with the empty grid of a variant.
export async function emptyPage(variant, signal) {
  if (variant) return post({ do: 'layout', variant }, signal);
  if (!await start) start = fetchStart();
  const html = await start;
  signal.throwIfAborted();
  if (!html) throw new Error(UNREACHABLE);
  return new DOMParser().parseFromString(html, 'text/html');
}

// It uses XMLHttpRequest because fetch does not report the progress of an upload.
function send(fields, signal, onProgress) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) data.set(name, value);
  }
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', '/');
    request.setRequestHeader('X-Requested-With', 'XMLHttpRequest');
    request.responseType = 'blob';
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        reject(new Error('The server did not answer. Check your connection and try again.'));
        request.abort();
      }, fields.image ? FILE_PATIENCE : PATIENCE);
    };
    request.onloadstart = wait;
    request.onloadend = () => clearTimeout(timer);
    request.upload.onprogress = (event) => {
      wait();
      onProgress?.(event.loaded / event.total);
    };
    request.onload = () => {
      // A proxy in front of the server has error pages of its own, and they lack this header.
      if (request.getResponseHeader('Sudokuscan-Page')) resolve(request);
      else reject(failed(request));
    };
    request.onerror = () => reject(new Error(UNREACHABLE));
    request.onabort = () => reject(signal.reason);
    signal.addEventListener('abort', () => request.abort());
    request.send(data);
  });
}
