/** What stays the same through a trace: its size, and where each cell lies on its track. */
class Shape {
  /**
   * @param {Trace} trace
   * @param {number} [chosen] The only track that has a colour.
   */
  constructor(trace, chosen) {
    this.chosen = chosen;
    this.tracks = trace.tracks;
    this.rows = trace.frames[0].grid.length;
    this.columns = trace.frames[0].grid[0].length;
    this.cellCount = this.rows * this.columns;
    /** -1 for a cell that is in no track. */
    this.trackOf = new Int32Array(this.cellCount).fill(-1);
    this.placeOf = new Int32Array(this.cellCount);
    this.tracks.forEach((cells, track) =>
      cells.forEach((cell, place) => {
        this.trackOf[cell] = track;
        this.placeOf[cell] = place;
      }),
    );

    const input = trace.frames[0].grid.flat().filter((value) => value !== ABSENT);
    this.digits = input.reduce((/** @type {number} */ most, value) => Math.max(most, String(value).length), 1);
    const numbers = input.map(Number);
    this.lowest = numbers.reduce((a, b) => Math.min(a, b));
    this.highest = numbers.reduce((a, b) => Math.max(a, b));
  }

  /** @param {number} cell */
  rowOf(cell) {
    return Math.floor(cell / this.columns);
  }

  /** @param {number} cell */
  columnOf(cell) {
    return cell % this.columns;
  }

  /**
   * The cell that lies so many places clockwise on the same track.
   * @param {number} cell
   * @param {number} places
   */
  along(cell, places) {
    if (places === 0 || this.trackOf[cell] < 0) return cell;
    const cells = this.tracks[this.trackOf[cell]];
    return cells[wrap(this.placeOf[cell] + places, cells.length)];
  }

  /**
   * Where a value lies between the input's lowest (0) and highest (1).
   * @param {Value} value
   */
  shadeOf(value) {
    return clamp((Number(value) - this.lowest) / (this.highest - this.lowest || 1), 0, 1);
  }
}
