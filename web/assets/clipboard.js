// Hands over any file or puzzle text that is pasted or dropped anywhere on the page.
export function watchIncoming(onFile, onText) {
  const receive = (event, transfer) => {
    const text = transfer.getData('text/plain');
    const areCells = /\t|^[\d.\s]{16,}$/.test(text); // a spreadsheet adds a picture of them
    if (transfer.files.length && !areCells) onFile(transfer.files[0]);
    else if (text.trim().length > 1 && event.target.nodeName !== 'TEXTAREA') onText(text);
    else return;
    event.preventDefault();
  };
  const invite = (on) => document.body.classList.toggle('dropping', on);

  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('dragover', (event) => {
    event.preventDefault();
    invite(true);
  });
  addEventListener('dragleave', () => invite(false));
  addEventListener('drop', (event) => {
    invite(false);
    receive(event, event.dataTransfer);
  });
}

// Copies text, and returns a few words on how that went.
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied';
  } catch {
    return copyByCommand(text) ? 'Copied' : 'This browser does not allow copying';
  }
}

// A phone that reaches the server over plain HTTP has no navigator.clipboard.
function copyByCommand(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  focused.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused.focus();
  return copied;
}
