// Draws ProjectionExplorer from the tables in projection_tables.py.

import { Chart, roundTicks } from "./shared/chart.js";
import { add, addButton, addLegend, addOutput, addPart, addSlider, onArrowKeys, setText, subscripted } from "./shared/controls.js";
import { onDrag } from "./shared/drag.js";
import { FEW, cachedPoints, countOf, handle, handleLine, histogram, hollow, meanStrip, withMeanStrip } from "./shared/marks.js";
import { clamp, degreesOf, format, nearest, unitVector, wrapDegrees } from "./shared/tables.js";

const TURN_MILLISECONDS = 350;
const MOST_DROP_LINES = 600;

// The tables cover half a turn. The other half is the same line, seen from its other end.
function readRows({ columns, counts }) {
  const half = Array.from(columns.angle, (_, i) => ({
    ...Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[i]])), bars: counts?.[i],
  }));
  const mirrored = half.map((row) => ({
    ...row, angle: row.angle + 180, middle: -row.middle, mean1: -row.mean1, mean2: -row.mean2,
    bars: row.bars?.map((heights) => heights.slice().reverse()),
  }));
  return [...half, ...mirrored];
}

function dataPainter(chart, scene) {
  const count = countOf(scene.points);
  const [[cx, cy], reach] = [scene.centre, 1.12 * scene.radius];
  const place = ([x, y]) => [cx + x, cy + y];
  const drawCloud = cachedPoints(chart, scene.points);

  return (row) => {
    const axes = { x: [cx - reach, cx + reach], y: [cy - reach, cy + reach], square: true };
    if (!chart.frame({ ...axes, xLabel: scene.features[0], yLabel: scene.features[1] })) return;
    drawCloud(place);
    const { context } = chart;
    const [cos, sin] = unitVector(row.angle);
    const along = (t, side = 0) => place([t * cos - side * sin, t * sin + side * cos]);
    const pixel = reach / (chart.x(cx + reach) - chart.x(cx));

    chart.clipped(() => {
      handleLine(chart, [along(-4 * reach), along(4 * reach)], 2);
      scene.points.forEach((members, k) => {
        const feet = new Set();  // in pixels along the line: thousands of feet share a few hundred
        context.beginPath();
        for (const point of members) {
          const t = point[0] * cos + point[1] * sin;
          feet.add(count < FEW ? t / pixel : Math.round(t / pixel) | 0);
          if (count > MOST_DROP_LINES) continue;
          context.moveTo(...chart.pixelAt(place(point)));
          context.lineTo(...chart.pixelAt(along(t)));
        }
        chart.stroke(scene.colours[k], 1, count < FEW ? 0.7 : 0.2);
        if (count < FEW) {
          for (const t of feet) hollow(chart, k, along(t * pixel), 4);
          return;
        }
        for (const t of feet) {  // each class gets its own side, so neither hides the other
          chart.line([along(t * pixel), along(t * pixel, (k ? -7 : 7) * pixel)], scene.colours[k], 1);
        }
      });
    });
    handle(chart, along(reach - 6 * pixel), "w");
  };
}

function histogramPainter(chart, rows) {
  const tallest = (row) => Math.max(...row.bars[0], ...row.bars[1]);
  const usual = rows.map(tallest).sort((a, b) => a - b)[Math.floor(0.8 * rows.length)];
  return (row) => {
    const top = 1.05 * Math.max(usual, tallest(row));
    const span = [row.middle - row.reach, row.middle + row.reach];
    const yTicks = roundTicks([0, top], Math.max(1, chart.canvas.clientHeight / 55)).filter((n) => n && Number.isInteger(n));
    if (!chart.frame({ x: span, y: withMeanStrip(chart, top), yTicks, xLabel: "y = wᵀx", yLabel: "count" })) return;
    row.bars.forEach((heights, k) => { histogram(chart, k, heights, span); });
    meanStrip(chart, [row.mean1, row.mean2], [row.deviation1, row.deviation2]);
  };
}

function curvePainter(chart, rows) {
  const curve = [...rows.map((row) => [row.angle, row.criterion]), [360, rows[0].criterion]];
  const top = 1.08 * Math.max(...rows.map((row) => row.criterion)) || 1;
  return (row) => {
    const axes = { x: [0, 360], y: [0, top], xTicks: [0, 90, 180, 270, 360] };
    if (!chart.frame({ ...axes, xLabel: "angle of w (degrees)", yLabel: "criterion" })) return;
    chart.trace([[0, 0], ...curve, [360, 0]]);
    chart.fill(chart.accent, 0.1);
    chart.line(curve, chart.accent, 2);
    chart.line([[row.angle, 0], [row.angle, row.criterion]], chart.ink, 1, 0.6);
    handle(chart, [row.angle, row.criterion]);
  };
}

function fractionPainter(parent, scene) {
  const line = addPart(parent, "readout", subscripted("J", "F"));
  const [one, two] = scene.colours.map((colour) => (...parts) => add(null, "span", { style: `color:${colour}` }, ...parts));
  const tilde = (letter) => add(null, "i", { class: "fisher-tilde" }, letter);
  const fraction = (above, below) => add(line, "span", { class: "fisher-step" }, "=",
    add(null, "span", { class: "fisher-fraction" }, add(null, "span", {}, ...above), add(null, "span", {}, ...below)));
  const slots = {
    mean1: one(), mean2: two(), scatter1: one(), scatter2: two(),
    between: add(null, "span"), within: add(null, "span"),
  };
  fraction(["(", one(tilde("m"), "₁"), " − ", two(tilde("m"), "₂"), ")²"], [one(tilde("s"), "₁²"), " + ", two(tilde("s"), "₂²")]);
  fraction(["(", slots.mean1, " − ", slots.mean2, ")²"], [slots.scatter1, " + ", slots.scatter2]).classList.add("fisher-wide");
  fraction([slots.between], [slots.within]);
  slots.criterion = addOutput(line, "Fisher criterion", "=");
  return (row) => {
    for (const [name, slot] of Object.entries(slots)) {
      const text = format(row[name]);
      setText(slot, name === "mean2" && row.mean2 < 0 ? `(${text})` : text);
    }
  };
}

export function build({ root, scene, state, update, repaint }) {
  const rows = readRows(scene);
  const angles = [...rows.map((row) => row.angle), 360];
  const indexAt = (degrees) => nearest(angles, wrapDegrees(degrees)) % rows.length;
  const difference = (to, from) => wrapDegrees(to - from + 180) - 180;
  let turning;  // set while a button is swinging the line round
  let atSliderEnd = false;  // 360° is 0°, but the thumb should stay under the finger
  const turnTo = (degrees) => {
    [turning, atSliderEnd] = [undefined, false];
    update({ angle: angles[indexAt(degrees)] });
  };

  const shown = (name) => scene.panels.includes(name);
  addLegend(root, scene, "Drag the line. Thick bars: mean ± one standard deviation.");
  const panels = addPart(root, "panels");
  const painters = [];
  if (shown("data")) {
    const chart = new Chart(panels, scene, "The samples, and their feet on the line. Drag or use the arrow keys to turn it.");
    let byTail;  // the line can be held by either end
    onDrag(chart, (x, y, starting) => {
      const degrees = degreesOf(x - scene.centre[0], y - scene.centre[1]);
      if (starting) byTail = Math.abs(difference(degrees, state.angle)) > 90;
      turnTo(degrees + (byTail ? 180 : 0));
    });
    painters.push(dataPainter(chart, scene));
  }
  if (shown("histograms")) {
    painters.push(histogramPainter(new Chart(panels, scene, "Histograms of the projections."), rows));
  }
  if (shown("curve")) {
    const chart = new Chart(panels, scene, "The Fisher criterion against the angle.");
    onDrag(chart, (degrees) => turnTo(clamp(degrees, 0, 359.5)));
    painters.push(curvePainter(chart, rows));
  }
  panels.hidden = !painters.length;
  if (shown("fraction")) painters.push(fractionPainter(root, scene));

  const controls = addPart(root, "controls");
  const slider = addSlider(controls, "Angle", { min: 0, max: 360 }, (degrees) => {
    turnTo(degrees);
    atSliderEnd = degrees > 359 && state.angle === 0;
  });
  onArrowKeys([slider.input, ...panels.querySelectorAll("canvas")], (right, up, fine) => {
    const sign = right + up;
    turnTo(fine ? angles[(indexAt(state.angle) + sign + rows.length) % rows.length] : Math.round(state.angle) + sign);
  });
  for (const [name, target] of scene.buttons) {
    addButton(controls, name, () => {
      const from = state.angle;
      turnTo(target);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) turning = { from, start: performance.now() };
    });
  }
  if (scene.note) addPart(root, "hint", `${scene.note} Every number uses them all.`);

  return () => {
    let { angle } = state;
    const progress = turning ? (performance.now() - turning.start) / TURN_MILLISECONDS : 1;
    if (progress < 1) {
      angle -= difference(angle, turning.from) * (1 - progress) ** 2;
      repaint();
    }
    const row = rows[indexAt(angle)];
    for (const paint of painters) paint(row);
    slider.show(atSliderEnd && row.angle === 0 ? 360 : row.angle, `${row.angle.toFixed(scene.decimals)}°`);
  };
}
