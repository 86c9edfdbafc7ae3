// The page's own text, which shows before any Python runs. This is written into the page, so that English never
// flashes up, and in old JavaScript, so that a browser too old for the app can still be told so.
// biome-ignore-all lint/complexity/useArrowFunction: see above
// biome-ignore-all lint/complexity/useOptionalChain: see above

window.pageWords = (function () {
  var catalogues = JSON.parse(document.getElementById("words").textContent);

  /** The language chosen in the app, which views/shell/language/choice.py stores through Flet. */
  function chosen() {
    try {
      return String(JSON.parse(localStorage.getItem("flutter.cats-and-rats.language")));
    } catch (_blocked) {
      return "";
    }
  }

  /** Looked up each time, since it can change while the page is open. */
  function language() {
    var wanted = [chosen()].concat(navigator.languages || [], navigator.language || []);
    var known = wanted
      .map(function (tag) {
        return tag.split("-")[0].toLowerCase();
      })
      .filter(function (tag) {
        return Object.keys(catalogues).indexOf(tag) >= 0;
      });
    return known[0] || "en";
  }

  function translated(english) {
    return catalogues[language()][english] || english;
  }

  /** `data-words` names the attribute to translate. If it is empty, the element's text is translated. */
  function translate(root) {
    [].forEach.call(root.querySelectorAll("[data-words]"), function (element) {
      var attribute = element.getAttribute("data-words");
      element.english = element.english || (attribute ? element.getAttribute(attribute) : element.textContent);
      if (attribute) element.setAttribute(attribute, translated(element.english));
      else element.textContent = translated(element.english);
    });
    document.documentElement.lang = language();
  }

  translate(document);
  return { language: language, translated: translated, translate: translate };
})();
