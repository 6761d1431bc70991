// Dragging on a chart, by mouse, pen or finger.

const FINGER_PIXELS = 28;
const LINE_PIXELS = 14;  // less, so that there is room beside a line to scroll
const WAVER_PIXELS = 6;  // a finger that moves less has not yet shown which way it is going

const distanceTo = ([[x0, y0], [x1, y1]], x, y) =>
  Math.abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / Math.hypot(x1 - x0, y1 - y0);

// Calls `move` with the pointer's place in data units, and with whether the drag is starting.
// A finger drags if it lands on a handle or moves sideways. Otherwise it scrolls the page.
export function onDrag(chart, move) {
  const { canvas } = chart;
  const onAHandle = (event) => {
    const [px, py] = chart.pixelOf(event);
    return chart.handles.some(([x, y]) => Math.hypot(px - x, py - y) < FINGER_PIXELS)
      || (chart.handleLine && distanceTo(chart.handleLine, px, py) < LINE_PIXELS);
  };
  const report = (event, starting) => move(...chart.dataAt(...chart.pixelOf(event)), starting);
  let landing;  // of a finger that may yet turn out to be scrolling
  const isSideways = ({ clientX, clientY }) =>
    Math.abs(clientX - landing.clientX) > Math.max(WAVER_PIXELS, Math.abs(clientY - landing.clientY));
  const begin = (event) => {
    landing = undefined;
    report(event, true);
  };

  canvas.classList.add("fisher-draggable");
  canvas.tabIndex = 0;
  canvas.addEventListener("touchstart", (event) => {
    if (onAHandle(event.changedTouches[0])) event.preventDefault();
  }, { passive: false });
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== "mouse" && !onAHandle(event)) landing = event;
    else begin(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    if (landing && isSideways(event)) begin(landing);
    if (!landing) report(event, false);
  });
  canvas.addEventListener("pointerup", () => landing && begin(landing));
  canvas.addEventListener("pointercancel", () => { landing = undefined; });
  // JupyterLab would move the focus to the cell, and the arrow keys with it.
  canvas.addEventListener("mousedown", (event) => {
    event.stopPropagation();
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  });
}
