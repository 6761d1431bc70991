// Draws ThresholdExplorer from the tables in threshold.py.

const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

function addConfusionMatrix(parent) {
  const table = add(parent, "table", { class: "fisher-table" });
  const heading = (text) => add(null, "th", {}, text);
  add(table, "tr", {}, ...["share of all samples", "called ω₁", "called ω₂"].map(heading));
  return ["truly ω₁", "truly ω₂"].flatMap((name, truth) => {
    const row = add(table, "tr", {}, heading(name));
    return [0, 1].map((called) => add(row, "td", { class: truth === called ? "fisher-right" : "" }));
  });
}

function build({ root, scene, model, update }) {
  const [cuts, balances, rules, [hits, alarms], outcomes, heights] =
    ["cuts", "balances", "rules", "rates", "outcomes", "heights"].map((name) => unpack(scene[name]));
  const range = [cuts[0], cuts.at(-1)];
  const balanceIndex = () => nearest(balances, model.get("balance"));
  let rule;  // the button last pressed: the cut follows its formula as the balance changes
  const followsRule = () => rules[balanceIndex()][rule] === model.get("threshold");
  const cutAt = (y0) => update({ threshold: cuts[nearest(cuts, y0)] });
  const rebalance = (share) => {
    const b = nearest(balances, share);
    update({ balance: balances[b], ...(followsRule() && { threshold: rules[b][rule] }) });
  };

  addLegend(root, scene, "Drag the cut. Everything to its right is called ω₁.");
  const panels = add(root, "div", { class: "fisher-panels" });
  const line = new Chart(panels, "Histograms of the projections. Drag or use the arrow keys to move the cut.");
  const curve = new Chart(panels, "Accuracy against the threshold.");
  const roc = new Chart(panels, "The ROC curve.");
  for (const chart of [line, curve]) chart.onDrag(cutAt);

  const results = add(root, "div", { class: "fisher-formula" });
  const cells = addConfusionMatrix(results);
  const accuracy = add(add(results, "span", { class: "fisher-step" }, "accuracy"), "output", { "aria-label": "Accuracy" });
  const sliders = add(root, "div", { class: "fisher-controls" });
  const cutSlider = addSlider(sliders, "Threshold y₀", { min: range[0], max: range[1] }, cutAt);
  const shareSlider = addSlider(sliders, "Share of ω₁", { min: balances[0], max: balances.at(-1) }, rebalance);
  onArrowKeys([cutSlider.input, line.canvas, curve.canvas], (sign) =>
    cutAt(model.get("threshold") + (sign * (range[1] - range[0])) / 100));
  onArrowKeys([shareSlider.input], (sign) => rebalance(balances[balanceIndex() + sign] ?? model.get("balance")));
  const controls = add(root, "div", { class: "fisher-controls" });
  const buttons = scene.buttons.map((name, r) => addButton(controls, name, () => {
    rule = r;
    cutAt(rules[balanceIndex()][r]);
  }));

  return () => {
    const [b, c] = [balanceIndex(), nearest(cuts, model.get("threshold"))];
    const [y0, outcome] = [cuts[c], outcomes[b][c]];
    const top = 1.25 * Math.max(...heights[b][0], ...heights[b][1]);
    const yFormat = (share) => `${Number((100 * share).toPrecision(3))}%`;
    if (line.frame({ x: range, y: [0, top], yFormat, xLabel: "y = wᵀx", yLabel: "share of all samples" })) {
      scene.colours.forEach((colour, k) => {
        line.trace([[y0, 0], [y0, top], [range[1 - k], top], [range[1 - k], 0]]);
        line.fill(colour, 0.08);
        line.histogram(k, heights[b][k], scene.span, colour);
        line.hollow(k, scene.means[k], 0.86 * top, colour);
      });
      line.line([[y0, 0], [y0, top]], line.accent, 3);
      line.shape(0, line.x(y0), line.box.top + 4, 13);
      line.fill(line.accent);
      line.text("y₀", line.x(y0), line.box.top + 4, { colour: "white", weight: "bold" });
    }
    if (curve.frame({ x: range, y: [0, 1], yFormat, xLabel: "threshold y₀", yLabel: "accuracy" })) {
      curve.line(outcomes[b].map((cell, i) => [cuts[i], cell[4]]), curve.accent, 2);
      curve.dot(y0, outcome[4]);
    }
    if (roc.frame({ x: [0, 1], y: [0, 1], xLabel: "false alarm rate", yLabel: "hit rate" })) {
      roc.line([[0, 0], [1, 1]], roc.ink, 1, 0.4);
      roc.line([...hits].map((hit, i) => [alarms[i], hit]), roc.accent, 2);
      roc.dot(alarms[c], hits[c]);
    }
    cells.forEach((cell, i) => setText(cell, percent(outcome[i])));
    setText(accuracy, percent(outcome[4]));
    cutSlider.show(y0, format(y0, 3));
    shareSlider.show(balances[b], percent(balances[b], 0));
    buttons.forEach((button, r) => button.setAttribute("aria-pressed", r === rule && followsRule()));
  };
}

export default explorer(build, ["threshold", "balance"]);
