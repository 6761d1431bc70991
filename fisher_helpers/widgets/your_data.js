// Lays out DataExplorer. Each choice goes to your_data.py, which answers with a new scene.

import { build as buildExplorer } from "./projection.js";
import { add, addCheckbox, addOutput, addPart, addSelect, setText } from "./shared/controls.js";
import { percent } from "./shared/tables.js";
import { addFileChoice } from "./upload.js";

const MOST_TICK_BOXES = 200;
const PATIENCE_MILLISECONDS = 3000;

export function build(widget) {
  const { root, scene, state, update, python } = widget;
  const needsKernel = [];
  const addForm = () => {
    needsKernel.push(add(root, "fieldset", { class: "fisher-controls" }));
    return needsKernel.at(-1);
  };
  const addProblem = (text) => text && add(root, "div", { class: "fisher-problem", role: "alert" }, text);

  const notice = addPart(root, "hint", "This result is stored. To load a file or change a choice, choose Run All Cells in JupyterLab.");
  const source = addForm();
  const status = add(root, "div", { class: "fisher-hint", role: "status" });
  let timer;
  const tell = (text, waiting = Boolean(text)) => {
    setText(status, text);
    clearTimeout(timer);
    const advise = () => setText(status, `${text} If Python does not answer, run this cell again.`);
    if (waiting) timer = setTimeout(advise, PATIENCE_MILLISECONDS);
  };
  const choose = (values) => {
    tell("Working…");
    update(values);
  };
  const reread = addFileChoice(source, scene, python, tell);
  const label = addSelect(source, "Label column", scene.labels, (i) => reread({ label: scene.labels[i] }));
  label.selectedIndex = scene.labels.indexOf(scene.label);
  addProblem(scene.problem);
  addPart(root, "text", scene.description);

  const ticks = addForm();
  add(ticks, "b", {}, "Features to use:");
  const boxes = scene.features.slice(0, MOST_TICK_BOXES).map((name) => addCheckbox(ticks, name, () => {
    const unticked = [...boxes.keys()].filter((j) => !boxes[j].checked);
    if (unticked.length < scene.features.length) return choose({ unticked });
    tell("Keep at least one feature.", false);
    widget.repaint();
  }));
  if (scene.features.length > boxes.length) add(ticks, "span", {}, `The other ${scene.features.length - boxes.length} are used too.`);

  if (scene.summary) {
    const readout = addPart(root, "readout");
    setText(addOutput(readout, "Accuracy", "accuracy"), percent(scene.accuracy));
    addPart(readout, "story", `This is for ${scene.classNames.length === 2 ? "both" : `all ${scene.classNames.length}`} classes, on held-out rows. The full summary is at the bottom.`);
  }
  addProblem(scene.noSummary);

  const addPair = (trait, name, options) => {
    const form = addForm();
    return [0, 1].map((k) => addSelect(form, `${name}${"₁₂"[k]}`, options, (chosen) =>
      choose({ [trait]: state[trait].map((old, i) => (i === k ? chosen : old)) })));
  };
  const pair = addPair("pair", "Class ω", scene.classNames);
  const plane = addPair("plane", "Feature x", scene.features);
  addProblem(scene.noExplorer);
  const paintExplorer = scene.explorer && buildExplorer({ ...widget, root: addPart(root, "explorer"), scene: { ...scene, ...scene.explorer } });
  addPart(root, "summary").innerHTML = scene.summary;  // Python has escaped the user's names

  return () => {
    notice.hidden = Boolean(python());
    source.hidden = ticks.hidden = !python();
    for (const form of needsKernel) form.disabled = !python();
    boxes.forEach((box, j) => { box.checked = !state.unticked.includes(j); });
    for (const k of [0, 1]) [pair[k].selectedIndex, plane[k].selectedIndex] = [state.pair[k], state.plane[k]];
    paintExplorer?.();
  };
}
