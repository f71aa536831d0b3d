// The browser's database, which holds each game and its files under the game's id.

const STORES = ['games', 'files'];
const PATIENCE = 10_000; // milliseconds, for a database that another page holds up

let connection;

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('sudokuscan', 1);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => {
      connection = request.result; // also if it comes too late
      resolve(connection);
    };
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE);
  });
}

async function attempt(mode, request) {
  const transaction = (await (connection ??= connect())).transaction(STORES, mode);
  const asked = request(...STORES.map((name) => transaction.objectStore(name)));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error); // a full disk shows only here
  });
  return asked.result;
}

// Runs a request on the two stores in a transaction, and resolves to its result. Safari closes the connection of a page in the background.
export async function transact(mode, request) {
  try {
    return await attempt(mode, request);
  } catch (error) {
    if (!['InvalidStateError', 'UnknownError'].includes(error?.name)) throw error;
    connection = undefined;
    return attempt(mode, request);
  }
}
