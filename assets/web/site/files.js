// How the page and the Python worker get at the site's files.

import "./store.js";

export const ROOT = new URL("..", import.meta.url).href;

/** `reporter(name)` gives the function that is told how much of that file has come. */
export function siteFiles(build, controlled, reporter) {
  const store = new FileStore(build, ROOT);
  const response = (name) => store.get(name, reporter(name));
  return {
    response,
    bytes: async (name) => new Uint8Array(await (await response(name)).arrayBuffer()),
    async scriptUrl(name) {
      const file = await response(name);
      // The host has a large script only packed, so without the service worker it needs an address made up.
      return controlled ? ROOT + name : URL.createObjectURL(await file.blob());
    },
  };
}
