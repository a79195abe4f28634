// The store's SQLite file, kept in IndexedDB in pieces, so that a move writes only a few of them.
//
// Each write, and each opening, leaves a new stamp. A write first checks, in its own transaction,
// that the stamp is the last one that this tab saw. So two tabs can never both go on from one state.

const PIECE = 16_384; // bytes; part of the stored format
const TABLES = ["pieces", "stamp"];

export class Displaced extends Error {}

export class StoredFile {
  /** @type {Uint8Array} the file, as it is stored */
  bytes = new Uint8Array();
  /** @type {string | undefined} */
  #stamp;
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {() => void} displaced called when another tab takes the file */
  static async open(displaced) {
    const file = new StoredFile(await connect());
    // On a full disk no stamp can be left, but the games can still be read.
    await file.#read("readwrite").catch(() => file.#read("readonly"));
    const tabs = new BroadcastChannel("parlour");
    tabs.postMessage("opened");
    tabs.onmessage = async () => {
      if ((await stampIn(await file.#begin("readonly"))) !== file.#stamp) displaced();
    };
    return file;
  }

  /** Done once these bytes are on disk. @param {Uint8Array} bytes */
  async write(bytes) {
    const transaction = await this.#begin("readwrite");
    const found = await stampIn(transaction);
    if (found && found !== this.#stamp) throw new Displaced();
    // With no stamp, the browser's data has been cleared, so every piece is needed.
    const before = found ? this.bytes : new Uint8Array();
    const pieces = transaction.objectStore("pieces");
    const count = Math.ceil(bytes.length / PIECE);
    for (let number = 0; number < count; number++) {
      if (!same(piece(before, number), piece(bytes, number))) {
        pieces.put(piece(bytes, number).slice(), number);
      }
    }
    pieces.delete(IDBKeyRange.lowerBound(count));
    const stamp = leaveStamp(transaction);
    await committed(transaction);
    [this.bytes, this.#stamp] = [bytes, stamp];
  }

  /** @param {IDBTransactionMode} mode */
  async #read(mode) {
    const transaction = await this.#begin(mode);
    const [pieces, stamp] = await Promise.all([
      outcome(transaction.objectStore("pieces").getAll()),
      mode === "readwrite" ? leaveStamp(transaction) : stampIn(transaction),
      committed(transaction),
    ]);
    this.#stamp = stamp;
    this.bytes = new Uint8Array(await new Blob(pieces).arrayBuffer());
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = () => this.#database.transaction(TABLES, mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      this.#database = await connect(); // a browser may close it while the page sleeps
      return begin();
    }
  }
}

function connect() {
  const request = indexedDB.open("parlour", 1);
  request.onupgradeneeded = () => {
    for (const table of TABLES) request.result.createObjectStore(table);
  };
  return outcome(request);
}

/** @param {IDBTransaction} transaction @returns {Promise<string | undefined>} */
const stampIn = (transaction) => outcome(transaction.objectStore("stamp").get(0));

/** @param {IDBTransaction} transaction */
function leaveStamp(transaction) {
  const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
  transaction.objectStore("stamp").put(stamp, 0);
  return stamp;
}

/** @param {Uint8Array} bytes @param {number} number */
const piece = (bytes, number) => bytes.subarray(number * PIECE, (number + 1) * PIECE);

/** @param {Uint8Array} a @param {Uint8Array} b */
function same(a, b) {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
