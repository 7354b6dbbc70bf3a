// The data that gyre embeds in the page. A cell is the flat index row * columns + column.

/**
 * @typedef {object} Page
 * @property {string} lang
 * @property {string} title
 * @property {Record<string, string>} labels
 * @property {Block[]} blocks
 */

/**
 * @typedef {"plain" | "good" | "bad" | "warning" | "muted"} Tone
 * @typedef { {type: "heading", text: string} } HeadingBlock
 * @typedef { {type: "text", text: string, tone: Tone} } TextBlock
 * @typedef { {type: "code", label: string, text: string} } CodeBlock
 * @typedef { {label: string, lines: {text: string, differs: boolean}[][]} } Side
 * @typedef { {type: "comparison", expected: Side, actual: Side} } ComparisonBlock
 * @typedef { {label: string, trace: Trace} } Run
 * @typedef { {type: "player", runs: Run[], start: number, chosen?: number} } PlayerBlock `chosen` is a track to single out.
 * @typedef {"tree" | "parents" | "binary" | "list" | "graph" | "directed" | "pairs" | "intervals" | "grid"} DrawingKind
 * @typedef { {type: "drawing", kind: DrawingKind, label: string, nodes: string[], edges: [number, number, string][], rows: number} } DrawingBlock
 * @typedef { {cells: string[], tone: Tone, section: number | null} } TableRow
 * @typedef { {type: "table", header: string[], rows: TableRow[]} } TableBlock
 * @typedef { {type: "section", title: string, tone: Tone, blocks: Block[]} } SectionBlock
 * @typedef { {number: string, text: string, tone: Tone, remarks: string[]} } SourceLine
 * @typedef { {type: "source", label: string, lines: SourceLine[], focus: number} } SourceBlock
 * @typedef {HeadingBlock | TextBlock | CodeBlock | SourceBlock | ComparisonBlock | DrawingBlock | PlayerBlock | TableBlock | SectionBlock} Block
 */

/**
 * @typedef {object} Trace
 * @property {"rectangles" | "circles" | "wheels" | "grid"} layout
 * @property {number[][]} tracks The cells of each ring or disk, clockwise.
 * @property {number[][]} [neighbours] By cell; disks only.
 * @property {Frame[]} frames Frame 0 is the input.
 */

/** @typedef {number | string | null} Value Huge integers are strings; null is erased. */

/**
 * @typedef {object} Frame
 * @property {Value[][]} grid The state after this frame.
 * @property {string} caption
 * @property {string[]} details
 * @property {number[]} [shifts] Places each track moved since the previous frame, positive clockwise.
 * @property {number[]} [sources] Where there are no tracks, the cell that each one's number came from.
 * @property {boolean} [arrows] Whether those are all at most one place away.
 * @property {number[]} [groups] What each cell moved with, from 1; or 0.
 * @property {number[]} [erased]
 * @property {number[]} [raised]
 * @property {number[]} [lowered]
 * @property {number[]} [starred] The caption says what a star means.
 * @property {[number, number][]} [links] Matched pairs.
 * @property {[number, number][]} [seam_links] Pairs matched across the first and last position.
 */

// Drawing. Figures measure in their own units, in which a cell is 1 high.

/**
 * @typedef { {x: number, y: number} } Point
 * @typedef { {left: number, top: number, right: number, bottom: number} } Box
 */

/**
 * One way to picture a trace.
 * @typedef {object} Figure
 * @property {string} name
 * @property {Shape} shape
 * @property {number} width
 * @property {number} height
 * @property {Tile} tile
 * @property {(cell: number) => Point} centreOf
 * @property {(point: Point) => number | null} cellAt
 * @property {(pen: Pen, scene: Scene) => void} draw
 * @property {(pen: Pen, scene: Scene) => void} drawOverview For when numbers would be too small to read.
 */
