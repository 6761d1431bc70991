// Shows on the contents page how much is solved.

(({ fisherBook: book }) => {
  function show(saved) {
    for (const place of document.querySelectorAll("[data-progress]")) {
      const names = JSON.parse(place.dataset.progress);
      const solved = names.filter((name) => saved.has(`solved:${name}`)).length;
      const bar = Object.assign(document.createElement("progress"), { max: names.length, value: solved });
      place.replaceChildren(`${solved === names.length ? "✓ " : ""}${solved} of ${names.length} ${place.dataset.unit}`, bar);
    }
  }
  book.saved.then(show);
  // The reader may come back from another tab, or with the Back button.
  document.addEventListener("visibilitychange", () => book.read().then(show));
})(window);
