// The messages of docs/protocol.md, as the page reads them.

type Level = "easy" | "normal" | "hard" | "expert";

interface Hello {
  friends: boolean;
  games: Record<string, About>;
  levels: Record<Level, string>;
}

interface About {
  title: string;
  blurb: string;
  rules: string[];
  in_brief: string;
  daily: string | null;
  summary: string;
  shortcuts: Shortcut[];
  offers: { alone: Settings; friends: Settings; crowd?: Settings };
}

interface Settings {
  game: string;
  hints: boolean;
  clock: number;
  computers: Level[];
}

type Value = string | number | boolean;

interface Field {
  key: string;
  label: string;
  help: string;
  kind: "choice" | "switch";
  value: Value;
  summary: string | null;
  choices: { value: string | number; label: string; help: string }[];
}

interface Seats {
  most: number;
  most_people: number;
  computers: { level: Level; plays: boolean }[];
  free_choice: boolean;
}

interface Member {
  id: number;
  name: string;
  seat: number | null;
  mark: string;
  present: boolean;
  wins: number;
}

interface Room {
  code: string;
  settings: Settings;
  members: Member[];
  owner: number;
  locked: boolean;
  round: number;
  lacking: string | null;
  saved: boolean;
  evening: { games: number; computer_wins: number };
  knocks: { id: number; name: string }[];
  notices: string[];
  notice_count: number;
  solo?: boolean;
  occasion?: Occasion | null;
  label?: string;
}

/** A room between games. */
interface Lobby extends Room {
  form: Field[];
  seats: Seats;
}

interface News {
  kind: string;
  seat: number | null;
}

interface Game {
  name: string;
  players: { name: string; mark: string; level: Level | null }[];
  awaited: number[];
  pause: { number: number; seconds: number; ready: number[] } | null;
  overdue: number[];
  clock: { seconds: number; left: (number | null)[] } | null;
  news: string[];
  events: News[];
  news_count: number;
  over: boolean;
  winner: number | null;
  winners: number[];
  verdict: string[];
  can_hand_over: boolean;
}

interface You {
  id: number;
  seat: number | null;
  game?: string;
  secret: string | number | null;
  question: { ask: string; number: number; prompt: string; escapable: boolean } | null;
}

interface View {
  room: Room;
  game: Game | null;
  you: You | null;
}

interface Invitation {
  link: string | null;
  qr: string[] | null;
}

interface Sheet {
  title: Child;
  body: Child;
  wide?: boolean;
}

/** What a game's `index.js` gives the page. */
interface GamePage<G extends Game = Game> {
  /** Style sheets, by their names in the game's folder. */
  styles: string[];
  art(): Child;
  screen(view: View, game: G): Child;
  review(game: G, found: Loose): Child;
  /** Buttons for the bar at the top. */
  tools?(view: View, game: G): Child;
  /** Its own sheets, by the value of `app.sheet`. */
  sheet?(name: string, game: G): Sheet | null;
  /** Switches for the "This room" sheet. */
  preferences?(view: View, game: G): Child;
  /** What a screen reader says for a kind of news, in place of its sentence. */
  spoken?: Record<string, string>;
  /** Starts to fetch whatever else it needs. */
  load?(): void;
  /** Before a view is drawn. `before` is the last view, if that was of this same game. */
  onView?(view: View, game: G, before: View | null): void;
  onKey?(event: KeyboardEvent): void;
}

// biome-ignore lint/suspicious/noExplicitAny: JSON from the server, and the attributes of any tag
type Loose = Record<string, any>;

interface Shape {
  tag: string;
  props: Loose;
  children: Child[];
}

type Child = Shape | string | number | boolean | null | undefined | Child[];
