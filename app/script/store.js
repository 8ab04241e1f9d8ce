// @ts-check
// The browser's store of files, in IndexedDB. Each write is one transaction, which is on the disk before it is done.

const NAME = "anabasis";
/** Lengths by path; blocks by path and offset; notes by path; and the revision. Later versions must read all of these. */
const TABLES = ["files", "blocks", "notes", "state"];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/** @type {(path: string, offset?: number) => IDBKeyRange} */
const blocksOf = (path, offset = 0) => IDBKeyRange.bound([path, offset], [path, Infinity]);
const newRevision = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(length: number, blocks: FileChange["blocks"]) => Uint8Array} A block that has been lost reads as zeros. */
function joined(length, blocks) {
  const bytes = new Uint8Array(length);
  for (const [offset, block] of blocks) bytes.set(block.subarray(0, length - offset), offset);
  return bytes;
}

/** @implements {Store} */
class Lasting {
  isLasting = true;
  /** @type {IDBDatabase | undefined} */
  #database;

  /** It names no version, so that it can open a store that a later one has added to. */
  async connect() {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => TABLES.forEach((table) => opening.result.createObjectStore(table));
    const database = await result(opening);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = undefined;
    };
    return (this.#database = database);
  }

  /** @type {<T>(mode: IDBTransactionMode, work: (tables: Record<string, IDBObjectStore>) => Promise<T>) => Promise<T>} */
  async #transact(mode, work) {
    const database = this.#database ?? (await this.connect());
    const transaction = database.transaction(TABLES, mode, { durability: "strict" });
    const ended = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    const tables = Object.fromEntries(TABLES.map((table) => [table, transaction.objectStore(table)]));
    const working = work(tables).catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([working, ended]))[0];
  }

  /** @type {(state: IDBObjectStore) => Promise<string>} */
  #revisionIn = async (state) => (await result(state.get("revision"))) ?? "";

  revision() {
    return this.#transact("readonly", ({ state }) => this.#revisionIn(state));
  }

  list() {
    return this.#transact("readonly", async ({ files, state }) => ({
      revision: await this.#revisionIn(state),
      paths: (await result(files.getAllKeys())).map(String),
    }));
  }

  /** @type {Store["read"]} */
  read(revision, path) {
    return this.#transact("readonly", async ({ files, blocks, state }) => {
      if ((await this.#revisionIn(state)) !== revision) return null;
      return joined(await result(files.get(path)), await result(blocks.getAll(blocksOf(path))));
    });
  }

  /** @type {Store["write"]} */
  write(revision, changes) {
    return this.#transact("readwrite", async ({ files, blocks, notes, state }) => {
      if ((await this.#revisionIn(state)) !== revision) return null;
      for (const change of changes) {
        blocks.delete(blocksOf(change.path, change.length));
        change.blocks.forEach((block) => blocks.put(block, [change.path, block[0]]));
        if (change.length === undefined) [files, notes].forEach((table) => table.delete(change.path));
        else files.put(change.length, change.path);
      }
      const next = newRevision();
      state.put(next, "revision");
      return next;
    });
  }

  /** @type {Store["note"]} */
  note(path) {
    return this.#transact("readonly", ({ notes }) => result(notes.get(path)));
  }

  /** @type {Store["setNote"]} */
  setNote(path, note) {
    return this.#transact("readwrite", async ({ notes }) => void notes.put(note, path));
  }
}

/** For a browser that will store nothing. It lasts as long as the page, and so outlives a crash of the program.
 * @implements {Store} */
class Passing {
  isLasting = false;
  /** @type {Map<string, {bytes: Uint8Array, note?: unknown}>} */
  #files = new Map();

  revision = async () => "";
  list = async () => ({ revision: "", paths: [...this.#files.keys()] });
  /** @type {Store["read"]} */
  read = async (_, path) => this.#files.get(path)?.bytes.slice() ?? null;
  /** @type {Store["note"]} */
  note = async (path) => this.#files.get(path)?.note;
  /** @type {Store["setNote"]} */
  setNote = async (path, note) => void Object.assign(this.#files.get(path) ?? {}, { note });

  /** @type {Store["write"]} */
  async write(revision, changes) {
    for (const { path, length, blocks } of changes) {
      const before = this.#files.get(path) ?? { bytes: new Uint8Array() };
      if (length === undefined) this.#files.delete(path);
      else this.#files.set(path, { ...before, bytes: joined(length, [[0, before.bytes], ...blocks]) });
    }
    return revision;
  }
}

/** @type {() => Promise<Store>} */
export function openStore() {
  const lasting = new Lasting();
  return lasting.connect().then(() => lasting, () => new Passing());
}
