// Sends key presses to the player last used or, once that has scrolled away, the one most in view.

/** @type {Player[]} */
const keyedPlayers = [];
/** @type {Player | null} */
let lastUsedPlayer = null;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {Player} player */
function registerForKeys(player) {
  // The app replaces its players again and again.
  const gone = keyedPlayers.filter(({ root, wasShown }) => wasShown && !root.isConnected);
  for (const old of gone) keyedPlayers.splice(keyedPlayers.indexOf(old), 1);
  keyedPlayers.push(player);
  for (const type of ["pointerdown", "focusin"]) player.root.addEventListener(type, () => (lastUsedPlayer = player));
}

/** @param {Player} player */
function heightInView({ root }) {
  if (root.closest("details:not([open])")) return 0;
  const { top, bottom } = root.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}

function activePlayer() {
  if (lastUsedPlayer && heightInView(lastUsedPlayer) > 0) return lastUsedPlayer;
  return keyedPlayers
    .filter((player) => heightInView(player) > 0)
    .sort((a, b) => heightInView(b) - heightInView(a))
    .at(0);
}

/** @param {KeyboardEvent} event */
function routeKey(event) {
  const { target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
  if (target.closest("select, textarea, [contenteditable]")) return;
  if (target.matches(".scroller") && target.scrollWidth > target.clientWidth) return;
  const player = activePlayer();
  const action = player && actionFor(event, player, target);
  if (!action) return;
  event.preventDefault();
  action();
}

/**
 * @param {KeyboardEvent} event
 * @param {Player} player
 * @param {Element} target
 * @returns {(() => void) | undefined}
 */
function actionFor({ key, shiftKey }, player, target) {
  const { timeline } = player;
  const arrow = ARROWS[key];
  if (!shiftKey && key === "ArrowLeft") return () => timeline.step(-1);
  if (!shiftKey && key === "ArrowRight") return () => timeline.step(1);
  // The other keys scroll the page or select text unless the player has the focus.
  if (!player.root.contains(target)) return undefined;
  if (shiftKey && arrow) return () => player.movePointer(...arrow);
  if (key === " " && !target.matches("button, summary")) return () => timeline.toggle();
  return {
    Home: () => timeline.seek(0),
    End: () => timeline.seek(timeline.last),
    Escape: () => player.pointAt(null),
    "+": () => player.zoomBy(2),
    "-": () => player.zoomBy(0.5),
  }[key];
}
