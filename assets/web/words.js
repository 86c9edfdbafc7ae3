// The page's own text, in the device's language. It shows before any Python runs.

const catalogues = JSON.parse(document.getElementById("words").textContent);
const language = navigator.languages
  .map((tag) => tag.split("-")[0].toLowerCase())
  .find((tag) => Object.hasOwn(catalogues, tag));
const catalogue = catalogues[language] ?? {};

/** Babel extracts the literal first argument. Blanks are written {name}, as in Python. */
export function phrase(english, blanks = {}) {
  return (catalogue[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}

document.documentElement.lang = language ?? "en";
// `data-words` names the attribute that holds the English; left empty, it means the element's text.
for (const element of document.querySelectorAll("[data-words]")) {
  const attribute = element.dataset.words;
  if (attribute) element.setAttribute(attribute, phrase(element.getAttribute(attribute)));
  else element.textContent = phrase(element.textContent);
}
