// The library's files. They are held in memory, since Python reads synchronously, and saved to IndexedDB.
// views/launch/in_browser/disk.py wraps this for Python.

const OWNER = "owner";
const RETRY_AFTER_MS = [0, 100, 400];
const LASTING = ["QuotaExceededError", "NotAllowedError", "SecurityError"];

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the save was interrupted"));
  });

export class Saves {
  #files = new Map();
  #changed = new Set();
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #writes = 0;
  #lastFlush = Promise.resolve();
  #database = null;
  // The tab that the database names as its owner, when we last looked.
  #owner;
  #unreadable = null;

  constructor(root, listeners) {
    // The name includes the path, so that two sites on one host keep separate games.
    this.name = `cats-and-rats ${new URL(root).pathname}`;
    this.listeners = listeners;
  }

  async load() {
    try {
      await this.#persistently(() => this.#readAll());
    } catch (error) {
      // Never write over games that we couldn't read.
      this.#unreadable = error;
      this.listeners.failing(true);
    }
  }

  async #readAll() {
    // Claim ownership first, so that an earlier tab's save is either read here or refused.
    // If storage is full the claim may fail. Read anyway, so that the games can be backed up.
    const claim = await this.#transaction("readwrite");
    claim.objectStore("meta").put(this.#tab, OWNER);
    const claimed = await committed(claim).then(() => true, () => false);
    const reading = await this.#transaction("readonly");
    const requests = [reading.objectStore("meta").get(OWNER), reading.objectStore("files").getAll()];
    const [owner, files] = await Promise.all(requests.map(result));
    this.#owner = claimed ? this.#tab : owner;
    for (const file of files) this.#files.set(file.name, file);
  }

  read(name) {
    return this.#files.get(name)?.content;
  }

  write(name, content) {
    this.#files.set(name, { name, content, stamp: `${this.#tab}-${++this.#writes}` });
    this.#changed.add(name);
  }

  rename(name, newName) {
    const content = this.read(name);
    if (!content) return false;
    this.#files.delete(name);
    this.#changed.add(name);
    this.write(newName, content);
    return true;
  }

  stamp(name) {
    return this.#files.get(name)?.stamp ?? "";
  }

  stampsAsJson(folder) {
    const inside = (name) => name.startsWith(`${folder}/`) && !name.includes("/", folder.length + 1);
    const files = [...this.#files.values()].filter(({ name }) => inside(name) && name.endsWith(".json"));
    return JSON.stringify(files.map(({ name, stamp }) => [name, stamp]));
  }

  /** Resolves to "" once every write so far is on the disk, or else to what went wrong. */
  flush() {
    return (this.#lastFlush = this.#lastFlush.then(async () => {
      const names = [...this.#changed];
      if (names.length === 0) return "";
      this.#changed.clear();
      try {
        await this.#persistently(() => this.#store(names));
        this.listeners.failing(false);
        return "";
      } catch (error) {
        for (const name of names) this.#changed.add(name);
        this.listeners.failing(true);
        return error.name === "QuotaExceededError" ? error.name : error.message || error.name;
      }
    }));
  }

  async #store(names) {
    if (this.#unreadable) throw this.#unreadable;
    const transaction = await this.#transaction("readwrite", { durability: "strict" });
    const [meta, files] = [transaction.objectStore("meta"), transaction.objectStore("files")];
    const owner = await result(meta.get(OWNER));
    if (owner !== undefined && owner !== this.#owner) {
      this.listeners.lost();
      throw new DOMException("another tab has the games now", "NotAllowedError");
    }
    if (owner !== this.#tab) meta.put(this.#tab, OWNER);
    // No owner means that the browser has emptied the database, so write every file from memory again.
    for (const name of owner === undefined ? this.#files.keys() : names) {
      if (this.#files.has(name)) files.put(this.#files.get(name));
      else files.delete(name);
    }
    await committed(transaction);
    this.#owner = this.#tab;
  }

  /** Safari drops the connection of a sleeping page, so after any trouble we open a new one and try again. */
  async #persistently(work) {
    for (const wait of [...RETRY_AFTER_MS, null]) {
      try {
        return await work();
      } catch (error) {
        this.#forgetDatabase();
        if (wait === null || error === this.#unreadable || LASTING.includes(error.name)) throw error;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }

  async #transaction(mode, options) {
    if (!this.#database) {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "name" });
        request.result.createObjectStore("meta");
      };
      this.#database = await result(request);
      this.#database.onclose = this.#database.onversionchange = () => this.#forgetDatabase();
    }
    return this.#database.transaction(["files", "meta"], mode, options);
  }

  #forgetDatabase() {
    this.#database?.close();
    this.#database = null;
  }
}
