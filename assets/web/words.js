// The page's own text, for the modules. inline/language.js chooses the language.

export const { language, translate } = window.pageWords;

/** Babel extracts the literal first argument. Blanks are written {name}, as in Python. */
export function phrase(english, blanks = {}) {
  return window.pageWords.translated(english).replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}
