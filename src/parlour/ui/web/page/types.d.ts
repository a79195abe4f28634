// The messages of docs/protocol.md, as the page reads them.

type Level = "easy" | "normal" | "hard" | "expert";
type GameName = "dits" | "landslide";

interface Hello {
  games: Record<GameName, { title: string; blurb: string; rules: string[] }>;
  levels: Record<Level, string>;
  modes: Record<string, string>;
  most_players: number;
  states: Record<string, { name: string; region: string }>;
  electors: Record<string, Record<string, number>>;
}

interface DitsSettings {
  game: "dits";
  hints: boolean;
  mode: string;
  level: Level;
  digits: number;
  equal_turns: boolean;
  in_my_head: boolean;
}

interface LandslideSettings {
  game: "landslide";
  hints: boolean;
  computers: Level[];
  census: number;
}

type Settings = DitsSettings | LandslideSettings;

interface Member {
  id: number;
  name: string;
  seat: number | null;
  present: boolean;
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
}

interface AnyGame {
  players: { name: string; mark: string; level: Level | null }[];
  awaited: number[];
  pause: { number: number; seconds: number; ready: number[] } | null;
  news: string[];
  news_count: number;
  over: boolean;
  winner: number | null;
  verdict: string[];
}

interface Try {
  guess: string;
  dits: number;
  dats: number;
}

interface Dits extends AnyGame {
  name: "dits";
  guessers: number[];
  most_tries: number;
  boards: Try[][];
  unscored: string | null;
  slips: string[];
  picked: boolean[];
  numbers: (string | null)[];
  seal: string | null;
  seal_check: string | null;
}

interface Election {
  state: string;
  host: number;
  bids: number[];
  winner: number;
}

interface Landslide extends AnyGame {
  name: "landslide";
  phase: "start" | "lot" | "award" | "choose" | "bid" | "result" | "tie-break";
  turn: number;
  host: number;
  purses: number[];
  electors: number[];
  needed: number;
  open_electors: number;
  award: number;
  region: string | null;
  choices: string[];
  state: string | null;
  sealed: boolean[];
  elections: Election[];
  outcome: string[];
  introductions: string[];
}

type Game = Dits | Landslide;

interface You {
  id: number;
  seat: number | null;
  secret: string | number | null;
  question: { ask: string; number: number; prompt: string } | null;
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

interface DitsSide {
  seat: number;
  found: boolean;
  par: number;
  given_away: number;
  luck: number;
  exact: boolean;
  rows: (Try & {
    before: number;
    after: number;
    best: string;
    given_away: number;
    luck: number;
    exact: boolean;
    remark: string;
  })[];
}

interface DitsReview {
  review: { sides: DitsSide[] };
}

interface LandslideReview {
  review: {
    points: { turn: number; chances: number[] }[];
    turning_points: { turn: number; seat: number; after: number }[];
    seats: { awards: number; luck: number; skill: number }[];
  };
  words: { turning_points: string[]; bids: string[][]; luck_note: string; bids_note: string };
}

interface Outline {
  path: string;
  heart: number[];
  box: number[];
  tag: number[] | null;
}

interface Atlas {
  size: number[];
  states: Record<string, Outline>;
}

// biome-ignore lint/suspicious/noExplicitAny: JSON from the server, and the attributes of any tag
type Loose = Record<string, any>;

interface Shape {
  tag: string;
  props: Loose;
  children: Child[];
}

type Child = Shape | string | number | boolean | null | undefined | Child[];
