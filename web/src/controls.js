const SPEEDS = [1, 2, 4, 0.5];

/** A player's buttons and slider. */
class Controls {
  /** @param {Player} player */
  constructor(player) {
    const { timeline } = player;
    this.player = player;
    this.back = [iconButton("first", () => timeline.seek(0)), iconButton("previous", () => timeline.step(-1))];
    this.play = iconButton("play", () => timeline.toggle());
    this.play.classList.add("primary");
    this.forward = [iconButton("next", () => timeline.step(1)), iconButton("last", () => timeline.seek(timeline.last))];

    this.slider = Object.assign(element("input"), { type: "range", min: "0", max: String(timeline.last) });
    this.slider.setAttribute("aria-label", label("step"));
    this.slider.addEventListener("input", () => timeline.seek(this.slider.valueAsNumber));
    this.counter = element("span", "counter");
    this.counter.style.minWidth = `${2 * String(timeline.last).length + 2}ch`;

    this.speed = element("button", "speed");
    this.speed.title = label("speed");
    this.speed.addEventListener("click", () => {
      timeline.speed = SPEEDS[(SPEEDS.indexOf(timeline.speed) + 1) % SPEEDS.length];
      this.update();
    });

    this.zoomIn = iconButton("zoom_in", () => player.zoomBy(2));
    this.zoomOut = [iconButton("zoom_out", () => player.zoomBy(0.5)), iconButton("zoom_fit", () => player.zoomBy(0))];
    this.zoom = element("div", "group", this.zoomIn, ...this.zoomOut);
    this.zoomHint = element("span", "", ` ${label("hint_zoom")}`);

    this.root = element(
      "div",
      "controls",
      element("div", "group", ...this.back, this.play, ...this.forward),
      element("div", "group scrubber", this.slider, this.counter, this.speed),
      this.zoom,
    );
  }

  update() {
    const { timeline, cameras } = this.player;
    /** @type {(buttons: HTMLButtonElement[], spent: boolean) => void} Unlike `disabled`, this keeps the focus. */
    const dim = (buttons, spent) => buttons.forEach((button) => button.setAttribute("aria-disabled", String(spent)));
    dim(this.back, timeline.index === 0);
    dim(this.forward, timeline.index === timeline.last);
    dim([this.play], timeline.last === 0);
    dim([this.zoomIn], cameras.every((camera) => camera.zoom >= camera.maxZoom));
    dim(this.zoomOut, cameras.every((camera) => camera.zoom === 1));
    setIcon(this.play, timeline.playing ? "pause" : "play");
    this.slider.value = String(timeline.index);
    this.counter.textContent = `${timeline.index} / ${timeline.last}`;
    this.speed.textContent = `${timeline.speed}\u00d7`;
    this.speed.setAttribute("aria-label", `${label("speed")} ${this.speed.textContent}`);
    this.zoom.hidden = this.zoomHint.hidden = cameras.every((camera) => camera.maxZoom === 1);
  }
}
