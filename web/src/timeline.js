const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Milliseconds at normal speed. A frame without movement rests longer, as it has to be read. */
const PACE = { slide: 450, slidePerPlace: 150, longestSlide: 1600, restAfterSlide: 550, rest: 1400 };

/**
 * @typedef {object} TimelineListener
 * @property {(index: number) => number} distanceInto The most places any track moves to reach a frame.
 * @property {() => void} frameChanged
 * @property {() => void} draw
 */

/** Which frame a player is on, and the passing of time between frames. */
class Timeline {
  /**
   * @param {number} last
   * @param {number} start
   * @param {TimelineListener} listener
   */
  constructor(last, start, listener) {
    this.last = last;
    this.index = clamp(start, 0, last);
    this.listener = listener;
    this.playing = false;
    this.speed = 1;
    /** @type { {into: number, progress: number} | null } Stepping back runs a slide from 1 to 0. */
    this.slide = null;
    this.animation = 0;
    this.timer = 0;
  }

  /** @param {number} index */
  seek(index) {
    this.playing = false;
    this.moveTo(index, false);
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    this.playing = false;
    this.moveTo(this.index + direction, true);
  }

  toggle() {
    if (this.playing || this.last === 0) return this.seek(this.index);
    this.playing = true;
    if (this.index === this.last) this.moveTo(0, false);
    else this.moveTo(this.index + 1, true);
  }

  /**
   * @param {number} wanted
   * @param {boolean} animated
   */
  moveTo(wanted, animated) {
    cancelAnimationFrame(this.animation);
    clearTimeout(this.timer);
    const from = this.index;
    this.index = clamp(wanted, 0, this.last);
    const into = Math.max(from, this.index);
    const distance = animated && from !== this.index && !reducedMotion.matches ? this.listener.distanceInto(into) : 0;
    if (distance === 0) return this.settle(PACE.rest);

    const backwards = this.index < from;
    const slide = (this.slide = { into, progress: backwards ? 1 : 0 });
    const duration = Math.min(PACE.slide + PACE.slidePerPlace * distance, PACE.longestSlide) / this.speed;
    const started = performance.now();
    const advance = () => {
      const share = (performance.now() - started) / duration;
      if (share >= 1) return this.settle(PACE.restAfterSlide);
      slide.progress = easeInOut(backwards ? 1 - share : share);
      this.listener.draw();
      this.animation = requestAnimationFrame(advance);
    };
    this.listener.frameChanged();
    this.animation = requestAnimationFrame(advance);
  }

  /** @param {number} rest How long to stay on this frame if playing. */
  settle(rest) {
    this.slide = null;
    if (this.index === this.last) this.playing = false;
    if (this.playing) this.timer = setTimeout(() => this.moveTo(this.index + 1, true), rest / this.speed);
    this.listener.frameChanged();
  }
}
