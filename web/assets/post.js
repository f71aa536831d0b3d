// Posts the form and resolves to the reply as a Blob: a page, or a picture to download.
// It uses XMLHttpRequest because fetch does not report the progress of an upload.
export function post(data, signal, onProgress) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', '/');
    request.setRequestHeader('X-Requested-With', 'XMLHttpRequest');
    request.responseType = 'blob';
    request.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    request.onload = () => {
      // A proxy in front of the server has error pages of its own, and they lack this header.
      if (request.getResponseHeader('Sudokuscan-Page')) resolve(request.response);
      else reject(new Error(`The server could not answer (error ${request.status}). Try again in a moment.`));
    };
    request.onerror = () => reject(new Error('The server could not be reached. Check your connection and try again.'));
    request.onabort = () => reject(signal.reason);
    signal.addEventListener('abort', () => request.abort());
    request.send(data);
  });
}
