/**
 * The next message on `port`, or undefined if none comes in time.
 * @param {MessagePort} port
 * @param {number} seconds
 * @returns {Promise<any>}
 */
export function nextMessage(port, seconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, seconds * 1000);
    port.onmessage = ({ data }) => (clearTimeout(timer), resolve(data));
  });
}
