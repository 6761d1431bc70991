// Reads and writes the reader's answers, through saved.html.

window.fisherBook = ((address) => {
  const frame = Object.assign(document.createElement("iframe"), { src: address, hidden: true });
  const send = (message) => frame.contentWindow.postMessage(message, "*");
  const opened = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);

  function parse(json) {
    try {
      return JSON.parse(json) ?? {};
    } catch {
      return {};  // one damaged entry must not hide the others
    }
  }

  let deliver;
  window.addEventListener("message", ({ data, source }) => {
    if (source !== frame.contentWindow) return;
    document.body.classList.toggle("cannot-save", Boolean(data.refused));
    deliver(new Map(data.all.map(([name, json]) => [name, parse(json)])));
  });

  const read = () => new Promise((resolve) => {
    deliver = resolve;
    opened.then(() => send({}));
  });
  return {
    read,
    saved: read(),
    save: (name, value) => opened.then(() => send({ name, json: JSON.stringify(value) })),
  };
})(new URL("saved.html", document.currentScript.src));
