// Shows the pictures and the readout that Python paints, and reports drags back. See live.py.

// A frame sooner than createImageBitmap or decode(), which both wait for the browser to be idle.
const load = (jpeg) => new Promise((resolve) => {
  const image = new Image();
  image.onload = () => resolve(image);
  image.src = `data:image/jpeg;base64,${jpeg}`;
});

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
    // Load first and swap afterwards: the old picture stays until the new one is ready.
    const images = await Promise.all(pictures.map(load));
    if (ticket < shown) return;
    shown = ticket;
    canvases.forEach((canvas, i) => {
      const image = images[i];
      canvas.hidden = !image;
      if (!image) return;
      if (canvas.width !== image.width) [canvas.width, canvas.height] = [image.width, image.height];
      canvas.getContext("2d", { alpha: false }).drawImage(image, 0, 0);
    });
    readout.innerHTML = html;  // built in Python, which escapes the user's text
  };
  model.on("change:frame", show);
  show();
}

export default { render };
