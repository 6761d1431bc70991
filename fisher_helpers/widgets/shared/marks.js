// The marks that widgets draw on a chart. They match those of plots/marks.py.

import { unitVector } from "./tables.js";

// The corners of the markers after the first, which is a circle.
const CORNERS = [
  [[0, -1.3], [1.15, 0.8], [-1.15, 0.8]],
  [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
  [[0, -1.25], [1.25, 0], [0, 1.25], [-1.25, 0]],
];
export const FEW = 30;  // so few samples are drawn large
export const CROWD = 3000;  // so many are drawn as specks, which are far quicker than shapes

// Starts the path of class k's marker.
function marker(context, k, px, py, size) {
  context.beginPath();
  if (k === 0) context.arc(px, py, size, 0, 2 * Math.PI);
  else for (const [dx, dy] of CORNERS[k - 1]) context.lineTo(px + dx * size, py + dy * size);
  context.closePath();
}

export const countOf = (classes) => classes.reduce((sum, members) => sum + members.length, 0);

// `place` turns a sample into its point in the chart.
export function points(chart, classes, place = (sample) => sample, context = chart.context) {
  const count = countOf(classes);
  const size = (count < FEW ? 6 : count < 500 ? 3.5 : 2.2) * (chart.box.height < 200 ? 0.75 : 1);
  context.globalAlpha = count < FEW ? 1 : count < CROWD ? 0.75 : 0.45;
  classes.forEach((members, k) => {
    context.fillStyle = chart.colours[k];
    for (const sample of members) {
      const [px, py] = chart.pixelAt(place(sample));
      if (count >= CROWD) context.fillRect(px | 0, py | 0, 2, 2);
      else {
        marker(context, k, px, py, size);
        context.fill();
      }
    }
  });
  context.globalAlpha = 1;
}

// For samples that seldom move: returns a function that draws them once for each size and `view`.
export function cachedPoints(chart, classes) {
  const layer = document.createElement("canvas");
  let drawnFor;
  return (place, view = "") => {
    const { canvas, context } = chart;
    const key = `${canvas.width} ${canvas.height} ${view}`;
    if (key !== drawnFor) {
      [layer.width, layer.height, drawnFor] = [canvas.width, canvas.height, key];
      layer.getContext("2d").setTransform(context.getTransform());
      points(chart, classes, place, layer.getContext("2d"));
    }
    context.drawImage(layer, 0, 0, canvas.clientWidth, canvas.clientHeight);
  };
}

export function hollow(chart, k, point, size = 6) {
  marker(chart.context, k, ...chart.pixelAt(point), size);
  chart.fill(chart.paper);
  chart.stroke(chart.colours[k], size / 2.5);
}

// A line that can be taken hold of anywhere.
export function handleLine(chart, ends, width) {
  chart.line(ends, chart.accent, width);
  chart.handleLine = ends.map((end) => chart.pixelAt(end));
}

// Something to take hold of: a dot, or a disc with a name on it.
export function handle(chart, point, name = "", colour = chart.accent) {
  const pixel = chart.pixelAt(point);
  chart.handles.push(pixel);
  marker(chart.context, 0, ...pixel, name ? 12 : 7);
  chart.fill(colour);
  chart.stroke(chart.paper, 2);
  chart.text(name, ...pixel, { colour: "white", weight: "bold" });
}

// It stops `short` pixels before its tip, to leave room for a marker.
export function arrow(chart, tail, tip, colour, { width = 2.5, short = 0 } = {}) {
  const [[x0, y0], [x1, y1]] = [chart.pixelAt(tail), chart.pixelAt(tip)];
  const length = Math.hypot(x1 - x0, y1 - y0) - short;
  if (length < 2) return;
  const { context } = chart;
  const head = Math.min(length, 6 + 2.5 * width);
  context.save();
  context.translate(x0, y0);
  context.rotate(Math.atan2(y1 - y0, x1 - x0));
  context.beginPath();
  context.rect(0, -width / 2, length - head, width);
  context.moveTo(length, 0);
  context.lineTo(length - head, head / 2.4);
  context.lineTo(length - head, -head / 2.4);
  chart.fill(colour);
  context.restore();
}

export function outline(chart, corners, colour, alpha = 0.1) {
  chart.trace(corners);
  chart.context.closePath();
  chart.fill(colour, alpha);
  chart.stroke(colour, 2);
}

// Two standard deviations from the centre, for a covariance given by its four entries.
export function ellipse(chart, [cx, cy], [xx, xy, , yy], colour) {
  const [width, lean, height] = [Math.sqrt(xx), xy / Math.sqrt(xx), Math.sqrt(Math.abs(yy - xy ** 2 / xx))];
  const circle = Array.from({ length: 90 }, (_, i) => unitVector(4 * i));
  outline(chart, circle.map(([a, b]) => [cx + 2 * width * a, cy + 2 * (lean * a + height * b)]), colour);
}

// The second class is hatched, so that colour is not all that tells the two apart.
export function histogram(chart, k, heights, [low, high]) {
  const edge = (i) => low + (i * (high - low)) / heights.length;
  const steps = [...heights].flatMap((height, i) => [[edge(i), height], [edge(i + 1), height]]);
  chart.trace([[low, 0], ...steps, [high, 0]]);
  chart.fill(chart.colours[k], 0.3);
  chart.stroke(chart.colours[k], 1.5);
  if (k === 0) return;
  const { context, box } = chart;
  context.save();
  context.clip();
  context.beginPath();
  for (let px = box.left - box.height; px < box.left + box.width; px += 8) {
    context.moveTo(px, box.top + box.height);
    context.lineTo(px + box.height, box.top);
  }
  chart.stroke(chart.colours[k], 1, 0.8);
  context.restore();
}

// The range of heights that leaves room for `meanStrip` under bars that reach `top`.
export const withMeanStrip = (chart, top) => [(-top * 26) / Math.max(30, chart.canvas.clientHeight - 78), top];

// The means get a strip of their own under the bars, so that they cannot be read as counts.
export function meanStrip(chart, means, deviations = [0, 0]) {
  const [depth] = chart.yRange;
  chart.rectangle(chart.xRange, [depth, 0], chart.ink, 0.08);
  chart.text("mean", chart.box.left - 4, chart.y(depth / 2), { align: "right", size: 13 });
  chart.clipped(() => means.forEach((mean, k) => {
    const level = depth * [0.3, 0.7][k];
    chart.line([[mean - deviations[k], level], [mean + deviations[k], level]], chart.colours[k], 4);
    hollow(chart, k, [mean, level], 5);
  }));
}
