import type { JSX } from 'preact';
import type { Words } from '../../i18n/words.ts';
import { Icon } from '../Icon.tsx';
import type { Tool } from '../map/tools.ts';
import type { TopicTools } from '../picture/drawing.ts';
import { useWords } from '../words.tsx';

export interface ToolFace {
  readonly icon: JSX.Element;
  readonly text: string;
}

/** How each of the topics' tools looks, and a sentence on its use. */
export const TOPIC_TOOLS = {} as Record<
  keyof TopicTools,
  (words: Words) => ToolFace & { help: string }
>;

export function isTopicTool(tool: string | number): tool is keyof TopicTools {
  return tool in TOPIC_TOOLS;
}

interface Props<Choice> {
  tools: readonly Choice[];
  tool: Choice;
  faceOf: (tool: Choice, words: Words) => ToolFace;
  onChange: (tool: Choice) => void;
}

export function ToolPicker<Choice>({ tools, tool, faceOf, onChange }: Props<Choice>): JSX.Element {
  const words = useWords();
  return (
    <div class="segments" role="group" aria-label={words.ui.tools.title}>
      {tools.map((each) => {
        const { icon, text } = faceOf(each, words);
        return (
          <button
            key={text}
            type="button"
            class="button"
            aria-pressed={each === tool}
            onClick={() => onChange(each)}
          >
            {icon}
            {text}
          </button>
        );
      })}
    </div>
  );
}

export function faceOfTool(tool: Tool, all: Words): ToolFace {
  if (isTopicTool(tool)) return TOPIC_TOOLS[tool](all);
  const words = all.ui.tools;
  if (typeof tool === 'number') {
    return {
      icon: <i class={tool > 4 ? 'swatch terrain rough' : 'swatch terrain'} />,
      text: words.cost(tool),
    };
  }
  const icon = tool === 'move' ? 'Move' : 'Eraser';
  return {
    icon: tool === 'wall' ? <i class="swatch wall" /> : <Icon name={icon} size={15} />,
    text: words[tool],
  };
}
