/** Cells in rows and columns: the geometry that the rings and the unrolled disks share. */
class Lattice {
  /**
   * @param {Shape} shape
   * @param {Box} margins
   */
  constructor(shape, margins) {
    this.shape = shape;
    this.tile = new Tile(shape.digits, "box");
    this.pitch = this.tile.width + 1 - this.tile.height;
    this.left = margins.left;
    this.top = margins.top;
    this.right = this.left + shape.columns * this.pitch;
    this.bottom = this.top + shape.rows;
    this.width = this.right + margins.right;
    this.height = this.bottom + margins.bottom;
    /** @type {CanvasRenderingContext2D | null} */
    this.mosaic = null;
  }

  /** @param {number} cell */
  centreOf(cell) {
    return { x: this.left + (this.shape.columnOf(cell) + 0.5) * this.pitch, y: this.top + this.shape.rowOf(cell) + 0.5 };
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    if (x < this.left || x >= this.right || y < this.top || y >= this.bottom) return null;
    return Math.floor(y - this.top) * this.shape.columns + Math.floor((x - this.left) / this.pitch);
  }

  /**
   * The cells in view, and one more on each side because those may be sliding in.
   * @param {Box} visible
   */
  *cellsIn({ left, top, right, bottom }) {
    const { rows, columns } = this.shape;
    const firstColumn = Math.max(0, Math.floor((left - this.left) / this.pitch) - 1);
    const columnEnd = Math.min(columns, (right - this.left) / this.pitch + 1);
    const rowEnd = Math.min(rows, bottom - this.top + 1);
    for (let row = Math.max(0, Math.floor(top - this.top) - 1); row < rowEnd; row++) {
      for (let column = firstColumn; column < columnEnd; column++) yield row * columns + column;
    }
  }

  /**
   * Draws a pixel for each cell, shaded by its value, and stretches the image over the lattice.
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {(track: number, cell: number) => Hue} hueOf
   */
  drawMosaic(pen, scene, hueOf) {
    const { shape } = this;
    this.mosaic ??= Object.assign(element("canvas"), { width: shape.columns, height: shape.rows }).getContext("2d");
    if (!this.mosaic) return;
    const image = this.mosaic.createImageData(shape.columns, shape.rows);
    const pixels = new Uint32Array(image.data.buffer);
    const offsets = scene.offsets.map(Math.round);
    for (let cell = 0; cell < shape.cellCount; cell++) {
      const track = shape.trackOf[cell];
      const value = scene.values[shape.along(cell, track < 0 ? 0 : -offsets[track])];
      if (value === null || value === ABSENT) continue;
      const shades = hueOf(track, cell).shadePixels;
      pixels[cell] = shades[Math.round(shape.shadeOf(value) * (shades.length - 1))];
    }
    scene.changes.forEach((change, cell) => (pixels[cell] = pen.palette[change].solidPixel));
    scene.differing.forEach((cell) => (pixels[cell] = pen.palette.ink.solidPixel));
    this.mosaic.putImageData(image, 0, 0);
    pen.context.imageSmoothingEnabled = false;
    pen.context.drawImage(this.mosaic.canvas, this.left, this.top, this.right - this.left, shape.rows);
  }
}
