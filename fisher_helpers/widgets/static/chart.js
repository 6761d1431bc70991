// A canvas with axes, and the few marks that the explorers draw on it.

const ARRAY_TYPES = {
  float64: Float64Array, float32: Float32Array,
  uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array,
};

// The inverse of `pack` in base.py: nested rows that share one typed array.
function unpack({ dtype, shape, bytes }) {
  const aligned = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.byteLength);
  const nest = (flat, [length, ...rest]) => {
    if (!rest.length) return flat;
    const step = flat.length / length;
    return Array.from({ length }, (_, i) => nest(flat.subarray(i * step, (i + 1) * step), rest));
  };
  return nest(new ARRAY_TYPES[dtype](aligned), shape);
}

// Children that are strings become text, so a user's names are never read as markup.
function add(parent, tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  parent?.append(element);
  return element;
}

function format(value, digits = 4) {
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 1e-6 && size < 1e7);
  const text = !plain ? value.toExponential(digits - 1)
    : size >= 10 ** digits ? value.toFixed(0) : value.toPrecision(digits);
  return text.replace("-", "−");
}

function roundTicks([low, high], most) {
  const rough = (high - low) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(14)));
}

class Chart {
  constructor(parent, description) {
    this.canvas = add(add(parent, "div", { class: "fisher-panel" }), "canvas",
      { role: "img", "aria-label": description });
    this.context = this.canvas.getContext("2d");
  }

  // Clears the canvas and draws the axes. Returns false while the chart is hidden.
  frame({ x, y, xLabel, yLabel, square, xTicks, yTicks, yFormat }) {
    const { canvas, context } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    if (width < 100) return false;
    const shown = canvas.getBoundingClientRect();  // larger than its layout size on a slide
    const [wide, high] = [shown.width, shown.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== wide || canvas.height !== high) [canvas.width, canvas.height] = [wide, high];
    context.setTransform(wide / width, 0, 0, high / height, 0, 0);
    context.clearRect(0, 0, width, height);
    const style = getComputedStyle(canvas);
    [this.ink, this.font, this.paper] = [style.color, style.fontFamily, style.backgroundColor];
    this.accent = style.getPropertyValue("--fisher-accent");

    const box = (this.box = { left: 56, top: 10, width: width - 70, height: height - 54 });
    if (square) {  // one scale on both axes: the longer side shows more
      const scale = Math.max((x[1] - x[0]) / box.width, (y[1] - y[0]) / box.height);
      const around = ([low, high], pixels) => [-1, 1].map((s) => (low + high + s * scale * pixels) / 2);
      [x, y] = [around(x, box.width), around(y, box.height)];
    }
    [this.xRange, this.yRange] = [x, y];
    const bottom = box.top + box.height;
    const label = (tick) => (tick && Math.abs(tick) < 1e-3 ? tick.toExponential() : `${tick}`).replace("-", "−");
    const longest = Math.max(...roundTicks(x, 6).map((tick) => label(tick).length));
    for (const tick of xTicks ?? roundTicks(x, Math.max(2, box.width / (24 + 7 * longest)))) {
      this.line([[tick, y[0]], [tick, y[1]]], this.ink, 1, 0.1);
      this.text(label(tick), this.x(tick), bottom + 12, { size: 13 });
    }
    for (const tick of yTicks ?? roundTicks(y, 6)) {
      this.line([[x[0], tick], [x[1], tick]], this.ink, 1, 0.1);
      this.text((yFormat ?? label)(tick), box.left - 4, this.y(tick), { align: "right", size: 13, room: 34 });
    }
    this.line([[x[0], y[1]], [x[0], y[0]], [x[1], y[0]]], this.ink, 1, 0.5);
    this.text(xLabel, box.left + box.width / 2, bottom + 32, { room: box.width });
    context.save();
    context.rotate(-Math.PI / 2);
    this.text(yLabel, -box.top - box.height / 2, 9, { room: box.height });
    context.restore();
    return true;
  }

  x(value) {
    const [low, high] = this.xRange;
    return this.box.left + ((value - low) / (high - low)) * this.box.width;
  }

  y(value) {
    const [low, high] = this.yRange;
    return this.box.top + ((high - value) / (high - low)) * this.box.height;
  }

  clipped(draw) {
    const { context, box } = this;
    context.save();
    context.beginPath();
    context.rect(box.left, box.top, box.width, box.height);
    context.clip();
    draw();
    context.restore();
  }

  trace(points) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(this.x(x), this.y(y));
  }

  stroke(colour, width, alpha = 1) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha, lineJoin: "round" });
    this.context.stroke();
    this.context.globalAlpha = 1;
  }

  fill(colour, alpha = 1) {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha });
    this.context.fill();
    this.context.globalAlpha = 1;
  }

  line(points, colour, width, alpha) {
    this.trace(points);
    this.stroke(colour, width, alpha);
  }

  text(words, px, py, { align = "center", size = 14, colour = this.ink, weight = "", room } = {}) {
    const font = `${weight} ${size}px ${this.font}`;
    Object.assign(this.context, { font, textAlign: align, textBaseline: "middle", fillStyle: colour });
    this.context.fillText(words, px, py, room);
  }

  // Starts a path: a circle for class 0 and a triangle for class 1, as in the figures.
  shape(k, px, py, size, context = this.context) {
    context.beginPath();
    if (k === 0) context.arc(px, py, size, 0, 2 * Math.PI);
    else for (const [dx, dy] of [[0, -1.3], [1.15, 0.8], [-1.15, 0.8]]) context.lineTo(px + dx * size, py + dy * size);
    context.closePath();
  }

  hollow(k, x, y, colour, size = 6) {
    this.shape(k, this.x(x), this.y(y), size);
    this.fill(this.paper);
    this.stroke(colour, size / 2.5);
  }

  dot(x, y) {
    this.shape(0, this.x(x), this.y(y), 7);
    this.fill(this.accent);
    this.stroke(this.paper, 2);
  }

  // Class 1 is hatched, so that colour is not all that tells the two apart.
  histogram(k, heights, [low, high], colour) {
    const edge = (i) => low + (i * (high - low)) / heights.length;
    const steps = [...heights].flatMap((height, i) => [[edge(i), height], [edge(i + 1), height]]);
    this.trace([[low, 0], ...steps, [high, 0]]);
    this.fill(colour, 0.3);
    this.stroke(colour, 1.5);
    if (k === 0) return;
    const { context, box } = this;
    context.save();
    context.clip();
    context.beginPath();
    for (let px = box.left - box.height; px < box.left + box.width; px += 8) {
      context.moveTo(px, box.top + box.height);
      context.lineTo(px + box.height, box.top);
    }
    this.stroke(colour, 1, 0.8);
    context.restore();
  }

  // Calls `move` with the pointer's place in data units, for mouse, pen and touch alike.
  onDrag(move) {
    const { canvas } = this;
    const report = (event) => {
      const { box, xRange: [x0, x1], yRange: [y0, y1] } = this;
      const shown = canvas.getBoundingClientRect();
      const zoom = shown.width / canvas.clientWidth;
      const [px, py] = [(event.clientX - shown.left) / zoom, (event.clientY - shown.top) / zoom];
      move(x0 + ((px - box.left) / box.width) * (x1 - x0),
        y1 - ((py - box.top) / box.height) * (y1 - y0), event.type === "pointerdown");
    };
    canvas.classList.add("fisher-draggable");
    canvas.tabIndex = 0;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      canvas.setPointerCapture(event.pointerId);
      report(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) report(event);
    });
    // JupyterLab would move the focus to the cell, and the arrow keys with it.
    canvas.addEventListener("mousedown", (event) => {
      event.stopPropagation();
      event.preventDefault();
      canvas.focus({ preventScroll: true });
    });
  }
}
