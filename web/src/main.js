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
  addEventListener("hashchange", () => (location.hash ? revealSection(location.hash.slice(1)) : table?.scrollIntoView()));
  revealSection(location.hash.slice(1));
});
