// Runs first in a page's head. A browser below the floor gets one plain line, and nothing more of the page.
// It is ES5 and holds its own words, so that it needs nothing of the browser or of the host.
(function () {
  /** @type {Record<string, string>} */
  var LINES = {
    en: "This browser is too old for Table Referee. It needs Safari 16.4 (on an iPad or iPhone, system version 16.4), Chrome 111, Firefox 121 or newer.",
    de: "Dieser Browser ist zu alt für Table Referee. Nötig ist mindestens Safari 16.4 (auf iPad und iPhone die Systemversion 16.4), Chrome 111 oder Firefox 121.",
    fr: "Ce navigateur est trop ancien pour Table Referee. Il faut au moins Safari 16.4 (sur iPad et iPhone, la version 16.4 du système), Chrome 111 ou Firefox 121."
  };

  /** Each feature came with one browser's floor: lookbehind with Safari's, color-mix with Chrome's, :has with Firefox's. */
  function isNewEnough() {
    try {
      new RegExp("(?<=a)");
      return CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");
    } catch (error) {
      return false;
    }
  }

  if (isNewEnough()) return;
  var asked = /[?&]lang=(en|de|fr)(&|$)/.exec(location.search) || /^(de|fr)\b/.exec(navigator.language);
  var language = asked ? asked[1] : "en";
  var look = "max-width: 30em; margin: 20vh auto; padding: 0 1em; font: 22px/1.4 sans-serif";
  document.title = "Table Referee";
  document.documentElement.lang = language;
  // <plaintext> never closes, so the scripts that follow become hidden text.
  document.write('<p style="' + look + '">' + LINES[language] + '</p><plaintext style="display: none">');
})();
