/** CSS pixels to a unit at most, so that a tiny grid does not fill the screen. */
const LARGEST_SCALE = 68;

/**
 * @typedef {object} BoardListener
 * @property {(cell: number | null) => void} pointAt
 * @property {() => void} viewChanged
 */

/** A canvas that shows one figure, and turns gestures on it into pointing, panning and zooming. */
class Board {
  /**
   * @param {Camera} camera
   * @param {BoardListener} listener
   */
  constructor(camera, listener) {
    const { figure } = camera;
    this.camera = camera;
    this.listener = listener;
    this.canvas = element("canvas");
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", figure.name);
    this.root = element("div", "board", this.canvas);
    this.root.style.aspectRatio = `${figure.width} / ${figure.height}`;
    this.root.style.maxWidth = `${figure.width * LARGEST_SCALE}px`;
    // A long thin grid still needs height to zoom into.
    this.root.style.minHeight = `${Math.min(figure.height * 30, 240)}px`;

    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      camera.resize(contentRect.width, contentRect.height);
      listener.viewChanged();
    }).observe(this.root);
    this.listenToGestures();
  }

  /**
   * @param {Scene} scene
   * @param {Palette} palette
   */
  draw(scene, palette) {
    const { canvas, camera } = this;
    const { figure, scale, visible, viewport } = camera;
    const context = canvas.getContext("2d");
    if (!context) return;
    const [width, height] = [Math.round(viewport.width * devicePixelRatio), Math.round(viewport.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.root.classList.toggle("zoomed", camera.zoom > 1);

    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    context.translate(-visible.left, -visible.top);
    const pen = new Pen(context, palette, visible, scale);
    if (camera.showsNumbers) figure.draw(pen, scene);
    else figure.drawOverview(pen, scene);
    figure.tile.drawPointer(pen, scene, (cell) => figure.centreOf(cell));
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { visible, scale } = this.camera;
    return { x: visible.left + (event.clientX - left) / scale, y: visible.top + (event.clientY - top) / scale };
  }

  listenToGestures() {
    const { canvas, camera, listener } = this;
    /** @type {Point | null} The point of the figure that a drag holds. */
    let held = null;
    /** @type {(event: MouseEvent, factor: number) => void} */
    const zoomAt = (event, factor) => {
      camera.zoomBy(factor, this.pointOf(event));
      listener.viewChanged();
    };

    canvas.addEventListener("pointerdown", (event) => {
      listener.pointAt(camera.figure.cellAt(this.pointOf(event)));
      if (camera.zoom === 1 || !event.isPrimary || event.button !== 0) return;
      held = this.pointOf(event);
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      const point = this.pointOf(event);
      if (!held) return listener.pointAt(camera.figure.cellAt(point));
      camera.moveTo({ x: camera.centre.x + held.x - point.x, y: camera.centre.y + held.y - point.y });
      listener.viewChanged();
    });
    canvas.addEventListener("lostpointercapture", () => (held = null));
    canvas.addEventListener("pointerleave", (event) => {
      // A finger leaves as soon as it lifts; what it tapped should stay marked.
      if (event.pointerType !== "touch") listener.pointAt(null);
    });
    canvas.addEventListener("dblclick", (event) => zoomAt(event, 2));
    canvas.addEventListener(
      "wheel",
      (event) => {
        // A plain wheel scrolls the page. A trackpad pinch arrives with Ctrl held.
        if (!event.ctrlKey || camera.maxZoom === 1) return;
        event.preventDefault();
        zoomAt(event, Math.exp(clamp(-event.deltaY / 100, -0.4, 0.4)));
      },
      { passive: false },
    );
  }
}
