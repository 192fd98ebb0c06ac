// What the server sends. The Python structs are in web/page.py and scenes/blocks.py.

export interface Request {
  id: string;
  argument: number | string | null;
}

export interface Card {
  block: "card";
  words: string;
  about: string;
  seat: number | null;
  is_marked: boolean;
}

export interface Tile {
  words: string;
  about: string;
  request: Request | null;
  art: string;
  cubes: string[];
  price: string[];
  label: string;
  is_lit: boolean;
  is_dim: boolean;
}

export interface Tiles {
  block: "tiles";
  tiles: Tile[];
  columns: number;
  title: string;
  is_large: boolean;
}

export interface Glass {
  label: string;
  colour: string;
  ends_ms: number;
  length_ms: number;
  seat: number | null;
  request: Request | null;
  has_digits: boolean;
}

export interface Dial {
  seat: number;
  name: string;
  shown_ms: number;
  since_ms: number;
  direction: number;
}

export interface Fields {
  block: "fields";
  title: string;
  fields: { label: string; request: Request; value: number | null }[];
  is_folded: boolean;
}

export interface Scores {
  block: "scores";
  title: string;
  rows: { seat: number; name: string; score: string; place: number | null }[];
}

export interface Race {
  block: "race";
  words: string;
  seat: number;
  lanes: { seat: number; name: string; words: string; begins: number; ends: number }[];
  remarks: string[];
}

export type Block =
  | Card
  | Tiles
  | Fields
  | Scores
  | Race
  | { block: "glasses"; glasses: Glass[] }
  | { block: "dials"; dials: Dial[] };

export interface PageButton {
  label: string;
  request: Request;
  colour: string | null;
  is_main: boolean;
  asks_twice: boolean;
}

export interface SeatInfo {
  seat: number;
  name: string;
  has_player: boolean;
  has_phone: boolean;
  is_connected: boolean;
  has_buttons: boolean;
  is_closed: boolean;
}

export interface Page {
  type: "page";
  title: string;
  status: string;
  scene: string;
  game_ms: number;
  runs_from_ms: number | null;
  blocks: Block[];
  buttons: PageButton[];
  claim: { label: string; request: Request; is_lit: boolean } | null;
  claims_here: boolean;
  seat: number | null;
  name: string;
  seats: SeatInfo[];
  watch_path: string;
}

export interface Reply {
  type: "reply";
  remark: string;
  key: string;
  csv: string;
}

export interface Ping {
  type: "ping";
  number: number;
  now: number;
}
