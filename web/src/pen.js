/** Canvas strokes in a figure's units. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context Already transformed to the figure's units.
   * @param {Palette} palette
   * @param {Box} visible
   * @param {number} scale CSS pixels to a unit.
   */
  constructor(context, palette, visible, scale) {
    this.context = context;
    this.palette = palette;
    this.visible = visible;
    this.scale = scale;
    this.font = "";
    context.textAlign = "center";
    context.lineJoin = "round";
  }

  /**
   * @param {Point} point
   * @param {number} margin
   */
  sees({ x, y }, margin) {
    const { left, top, right, bottom } = this.visible;
    return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {number[]} [dashes]
   */
  stroke(colour, width, dashes = []) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke();
  }

  /**
   * Starts a path: a rounded box around a centre.
   * @param {Point} centre
   * @param {number} width
   * @param {number} height
   * @param {number} radius
   */
  box({ x, y }, width, height, radius) {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    return this;
  }

  /**
   * Starts a path through points.
   * @param {Point[]} points
   */
  line(...points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    return this;
  }

  /**
   * Starts a path between two cells, which bows out round any that lie between them.
   * @param {Point} from
   * @param {Point} to
   */
  link(from, to) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const bow = length > 1.5 ? 0.85 / length : 0;
    const [x, y] = [(to.y - from.y) * bow, (from.x - to.x) * bow];
    this.line(from).context.bezierCurveTo(from.x + x, from.y + y, to.x + x, to.y + y, to.x, to.y);
    return this;
  }

  /**
   * Starts a path along a circle, clockwise.
   * @param {Point} centre
   * @param {number} radius
   */
  arc({ x, y }, radius, from = 0, to = 2 * Math.PI) {
    this.context.beginPath();
    this.context.arc(x, y, radius, from, to);
    return this;
  }

  /**
   * @param {Point} at
   * @param {number} angle The way it points.
   * @param {string} colour
   * @param {number} size
   */
  arrowhead(at, angle, colour, size) {
    /** @type {(turn: number, reach: number) => Point} */
    const corner = (turn, reach) => ({ x: at.x + reach * Math.cos(angle + turn), y: at.y + reach * Math.sin(angle + turn) });
    // Notched, because a slanted triangle could point three ways.
    this.line(corner(0, size), corner(2.4, size * 1.2), corner(Math.PI, size * 0.4), corner(-2.4, size * 1.2)).fill(colour);
  }

  /**
   * @param {string} text
   * @param {Point} centre
   * @param {number} size
   * @param {string} colour
   */
  text(text, { x, y }, size, colour) {
    // Set in pixels, because browsers round or refuse fonts a fraction of a pixel high.
    const { context, scale } = this;
    const font = `600 ${(size * scale).toFixed(1)}px ${this.palette.font}`;
    if (font !== this.font) context.font = this.font = font;
    const digitMiddle = 0.36 * size;
    context.fillStyle = colour;
    context.scale(1 / scale, 1 / scale);
    context.fillText(text, x * scale, (y + digitMiddle) * scale);
    context.scale(scale, scale);
  }
}
