import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  ChartLine,
  Check,
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Circle,
  CircleCheck,
  CircleDot,
  CirclePlus,
  CircleQuestionMark,
  CircleX,
  Code,
  Crosshair,
  Download,
  Ellipsis,
  Eraser,
  Flag,
  FolderOpen,
  Footprints,
  GraduationCap,
  Hammer,
  Lightbulb,
  Link,
  Maximize,
  Move,
  Pause,
  Pin,
  PinOff,
  Play,
  Plus,
  Presentation,
  Printer,
  Redo2,
  RotateCcw,
  Search,
  Share2,
  Shuffle,
  SlidersHorizontal,
  Spline,
  SquareArrowOutUpRight,
  SquarePlus,
  SunMoon,
  Timer,
  TimerOff,
  TriangleAlert,
  Undo2,
  X,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import { h, type JSX } from 'preact';

const ICONS = {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  ChartLine,
  Check,
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Circle,
  CircleCheck,
  CircleDot,
  CirclePlus,
  CircleQuestionMark,
  CircleX,
  Code,
  Crosshair,
  Download,
  Ellipsis,
  Eraser,
  Flag,
  FolderOpen,
  Footprints,
  GraduationCap,
  Hammer,
  Lightbulb,
  Link,
  Maximize,
  Move,
  Pause,
  Pin,
  PinOff,
  Play,
  Plus,
  Presentation,
  Printer,
  Redo2,
  RotateCcw,
  Search,
  Share2,
  Shuffle,
  SlidersHorizontal,
  Spline,
  SquareArrowOutUpRight,
  SquarePlus,
  SunMoon,
  Timer,
  TimerOff,
  TriangleAlert,
  Undo2,
  X,
  ZoomIn,
  ZoomOut,
};

export type IconName = keyof typeof ICONS;

interface Props {
  name: IconName;
  size: number | string;
  /** Without one, screen readers pass it by. */
  label?: string;
}

export function Icon({ name, size, label }: Props): JSX.Element {
  return (
    <svg
      data-icon={name}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {ICONS[name].map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
