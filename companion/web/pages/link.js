// The connection to the table. It comes back by itself, and never sends a touch a second time.

/** @import { Frame, Page, Ping, Reply } from "./types.js" */

import { chosenLanguage } from "./words.js";

const KEY_IS_GONE = 4001;
const REPLACED = 4002;
const SILENT_MS = 3500;
const RETRY_MS = 700;

/**
 * @typedef {object} Listener
 * @property {(message: Page | Reply | Frame | ArrayBuffer) => void} take
 * @property {(trouble: "" | "connecting" | "replaced" | "full") => void} tell
 * @property {() => void} loseKey The key that was tried does not work.
 */

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.key = "";
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heardAt = 0;
    this.isParked = false;
    /** How far the table's clock is ahead of this one, by each of the last pings. @type {number[]} */
    this.offsets = [];
    setInterval(() => this.check(), RETRY_MS);
    // A phone that has slept may have a dead socket that it takes for open, and a stopped clock.
    document.addEventListener("visibilitychange", () => this.followVisibility());
    window.addEventListener("online", () => this.followVisibility());
  }

  /** @param {string} key */
  open(key) {
    this.key = key;
    this.isParked = false;
    this.drop();
    const query = new URLSearchParams({ key, lang: chosenLanguage });
    const socket = new WebSocket(`ws://${location.host}/page?${query}`);
    socket.binaryType = "arraybuffer";
    this.socket = socket;
    this.heardAt = performance.now();
    socket.onmessage = ({ data }) => this.hear(typeof data === "string" ? JSON.parse(data) : data);
    socket.onclose = (event) => this.closed(event.code);
  }

  /** Returns whether it was sent. Nothing is kept to be sent later. @param {object} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** The table's clock, in milliseconds. It is for drawing only. */
  now() {
    return performance.now() + (this.offsets.length ? Math.max(...this.offsets) : 0);
  }

  /** @param {Page | Reply | Frame | Ping | ArrayBuffer} message */
  hear(message) {
    this.heardAt = performance.now();
    if (message instanceof ArrayBuffer || message.type !== "ping") {
      this.listener.take(message);
      return;
    }
    this.send({ type: "pong", number: message.number, at: this.heardAt });
    this.offsets = [...this.offsets.slice(-30), message.now - this.heardAt];
    this.listener.tell("");
  }

  /** @param {number} code */
  async closed(code) {
    const key = this.key;
    this.drop();
    this.isParked = code === REPLACED;
    this.listener.tell(this.isParked ? "replaced" : "connecting");
    const answer = await fetch(`/check?key=${encodeURIComponent(key)}`).catch(() => null);
    if (answer?.status === 429) this.listener.tell("full");
    if (key === this.key && (code === KEY_IS_GONE || answer?.status === 403)) {
      this.key = "";
      this.drop();
      this.listener.loseKey();
    }
  }

  check() {
    const isSilent = performance.now() - this.heardAt > SILENT_MS;
    if (this.key && !this.isParked && (!this.socket || isSilent) && !this.isAway()) {
      this.listener.tell("connecting");
      this.open(this.key);
    }
  }

  /** A watch page may be hidden for good, inside a streaming program. */
  isAway() {
    return document.hidden && location.pathname === "/";
  }

  followVisibility() {
    if (this.isAway()) {
      this.send({ type: "away" });
      this.drop();
    } else if (this.key && !document.hidden) {
      this.open(this.key);
    }
  }

  drop() {
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.offsets = [];
  }
}
