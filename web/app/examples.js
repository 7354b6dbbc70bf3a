// The examples of the first screen. A link names one by its place in this list, so none may move.
import onlyDiskX from "../../examples/solutions/17822/only_disk_x.js?text" with { type: "text" };
import sharedModulus from "../../examples/solutions/16927/shared_modulus.py";
import gapSolution from "../../examples/statements/smallest-gap/mine.js?text" with { type: "text" };
import gapStatement from "../../examples/statements/smallest-gap/README.md";
import gapReference from "../../examples/statements/smallest-gap/right.js?text" with { type: "text" };
import trucksSolution from "../../examples/statements/trucks/mine.py";
import trucksStatement from "../../examples/statements/trucks/README.md";
import trucksReference from "../../examples/statements/trucks/right.py";

/** Its first line gives the mistake away. */
const unlabelled = (/** @type {string} */ text) => text.slice(text.indexOf("\n") + 1);

/** @type {{language: string, code: string, problem?: string, texts?: Record<string, string>}[]} */
export const EXAMPLES = [
  { language: "python", code: unlabelled(sharedModulus), problem: "16927" },
  { language: "node", code: unlabelled(onlyDiskX), problem: "17822" },
  { language: "python", code: trucksSolution, texts: { statement: trucksStatement, reference: trucksReference, language: "python" } },
  { language: "node", code: gapSolution, texts: { statement: gapStatement, reference: gapReference, language: "node" } },
];

/** Those that the first screen offers, by the words on their buttons. Each ends in a fix. */
export const OFFERED = { "example-programmers": 2, "example-leetcode": 3, "example-rotation": 0 };
