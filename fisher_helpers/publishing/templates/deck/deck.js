// Runs a deck: its keys, its widgets' repainting, and its link to the speaker view.

(async ({ Reveal, MathJax }) => {
  const speaker = window.opener ?? (window.parent === window ? null : window.parent);
  document.body.classList.toggle("print-answers", new URLSearchParams(window.location.search).has("answers"));

  // Whoever reached a control with Tab is working it by keyboard. For anyone else the keys
  // belong to the deck, since clickers send arrows and Space as well as PageDown.
  function keepKeysForTheDeck() {
    let tabbed = false;
    window.addEventListener("pointerdown", () => { tabbed = false; }, true);
    window.addEventListener("keydown", (event) => {
      const { key, target } = event;
      tabbed ||= key === "Tab";
      if (!target.closest?.(".slides") || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = target.matches("textarea, input[type=text]");
      const pressing = key === " " && target.matches("button, summary, select, [type=checkbox]");
      const forTheControl = typing || (tabbed && (key !== " " || pressing));
      if (forTheControl && !key.startsWith("Page")) return;
      event.preventDefault();
      event.stopPropagation();
      target.blur();
      Reveal.triggerKey(event.keyCode);
    }, true);
    Reveal.on("slidechanged", () => document.activeElement.blur());
  }

  // A browser may break the line after a formula, and so start the next with a comma.
  function keepPunctuationWithItsFormula() {
    for (const formula of document.querySelectorAll("mjx-container:not([display])")) {
      const mark = formula.nextSibling;
      if (!/^[,.:;?]/.test(mark?.data ?? "")) continue;
      mark.splitText(1);
      const both = Object.assign(document.createElement("span"), { className: "unbroken" });
      formula.replaceWith(both);
      both.append(formula, mark);
    }
  }

  function followTheSpeakerView() {
    let obeying = false;
    const report = (ready) => {
      const { h, f = -1 } = Reveal.getIndices();
      if (!obeying) speaker.postMessage({ place: [h, 0, f], ready }, "*");
    };
    for (const type of ["slidechanged", "fragmentshown", "fragmenthidden"]) {
      Reveal.on(type, () => queueMicrotask(report));
    }
    window.addEventListener("message", ({ source, data }) => {
      if (source !== speaker) return;
      obeying = Boolean(data.place);
      if (data.place) Reveal.slide(...data.place);
      if (data.move) Reveal[data.move > 0 ? "next" : "prev"]();
      queueMicrotask(() => { obeying = false; });
    });
    report(true);
  }

  await MathJax.startup.promise;
  keepPunctuationWithItsFormula();
  await Reveal.initialize({
    width: 1024, height: 768, margin: 0, maxScale: 4, center: false, controls: false, progress: false,
    hash: true, transition: "none", navigationMode: "linear", scrollActivationWidth: null, postMessage: false,
    // Every slide is laid out from the start, so that its charts are there for the printer.
    viewDistance: Infinity, mobileViewDistance: Infinity,
  });
  const repaintWidgets = () => window.dispatchEvent(new Event("resize"));
  for (const type of ["slidechanged", "overviewhidden"]) Reveal.on(type, repaintWidgets);
  repaintWidgets();
  keepKeysForTheDeck();
  if (speaker) followTheSpeakerView();
})(window);
