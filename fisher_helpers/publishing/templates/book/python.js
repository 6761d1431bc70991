// Starts Python in a worker, and passes it one request at a time.

(({ fisherBook: book }, packedAddress) => {
  const NO_PYTHON = "This copy of the book cannot check answers. Compare yours with the worked solution.";
  const NO_START = "Python did not start. Load the page again, or use a newer browser.";
  let worker;
  let finish;  // ends the wait for the worker's reply
  let queue;

  function say(text) {
    for (const place of document.querySelectorAll(".exercise .python")) place.textContent = text;
  }

  const post = (message) => new Promise((resolve) => {
    finish = resolve;
    worker.postMessage(message);
  });

  const packed = new Promise((resolve) => window.addEventListener("load", () => {
    if (!packedAddress) return resolve();
    const script = Object.assign(document.createElement("script"), { src: packedAddress, onload: resolve, onerror: resolve });
    document.head.append(script);
  }));

  // Resolves to a sentence if there is no Python.
  async function start() {
    say("Python is loading. You can go on meanwhile.");
    await packed;
    let trouble = packedAddress ? NO_START : NO_PYTHON;
    if (book.packedPython) {
      worker = new Worker(`data:text/javascript,${encodeURIComponent(book.packedPython.worker)}`, { type: "module" });
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = ({ message }) => finish({ fault: message ?? NO_START });
      if (!(await post({ files: book.packedPython.files })).fault) trouble = "";
    }
    say(trouble);
    return trouble;
  }

  // `running` is called when the request's turn comes. Any fault starts Python afresh.
  book.ask = (request, running) => new Promise((resolve) => {
    queue = queue.then(async (trouble) => {
      if (!trouble) running?.();
      const reply = trouble ? { fault: trouble } : await post(request);
      resolve(reply);
      if (trouble || !reply.fault) return trouble;
      worker.terminate();
      return start();
    });
  });
  book.stop = () => finish({ fault: "Stopped. Look for a loop that never ends, or a number that is far too large." });
  queue = start();
})(window, document.currentScript.dataset.packed);
