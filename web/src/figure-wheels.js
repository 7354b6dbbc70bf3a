const WHEEL = { radius: 1.25, pitch: 3.75 };

/**
 * Each row as a wheel, side by side. Its first number is at the top.
 * @implements {Figure}
 */
class WheelsFigure {
  /** @param {Shape} shape */
  constructor(shape) {
    this.name = label("figure_wheels");
    this.shape = shape;
    this.tile = new Tile(shape.digits, "coin");
    this.width = shape.rows * WHEEL.pitch;
    this.height = WHEEL.pitch;
  }

  /** @param {number} wheel */
  hubOf(wheel) {
    return { x: (wheel + 0.5) * WHEEL.pitch, y: this.height / 2 };
  }

  /** @param {number} place Clockwise from twelve o'clock; may be fractional. */
  angleOf(place) {
    return (2 * Math.PI * place) / this.shape.columns - Math.PI / 2;
  }

  /**
   * @param {number} wheel
   * @param {number} place
   */
  pointAt(wheel, place, radius = WHEEL.radius) {
    const { x, y } = this.hubOf(wheel);
    return { x: x + radius * Math.cos(this.angleOf(place)), y: y + radius * Math.sin(this.angleOf(place)) };
  }

  /** @param {number} cell */
  centreOf(cell) {
    return this.pointAt(this.shape.rowOf(cell), this.shape.columnOf(cell));
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    const cells = this.shape.tracks[Math.floor(x / WHEEL.pitch)] ?? [];
    return cells.find((cell) => Math.hypot(this.centreOf(cell).x - x, this.centreOf(cell).y - y) < 0.5) ?? null;
  }

  /** @type {Figure["draw"]} */
  draw(pen, scene) {
    const { palette } = pen;
    const { tracks } = this.shape;
    tracks.forEach((_, wheel) => pen.arc(this.hubOf(wheel), WHEEL.radius + 0.48).fill(diskHue(palette, scene, wheel).tint));
    for (const link of scene.links) {
      pen.line(...link.map((cell) => this.centreOf(cell))).stroke(palette.erased.solid, LINK_WIDTH * 2);
    }
    tracks.forEach((cells, wheel) => {
      const hue = diskHue(palette, scene, wheel);
      const way = Math.sign(scene.shifts[wheel] ?? 0);
      pen.text(String(wheel + 1), this.hubOf(wheel), 0.42, hue.solid);
      for (const place of way === 0 ? [] : [0, cells.length / 2]) {
        pen.arc(this.hubOf(wheel), 0.55, this.angleOf(place - 1.2), this.angleOf(place + 1.2)).stroke(hue.solid, 0.06);
        const tip = place + 1.2 * way;
        pen.arrowhead(this.pointAt(wheel, tip, 0.55), this.angleOf(tip) + (way * Math.PI) / 2, hue.solid, 0.16);
      }
      cells.forEach((cell, place) => this.tile.draw(pen, scene, cell, this.pointAt(wheel, place + scene.offsets[wheel]), hue));
    });
  }

  /** @type {Figure["drawOverview"]} */
  drawOverview(pen, scene) {
    this.draw(pen, scene);
  }
}
