// What the server sends. The Python structs are in web/page.py and in panels/.

export interface Request {
  id: string;
  argument: number | string | (number | string)[] | null;
  seat?: number;
}

export interface Timer {
  starts_ms: number;
  ends_ms: number;
  label: string;
  colour: string;
  seat: number | null;
  request: Request | null;
  has_digits: boolean;
  is_missing: boolean;
  badge: string;
}

export interface Text {
  type: "text";
  words: string;
  about: string;
  seat: number | null;
  is_marked: boolean;
}

export interface Headline extends Omit<Text, "type" | "is_marked"> {
  type: "headline";
  name: string;
  mood: string;
  timer: Timer | null;
}

export interface Tile {
  words: string;
  about: string;
  request: Request | null;
  colour: string;
  art: string;
  sand: number;
  cubes: string[];
  price: string[];
  label: string;
  badge: string;
  is_lit: boolean;
  is_dim: boolean;
  is_face_down: boolean;
  button: string | null;
  flipped_ns: number | null;
}

export interface Clock {
  name: string;
  shown_ms: number;
  seat: number | null;
  since_ms: number;
  is_running: boolean;
  counts_down: boolean;
}

export interface PlayerLine {
  seat: number;
  name: string;
  score: string;
  place: number | null;
  note: string;
  figures: Figure[];
  is_lit: boolean;
  is_free: boolean;
}

export interface Row {
  title: string;
  about: string;
  art: string;
  choices: string[];
  chosen: number;
  value: string;
  takes_typing: boolean;
  asks_first: boolean;
  group: string;
}

export type Figure = { words: string; mark: string };
export type Lane = {
  seat: number;
  name: string;
  words: string;
  begins: number;
  ends: number;
  is_out: boolean;
};
export type Curve = { seat: number; name: string; scores: number[] };
export type Entry = {
  label: string;
  request: Request | null;
  value: string;
  is_text?: boolean;
  saves_itself?: boolean;
};
export type Tiles = {
  type: "tiles";
  tiles: Tile[];
  title: string;
  columns: number;
  is_small: boolean;
};
export type Standings = {
  type: "scores" | "standings" | "series";
  title: string;
  lines: PlayerLine[];
  columns?: string[];
  note?: string;
  badges?: Badge[];
};
export type Badge = { seat: number; words: string; is_done: boolean };
export type Choice = {
  words: string;
  colour: string;
  request: Request | null;
  is_chosen: boolean;
  is_right: boolean | null;
  seats: number[];
};
export type Choices = { type: "choices"; choices: Choice[] };
export type KeptPicture = { type: "picture"; name: string; words: string };
export type Seats = { type: "seats"; lines: PlayerLine[] };
export type Race = { type: "race"; lanes: Lane[]; remarks: string[] };
export type Chart = {
  type: "chart";
  title: string;
  about: string;
  curves: Curve[];
  facts: string[][];
};
export type Notes = { type: "notes"; title: string; notes: [number, string[]][] };
export type List = { type: "list"; rows: Row[]; first: number; note: string };
export type Sheet = {
  type: "sheet";
  columns: PlayerLine[];
  rows: (number | null)[][];
  categories: string[];
  writable: number[];
};
export type Entries = { type: "entry"; title: string; entries: Entry[] };

export type Panel =
  | Headline
  | Text
  | Tiles
  | Choices
  | KeptPicture
  | Standings
  | Seats
  | Race
  | Chart
  | Notes
  | List
  | Sheet
  | Entries
  | { type: "timers"; timers: Timer[] }
  | { type: "clocks"; clocks: Clock[] }
  | { type: "logo" };

export interface Frame {
  type: "frame";
  count: number;
  changed: number[][];
  gone: number[];
  words: string[] | null;
}

export interface PageButton {
  label: string;
  request: Request;
  colour: string | null;
  is_main: boolean;
  asks_first: boolean;
}

export interface SeatInfo {
  seat: number;
  name: string;
  has_player: boolean;
  has_phone: boolean;
  is_taken: boolean;
  is_removed: boolean;
  is_connected: boolean;
  has_buttons: boolean;
  is_closed: boolean;
}

export type PlayerTools = { seat: number; name: string; entries: Entry[]; buttons: PageButton[] };
export type PageCode = {
  code: { text: string; title: string; about: string; typed: string };
  rows: string[];
};

export interface Page {
  type: "page";
  number: number;
  is_playing: boolean;
  players: PlayerTools[];
  names: string[];
  notices: string[];
  codes: PageCode[];
  title: string;
  headline: Headline;
  scene: string;
  game_ms: number;
  runs_from_ms: number | null;
  panels: Panel[];
  shows_picture: boolean;
  buttons: PageButton[];
  claim: { label: string; request: Request; is_lit: boolean } | null;
  claims_here: boolean;
  seat: number | null;
  name: string;
  seats: SeatInfo[];
  door: { note: string; has_a_key: boolean; is_removed: boolean } | null;
  has_teams: boolean;
  watch_path: string;
  print_path: string;
  asks_a_name: boolean;
}

export interface Reply {
  type: "reply";
  answers: number;
  remark: string;
  key: string;
  download: string;
}

export interface Ping {
  type: "ping";
  number: number;
  now: number;
  key?: string;
  token?: string;
}

export type Ended = { type: "ended"; why: "key" | "replaced"; key: string };
