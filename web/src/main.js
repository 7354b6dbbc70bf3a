document.addEventListener("DOMContentLoaded", () => {
  /** @type {Page} */
  const page = JSON.parse(document.getElementById("data")?.textContent ?? "");
  Object.assign(pageLabels, page.labels);

  const main = element("main", "", element("h1", "", page.title), ...renderBlocks(page.blocks, "h2"));
  main.querySelectorAll(".section").forEach((section, index) => (section.id = sectionId(index)));
  document.body.append(main);

  const table = main.querySelector(".table:has(.linked)");
  if (table) table.id = "table";
  for (const section of table ? main.querySelectorAll(".section") : []) {
    const back = element("a", "to-table", label("to_table"));
    back.href = "#table";
    section.append(back);
  }

  document.addEventListener("keydown", routeKey);
  /** @type {number | undefined} How far the page was scrolled when a row was chosen. */
  let placeInTable;
  table?.addEventListener("click", () => (placeInTable = scrollY), { capture: true });
  addEventListener("hashchange", () => {
    if (location.hash.startsWith("#section")) revealSection(location.hash.slice(1));
    else if (placeInTable === undefined) table?.scrollIntoView();
    else scrollTo(0, placeInTable);
  });
  revealSection(location.hash.slice(1));
});
