// The messages of docs/protocol-history.md, and the screens outside a room.

interface Choices {
  settings: Settings;
  summary: string;
}

interface Shortcut extends Choices {
  name: string;
  blurb: string;
  options: Record<string, Value>;
}

interface Occasion {
  kind: string;
  key: string;
}

interface Daily {
  game: string;
  title: string;
  id: string | null;
  finished: boolean;
  streak: number;
  best_streak: number;
  week: ("done" | "late" | "begun" | null)[];
}

interface Listing {
  id: string;
  game: string;
  label: string;
  occasion: Occasion | null;
  played: string;
  with: string[];
  room: string | null;
  finished: boolean;
  won: boolean;
  state: string;
}

interface Statistics {
  dailies: Daily[];
  progress: { game: string; name: string; title: string; values: number[]; trend: string }[];
  careers: {
    heading: string;
    tally: string;
    modes: { mode: string; tally: string; tries: Record<number, number>; mean: string | null }[];
  }[];
}

interface Study {
  view: View;
  label: string;
  mistakes: string[];
  steps: number;
  turning_points: number[];
  can_share: boolean;
}

interface Rehearsal {
  dock(stage: Child): Child;
  answer?(text: string): Promise<boolean>;
}

/** What `addScreen` takes. `args` are the words of the address after the first. */
interface Place {
  title: string;
  /** With this, it has a row on the front page. */
  blurb?: string;
  /** What goes inside `<main>` or, if `whole`, below the bar. */
  draw(args: string[]): Child;
  whole?: boolean;
  /** On arriving, and again on reconnecting. */
  open?(args: string[]): unknown;
  /** Coming here does not leave the room. */
  keepsRoom?: boolean;
  /** Where Back leads, for a page that was opened here. */
  parent?(args: string[]): string;
  onKey?(event: KeyboardEvent): void;
}
