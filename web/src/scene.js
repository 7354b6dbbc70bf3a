/** @typedef {"erased" | "raised" | "lowered" | "starred"} Change */

/** @type {Change[]} */
const CHANGES = ["erased", "raised", "lowered", "starred"];

/** What one run shows at one moment: a frame at rest, or the slide that leads into it. */
class Scene {
  /**
   * @param {Shape} shape
   * @param {Trace} trace
   * @param {number} index
   * @param {boolean} sliding A slide carries the previous frame's values, and has no marks yet.
   */
  constructor(shape, trace, index, sliding) {
    const frame = trace.frames[index];
    const settled = sliding ? index - 1 : index;
    this.shape = shape;
    this.frame = frame;
    this.sliding = sliding;
    this.progress = 1;
    this.values = flatGrid(trace.frames[settled]);
    this.earlierValues = frame.erased?.length ? flatGrid(trace.frames[Math.max(index - 1, 0)]) : this.values;

    const isRings = trace.layout === "rectangles";
    /** The turn that arrows show. On their input, rings already point the way they will go. */
    this.shifts = (isRings && index === 0 ? trace.frames[1] : frame)?.shifts ?? [];
    /** How many places each track has slid from `values`. */
    this.offsets = shape.tracks.map(() => 0);
    this.leaders = new Set(isRings ? leadersAt(shape, trace, settled) : []);

    /** @type {Map<number, Change>} */
    this.changes = new Map();
    if (!sliding) CHANGES.forEach((change) => frame[change]?.forEach((cell) => this.changes.set(cell, change)));
    // A star goes along with its cell, as a robot does with the belt.
    if (sliding) trace.frames[settled].starred?.forEach((cell) => this.changes.set(cell, "starred"));
    this.links = sliding ? [] : (frame.links ?? []);
    this.seamLinks = sliding ? [] : (frame.seam_links ?? []);

    /** @type {Set<number>} */
    this.differing = new Set();
    /** @type {number | null} */
    this.pointed = null;
    /** @type {number[]} */
    this.neighbours = [];
  }

  /** @param {number} progress From 0 to 1. */
  slideTo(progress) {
    this.progress = progress;
    this.offsets = this.shape.tracks.map((cells, track) => ((this.shifts[track] ?? 0) % cells.length) * progress);
  }

  /** @param {Frame} other The other run's frame. */
  markDifferences(other) {
    flatGrid(other).forEach((value, cell) => {
      if (value !== this.values[cell]) this.differing.add(cell);
    });
  }
}

/**
 * Array.flat is several times slower, which shows at 90,000 cells.
 * @param {Frame} frame
 */
function flatGrid(frame) {
  return /** @type {Value[]} */ ([]).concat(...frame.grid);
}

/**
 * Where each track's first cell has got to. Following one cell makes a turn easy to see.
 * @param {Shape} shape
 * @param {Trace} trace
 * @param {number} index
 */
function leadersAt(shape, trace, index) {
  if (!trace.frames.some((frame) => frame.shifts?.length)) return [];
  const past = trace.frames.slice(1, index + 1);
  return shape.tracks.map((cells, track) => {
    const travelled = past.reduce((sum, frame) => sum + (frame.shifts?.[track] ?? 0), 0);
    return shape.along(cells[0], travelled);
  });
}
