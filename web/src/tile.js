/** A generous width of a digit, as a share of the font size. */
const DIGIT_WIDTH = 0.7;
const BADGES = { raised: "+1", lowered: "\u22121", starred: "\u2605", erased: "", differs: "\u2260" };

/** Draws a cell the same way in every figure. Each mark has a shape of its own as well as a colour. */
class Tile {
  /**
   * @param {number} digits Of the longest number.
   * @param {"box" | "coin"} form Boxes widen for long numbers; coins shrink them.
   */
  constructor(digits, form) {
    this.height = 0.74;
    this.width = form === "coin" ? this.height : Math.max(this.height, digits * DIGIT_WIDTH * 0.34 + 0.18);
    this.radius = form === "coin" ? this.height / 2 : 0.16;
    this.fontSize = this.sizeToFit(digits, form === "coin" ? 0.38 : 0.34);
  }

  /**
   * @param {number} digits
   * @param {number} largest
   */
  sizeToFit(digits, largest) {
    return Math.min(largest, (this.width - 0.12) / (digits * DIGIT_WIDTH));
  }

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {number} cell
   * @param {Point} at
   * @param {Hue} hue
   */
  draw(pen, scene, cell, at, hue) {
    const { palette } = pen;
    const change = scene.changes.get(cell);
    const value = change === "erased" ? scene.earlierValues[cell] : scene.values[cell];
    const leads = scene.leaders.has(cell);

    if (value === null) {
      pen.arc(at, 0.05).fill(palette.still.shades[4]);
    } else {
      this.outline(pen, at, 0).fill(change ? palette[change].tint : leads ? hue.solid : palette.tile);
      if (change) pen.stroke(palette[change].solid, 0.035);
      if (change === "erased") this.drawStrike(pen, at);
      const text = String(value);
      pen.text(text, at, this.sizeToFit(text.length, this.fontSize), leads ? palette.surface : palette.ink.solid);
    }
    if (scene.differing.has(cell)) {
      this.outline(pen, at, 0).stroke(palette.ink.solid, 0.022);
      this.drawBadge(pen, at, -1, BADGES.differs, palette.ink);
    }
    if (change && BADGES[change]) this.drawBadge(pen, at, 1, BADGES[change], palette[change]);
  }

  /**
   * Pale, so that the erased number can still be read on top of it.
   * @param {Pen} pen
   * @param {Point} at
   */
  drawStrike(pen, { x, y }) {
    const reach = this.width * 0.34;
    pen.line({ x: x - reach, y: y + 0.25 }, { x: x + reach, y: y - 0.25 }).stroke(pen.palette.erased.shades[4], 0.035);
  }

  /**
   * Rings the pointed cell, and its neighbours with dashes.
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {(cell: number) => Point} centreOf
   */
  drawPointer(pen, scene, centreOf) {
    if (scene.pointed === null) return;
    const width = Math.max(0.06, 1.5 / pen.scale);
    const colour = pen.palette.accent.solid;
    for (const cell of scene.neighbours) this.outline(pen, centreOf(cell), 0.07).stroke(colour, width, [0.14, 0.08]);
    this.outline(pen, centreOf(scene.pointed), 0.07).stroke(colour, width * 1.4);
  }

  /**
   * @param {Pen} pen
   * @param {Point} at
   * @param {number} gap
   */
  outline(pen, at, gap) {
    return pen.box(at, this.width + 2 * gap, this.height + 2 * gap, this.radius + gap);
  }

  /**
   * @param {Pen} pen
   * @param {Point} at
   * @param {-1 | 1} side The top left or the top right corner.
   * @param {string} text
   * @param {Hue} hue
   */
  drawBadge(pen, at, side, text, hue) {
    const corner = { x: at.x + side * (this.width / 2 - 0.07), y: at.y - this.height / 2 + 0.04 };
    pen.box(corner, 0.16 + 0.11 * text.length, 0.27, 0.13).fill(hue.solid);
    pen.text(text, corner, 0.21, pen.palette.surface);
  }
}
