/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * The remainder that is never negative.
 * @type {(value: number, length: number) => number}
 */
const wrap = (value, length) => ((value % length) + length) % length;

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

/** @type {(share: number) => number} */
const easeInOut = (share) => (1 - Math.cos(Math.PI * share)) / 2;
