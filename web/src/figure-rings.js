/**
 * The grid, with each ring as a coloured belt that carries its cells.
 * @implements {Figure}
 */
class RingsFigure extends LatticeFigure {
  /** @param {Shape} shape */
  constructor(shape) {
    super(label("figure_rings"), shape, { left: 0.1, top: 0.1, right: 0.1, bottom: 0.1 });
  }

  /** @type {Figure["draw"]} */
  draw(pen, scene) {
    const { shape } = this;
    const cells = [...this.lattice.cellsIn(pen.visible)];
    for (const track of new Set(cells.map((cell) => shape.trackOf[cell]))) {
      if (track >= 0) this.drawBelt(pen, track);
    }
    for (const place of cells) {
      const track = shape.trackOf[place];
      const hue = this.hueOf(pen.palette, track);
      if (track < 0) {
        this.tile.outline(pen, this.centreOf(place), 0.01).stroke(hue.shades[2], 0.03);
        this.tile.draw(pen, scene, place, this.centreOf(place), hue);
        continue;
      }
      // Asking which cell is passing each visible place keeps the cost to what is on screen.
      const whole = Math.floor(scene.offsets[track]);
      const part = scene.offsets[track] - whole;
      const at = this.pointAfter(place, part);
      this.drawDirection(pen, place, part + 0.5, scene.shifts[track] ?? 0, hue);
      this.tile.draw(pen, scene, shape.along(place, -whole), at, hue);
    }
  }

  /** @type {Figure["drawOverview"]} */
  drawOverview(pen, scene) {
    // Rings too thin to tell apart share a colour with those next to them.
    const ringsPerHue = Math.ceil(8 / pen.scale);
    const hues = this.shape.tracks.map((_, track) => this.hueOf(pen.palette, track, ringsPerHue));
    this.lattice.drawMosaic(pen, scene, (track) => hues[track] ?? pen.palette.still);
    for (let track = Math.floor(ringsPerHue / 2); track < hues.length; track += ringsPerHue) {
      const shift = scene.shifts[track];
      if (!shift) continue;
      const { y } = this.centreOf(this.shape.tracks[track][0]);
      const [rightwards, leftwards] = shift > 0 ? [y, this.height - y] : [this.height - y, y];
      pen.arrowhead({ x: this.width / 2, y: rightwards }, 0, pen.palette.ink.solid, 5 / pen.scale);
      pen.arrowhead({ x: this.width / 2, y: leftwards }, Math.PI, pen.palette.ink.solid, 5 / pen.scale);
    }
  }

  /**
   * @param {Palette} palette
   * @param {number} track
   */
  hueOf(palette, track, ringsPerHue = 1) {
    const { chosen } = this.shape;
    if (chosen !== undefined) return track === chosen ? palette.rings[1] : palette.still;
    return track < 0 ? palette.still : palette.rings[Math.floor(track / ringsPerHue) % palette.rings.length];
  }

  /**
   * The point so many places clockwise from a cell.
   * @param {number} cell
   * @param {number} places
   */
  pointAfter(cell, places) {
    const whole = Math.floor(places);
    const from = this.centreOf(this.shape.along(cell, whole));
    return between(from, this.centreOf(this.shape.along(cell, whole + 1)), places - whole);
  }

  /**
   * @param {Pen} pen
   * @param {number} track
   */
  drawBelt(pen, track) {
    const cells = this.shape.tracks[track];
    const from = this.centreOf(cells[0]);
    const to = this.centreOf(Math.max(...cells));
    const middle = between(from, to, 0.5);
    const [width, height] = [to.x - from.x, to.y - from.y];
    const [across, down] = [this.tile.width + 0.18, this.tile.height + 0.18];
    pen.box(middle, width + across, height + down, 0.24);
    if (width > 1.5 * this.lattice.pitch && height > 1.5) {
      pen.context.roundRect(from.x + across / 2, from.y + down / 2, width - across, height - down, 0.3);
    }
    pen.context.fillStyle = this.hueOf(pen.palette, track).shades[0];
    pen.context.fill("evenodd");
  }

  /**
   * @param {Pen} pen
   * @param {number} cell
   * @param {number} places How far clockwise of the cell the arrow lies.
   * @param {number} shift
   * @param {Hue} hue
   */
  drawDirection(pen, cell, places, shift, hue) {
    if (shift === 0) return;
    const at = this.pointAfter(cell, places);
    const ahead = this.pointAfter(cell, places + Math.sign(shift) * 0.01);
    pen.arrowhead(at, Math.atan2(ahead.y - at.y, ahead.x - at.x), hue.solid, 0.1);
  }
}
