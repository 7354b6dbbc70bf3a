import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { app } from "./shell.js";

/** @type {Record<string, typeof cpp | undefined>} */
const GRAMMARS = { python, node: javascript, cpp, c: cpp, java, kotlin: java };

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], class: "code-keyword" },
  { tag: [tags.number, tags.bool, tags.null, tags.typeName], class: "code-literal" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
]);

export class Editor {
  #settings = new Compartment();
  /** @type {Map<string, EditorState>} Each document keeps its own undo history. */
  #others = new Map();
  key = "";

  /**
   * @param {HTMLElement} parent
   * @param {(text: string, isPastedWhole: boolean) => void} onEdit
   * @param {() => void} [onSubmit] For Ctrl+Enter.
   */
  constructor(parent, onEdit, onSubmit) {
    this.extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      keymap.of([{ key: "Mod-Enter", run: () => (onSubmit?.(), true) }, ...defaultKeymap, ...historyKeymap]),
      // The page opens a dropped file as a whole.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, changes, startState }) => {
        if (!docChanged) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        onEdit(this.text, removed === startState.doc.length && transactions.some((one) => one.isUserEvent("input.paste")));
      }),
      this.#settings.of([]),
    ];
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Turns to the document `key`, which holds `text`.
   * @param {string} key
   * @param {string} text
   * @param {{label: string, language?: string, hint?: string}} look
   */
  show(key, text, { label, language = "", hint = "" }) {
    if (key !== this.key || text !== this.text) {
      this.#others.set(this.key, this.view.state);
      const earlier = this.#others.get(key);
      this.view.setState(earlier?.doc.toString() === text ? earlier : EditorState.create({ doc: text, extensions: this.extensions }));
      this.key = key;
    }
    const grammar = GRAMMARS[language];
    const settings = [
      grammar ? [grammar(), keymap.of([indentWithTab])] : [],
      hint ? placeholder(hint) : [],
      EditorView.contentAttributes.of({ "aria-label": label }),
    ];
    this.view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /**
   * As one edit, which can be undone, of only the part that differs.
   * @param {string} text
   */
  replace(text) {
    const old = this.text;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (from + tail < Math.min(old.length, text.length) && old.at(-tail - 1) === text.at(-tail - 1)) tail++;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
    });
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
