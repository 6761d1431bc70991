// What every exercise does: keep what is typed, have it checked, and show the verdict.

(({ fisherBook: book }) => {
  const PATIENCE_MILLISECONDS = 400;
  const INDENT = "    ";
  const fieldsOf = (form) => [...form.querySelectorAll("textarea, .boxes input")];
  const buttonOf = (form, job) => form.querySelector(`[data-does=${job}]`);
  const type = (text) => document.execCommand("insertText", false, text);  // so that Undo works

  function show(form, { state = "", message = "", printed = "" } = {}) {
    const status = form.querySelector("[role=status]");
    [status.dataset.state, status.textContent] = [state, message];
    form.querySelector(".printed").textContent = printed;
  }

  async function verdictOn(form, request) {
    const stop = buttonOf(form, "stop");
    let timer;
    show(form, { state: "busy", message: "Checking…" });
    const reply = await book.ask(request, () => {
      timer = setTimeout(() => { stop.hidden = false; }, PATIENCE_MILLISECONDS);
    });
    clearTimeout(timer);
    stop.hidden = true;
    return reply.fault ? { state: "waiting", message: reply.fault } : reply;
  }

  // `task()` gives the request, and the names under which the answer and its tick are saved.
  // Returns a function that puts the saved answer back.
  book.bringToLife = (form, saved, task) => {
    const typed = () => fieldsOf(form).map((field) => field.value);
    const tick = form.querySelector(".tick");
    const remember = (name, value) => {
      saved.set(name, value);
      book.save(name, value);
    };
    const keep = (verdict) => {
      show(form, verdict);
      remember(`answer:${task().answer}`, { typed: typed(), verdict });
    };
    form.addEventListener("input", ({ target }) => fieldsOf(form).includes(target) && keep());
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!fieldsOf(form).length || !buttonOf(form, "stop").hidden) return;
      const asked = () => JSON.stringify([task(), typed()]);
      const [{ request, solved }, before] = [task(), asked()];
      const verdict = await verdictOn(form, { ...request, typed: typed().map((text) => text.trim()) });
      if (verdict.state === "right") remember(`solved:${solved}`, true);
      tick.hidden = !saved.has(`solved:${task().solved}`);
      if (asked() === before) keep(verdict);  // or it is about an answer that has changed since
    });
    buttonOf(form, "stop").addEventListener("click", book.stop);
    (form.querySelector("textarea") ? addEditorKeys : addNumberKeys)(form);
    return () => {
      const old = saved.get(`answer:${task().answer}`);
      fieldsOf(form).forEach((field, i) => { field.value = old?.typed?.[i] ?? field.value; });
      show(form, old?.verdict);
      tick.hidden = !saved.has(`solved:${task().solved}`);
    };
  };

  function addEditorKeys(form) {
    const editor = form.querySelector("textarea");
    let escaped = false;
    editor.addEventListener("keydown", (event) => {
      const line = editor.value.slice(0, editor.selectionStart).split("\n").pop();
      const indents = event.key === "Tab" && !event.shiftKey && !escaped;
      escaped = event.key === "Escape";
      if (event.isComposing || !(indents || event.key === "Enter")) return;
      event.preventDefault();
      if (indents) {
        editor.selectionEnd = editor.selectionStart;
        type(INDENT);
      } else if (event.shiftKey || event.ctrlKey || event.metaKey) form.requestSubmit();
      else type(`\n${line.match(/^ */)[0]}${line.endsWith(":") ? INDENT : ""}`);
    });
    buttonOf(form, "reset").addEventListener("click", () => {
      if (!window.confirm("Delete your code for this exercise, and start again?")) return;
      editor.select();
      type(editor.defaultValue);
    });
  }

  function addNumberKeys(form) {
    const keys = form.querySelector(".keys");
    let box;
    form.addEventListener("focusin", ({ target }) => { box = fieldsOf(form).includes(target) ? target : box; });
    keys.addEventListener("mousedown", (event) => event.preventDefault());  // the box keeps the focus
    keys.addEventListener("click", ({ target: { dataset } }) => {
      box = box?.isConnected ? box : fieldsOf(form)[0];
      if (!box) return;
      if (dataset.does) {
        box.blur();  // a phone chooses its keyboard when the box gets the focus
        box.inputMode = box.inputMode === "decimal" ? "text" : "decimal";
      }
      box.focus();
      if (dataset.key) type(dataset.key);
    });
  }

  book.saved.then((saved) => {
    for (const form of document.querySelectorAll("form[data-request]")) {
      const { exercise, request } = form.dataset;
      book.bringToLife(form, saved, () => ({ request: JSON.parse(request), answer: exercise, solved: exercise }))();
    }
  });
  document.addEventListener("submit", (event) => event.target.matches(".exercise") && event.preventDefault());
})(window);
