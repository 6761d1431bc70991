// Shows the pictures and the readout that Python paints, and reports drags back. See live.py.

function render({ model, el }) {
  el.innerHTML = `<div class="fisher mathjax_ignore">
    <div class="fisher-panels"></div><div class="fisher-readout" aria-live="polite"></div></div>`;
  const [panels, readout] = el.firstChild.children;
  const canvases = model.get("panels").map(({ alt, draggable }, index) => {
    const canvas = Object.assign(document.createElement("canvas"), { role: "img", ariaLabel: alt });
    canvas.className = `fisher-picture${draggable ? " fisher-draggable" : ""}`;
    const report = ({ offsetX, offsetY }) => {
      model.set("pointer", [index, offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight]);
      model.save_changes();
    };
    if (draggable) {
      canvas.onpointerdown = (event) => {
        canvas.setPointerCapture(event.pointerId);
        report(event);
      };
      canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && report(event);
    }
    return panels.appendChild(canvas);
  });

  let [requested, shown] = [0, 0];
  const show = async () => {
    const ticket = ++requested;
    const { pictures, html } = model.get("frame");
    // Decode first and swap afterwards: the old picture stays until the new one is ready.
    const bitmaps = await Promise.all(pictures.map((jpeg) => createImageBitmap(new Blob([jpeg]))));
    if (ticket < shown) return;
    shown = ticket;
    canvases.forEach((canvas, i) => {
      canvas.hidden = !bitmaps[i];
      if (!bitmaps[i]) return;
      [canvas.width, canvas.height] = [bitmaps[i].width, bitmaps[i].height];
      canvas.getContext("2d").drawImage(bitmaps[i], 0, 0);
      bitmaps[i].close();
    });
    readout.innerHTML = html;  // built in Python, which escapes the user's text
  };
  model.on("change:frame", show);
  show();
}

export default { render };
