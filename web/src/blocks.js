// Turns the page's blocks into elements.

const COPIED_NOTICE_MS = 1500;

/**
 * @param {Block[]} blocks
 * @param {"h2" | "h3"} headingTag
 * @returns {HTMLElement[]}
 */
function renderBlocks(blocks, headingTag) {
  return blocks.map((block) => {
    switch (block.type) {
      case "heading":
        return element(headingTag, "", block.text);
      case "text":
        return element("p", `text tone-${block.tone}`, withCode(block.text));
      case "code":
        return renderCode(block);
      case "source":
        return renderSource(block);
      case "comparison":
        return renderComparison(block);
      case "drawing":
        return renderDrawing(block);
      case "player":
        return new Player(block).root;
      case "table":
        return renderTable(block);
      case "section":
        return renderSection(block);
    }
  });
}

/** @param {CodeBlock} block */
function renderCode(block) {
  const text = element("pre", "", block.text);
  const copy = element("button", "copy", label("copy"));
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(block.text);
      copy.textContent = label("copied");
      setTimeout(() => (copy.textContent = label("copy")), COPIED_NOTICE_MS);
    } catch {
      // The browser withheld the clipboard: leave the text ready for the reader to copy.
      getSelection()?.selectAllChildren(text);
    }
  });
  return element("figure", "code panel", element("figcaption", "", element("span", "", block.label), copy), scroller(text));
}

/** @param {SourceBlock} block */
function renderSource(block) {
  const rows = block.lines.map(({ number, text, tone, remarks }) =>
    element(
      "div",
      `source-line tone-${tone}`,
      element("span", "source-number", number),
      element("code", "", text),
      ...remarks.map((remark) => element("p", "source-remark", withCode(remark))),
    ),
  );
  const view = scroller(element("div", "", ...rows));
  // Once it is laid out, the first marked line is brought a third of the way down.
  requestAnimationFrame(() => (view.scrollTop = rows[block.focus].offsetTop - view.clientHeight / 3));
  return element("figure", "source panel", element("figcaption", "", block.label), view);
}

/** @param {ComparisonBlock} block */
function renderComparison({ expected, actual }) {
  // Both sides share their column widths, so a token sits in the same place on each.
  /** @type {number[]} */
  const widths = [];
  for (const line of [...expected.lines, ...actual.lines]) {
    line.forEach((token, column) => (widths[column] = Math.max(widths[column] ?? 0, token.text.length)));
  }
  return element("div", "comparison", renderSide(expected, widths), renderSide(actual, widths));
}

/**
 * @param {Side} side
 * @param {number[]} widths
 */
function renderSide(side, widths) {
  // One long stray token must not push every other number out of sight.
  const widestPadding = 12;
  const lines = element("div", "lines");
  for (const line of side.lines) {
    const row = lines.appendChild(element("div", "line"));
    line.forEach(({ text, differs }, column) => {
      const token = element(differs ? "mark" : "span", "token", text);
      token.style.minWidth = `${Math.min(widths[column], widestPadding)}ch`;
      if (differs) token.title = label("differs");
      row.append(token, " ");
    });
  }
  if (side.lines.length === 0) lines.append(element("span", "tone-muted", label("no_output")));
  return element("figure", "side panel", element("figcaption", "", side.label), scroller(lines));
}

/** @param {TableBlock} block */
function renderTable(block) {
  const table = element("table");
  table.createTHead().append(element("tr", "", ...block.header.map((text) => element("th", "", text))));
  const body = table.createTBody();
  for (const { cells, tone, section } of block.rows) {
    const row = body.appendChild(element("tr", `tone-${tone}`, ...cells.map((text) => element("td", "", text))));
    if (typeof section !== "number" || cells.length === 0) continue;
    const link = element("a", "", cells[0]);
    link.href = `#${sectionId(section)}`;
    row.cells[0].replaceChildren(link);
    row.classList.add("linked");
    row.addEventListener("click", (event) => {
      if (location.hash === link.hash) revealSection(sectionId(section));
      // By way of the address, so that Back returns here.
      else if (event.target !== link) location.hash = link.hash;
    });
  }
  return element("div", "table panel", scroller(table));
}

/** @param {SectionBlock} block */
function renderSection(block) {
  const section = element("details", "section", element("summary", `tone-${block.tone}`, block.title));
  // Built on first opening, since a page may hold dozens of players.
  const build = () => section.append(element("div", "section-body", ...renderBlocks(block.blocks, "h3")));
  section.addEventListener("toggle", build, { once: true });
  return section;
}

/** @param {number} index */
function sectionId(index) {
  return `section-${index}`;
}

/** @param {string} id */
function revealSection(id) {
  const section = document.getElementById(id);
  if (!(section instanceof HTMLDetailsElement)) return;
  // A section has its full height, and can reach the top, only once it is built.
  if (section.open) section.scrollIntoView();
  else section.addEventListener("toggle", () => section.scrollIntoView(), { once: true });
  section.open = true;
}
