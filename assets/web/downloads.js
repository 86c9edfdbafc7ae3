// Helpers for starting downloads early and tracking their progress, in the page or the Python worker.

/** Call `report` with the bytes so far. Reads a clone, as only the original gets its compiled code cached. */
export async function watch(response, report) {
  const reader = response.clone().body.getReader();
  for (let total = 0, part; !(part = await reader.read()).done; ) report((total += part.value.length));
}

const early = new Map();
const realFetch = globalThis.fetch.bind(globalThis);

/** Make the next fetch of `url` return `response`, so a download can begin before Flutter or Pyodide asks. */
export function answerFetch(url, response) {
  early.set(String(url), response);
  globalThis.fetch = (request, ...options) => {
    const wanted = new URL(request.url ?? request, location.href).href;
    const answer = early.get(wanted);
    early.delete(wanted);
    return answer ?? realFetch(request, ...options);
  };
}
