// An editor of the store's texts. Every edit goes to the store from here.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, java, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { app, button, say, toast } from "./shell.js";
import { listed, onChange, read, write } from "./texts.js";

/** CodeMirror's full parsers would add 100 KB to a first visit, and only colours and indents are needed. */
const GRAMMARS = new Map(Object.entries({ python, node: javascript, cpp, c, java, kotlin }).map(([id, mode]) => [id, StreamLanguage.define(mode)]));

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], class: "code-keyword" },
  { tag: [tags.number, tags.atom, tags.typeName], class: "code-literal" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
]);

/**
 * @typedef {object} Edit
 * @property {boolean} isWhole Whether nothing of the old text is left.
 * @property {boolean} isPaste
 * @property {string} [stored] What the slot held before.
 */

export class Editor {
  #settings = new Compartment();
  /** @type {Map<string, EditorState>} Each document keeps its own undo history. */
  #others = new Map();
  #earlier = button("", "plain earlier", () => app.showWork(this.key));
  /** @type {{key: string, text: string} | undefined} What gyre itself last put here, which is not worth keeping. */
  #generated;
  key = "";

  /**
   * @param {HTMLElement} parent It follows the heading of its panel.
   * @param {(edit: Edit) => void} onEdit
   * @param {() => void} [onSubmit] For Ctrl+Enter.
   * @param {(data: DataTransfer) => string} [pasted] What to take from the clipboard, if not its plain text.
   */
  constructor(parent, onEdit, onSubmit, pasted) {
    /** @type {(event: ClipboardEvent, view: EditorView) => boolean} */
    const paste = ({ clipboardData }, view) => {
      const text = clipboardData && pasted?.(clipboardData);
      if (text) view.dispatch(view.state.replaceSelection(text), { userEvent: "input.paste" });
      return Boolean(text);
    };
    this.extensions = [
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      keymap.of([{ key: "Mod-Enter", run: () => (onSubmit?.(), true) }, ...defaultKeymap, ...historyKeymap]),
      // The page opens a dropped file as a whole.
      EditorView.domEventHandlers({ paste, drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(this.#store(update))),
      this.#settings.of([]),
    ];
    this.view = new EditorView({ parent });
    parent.previousElementSibling?.firstElementChild?.after(this.#earlier);
    onChange((name, isFromOtherTab) => {
      if (name.endsWith(this.key)) this.#showEarlier();
      if (!isFromOtherTab || name !== this.key || !parent.offsetParent) return;
      app.refresh();
      toast(say("other-tab"));
    });
  }

  /**
   * @param {import("@codemirror/view").ViewUpdate} update
   * @returns {Edit}
   */
  #store({ transactions, changes, startState }) {
    const [old, stored] = [startState.doc.toString(), read(this.key)];
    const is = (/** @type {string} */ event) => transactions.some((one) => one.isUserEvent(event));
    let removed = 0;
    changes.iterChangedRanges((from, to) => (removed += to - from));
    // Typing changes a text. Pasting over any of it, or taking out half at once, replaces it.
    const replaces = is("replace") || (is("input.paste") && removed > 0) || (removed > 1 && 2 * removed >= old.length);
    const isGenerated = this.#generated?.key === this.key && this.#generated.text === old;
    if (write(this.key, this.text, replaces && !isGenerated ? undefined : old)) toast(say("replaced"));
    return { isWhole: removed === old.length, isPaste: is("input.paste"), stored };
  }

  #showEarlier() {
    const count = listed().filter(({ name, key }) => key === this.key && name !== key).length;
    Object.assign(this.#earlier, { hidden: count === 0, textContent: say("earlier", { count }) });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Turns to the slot `key`, and shows `text`. If the slot holds another, an edit replaces that.
   * @param {string} key
   * @param {string} text
   * @param {{label: string, language?: string, hint?: string, isProse?: boolean}} look
   */
  show(key, text, { label, language = "", hint = "", isProse = false }) {
    if (key !== this.key || text !== this.text) {
      this.#others.set(this.key, this.view.state);
      const earlier = this.#others.get(key);
      this.view.setState(earlier?.doc.toString() === text ? earlier : EditorState.create({ doc: text, extensions: this.extensions }));
      this.key = key;
    }
    const grammar = GRAMMARS.get(language);
    const settings = [
      isProse ? EditorView.lineWrapping : [lineNumbers(), lintGutter()],
      grammar ? [grammar, keymap.of([indentWithTab]), EditorView.editorAttributes.of({ "data-way-out": say("way-out") })] : [],
      hint ? placeholder(hint) : [],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    this.view.dispatch({ effects: this.#settings.reconfigure(settings) });
    this.#showEarlier();
  }

  /**
   * As one edit, which can be undone, of only the part that differs.
   * @param {string} text
   * @param {boolean} [isGenerated]
   */
  replace(text, isGenerated = false) {
    const old = this.text;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (from + tail < Math.min(old.length, text.length) && old.at(-tail - 1) === text.at(-tail - 1)) tail++;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
      userEvent: "replace",
    });
    this.#generated = isGenerated ? { key: this.key, text } : undefined;
    this.#reveal(from);
  }

  /**
   * @param {Mark[]} marks
   * @param {boolean} [reveals] Whether to scroll to the first.
   */
  mark(marks, reveals = false) {
    const { state } = this.view;
    const diagnostics = marks.map(({ line, column, severity, text }) => {
      const whole = state.doc.line(Math.min(line, state.doc.lines));
      const start = column ? Math.min(column - 1, whole.length) : Math.max(whole.text.search(/\S/), 0);
      const to = column ? whole.from + start + whole.text.slice(start).search(/[\s,]|$/) : whole.to;
      return { from: whole.from + start, to, severity, message: text[app.words] };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
    if (reveals && diagnostics.length > 0) this.#reveal(diagnostics[0].from);
  }

  /** @param {number} at Scrolls the editor to it, and leaves the page where it is. */
  #reveal(at) {
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(at).top - scrollDOM.clientHeight / 3;
  }
}
