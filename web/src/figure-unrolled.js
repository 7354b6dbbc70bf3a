/**
 * The disks as the table a program holds: a row for each, whose two ends touch.
 * @implements {Figure}
 */
class UnrolledFigure extends LatticeFigure {
  /** @param {Shape} shape */
  constructor(shape) {
    super(label("figure_table"), shape, { left: 0.8, top: 0.5, right: 0.9, bottom: 0.2 });
  }

  /** @type {Figure["draw"]} */
  draw(pen, scene) {
    this.drawRows(pen, scene);
    this.drawLinks(pen, scene);
    const { shape, lattice } = this;
    pen.context.save();
    pen.box({ x: (lattice.left + lattice.right) / 2, y: this.height / 2 }, lattice.right - lattice.left, this.height, 0);
    pen.context.clip();
    for (const place of lattice.cellsIn(pen.visible)) {
      const offset = scene.offsets[shape.rowOf(place)];
      const whole = Math.floor(offset);
      const cell = shape.along(place, -whole);
      const at = this.centreOf(place);
      at.x += (offset - whole) * lattice.pitch;
      this.tile.draw(pen, scene, cell, at, pen.palette.still);
      // A cell that is leaving on the right is also arriving on the left.
      if (offset > whole && shape.columnOf(place) === 0) {
        this.tile.draw(pen, scene, shape.along(cell, -1), { x: at.x - lattice.pitch, y: at.y }, pen.palette.still);
      }
    }
    pen.context.restore();
  }

  /** @type {Figure["drawOverview"]} */
  drawOverview(pen, scene) {
    this.lattice.drawMosaic(pen, scene, (track) => diskHue(pen.palette, scene, track));
  }

  /**
   * The strips, their numbering, and how far each turned.
   * @param {Pen} pen
   * @param {Scene} scene
   */
  drawRows(pen, scene) {
    const { left, right, top } = this.lattice;
    const muted = pen.palette.still.solid;
    for (let column = 0; column < this.shape.columns; column++) {
      pen.text(String(column + 1), { x: this.centreOf(column).x, y: top - 0.2 }, 0.24, muted);
    }
    for (let row = 0; row < this.shape.rows; row++) {
      const y = top + row + 0.5;
      const hue = diskHue(pen.palette, scene, row);
      pen.box({ x: (left + right) / 2, y }, right - left, 0.92, 0.24).fill(hue.tint);
      pen.text(String(row + 1), { x: left - 0.5, y }, 0.24, muted);
      const shift = scene.shifts[row];
      if (!shift) continue;
      pen.arrowhead({ x: right + 0.24, y }, shift > 0 ? 0 : Math.PI, hue.solid, 0.12);
      pen.text(String(Math.abs(shift)), { x: right + 0.58, y }, 0.28, hue.solid);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   */
  drawLinks(pen, scene) {
    for (const [a, b] of scene.links) {
      const from = this.centreOf(a);
      if (pen.sees(from, 4)) pen.link(from, this.centreOf(b)).stroke(pen.palette.erased.solid, LINK_WIDTH);
    }
    // A match across the seam leaves the table at both ends of its row.
    for (const cell of scene.seamLinks.flat()) {
      const from = this.centreOf(cell);
      const end = { x: this.shape.columnOf(cell) === 0 ? this.lattice.left - 0.2 : this.lattice.right + 0.2, y: from.y };
      strokeSeamLink(pen.line(from, end));
    }
  }
}
