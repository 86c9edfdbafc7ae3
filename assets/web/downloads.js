// Helpers for starting downloads early and watching them. The page and the Python worker both use them.

/** Call `report` with the bytes so far. Reads a copy: a browser caches compiled code only for the original. */
export async function watch(response, report) {
  const reader = response.clone().body.getReader();
  for (let total = 0, part; !(part = await reader.read()).done; ) report((total += part.value.length));
}

const early = new Map();
const realFetch = globalThis.fetch.bind(globalThis);

/** Flutter and Pyodide call fetch themselves, late. Answer that call with a download already begun. */
export function answerFetch(url, response) {
  early.set(String(url), response);
  globalThis.fetch = (request, ...options) => {
    const wanted = new URL(request.url ?? request, location.href).href;
    const answer = early.get(wanted);
    early.delete(wanted);
    return answer ?? realFetch(request, ...options);
  };
}
