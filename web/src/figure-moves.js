/** Stands in a padded grid where the board, in that frame, has no cell. */
const ABSENT = "";

/**
 * Pads every frame of these runs to one size, since a quarter turn changes a board's shape.
 * @param {Run[]} runs
 */
function padFrames(runs) {
  const grids = runs.flatMap((run) => run.trace.frames.map((frame) => frame.grid));
  const rows = Math.max(...grids.map((grid) => grid.length));
  const columns = Math.max(...grids.map((grid) => grid[0].length));
  for (const { trace } of runs) {
    let earlierWidth = 1;
    for (const frame of trace.frames) {
      const width = frame.grid[0].length;
      /** @type {<T>(cells: T[], outside: T) => T[]} */
      const padded = (cells, outside) =>
        Array.from({ length: rows * columns }, (_, at) =>
          at % columns < width ? (cells[Math.floor(at / columns) * width + (at % columns)] ?? outside) : outside,
        );
      const sources = frame.sources?.map((cell) => Math.floor(cell / earlierWidth) * columns + (cell % earlierWidth));
      frame.sources = sources && padded(sources, -1);
      frame.groups &&= padded(frame.groups, 0);
      const cells = padded(flatGrid(frame), ABSENT);
      frame.grid = Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
      earlierWidth = width;
    }
  }
}

/**
 * A grid whose cells go straight to their new places, coloured by what they move with.
 * @implements {Figure}
 */
class MovesFigure extends LatticeFigure {
  /** @param {Shape} shape */
  constructor(shape) {
    super(label("figure_grid"), shape, { left: 0.1, top: 0.1, right: 0.1, bottom: 0.1 });
  }

  /** @type {Figure["draw"]} */
  draw(pen, scene) {
    const { sources, arrows } = scene.frame;
    const cells = [...this.lattice.cellsIn(pen.visible)].filter((cell) => (sources?.[cell] ?? 0) >= 0);
    for (const cell of cells) {
      const shown = scene.sliding && sources ? sources[cell] : cell;
      if (scene.values[shown] === ABSENT) continue;
      const at = between(this.centreOf(shown), this.centreOf(cell), scene.progress);
      const hue = this.hueOf(pen.palette, scene, cell);
      this.tile.outline(pen, at, 0.09).fill(hue.shades[0]);
      this.tile.draw(pen, scene, shown, at, hue);
    }
    for (const cell of arrows && sources && !scene.sliding ? cells : []) {
      const [from, to] = [this.centreOf(sources?.[cell] ?? cell), this.centreOf(cell)];
      if (sources?.[cell] === cell) continue;
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      pen.arrowhead(between(from, to, 0.5), angle, this.hueOf(pen.palette, scene, cell).solid, 0.1);
    }
  }

  /** @type {Figure["drawOverview"]} */
  drawOverview(pen, scene) {
    this.lattice.drawMosaic(pen, scene, (_, cell) => this.hueOf(pen.palette, scene, cell));
  }

  /**
   * @param {Palette} palette
   * @param {Scene} scene
   * @param {number} cell
   */
  hueOf(palette, scene, cell) {
    const group = scene.frame.groups?.[cell] ?? 0;
    return group === 0 ? palette.still : palette.rings[(group - 1) % palette.rings.length];
  }
}
