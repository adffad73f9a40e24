import type { JSX } from 'preact';
import './tab-list.css';

interface Props<Tab extends string> {
  label: string;
  tabs: readonly Tab[];
  tab: Tab;
  names: Readonly<Record<Tab, string>>;
  onChoose: (tab: Tab) => void;
  /** Comes first, when the choice is made by a press and not by an arrow key. */
  onPress?: (tab: Tab) => void;
}

export function TabList<Tab extends string>(props: Props<Tab>): JSX.Element {
  const { label, tabs, tab, names, onChoose, onPress } = props;

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (tabs.indexOf(tab) + by + tabs.length) % tabs.length;
    onChoose(tabs[next]);
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  }

  return (
    <div class="tab-list" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((each) => (
        <button
          key={each}
          type="button"
          role="tab"
          aria-selected={each === tab}
          tabIndex={each === tab ? 0 : -1}
          onClick={() => {
            onPress?.(each);
            onChoose(each);
          }}
        >
          {names[each]}
        </button>
      ))}
    </div>
  );
}
