// Finds the sections that hold every word of the query. A word may be a number, or Chinese.

(({ fisherTexts: sections }) => {
  const CONTEXT = 60;  // characters on each side of a match
  const query = new URLSearchParams(location.search).get("q") ?? "";
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const count = (text, word) => text.toLowerCase().split(word).length - 1;
  const add = (parent, tag, text) => parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));

  function score({ page, heading, text }) {
    const counts = words.map((word) => 10 * count(heading || page, word) + Math.min(5, count(text, word)));
    return counts.every(Boolean) ? counts.reduce((a, b) => a + b, 0) : 0;
  }

  function list({ address, page, heading, text }) {
    const item = add(document.getElementById("search-results"), "li", "");
    add(item, "a", heading ? `${page} › ${heading}` : page).href = address;
    const prose = text.replace(/\$\$.*?\$\$/g, "…").replace(/\$(.*?)\$/g, (_, tex) => (/^[\w .,=]*$/.test(tex) ? tex : "…"));
    const at = prose.toLowerCase().indexOf(words[0]);
    const [start, end] = at < 0 ? [0, 0] : [at, at + words[0].length];
    const before = start > CONTEXT ? `…${prose.slice(start - CONTEXT, start).replace(/^\w+/, "")}` : prose.slice(0, start);
    const excerpt = add(item, "p", before);
    excerpt.className = "mathjax_ignore";
    add(excerpt, "mark", prose.slice(start, end));
    excerpt.append(`${prose.slice(end, end + 2 * CONTEXT).replace(/ \w+$/, "")}…`);
  }

  const found = sections.filter(score).sort((a, b) => score(b) - score(a));
  found.forEach(list);
  document.querySelector("article input").value = query;
  document.querySelector("article [role=status]").textContent = words.length ? `Sections found: ${found.length}` : "";
})(window);
