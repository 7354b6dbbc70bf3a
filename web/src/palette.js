// The canvas takes its colours from the style sheet, so each theme is defined once.

/**
 * @typedef {[number, number, number]} Rgb
 * @typedef {ReturnType<typeof readPalette>} Palette
 */

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {(rgb: Rgb) => string} */
const cssColour = (rgb) => `rgb(${rgb.map(Math.round).join(" ")})`;

/** @type {(from: Rgb, to: Rgb, share: number) => Rgb} */
const mixColours = (from, to, share) => /** @type {Rgb} */ (from.map((part, i) => part + (to[i] - part) * share));

function readPalette() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name A custom property written as #rrggbb. */
  const read = (name) => {
    const hex = parseInt(style.getPropertyValue(`--${name}`).trim().slice(1), 16);
    return /** @type {Rgb} */ ([hex >> 16, (hex >> 8) & 255, hex & 255]);
  };
  /** @param {string} name */
  const hue = (name) => {
    const shades = Array.from({ length: 8 }, (_, step) => mixColours(read("surface"), read(name), 0.2 + step * 0.1));
    return {
      solid: cssColour(read(name)),
      tint: cssColour(mixColours(read("surface"), read(name), 0.18)),
      shades: shades.map(cssColour),
      shadePixels: shades.map(packPixel),
      solidPixel: packPixel(read(name)),
    };
  };
  return {
    font: style.fontFamily,
    surface: cssColour(read("surface")),
    tile: cssColour(read("tile")),
    ink: hue("ink"),
    still: hue("still"),
    accent: hue("accent"),
    rings: ["accent", "orange", "green", "purple"].map(hue),
    erased: hue("bad"),
    raised: hue("accent"),
    starred: hue("accent"),
    lowered: hue("orange"),
    seam: hue("purple"),
  };
}

/** @typedef {Palette["ink"]} Hue */

/**
 * One opaque ImageData pixel, in the machine's byte order.
 * @param {Rgb} rgb
 */
function packPixel(rgb) {
  return new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];
}

darkScheme.addEventListener("change", () => {
  for (const player of keyedPlayers) {
    player.palette = readPalette();
    player.drawSoon();
  }
});
