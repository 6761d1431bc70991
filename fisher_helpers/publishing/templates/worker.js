// Runs Python away from the page. The first message brings its files, and the rest are requests.

const unpack = (base64) => new Response(
  new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])
    .stream().pipeThrough(new DecompressionStream("gzip")),
  { headers: { "Content-Type": "application/wasm" } },  // only the .wasm file's type is checked
);

async function start(files) {
  // Pyodide asks for its files by address. They are all here, so nothing reaches the network.
  self.fetch = async (address) => unpack(files[String(address).split("/").pop()]);
  const load = async (name) => {
    const source = `${await unpack(files[name]).text()}\n//# sourceURL=${name}`;
    return import(`data:text/javascript,${encodeURIComponent(source)}`);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide = await loadPyodide({ indexURL: "https://pyodide.invalid/", createPyodideModule });
  pyodide.unpackArchive(await unpack(files["packages.zip"]).arrayBuffer(), "zip");
  return pyodide.pyimport("fisher_helpers.publishing.book.marker").respond;
}

let respond;
self.onmessage = async ({ data }) => {
  try {
    if (data.files) respond = await start(data.files);
    self.postMessage(data.files ? {} : JSON.parse(respond(JSON.stringify(data))));
  } catch (error) {
    self.postMessage({ fault: String(error).trim().split("\n").pop() });
  }
};
