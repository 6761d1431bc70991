// Sends a chosen file to upload.py, one piece at a time.

const PIECE_BYTES = 4_000_000;

function render({ model, el }) {
  el.innerHTML = `<div class="fisher mathjax_ignore"><button type="button">Upload a file</button>
    <input type="file" hidden> <span role="status"></span></div>`;
  const [button, input, status] = el.firstChild.children;
  let received;
  model.on("msg:custom", () => received?.());

  const send = async (file) => {
    if (file.size > model.get("max_bytes")) {
      return `${file.name} is over the limit of ${model.get("max_bytes") / 1e9} GB.`;
    }
    const serial = Date.now();
    for (let start = 0, last = false; !last; start += PIECE_BYTES) {
      status.textContent = `Reading… ${Math.round((100 * start) / (file.size || 1))}%`;
      const piece = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
      last = start + PIECE_BYTES >= file.size;
      await new Promise((resolve) => {
        received = resolve;
        model.send({ name: file.name, serial, last }, undefined, piece.byteLength ? [piece] : []);
      });
    }
    return "";
  };

  button.onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files;
    if (file) status.textContent = await send(file).catch((error) => error.message);
    input.value = "";  // so that the same file can be chosen again, once it is mended
  };
}

export default { render };
