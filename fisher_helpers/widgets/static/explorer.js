// The controls and the life cycle that both explorers share.

// The index of the entry closest to `value` in a sorted array.
function nearest(sorted, value) {
  let [low, high] = [0, sorted.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle;
    else high = middle;
  }
  return value - sorted[low] <= sorted[high] - value ? low : high;
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function addLegend(parent, scene, hint) {
  const legend = add(parent, "div", { class: "fisher-legend" });
  scene.classes.forEach((name, k) => {
    const symbol = `ω${"₁₂"[k]}`;
    const key = add(null, "b", { style: `color:${scene.colours[k]}` }, `${"●▲"[k]} `);
    add(legend, "span", {}, key, name === symbol ? name : `${symbol}: ${name}`);
  });
  add(legend, "span", { class: "fisher-hint" }, hint);
}

function addSlider(parent, name, limits, onInput) {
  const label = add(parent, "label", { class: "fisher-slider" }, name);
  const input = add(label, "input", { type: "range", step: "any", "aria-label": name, ...limits });
  const reading = add(label, "span", { "aria-hidden": "true" });
  input.addEventListener("input", () => onInput(input.valueAsNumber));
  const show = (value, text) => {
    input.value = value;
    input.setAttribute("aria-valuetext", text);
    setText(reading, text);
  };
  return { input, show };
}

function addButton(parent, name, onClick) {
  const button = add(parent, "button", { type: "button" }, name);
  button.addEventListener("click", onClick);
  return button;
}

// Calls `step` with +1 or −1, and whether Shift is held.
function onArrowKeys(elements, step) {
  const signs = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };
  for (const element of elements) {
    element?.addEventListener("keydown", (event) => {
      if (!signs[event.key]) return;
      event.preventDefault();
      event.stopPropagation();
      step(signs[event.key], event.shiftKey);
    });
  }
}

// `build` fills the root for one scene and returns the function that paints it. Painting happens
// at most once a frame and always shows the latest state, so no backlog can form.
function explorer(build, traits) {
  const render = ({ model, el }) => {
    const root = add(el, "div", { class: "fisher mathjax_ignore", "data-lm-suppress-shortcuts": "true" });
    let paint, frame;
    const repaint = () => {
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        paint();
        // JupyterLab hides the page while it loads a theme, and may show it at the same size.
        if (root.isConnected && !root.clientWidth) setTimeout(repaint, 250);
      });
    };
    const update = (values) => {
      for (const [name, value] of Object.entries(values)) model.set(name, value);
      model.save_changes();
      repaint();
    };
    const rebuild = () => {
      const scene = model.get("_scene");
      root.replaceChildren();
      paint = build({ root, scene, model, update, repaint });
      paint();
    };
    rebuild();
    model.on("change:_scene", rebuild);
    for (const name of traits) model.on(`change:${name}`, repaint);
    const resizing = new ResizeObserver(repaint);
    resizing.observe(root);
    window.addEventListener("resize", repaint);  // zooming changes the pixel density
    const theming = new MutationObserver(repaint);
    theming.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
    return () => {
      resizing.disconnect();
      theming.disconnect();
      window.removeEventListener("resize", repaint);
    };
  };
  return { render };
}
