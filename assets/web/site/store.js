// The site's own files: downloaded, unpacked, checked, and kept in the browser's cache.
// A plain script with no imports, because the service worker includes it too.

globalThis.FileStore = class {
  constructor(build, root) {
    this.build = build;
    this.root = root;
    this.latestKey = `${root}latest-build`;
    // Undefined where the browser has no cache for us, such as on plain http.
    this.cache = Promise.resolve(globalThis.caches?.open(`cats-and-rats ${root}`)).catch(() => undefined);
  }

  /** A file's cache key has its hash, so builds share identical files and never overwrite each other's. */
  key(name) {
    return `${this.root}${name}?v=${name === "index.html" ? this.build.id : this.build.files[name].hash}`;
  }

  /** The key of a spare copy, kept while the main copy is being replaced. */
  spareKey(name) {
    return `${this.key(name)}&spare`;
  }

  has(name) {
    return name === "index.html" || Object.hasOwn(this.build.files, name);
  }

  names() {
    return ["index.html", ...Object.keys(this.build.files)];
  }

  /** Record that this build has fully downloaded. Older service workers read this, so keep its format. */
  async becomeLatest() {
    await (await this.cache).put(this.latestKey, new Response(JSON.stringify(this.build)));
  }

  async latest() {
    const record = await (await this.cache)?.match(this.latestKey);
    return record ? new FileStore(await record.json(), this.root) : this;
  }

  async kept(name) {
    const cache = await this.cache;
    return (await cache?.match(this.key(name))) ?? cache?.match(this.spareKey(name));
  }

  /** The file, from the cache or else the host. `report` is called with the fraction downloaded. */
  async get(name, report = () => {}) {
    let response = await this.kept(name);
    if (!response) {
      response = await this.download(name, report);
      // With storage full the app still runs; the service worker will say that it isn't ready for offline.
      await (await this.cache)?.put(this.key(name), response.clone()).catch(() => {});
    }
    report(1);
    return response;
  }

  /** Make sure that the file is kept, or throw. */
  async keep(name) {
    if (!(await this.kept(name))) await (await this.cache).put(this.key(name), await this.download(name));
  }

  /**
   * Chromium caches compiled code only for a response that has a URL, and a response that we unpacked has
   * none. Fetching the file through the service worker gives it a URL, so store that response instead.
   */
  async giveAddress(name) {
    if ((await this.kept(name))?.url !== "") return;
    const response = await fetch(this.key(name));
    if (!(await this.belongs(name, await response.clone().arrayBuffer()))) return;
    // Chromium drops the old copy before it writes the new one, and may be closed in between.
    const cache = await this.cache;
    await cache.put(this.spareKey(name), response.clone());
    await cache.put(this.key(name), response);
    await cache.delete(this.spareKey(name));
  }

  async download(name, report = () => {}) {
    const { packed, size } = this.build.files[name] ?? {};
    const url = this.key(name).replace("?v=", packed ? ".pack?download=" : "?download=");
    // The browser's own cache may hold what a host gave out while it was half updated.
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok) throw new Error(`The host answered ${response.status} for ${name}.`);
    const reader = (packed ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body).getReader();
    const parts = [];
    for (let total = 0, part; !(part = await reader.read()).done; ) {
      parts.push(part.value);
      report((total += part.value.length) / size);
    }
    const content = await new Blob(parts).arrayBuffer();
    if (!(await this.belongs(name, content))) throw new Error(`The host's ${name} is from another version.`);
    return new Response(content, { headers: { "Content-Type": this.build.types[name.match(/\.\w+$/)[0]] } });
  }

  async belongs(name, content) {
    // Look for the build's id instead of a hash, because some hosts add their own lines to a page.
    if (name === "index.html") return new TextDecoder().decode(content).includes(this.build.id);
    if (!crypto.subtle) return content.byteLength === this.build.files[name].size;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(this.build.files[name].hash);
  }
};
