/**
 * Explains the marks that these runs use, and no others.
 * @param {Run[]} runs
 */
function renderLegend(runs) {
  const frames = runs.flatMap((run) => run.trace.frames);
  /** @param {Change | "links" | "seam_links" | "shifts"} field */
  const uses = (field) => frames.some((frame) => frame[field]?.length);
  const { layout } = runs[0].trace;
  const entries = [
    { key: "leader", symbol: "", used: layout === "rectangles" && uses("shifts") },
    { key: "erased", symbol: "", used: uses("erased") },
    { key: "link", symbol: "", used: uses("links") && layout !== "wheels" },
    { key: "engaged", symbol: "", used: uses("links") && layout === "wheels" },
    { key: "seam_link", symbol: "", used: uses("seam_links") },
    { key: "raised", symbol: BADGES.raised, used: uses("raised") },
    { key: "lowered", symbol: BADGES.lowered, used: uses("lowered") },
    { key: "differs", symbol: BADGES.differs, used: runs.length > 1 },
  ];
  const items = entries
    .filter(({ used }) => used)
    .map(({ key, symbol }) => element("li", "", element("span", `swatch swatch-${key}`, symbol), label(key)));
  return element("ul", "legend", ...items);
}
