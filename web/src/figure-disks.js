const LINK_WIDTH = 0.11;

/**
 * Disks that turn in this frame stand out from those that do not.
 * @param {Palette} palette
 * @param {Scene} scene
 * @param {number} track
 */
function diskHue(palette, scene, track) {
  return scene.shifts[track] ? palette.accent : palette.still;
}

/**
 * Strokes the current path as a double line, so it differs from other links by more than colour.
 * @param {Pen} pen
 */
function strokeSeamLink(pen) {
  pen.stroke(pen.palette.seam.solid, LINK_WIDTH * 2);
  pen.stroke(pen.palette.surface, LINK_WIDTH * 0.6);
}

/**
 * The disks as concentric circles.
 * @implements {Figure}
 */
class DisksFigure {
  /** @param {Shape} shape */
  constructor(shape) {
    this.name = label("figure_disks");
    this.shape = shape;
    this.tile = new Tile(shape.digits, "coin");
    this.sector = (2 * Math.PI) / shape.columns;
    /** Wide enough for the innermost disk to hold its numbers. */
    this.innerRadius = Math.max(1, 1.1 / this.sector);
    this.rim = this.innerRadius + shape.rows - 0.5;
    this.width = this.height = 2 * (this.rim + 0.45);
    this.hub = { x: this.width / 2, y: this.height / 2 };
  }

  /** @param {number} place Clockwise from twelve o'clock; may be fractional. */
  angleOf(place) {
    return place * this.sector - Math.PI / 2;
  }

  /**
   * @param {number} radius
   * @param {number} place
   */
  pointAt(radius, place) {
    const angle = this.angleOf(place);
    return { x: this.hub.x + radius * Math.cos(angle), y: this.hub.y + radius * Math.sin(angle) };
  }

  /** @param {number} cell */
  centreOf(cell) {
    return this.pointAt(this.innerRadius + this.shape.rowOf(cell), this.shape.columnOf(cell));
  }

  /** @param {Point} point */
  cellAt(point) {
    const [x, y] = [point.x - this.hub.x, point.y - this.hub.y];
    const disk = Math.round(Math.hypot(x, y) - this.innerRadius);
    if (disk < 0 || disk >= this.shape.rows) return null;
    return disk * this.shape.columns + wrap(Math.round(Math.atan2(x, -y) / this.sector), this.shape.columns);
  }

  /** @type {Figure["draw"]} */
  draw(pen, scene) {
    const { tracks } = this.shape;
    tracks.forEach((_, disk) => pen.arc(this.hub, this.innerRadius + disk).stroke(diskHue(pen.palette, scene, disk).tint, 0.92));
    this.drawDial(pen);
    for (const [a, b] of scene.links) this.traceLink(pen, a, b).stroke(pen.palette.erased.solid, LINK_WIDTH);
    for (const [a, b] of scene.seamLinks) strokeSeamLink(this.traceLink(pen, a, b, true));

    tracks.forEach((cells, disk) => {
      const radius = this.innerRadius + disk;
      const hue = diskHue(pen.palette, scene, disk);
      const shift = scene.shifts[disk];
      cells.forEach((cell, index) => {
        const place = index + scene.offsets[disk];
        const at = this.pointAt(radius, place);
        if (pen.sees(at, 1)) this.tile.draw(pen, scene, cell, at, hue);
        const gap = this.pointAt(radius, place + 0.5);
        if (!shift || !pen.sees(gap, 1)) return;
        pen.arrowhead(gap, this.angleOf(place + 0.5) + (Math.sign(shift) * Math.PI) / 2, hue.solid, 0.16);
      });
    });
  }

  /** @type {Figure["drawOverview"]} */
  drawOverview(pen, scene) {
    const { palette } = pen;
    this.shape.tracks.forEach((cells, disk) => {
      const radius = this.innerRadius + disk;
      const { shades } = diskHue(palette, scene, disk);
      cells.forEach((cell, index) => {
        const place = index + scene.offsets[disk];
        const value = scene.values[cell];
        const change = scene.changes.get(cell);
        const mark = scene.differing.has(cell) ? palette.ink : change && palette[change];
        if ((value === null && !mark) || !pen.sees(this.pointAt(radius, place), radius * this.sector)) return;
        const colour = mark?.solid ?? shades[Math.round(this.shape.shadeOf(value) * (shades.length - 1))];
        pen.arc(this.hub, radius, this.angleOf(place - 0.5), this.angleOf(place + 0.5)).stroke(colour, 0.9);
      });
    });
  }

  /**
   * The spindle, the numbers of the positions, and the seam between the last and the first.
   * @param {Pen} pen
   */
  drawDial(pen) {
    const { still } = pen.palette;
    pen.arc(this.hub, 0.12).fill(still.shades[3]);
    pen.line(this.pointAt(this.innerRadius - 0.5, -0.5), this.pointAt(this.rim + 0.25, -0.5));
    pen.stroke(still.shades[4], 0.025, [0.08, 0.08]);
    for (let place = 0; place < this.shape.columns; place++) {
      pen.text(String(place + 1), this.pointAt(this.rim + 0.22, place), 0.26, still.solid);
    }
  }

  /**
   * Starts a path between two cells: straight between disks, curved along one.
   * @param {Pen} pen
   * @param {number} a
   * @param {number} b
   */
  traceLink(pen, a, b, acrossSeam = false) {
    const { shape } = this;
    if (shape.rowOf(a) !== shape.rowOf(b)) return pen.link(this.centreOf(a), this.centreOf(b));
    const first = acrossSeam ? -1 : Math.min(shape.columnOf(a), shape.columnOf(b));
    return pen.arc(this.hub, this.innerRadius + shape.rowOf(a), this.angleOf(first), this.angleOf(first + 1));
  }
}
