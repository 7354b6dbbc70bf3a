// What the page, the engine (src/browser) and the runners send each other.

/**
 * @template T
 * @typedef {Record<string, T>} Translated By "en" and "ko".
 */

/**
 * @typedef { {line: number, column?: number, severity: "error" | "warning", text: Translated<string>} } Mark
 * @typedef { {counterexample: {input: string} | null, fix: {patch: string} | null, verdict: string} } Facts As `check --json` has them.
 * @typedef { {blocks?: Translated<Block[]>, marks?: Mark[], facts?: Facts, error?: Translated<string>} } Reply
 * @typedef { {progress?: Translated<string>, report?: Reply} } News
 */

/**
 * @typedef {object} ListedProblem
 * @property {string} id
 * @property {string} knownAs
 * @property {Translated<string>} title
 * @property {Translated<Block[]>} rule
 * @property {string} sample
 * @property {Record<string, string>} [signatures] By language, if a solution is a function.
 */

/**
 * @typedef {object} Contents
 * @property {Translated<Record<string, string>>} pageLabels
 * @property {Translated<Record<string, string>>} words
 * @property {ListedProblem[]} problems
 * @property {Translated<string>} newProblem
 * @property {Translated<Record<string, string | undefined>>} verdicts
 */

/**
 * A user's own problem. A text that is blank is empty, and its programs are by their roles.
 * @typedef { {statement: string, declaration: string, programs: Record<string, {name: string, text: string}>, isInferred?: boolean} } Own
 */

/**
 * A line of the input, or an argument of the function. A string that does not apply is empty.
 * @typedef { {form: string, argument: string, repeats: string, cases: string, items: {name: string, width: string, kind: string}[]} } Part
 */

/**
 * What gyre takes an own problem to be.
 * @typedef {object} Understood
 * @property {string} [known] The built-in problem that it is.
 * @property {string} [declaration] The problem file, as far as it could be written.
 * @property {string} [site]
 * @property {string} [function]
 * @property {Part[]} [parts]
 * @property {string} [answers]
 * @property {number} [samples]
 * @property {string} [example]
 * @typedef {Understood & Reply} Reading
 */

/**
 * What a command can see, by paths from its working folder. A string is a link to a device.
 * @typedef {Record<string, Uint8Array | string>} Files
 */

/**
 * One run of a command.
 * @typedef {object} Job
 * @property {string} executor Jobs of one executor have the same files, which are sent only once.
 * @property {Files} [files]
 * @property {Files} [named] Those that its arguments name, which change from run to run.
 * @property {string} [settings] For a probed program; see src/instrument/probes.hpp.
 * @property {string[]} command
 * @property {string} input
 * @property {number} seconds
 * @property {number} memory In bytes.
 * @property {number} room For its output, in bytes.
 */

/**
 * @typedef {object} Outcome
 * @property {"exited" | "signalled" | "time" | "memory" | "output"} ending
 * @property {number} code
 * @property {number} seconds
 * @property {string} output
 * @property {string} errors
 * @property {"stack" | "width" | "feature"} [limit] The browser's own, if that may be why it failed.
 * @property {boolean} [spent] Whether the runner can run nothing more.
 * @property {Files} [made]
 * @property {string[]} [frames] Where a compiled program trapped, innermost first, as addresses in its code.
 */

/**
 * The addresses of a runtime's gzipped files, by name, and their size. The build fills them in.
 * @typedef { {files: Record<string, string>, bytes: number} } Download
 */
