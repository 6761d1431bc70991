// Draws ShrinkageExplorer from the tables in shrinkage.py.

import { Chart } from "./shared/chart.js";
import { addLegend, addOutput, addPart, addStops, onArrowKeys, setText, stepThrough } from "./shared/controls.js";
import { onDrag } from "./shared/drag.js";
import { handle } from "./shared/marks.js";
import { nearest, percent } from "./shared/tables.js";

export function build({ root, scene, state, update }) {
  const { sizes, amounts, accuracies } = scene;
  addLegend(root, scene, "The thin curve stays at α = 0, which is no shrinkage.");
  const panels = addPart(root, "panels");
  const curve = new Chart(panels, scene, "Test accuracy against the number of training images. Drag or use the arrow keys.");
  const image = new Chart(panels, scene, "The weight of each pixel, as an image.");
  onDrag(curve, (size) => update({ size: sizes[nearest(sizes, size)] }));
  onArrowKeys([curve.canvas], (right, up) => update({
    size: stepThrough(sizes, state.size, right), shrinkage: stepThrough(amounts, state.shrinkage, up),
  }));
  const accuracy = addOutput(addPart(root, "readout"), "Accuracy", `test accuracy, over ${scene.draws} draws`);
  const controls = addPart(root, "controls");
  const showSize = addStops(controls, "Training images", sizes, String, (size) => update({ size }));
  const showAmount = addStops(controls, "Shrinkage α", amounts, String, (shrinkage) => update({ shrinkage }));
  const lowest = Math.min(...accuracies.map((row) => Math.min(...row)));

  return () => {
    const [i, j] = [nearest(sizes, state.size), nearest(amounts, state.shrinkage)];
    const axes = { x: [0, 1.03 * sizes.at(-1)], y: [lowest - 0.03, 1], yFormat: (share) => percent(share, 0) };
    if (curve.frame({ ...axes, xLabel: "training images", yLabel: "test accuracy" })) {
      const curveOf = (column) => sizes.map((size, row) => [size, accuracies[row][column]]);
      curve.line(curveOf(j), curve.accent, 3.5);
      curve.line(curveOf(0), curve.ink, 1);
      handle(curve, curveOf(j)[i]);
    }
    if (image.frame({ x: [0, 8], y: [0, 9.2], square: true, bare: true })) {
      image.text("the weight of each pixel", ...image.pixelAt([4, 8.6]), { weight: "bold" });
      scene.weights[i][j].forEach((weight, pixel) => {
        const [x, y] = [pixel % 8, 7 - Math.floor(pixel / 8)];
        image.rectangle([x, x + 1], [y, y + 1], scene.colours[weight > 0 ? 0 : 1], Math.abs(weight));
        image.context.closePath();
        image.stroke(image.ink, 0.5, 0.25);
      });
    }
    setText(accuracy, percent(accuracies[i][j]));
    showSize(state.size);
    showAmount(state.shrinkage);
  };
}
