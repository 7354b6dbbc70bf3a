document.addEventListener("DOMContentLoaded", () => {
  /** @type {Page} */
  const page = JSON.parse(document.getElementById("data")?.textContent ?? "");
  Object.assign(pageLabels, page.labels);

  const main = element("main", "", element("h1", "", page.title), ...renderBlocks(page.blocks, "h2"));
  main.querySelectorAll(".section").forEach((section, index) => (section.id = sectionId(index)));
  document.body.append(main);

  document.addEventListener("keydown", routeKey);
  addEventListener("hashchange", () => revealSection(location.hash.slice(1)));
  revealSection(location.hash.slice(1));
});
