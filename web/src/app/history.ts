// The browser's history: the address that it shows, and a step of its own for dialogs, so that Back closes them.

/** A dialog's step lies `over` that of its screen, and the two share a number. */
type Mark = { over?: number; under?: number } | null;

const markHere = () => history.state as Mark;

let address = location.hash;
let lastMark = markHere();
const dialogs: (() => void)[] = [];

// Safari throws at the 101st change of history in 30 seconds. After a burst, one a second stays under that.
const burst = 50;
let recentWrites = 0;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function writeAddress() {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  if (location.hash === address) return;
  history.replaceState(markHere(), '', address || '#');
  recentWrites++;
  setTimeout(() => recentWrites--, 30_000);
}

/** Shows an address without adding a step. */
export function replaceAddress(hash: string) {
  address = hash;
  if (recentWrites < burst) writeAddress();
  else pendingWrite ??= setTimeout(writeAddress, 1000);
}

function addDialogStep() {
  if (markHere()?.over !== undefined) return;
  const pair = Math.random();
  history.replaceState({ under: pair }, '', address || '#');
  lastMark = { over: pair };
  history.pushState(lastMark, '');
}

/**
 * Makes Back call `close`, until the function returned is called. The step then stays, and Back passes over it:
 * removing it would take a moment, in which it could undo a link that the dialog's button has followed.
 */
export function closeOnBack(close: () => void) {
  dialogs.push(close);
  addDialogStep();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

/** Calls `arrive` whenever a link, Back or Forward leads to another address. */
export function watchAddress(arrive: (hash: string) => void) {
  addEventListener('popstate', () => {
    const hasLeftDialogStep = lastMark?.over !== undefined && lastMark.over === markHere()?.under;
    lastMark = markHere();
    if (!hasLeftDialogStep) return;
    writeAddress();
    const close = dialogs.at(-1);
    if (dialogs.length > 1) addDialogStep();
    if (close) close();
    else history.back();
  });
  addEventListener('hashchange', () => {
    if (location.hash === address) return;
    address = location.hash;
    arrive(address);
  });
}
