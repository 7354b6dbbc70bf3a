// An input as what it stands for: a tree, a graph, a linked list, intervals or a grid. Lengths are CSS pixels.

/**
 * A column and a row for each node. A parent stands between its children; in a binary tree, a lone child keeps its side.
 * @param {DrawingBlock} block
 */
function treePlaces({ kind, nodes, edges }) {
  /** @type {Point[]} */
  const places = [];
  let nextColumn = 0;
  /** @type {(node: number, parent: number, y: number) => number} */
  const place = (node, parent, y) => {
    const below = edges.filter(([from, to]) => (from === node && to !== parent) || (to === node && from !== parent));
    /** @param {typeof edges} some */
    const placeAll = (some) => some.map(([from, to]) => place(from + to - node, node, y + 1));
    const before = placeAll(below.filter(([, , side]) => kind !== "binary" || side === "left"));
    const x = kind === "binary" ? 0.7 * nextColumn++ : before.length > 0 ? (before[0] + before[before.length - 1]) / 2 : nextColumn++;
    if (kind === "binary") placeAll(below.filter(([, , side]) => side === "right"));
    places[node] = { x, y };
    return x;
  };
  place(kind === "parents" ? nodes.findIndex((_, node) => edges.every(([, to]) => to !== node)) : 0, -1, 0);
  return places;
}

/**
 * On a circle, no edge passes through a node.
 * @param {number} count
 */
function circlePlaces(count) {
  const radius = Math.max(1.1, count / 4.5);
  return Array.from({ length: count }, (_, node) => {
    const angle = (2 * Math.PI * node) / count - (count === 2 ? Math.PI / 2 : 0);
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
}

/** The shapes of a picture, and the box that holds them all. */
class Sketch {
  constructor() {
    /** @type {Element[]} */
    this.shapes = [];
    /** @type {Element[]} Drawn last, so that no line crosses them. */
    this.texts = [];
    this.box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  }

  /** @type {(at: Point, across: number, down: number) => void} */
  cover({ x, y }, across, down) {
    const { left, top, right, bottom } = this.box;
    this.box = { left: Math.min(left, x - across), top: Math.min(top, y - down), right: Math.max(right, x + across), bottom: Math.max(bottom, y + down) };
  }

  /** @type {(text: string, at: Point, className: string) => void} */
  write(text, at, className) {
    if (text === "") return;
    this.texts.push(svgElement("text", { ...at, class: className }, text));
    this.cover(at, 5 * text.length + 4, 12);
  }

  /** @type {(d: string, className: string) => void} */
  path(d, className) {
    this.shapes.push(svgElement("path", { d, class: className }));
  }
}

/** @type {(texts: string[]) => number} */
const widestText = (texts) => 9 * Math.max(...texts.map((text) => text.length));

/** @type {(sketch: Sketch, block: DrawingBlock) => void} */
function drawNodes(sketch, block) {
  const { kind, nodes, edges } = block;
  const radius = Math.max(16, widestText(nodes) / 2 + 5);
  const labels = edges.map(([, , text]) => (kind === "binary" ? "" : text));
  const pitch = Math.max(2 * radius + 32, widestText(["", ...labels]) + 16);
  const isTree = ["tree", "parents", "binary"].includes(kind);
  const places = isTree ? treePlaces(block) : kind === "list" ? nodes.map((_, x) => ({ x, y: 0 })) : circlePlaces(nodes.length);
  const centres = places.map(({ x, y }) => ({ x: x * pitch, y: y * pitch }));
  /** @type {(from: Point, to: Point, length: number) => Point} */
  const towards = (from, to, length) => between(from, to, length / Math.hypot(to.x - from.x, to.y - from.y));

  edges.forEach(([from, to], index) => {
    // Edges between the same nodes bend apart, and a loop points away from the middle.
    const twins = edges.flatMap(([a, b], at) => (Math.min(a, b) === Math.min(from, to) && a + b === from + to ? [at] : []));
    const [a, b] = [centres[from], centres[to]];
    const bend = (twins.indexOf(index) - (twins.length - 1) / 2) * (from < to ? 0.3 : -0.3);
    const outer = towards(a, { x: 0, y: 0 }, -radius - 44 - 28 * twins.indexOf(index));
    const [first, second] = [1, 2].map((third) => {
      const side = (3 - 2 * third) * 0.6;
      if (from === to) return { x: outer.x + side * (outer.y - a.y), y: outer.y - side * (outer.x - a.x) };
      const along = between(a, b, third / 3);
      return { x: along.x + bend * (b.y - a.y), y: along.y - bend * (b.x - a.x) };
    });
    const [start, end] = [towards(a, first, radius), towards(b, second, radius)];
    sketch.path(`M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`, "edge");
    // Off the middle, where a circle's diagonals all meet.
    const share = isTree || twins.length > 1 || from === to ? 0.5 : 0.35;
    const [p, q, r] = [between(start, first, share), between(first, second, share), between(second, end, share)];
    const middle = between(between(p, q, share), between(q, r, share), share);
    sketch.cover(middle, 24, 24);
    sketch.write(labels[index], middle, "weight");
    if (!["list", "directed", "pairs"].includes(kind)) return;
    const base = towards(b, second, radius + 10);
    const [dx, dy] = [(base.y - end.y) * 0.45, (end.x - base.x) * 0.45];
    sketch.path(`M${end.x} ${end.y}L${base.x + dx} ${base.y + dy}L${base.x - dx} ${base.y - dy}z`, "arrow");
  });
  centres.forEach((centre, node) => {
    sketch.shapes.push(svgElement("circle", { cx: centre.x, cy: centre.y, r: radius }));
    sketch.cover(centre, radius + 2, radius + 2);
    sketch.write(nodes[node], centre, "value");
  });
}

/** @type {(sketch: Sketch, block: DrawingBlock) => void} */
function drawIntervals(sketch, { nodes, edges }) {
  const pitch = Math.max(48, widestText([...nodes, ...edges.map(([, , text]) => text)]) + 16);
  nodes.forEach((text, column) => {
    sketch.path(`M${column * pitch} 12V${30 * edges.length + 16}`, "rule");
    sketch.write(text, { x: column * pitch, y: 0 }, "value");
  });
  edges.forEach(([from, to, text], row) => {
    const middle = { x: ((from + to) * pitch) / 2, y: 30 * (row + 1) + 6 };
    sketch.path(`M${from * pitch} ${middle.y}H${to * pitch}`, "bar");
    sketch.cover(middle, 8, 12);
    sketch.write(text, { x: middle.x, y: middle.y - 13 }, "weight");
  });
}

/** @type {(sketch: Sketch, block: DrawingBlock) => void} */
function drawGrid(sketch, { nodes, rows }) {
  const [columns, width, height] = [nodes.length / rows, Math.max(32, widestText(nodes) + 12), 32];
  // A few values, as in a maze, are told apart by colour too.
  const values = [...new Set(nodes)].sort();
  nodes.forEach((text, cell) => {
    const centre = { x: (cell % columns) * width, y: Math.floor(cell / columns) * height };
    const hue = values.length <= 4 ? values.indexOf(text) : 1;
    sketch.path(`M${centre.x - width / 2} ${centre.y - height / 2}h${width}v${height}h${-width}z`, `cell hue-${hue}`);
    sketch.cover(centre, width / 2 + 1, height / 2 + 1);
    sketch.write(text, centre, "value");
  });
}

/** @param {DrawingBlock} block */
function renderDrawing(block) {
  const sketch = new Sketch();
  (block.kind === "grid" ? drawGrid : block.kind === "intervals" ? drawIntervals : drawNodes)(sketch, block);
  const { left, top, right, bottom } = sketch.box;
  const [width, height] = [right - left, bottom - top];
  const attributes = { viewBox: `${left} ${top} ${width} ${height}`, width, height, role: "img", "aria-label": block.label };
  const picture = svgElement("svg", attributes, ...sketch.shapes, ...sketch.texts);
  return element("figure", "drawing panel", element("figcaption", "", block.label), scroller(picture));
}
