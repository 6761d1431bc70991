// Holds the reader's answers for every page. Firefox gives each local file a storage of its own,
// so the pages share that of saved.html, which they open in a hidden frame.

const PREFIX = "fisher-book:1:";  // the number is the format's version

window.addEventListener("message", ({ data, origin, source }) => {
  if (source !== window.parent || (origin !== location.origin && location.protocol !== "file:")) return;
  try {
    if (data.name) localStorage.setItem(PREFIX + data.name, data.json);
    else {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      source.postMessage({ all: ours.map(([key, json]) => [key.slice(PREFIX.length), json]) }, "*");
    }
  } catch {
    source.postMessage({ all: [], refused: true }, "*");
  }
});
