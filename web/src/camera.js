/** Font sizes in CSS pixels: numbers are left out, offered a zoom, or as large as is useful. */
const FONT_PIXELS = { legible: 7, comfortable: 10, largest: 20 };
/** On a phone, small print tells more about so few cells than an overview would. */
const MOST_CELLS_ALWAYS_NUMBERED = 100;
const MOST_OVERVIEW_RATIO = 8;

/** Which part of a figure is in view. Two runs share one, so they always show the same cells. */
class Camera {
  /** @param {Figure} figure */
  constructor(figure) {
    this.figure = figure;
    this.zoom = 1;
    this.centre = { x: figure.width / 2, y: figure.height / 2 };
    this.viewport = { width: 1, height: 1 };
  }

  get fitScale() {
    return Math.min(this.viewport.width / this.figure.width, this.viewport.height / this.figure.height);
  }

  /** CSS pixels to one of the figure's units. */
  get scale() {
    return this.fitScale * this.zoom;
  }

  get showsNumbers() {
    if (this.figure.shape.cellCount <= MOST_CELLS_ALWAYS_NUMBERED) return true;
    return this.scale * this.figure.tile.fontSize >= FONT_PIXELS.legible;
  }

  get maxZoom() {
    const fitted = this.fitScale * this.figure.tile.fontSize;
    return fitted >= FONT_PIXELS.comfortable ? 1 : FONT_PIXELS.largest / fitted;
  }

  /** @returns {Box} */
  get visible() {
    const { x, y } = this.centre;
    const [across, down] = [this.viewport.width / this.scale / 2, this.viewport.height / this.scale / 2];
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  /** @param {Point} point */
  sees({ x, y }) {
    const { left, top, right, bottom } = this.visible;
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const isFirst = this.viewport.width === 1;
    this.viewport = { width, height };
    const { figure } = this;
    // All of a long, thin figure would be a hairline, so it opens on its start.
    if (isFirst && !this.showsNumbers && Math.max(figure.width / figure.height, figure.height / figure.width) > MOST_OVERVIEW_RATIO) {
      this.zoom = FONT_PIXELS.comfortable / figure.tile.fontSize / this.fitScale;
      this.centre = figure.centreOf(0);
    }
    this.zoomBy(1, this.centre);
  }

  /**
   * @param {number} factor
   * @param {Point} anchor Stays where it is on the screen.
   */
  zoomBy(factor, anchor) {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, this.maxZoom);
    this.moveTo(between(anchor, this.centre, before / this.zoom));
  }

  /** @param {Point} centre */
  moveTo({ x, y }) {
    /** @type {(wanted: number, extent: number, pixels: number) => number} */
    const keepInside = (wanted, extent, pixels) => {
      const half = Math.min(pixels / this.scale, extent) / 2;
      return clamp(wanted, half, extent - half);
    };
    this.centre = {
      x: keepInside(x, this.figure.width, this.viewport.width),
      y: keepInside(y, this.figure.height, this.viewport.height),
    };
  }
}
