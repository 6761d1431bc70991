// Draws LagrangeExplorer from the tables in lagrange.py.

import { Chart } from "./shared/chart.js";
import { add, addOutput, addPart, addStops, onArrowKeys, setText, stepThrough } from "./shared/controls.js";
import { onDrag } from "./shared/drag.js";
import { arrow, handle, handleLine, outline } from "./shared/marks.js";
import { fixed, nearest } from "./shared/tables.js";

const STORIES = [
  () => "The line misses the ellipse: no w on the ellipse has this value.",
  (w) => `The line only touches, at w = (${fixed(w[0], 2)}, ${fixed(w[1], 2)}). The two arrows are parallel.`,
  () => "The line crosses the ellipse. The two arrows are not parallel.",
];

export function build({ root, scene, state, update }) {
  const { a, levels, name } = scene;
  const green = scene.colours[2];
  const legend = addPart(root, "legend");
  add(legend, "span", {}, add(null, "b", { style: `color:${scene.accent}` }, "➜ "), `gradient of ${name}`);
  add(legend, "span", {}, add(null, "b", { style: `color:${green}` }, "➜ "), "gradient of wᵀS w");
  add(legend, "span", { class: "fisher-hint" }, "Drag the purple line.");
  const chart = new Chart(addPart(root, "panels"), scene, "An ellipse and a straight line. Drag or use the arrow keys to slide the line.");
  onDrag(chart, (x, y) => update({ level: levels[nearest(levels, a[0] * x + a[1] * y)] }));
  onArrowKeys([chart.canvas], (right, up) => update({ level: stepThrough(levels, state.level, right + up) }));
  const readout = addPart(root, "readout");
  const value = addOutput(readout, "Value on the line", `On the purple line, ${name} =`);
  const story = addPart(readout, "story");
  const showLevel = addStops(addPart(root, "controls"), "Line", levels, (level) => fixed(level, 2), (level) => update({ level }));

  const reach = 1.6 * Math.max(...scene.ellipse.flatMap((point) => [...point].map(Math.abs)));
  const size = Math.hypot(...a);
  const onLine = (level, t) => [(level * a[0]) / size ** 2 + (t * a[1]) / size, (level * a[1]) / size ** 2 - (t * a[0]) / size];
  const endsOf = (level) => [onLine(level, -5 * reach), onLine(level, 5 * reach)];
  const drawGradient = (w, gradient, share, colour, width) =>
    arrow(chart, w, [0, 1].map((j) => w[j] + (share * reach * gradient[j]) / Math.hypot(...gradient)), colour, { width });

  return () => {
    const i = nearest(levels, state.level);
    if (chart.frame({ x: [-reach, reach], y: [-reach, reach], square: true, xLabel: "w₁", yLabel: "w₂" })) {
      chart.clipped(() => {
        for (const level of scene.marked) chart.line(endsOf(level), chart.ink, 1, 0.3);
        outline(chart, scene.ellipse, green);
        handleLine(chart, endsOf(levels[i]), 3);
        for (const level of scene.marked) {
          chart.text(fixed(level, 9).replace(/\.?0+$/, ""), ...chart.pixelAt(onLine(level, 0.62 * reach)), { size: 13, halo: true });
        }
        for (const [k, w] of scene.crossings[i].slice(0, scene.meetings[i]).entries()) {
          drawGradient(w, scene.gradients[i][k], 0.42, green, 5);
          drawGradient(w, a, 0.28, chart.accent, 2.5);
          handle(chart, w);
        }
      });
    }
    setText(value, fixed(levels[i], 3));
    setText(story, STORIES[scene.meetings[i]](scene.crossings[i][0]));
    story.style.fontWeight = scene.meetings[i] === 1 ? "bold" : "";
    showLevel(state.level);
  };
}
