// CodeMirror, which is loaded on demand.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, countColumn, EditorState, type Extension, RangeSet } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type Language, PROGRAM_LIMITS } from '../../engine/program/program.ts';
import type { CodeWords } from '../../i18n/words.ts';

/** Lines count from 1. */
export interface LineMarks {
  readonly running?: number;
  readonly failed?: number;
  readonly breakpoints: readonly number[];
}

interface Listeners {
  onEdit(source: string): void;
  onBreakpoint(line: number): void;
  onTooLong(): void;
}

const SYNTAX: Record<Language, Extension> = {
  python: [python(), indentUnit.of('    ')],
  javascript: javascript(),
  typescript: javascript({ typescript: true }),
};

/** The colours of a lesson's take-away code. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--bad)' },
  { tag: [tags.comment, tags.string], color: 'var(--good)' },
  { tag: tags.typeName, color: 'var(--caution)' },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], fontWeight: '700' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', color: 'var(--ink)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: 'var(--editor-line)' },
  '.cm-content': { caretColor: 'var(--ink)', fontVariantLigatures: 'none' },
  // The rest of a long line hangs inside its indent. Where one line is shown alone, it has no indent.
  '.cm-line': {
    '--hang': 'min(var(--indent, 0ch) + 4ch, 20ch)',
    paddingLeft: 'calc(var(--hang) + 6px)',
    textIndent: 'calc(-1 * var(--hang) - var(--is-alone, 0) * var(--indent, 0ch))',
  },
  '.cm-gutters': { border: 'none', background: 'var(--raised)', color: 'var(--ink-soft)' },
  '.cm-lineNumbers .cm-gutterElement': {
    minWidth: '2.75rem',
    paddingRight: 'var(--space-2)',
    fontSize: 'var(--text-tiny)',
    cursor: 'pointer',
  },
  '.cm-placeholder': { color: 'var(--ink-soft)' },
  '.cm-specialChar': { color: 'var(--bad)' },
  '.running': { '--mark': 'var(--accent)', backgroundColor: 'var(--accent-wash)' },
  '.failed': { '--mark': 'var(--bad)', backgroundColor: 'var(--bad-wash)' },
  '.cm-gutterElement.running, .cm-gutterElement.failed': {
    boxShadow: 'inset 3px 0 var(--mark)',
    color: 'var(--mark)',
    fontWeight: '800',
  },
  '.breakpoint': {
    backgroundImage:
      'radial-gradient(circle at 0.7rem 50%, var(--bad) 0.28rem, transparent 0.32rem)',
  },
  '@media (forced-colors: active)': {
    '.cm-line.running, .cm-line.failed': { outline: '2px solid Highlight', outlineOffset: '-2px' },
    '.breakpoint': { textDecoration: 'underline' },
  },
});

/** Tells each line how far it is indented. */
const INDENTS = EditorView.decorations.compute(['doc'], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  return Decoration.set(
    lines.flatMap(({ from, text }) => {
      const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
      const style = `--indent: ${columns}ch`;
      return columns > 0 ? Decoration.line({ attributes: { style } }).range(from) : [];
    }),
  );
});

class GutterClass extends GutterMarker {
  override elementClass: string;

  constructor(name: string) {
    super();
    this.elementClass = name;
  }
}

export class Editor {
  readonly #view: EditorView;
  readonly #fixed: Extension;
  readonly #syntax = new Compartment();
  readonly #marks = new Compartment();
  #lit: number | undefined;
  #height = 0;

  constructor(host: HTMLElement, words: CodeWords['editor'], listeners: Listeners) {
    const toggleBreakpoint = ({ state }: EditorView, at: number): boolean => {
      listeners.onBreakpoint(state.doc.lineAt(at).number);
      return true;
    };
    this.#fixed = [
      THEME,
      EditorView.lineWrapping,
      INDENTS,
      syntaxHighlighting(COLOURS),
      lineNumbers({
        domEventHandlers: { click: (view, { from }) => toggleBreakpoint(view, from) },
      }),
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      bracketMatching(),
      placeholder(words.empty),
      keymap.of([
        { key: 'F9', run: (view) => toggleBreakpoint(view, view.state.selection.main.head) },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      // Whoever arrives by Tab can go on by Tab. Any other key, or a click, makes it indent again.
      EditorView.domEventHandlers({
        focus: (_, view) => view.setTabFocusMode(true),
        mouseup: (_, view) => view.setTabFocusMode(false),
        keydown: ({ key }, view) =>
          void (/^(Tab|Shift)$/.test(key) || view.setTabFocusMode(key === 'Escape')),
      }),
      EditorState.phrases.of(words.phrases),
      EditorView.contentAttributes.of({
        'aria-label': words.label,
        'aria-description': words.keys,
        tabindex: '0',
      }),
      EditorState.changeFilter.of(({ newDoc }) => {
        const fits = newDoc.length <= PROGRAM_LIMITS.sourceLength;
        if (!fits) listeners.onTooLong();
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged, geometryChanged, state, view }) => {
        if (docChanged) listeners.onEdit(state.doc.toString());
        else if (geometryChanged) this.#followResize(view);
      }),
    ];
    // The page's policy forbids style elements. In a shadow root, CodeMirror adopts a sheet instead.
    const root = host.attachShadow({ mode: 'open' });
    this.#view = new EditorView({ parent: root, root });
    // It lays its lines out by guess until it has measured them, which would show as a jump.
    const { style } = this.#view.scrollDOM;
    style.opacity = '0';
    void document.fonts.ready.then(() =>
      requestAnimationFrame(() => requestAnimationFrame(() => style.removeProperty('opacity'))),
    );
    // Outside the root these seem to come from no text field, so the page would take them as its own.
    for (const type of ['keydown', 'paste'])
      host.addEventListener(type, (event) => event.stopPropagation());
  }

  #followResize(view: EditorView): void {
    const height = view.scrollDOM.clientHeight;
    if (height !== this.#height) queueMicrotask(() => this.#showLitLine());
    this.#height = height;
  }

  /** Shows another program, with nothing to undo. */
  begin(source: string): void {
    const extensions = [this.#fixed, this.#syntax.of([]), this.#marks.of([])];
    this.#view.setState(EditorState.create({ doc: source, extensions }));
  }

  setLanguage(language: Language): void {
    this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]) });
  }

  mark({ running, failed, breakpoints }: LineMarks): void {
    const { doc } = this.#view.state;
    const startsOf = (...lines: (number | undefined)[]): number[] =>
      lines.flatMap((line) => (line && line <= doc.lines ? doc.line(line).from : []));
    this.#lit = failed ?? running;
    const name = failed ? 'failed' : 'running';
    const lit = startsOf(this.#lit);
    const line = Decoration.line({ class: name, attributes: { 'aria-current': 'step' } });
    const numbers = [
      ...lit.map((at) => new GutterClass(name).range(at)),
      ...startsOf(...breakpoints).map((at) => new GutterClass('breakpoint').range(at)),
    ];
    this.#view.dispatch({
      effects: this.#marks.reconfigure([
        EditorView.decorations.of(Decoration.set(lit.map((at) => line.range(at)))),
        gutterLineClass.of(RangeSet.of(numbers, true)),
      ]),
    });
    this.#showLitLine();
  }

  /** Scrolls the editor alone, and never the page. */
  #showLitLine(): void {
    const view = this.#view;
    view.requestMeasure({
      key: this,
      read: ({ state: { doc }, scrollDOM: { scrollTop, clientHeight }, documentPadding }) => {
        if (!this.#lit || this.#lit > doc.lines) return scrollTop;
        const { top, height } = view.lineBlockAt(doc.line(this.#lit).from);
        const margin = Math.max(
          0,
          Math.min(2 * view.defaultLineHeight, (clientHeight - height) / 2),
        );
        const highest = top + documentPadding.top - margin;
        return Math.min(highest, Math.max(scrollTop, highest + height + 2 * margin - clientHeight));
      },
      write: (top) => void (view.scrollDOM.scrollTop = top),
    });
  }
}
