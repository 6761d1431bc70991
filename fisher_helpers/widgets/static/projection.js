// Draws ProjectionExplorer from the tables in projection_tables.py.

const TURN_MILLISECONDS = 350;
const MOST_DROP_LINES = 600;

// The tables cover half a turn. The other half is the same line, seen from its other end.
function readRows({ columns, counts }) {
  const values = Object.entries(columns).map(([name, column]) => [name, unpack(column)]);
  const half = unpack(counts).map((bars, i) => ({
    ...Object.fromEntries(values.map(([name, column]) => [name, column[i]])), bars,
  }));
  const mirrored = half.map((row) => ({
    ...row, angle: row.angle + 180, middle: -row.middle, mean1: -row.mean1, mean2: -row.mean2,
    bars: row.bars.map((heights) => heights.slice().reverse()),
  }));
  return [...half, ...mirrored];
}

function dataPainter(chart, scene) {
  const points = scene.points.map(unpack);
  const count = points[0].length + points[1].length;
  const size = count < 30 ? 6 : count < 500 ? 3.5 : count < 3000 ? 2.2 : 1.4;
  const [[cx, cy], reach] = [scene.centre, 1.12 * scene.radius];
  const cloud = document.createElement("canvas");  // the samples never move, so draw them once

  const drawCloud = () => {
    [cloud.width, cloud.height] = [chart.canvas.width, chart.canvas.height];
    const context = cloud.getContext("2d");
    context.setTransform(chart.context.getTransform());
    context.globalAlpha = count < 30 ? 1 : count < 3000 ? 0.75 : 0.4;
    points.forEach((members, k) => {
      context.fillStyle = scene.colours[k];
      for (const [x, y] of members) {
        chart.shape(k, chart.x(cx + x), chart.y(cy + y), size, context);
        context.fill();
      }
    });
  };

  return (row) => {
    const axes = { x: [cx - reach, cx + reach], y: [cy - reach, cy + reach], square: true };
    if (!chart.frame({ ...axes, xLabel: scene.features[0], yLabel: scene.features[1] })) return;
    const { context, canvas } = chart;
    if (cloud.width !== canvas.width || cloud.height !== canvas.height) drawCloud();
    context.drawImage(cloud, 0, 0, canvas.clientWidth, canvas.clientHeight);
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f((row.angle * Math.PI) / 180));
    const along = (t, side = 0) => [cx + t * cos - side * sin, cy + t * sin + side * cos];
    const pixel = reach / (chart.x(cx + reach) - chart.x(cx));
    const toPixels = ([x, y]) => [chart.x(x), chart.y(y)];

    chart.clipped(() => {
      chart.line([along(-4 * reach), along(4 * reach)], chart.accent, 2);
      points.forEach((members, k) => {
        const feet = new Set();  // in pixels along the line: thousands of feet share a few hundred
        context.beginPath();
        for (const point of members) {
          const t = point[0] * cos + point[1] * sin;
          feet.add(count < 30 ? t / pixel : Math.round(t / pixel) | 0);
          if (count > MOST_DROP_LINES) continue;
          context.moveTo(chart.x(cx + point[0]), chart.y(cy + point[1]));
          context.lineTo(...toPixels(along(t)));
        }
        chart.stroke(scene.colours[k], 1, count < 30 ? 0.7 : 0.2);
        if (count < 30) {
          for (const t of feet) chart.hollow(k, ...along(t * pixel), scene.colours[k], 4);
          return;
        }
        context.beginPath();  // each class gets its own side of the line, so neither hides the other
        for (const t of feet) {
          context.moveTo(...toPixels(along(t * pixel)));
          context.lineTo(...toPixels(along(t * pixel, (k ? -7 : 7) * pixel)));
        }
        chart.stroke(scene.colours[k], 1.2);
      });
    });
    const grip = reach - 6 * pixel;
    chart.shape(0, ...toPixels(along(grip)), 12);
    chart.fill(chart.accent);
    chart.text("w", ...toPixels(along(grip)), { colour: "white", weight: "bold" });
  };
}

function histogramPainter(chart, scene, rows) {
  const tallest = (row) => Math.max(...row.bars[0], ...row.bars[1]);
  const usual = rows.map(tallest).sort((a, b) => a - b)[Math.floor(0.8 * rows.length)];
  return (row) => {
    const top = Math.max(usual, tallest(row));
    const span = [row.middle - row.reach, row.middle + row.reach];
    const yTicks = roundTicks([0, top], 5).filter(Number.isInteger);
    if (!chart.frame({ x: span, y: [0, 1.3 * top], yTicks, xLabel: "y = wᵀx", yLabel: "count" })) return;
    scene.colours.forEach((colour, k) => {
      chart.histogram(k, row.bars[k], span, colour);
      const [mean, spread] = [row[`mean${k + 1}`], row[`spread${k + 1}`]];
      const height = top * (1.22 - 0.11 * k);
      chart.line([[mean, 0], [mean, height]], colour, 1, 0.7);
      chart.line([[mean - spread, height], [mean + spread, height]], colour, 4);
      chart.hollow(k, mean, height, colour);
    });
  };
}

function curvePainter(chart, rows) {
  const curve = [...rows.map((row) => [row.angle, row.criterion]), [360, rows[0].criterion]];
  const top = 1.08 * Math.max(...rows.map((row) => row.criterion)) || 1;
  return (row) => {
    const axes = { x: [0, 360], y: [0, top], xTicks: [0, 90, 180, 270, 360] };
    if (!chart.frame({ ...axes, xLabel: "angle of w (degrees)", yLabel: "Fisher criterion" })) return;
    chart.trace([[0, 0], ...curve, [360, 0]]);
    chart.fill(chart.accent, 0.1);
    chart.line(curve, chart.accent, 2);
    chart.line([[row.angle, 0], [row.angle, row.criterion]], chart.ink, 1, 0.6);
    chart.dot(row.angle, row.criterion);
  };
}

function fractionPainter(parent, scene) {
  const line = add(parent, "div", { class: "fisher-formula" });
  const [one, two] = scene.colours.map((colour) => (...parts) => add(null, "span", { style: `color:${colour}` }, ...parts));
  const tilde = (letter) => add(null, "i", { class: "fisher-tilde" }, letter);
  const fraction = (above, below) => add(line, "span", { class: "fisher-step" }, "=",
    add(null, "span", { class: "fisher-fraction" }, add(null, "span", {}, ...above), add(null, "span", {}, ...below)));
  const slots = {
    mean1: one(), mean2: two(), scatter1: one(), scatter2: two(),
    between: add(null, "span"), within: add(null, "span"),
    criterion: add(null, "output", { "aria-label": "Fisher criterion" }),
  };
  add(line, "span", {}, add(null, "i", {}, "J", add(null, "sub", {}, "F")));
  fraction(["(", one(tilde("m"), "₁"), " − ", two(tilde("m"), "₂"), ")²"], [one(tilde("s"), "₁²"), " + ", two(tilde("s"), "₂²")]);
  fraction(["(", slots.mean1, " − ", slots.mean2, ")²"], [slots.scatter1, " + ", slots.scatter2]).classList.add("fisher-wide");
  fraction([slots.between], [slots.within]);
  add(line, "span", { class: "fisher-step" }, "=", slots.criterion);
  return (row) => {
    for (const [name, slot] of Object.entries(slots)) {
      const text = format(row[name]);
      setText(slot, name === "mean2" && row.mean2 < 0 ? `(${text})` : text);
    }
  };
}

function build({ root, scene, model, update, repaint }) {
  const rows = readRows(scene);
  const angles = [...rows.map((row) => row.angle), 360];
  const wrap = (degrees) => ((degrees % 360) + 360) % 360;
  const indexAt = (degrees) => nearest(angles, wrap(degrees)) % rows.length;
  const difference = (to, from) => wrap(to - from + 180) - 180;
  let turning;  // set while a button is swinging the line round
  let atSliderEnd = false;  // 360° is 0°, but the thumb should stay under the finger
  const turnTo = (degrees) => {
    [turning, atSliderEnd] = [undefined, false];
    update({ angle: angles[indexAt(degrees)] });
  };

  const shown = (name) => scene.panels.includes(name);
  addLegend(root, scene, "Drag the line. Thick bars: mean ± one standard deviation.");
  const panels = add(root, "div", { class: "fisher-panels" });
  const painters = [];
  if (shown("data")) {
    const chart = new Chart(panels, "The samples, and their feet on the line. Drag or use the arrow keys to turn it.");
    let byTail;  // the line can be held by either end
    chart.onDrag((x, y, starting) => {
      const degrees = (Math.atan2(y - scene.centre[1], x - scene.centre[0]) * 180) / Math.PI;
      if (starting) byTail = Math.abs(difference(degrees, model.get("angle"))) > 90;
      turnTo(degrees + (byTail ? 180 : 0));
    });
    painters.push(dataPainter(chart, scene));
  }
  if (shown("histograms")) {
    painters.push(histogramPainter(new Chart(panels, "Histograms of the projections."), scene, rows));
  }
  if (shown("curve")) {
    const chart = new Chart(panels, "The Fisher criterion against the angle.");
    chart.onDrag((degrees) => turnTo(Math.min(Math.max(degrees, 0), 359.5)));
    painters.push(curvePainter(chart, rows));
  }
  if (shown("fraction")) painters.push(fractionPainter(root, scene));

  const controls = add(root, "div", { class: "fisher-controls" });
  const slider = addSlider(controls, "Angle", { min: 0, max: 360 }, (degrees) => {
    turnTo(degrees);
    atSliderEnd = degrees > 359 && model.get("angle") === 0;
  });
  onArrowKeys([slider.input, ...panels.querySelectorAll("canvas")], (sign, fine) => {
    const now = model.get("angle");
    turnTo(fine ? angles[(indexAt(now) + sign + rows.length) % rows.length] : Math.round(now) + sign);
  });
  for (const [name, target] of scene.buttons) {
    addButton(controls, name, () => {
      const from = model.get("angle");
      turnTo(target);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) turning = { from, start: performance.now() };
    });
  }
  if (scene.note) add(root, "div", { class: "fisher-hint" }, scene.note);

  return () => {
    let angle = model.get("angle");
    const progress = turning ? (performance.now() - turning.start) / TURN_MILLISECONDS : 1;
    if (progress < 1) {
      angle -= difference(angle, turning.from) * (1 - progress) ** 2;
      repaint();
    }
    const exact = model.get("_exact").columns ? readRows(model.get("_exact")) : [];
    const row = exact.find((extra) => Math.abs(extra.angle - angle) < 1e-12) ?? rows[indexAt(angle)];
    for (const paint of painters) paint(row);
    slider.show(atSliderEnd && row.angle === 0 ? 360 : row.angle, `${row.angle.toFixed(scene.decimals)}°`);
  };
}

export default explorer(build, ["angle", "_exact"]);
