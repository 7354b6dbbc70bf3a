/** Plays one run, or two side by side under one set of controls. */
class Player {
  /** @param {PlayerBlock} block */
  constructor({ runs, start, chosen }) {
    const { trace } = runs[0];
    if (trace.layout === "grid") padFrames(runs);
    const shape = (this.shape = new Shape(trace, chosen));
    const figures = {
      rectangles: [RingsFigure],
      circles: [DisksFigure, UnrolledFigure],
      wheels: [WheelsFigure],
      grid: [MovesFigure],
    }[trace.layout].map((Kind) => new Kind(shape));
    this.cameras = figures.map((figure) => new Camera(figure));
    this.views = runs.map((run, index) => new RunView(run, shape, this.cameras.map((camera) => new Board(camera, this)), index === 0));
    /** @type {Timeline} */
    this.timeline = new Timeline(Math.max(...runs.map((run) => run.trace.frames.length)) - 1, start, this);
    /** @type {Controls} */
    this.controls = new Controls(this);
    this.palette = readPalette();
    /** @type {number | null} */
    this.pointed = null;
    this.pendingDraw = 0;
    this.wasShown = false;

    const hint = element("p", "hint", element("span", "needs-keys", `${label("hint_steps")} `));
    hint.append(label(trace.neighbours ? "hint_disks" : "hint_rings"), this.controls.zoomHint);
    if (chosen !== undefined) hint.append(` ${label("hint_chosen")}`);
    else if (trace.layout === "rectangles" && trace.tracks.length > this.palette.rings.length) hint.append(` ${label("hint_colours")}`);
    hint.append(element("span", "keyboard-only", ` ${label("hint_keys")}`));
    this.root = element(
      "div",
      `player panel ${runs.length > 1 ? "paired" : "single"} ${trace.layout}`,
      this.controls.root,
      element("div", "runs", ...this.views.map((view) => view.root)),
      element("footer", "", renderLegend(runs), hint),
    );
    this.root.tabIndex = 0;
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", figures[0].name);

    registerForKeys(this);
    this.frameChanged();
  }

  /** @param {number} index */
  distanceInto(index) {
    const frames = this.views.map((view) => view.trace.frames[index]);
    const shifts = frames.flatMap((frame) => frame?.shifts ?? (frame?.sources ? [frame.arrows ? 1 : 4] : []));
    return shifts.reduce((most, shift) => Math.max(most, Math.abs(shift)), 0);
  }

  frameChanged() {
    const { index, slide } = this.timeline;
    for (const view of this.views) {
      view.setScene(slide?.into ?? index, slide !== null);
      if (index !== this.describedIndex) view.describeFrame(index);
      view.describeCell(index, this.pointed);
    }
    /** @type {number | undefined} */
    this.describedIndex = index;
    const [first, second] = this.views;
    if (second && !slide) {
      first.scene.markDifferences(second.frameAt(index));
      second.scene.differing = first.scene.differing;
    }
    this.viewChanged();
  }

  viewChanged() {
    this.controls.update();
    this.drawSoon();
  }

  /** Gathers the changes of one animation frame into one drawing. */
  drawSoon() {
    this.root.setAttribute("aria-busy", "true");
    // A slide draws every frame anyway.
    if (!this.timeline.slide) this.pendingDraw ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.pendingDraw);
    this.pendingDraw = 0;
    this.wasShown ||= this.root.isConnected;
    const { slide } = this.timeline;
    for (const view of this.views) view.draw(slide?.progress ?? 1, this.pointed, this.palette);
    this.root.setAttribute("aria-busy", String(slide !== null));
  }

  /** @param {number | null} cell */
  pointAt(cell) {
    if (cell === this.pointed) return;
    this.pointed = cell;
    for (const view of this.views) view.describeCell(this.timeline.index, cell);
    this.drawSoon();
  }

  /**
   * Points from the keyboard, and brings the cell into view.
   * @param {number} down
   * @param {number} across
   */
  movePointer(down, across) {
    const { shape, pointed } = this;
    let cell = 0;
    if (pointed !== null) {
      cell = wrap(shape.rowOf(pointed) + down, shape.rows) * shape.columns + wrap(shape.columnOf(pointed) + across, shape.columns);
    }
    for (const camera of this.cameras) camera.moveTo(camera.figure.centreOf(cell));
    this.pointAt(cell);
  }

  /** @param {number} factor 0 shows everything. */
  zoomBy(factor) {
    for (const camera of this.cameras) {
      // Close in on a cell worth seeing; the middle of the disks is empty.
      const [firstDifference] = this.views[0].scene.differing;
      const target = camera.figure.centreOf(this.pointed ?? firstDifference ?? 0);
      const focus = camera.sees(target) ? target : camera.centre;
      camera.zoomBy(factor, focus);
      camera.moveTo(focus);
    }
    this.viewChanged();
  }
}
