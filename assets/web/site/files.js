// How the page and the Python worker get at the site's files.

import "./store.js";

export const ROOT = new URL("..", import.meta.url).href;

/** `reporter(name)` returns that file's progress callback. `controlled`: a service worker is in charge. */
export function siteFiles(build, controlled, reporter) {
  const store = new FileStore(build, ROOT);
  const get = (name) => store.get(name, reporter(name));
  return {
    async response(name) {
      const file = await get(name);
      // The browser reuses a file's compiled code only if the file comes through the service worker.
      return controlled && file.url ? fetch(store.key(name)) : file;
    },
    bytes: async (name) => new Uint8Array(await (await get(name)).arrayBuffer()),
    async scriptUrl(name) {
      const file = await get(name);
      // The host has large scripts only as .pack files, so without the service worker use a blob URL.
      return controlled ? store.key(name) : URL.createObjectURL(await file.blob());
    },
  };
}
