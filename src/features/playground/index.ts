export { LinkRow } from './LinkRow.tsx';
export { MapPane, type PaneView } from './MapPane.tsx';
export { TabList } from './TabList.tsx';
export { Workspace } from './Workspace.tsx';
