// A practice problem: choose its kind and its seed, and Python writes it.

(async ({ fisherBook: book }) => {
  const saved = await book.saved;

  function setUp(form) {
    const { kind, seed } = form.elements;
    const name = `problem:${form.dataset.exercise}`;
    let shown = { ...JSON.parse(form.dataset.practice), ...saved.get(name) };
    let wanted;
    const restore = book.bringToLife(form, saved, () => ({
      request: { task: "practice", ...shown }, answer: `${shown.kind}:${shown.seed}`, solved: shown.kind,
    }));

    async function draw() {
      const chosen = { kind: kind.value, seed: Number(seed.value) };
      wanted = chosen;
      const problem = await book.ask({ task: "problem", ...chosen });
      const parts = [...form.querySelectorAll("[data-part]")];
      await window.MathJax.startup.promise;
      if (problem.fault || chosen !== wanted) return;  // or the next problem would cut off the typing
      shown = chosen;
      for (const fold of form.querySelectorAll("details")) fold.open = false;
      window.MathJax.typesetClear(parts);
      for (const part of parts) part.innerHTML = problem[part.dataset.part];
      window.MathJax.typeset(parts);
      restore();
      book.save(name, shown);
    }

    const redraw = () => seed.reportValidity() && draw();
    kind.addEventListener("change", redraw);
    seed.addEventListener("change", redraw);
    form.querySelector("[data-does=new]").addEventListener("click", () => {
      seed.value = Math.floor(Math.random() * 100_000);
      draw();
    });
    [kind.value, seed.value] = [shown.kind, shown.seed];
    draw();
  }

  document.querySelectorAll("form[data-practice]").forEach(setUp);
})(window);
