// Ties a page together: its key, its link to the table, its drawing and its touches.

/** @import { Frame, Headline, Page, Reply } from "./types.js" */
import { html, patch } from "./dom.js";
import { Link } from "./link.js";
import { portrait } from "./parts.js";
import { Picture } from "./picture.js";
import { hostPage, joinPage, seatPage, watchPage } from "./roles.js";
import { moveTimers, timeLeft } from "./timers.js";
import { listen } from "./touches.js";
import { loadWords, say } from "./words.js";

const role = location.pathname.slice(1) || "player";
const part = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Page | null} */
let page = null;
let remarkTimer = 0;
const link = new Link({ take, tell, loseKey });
const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
const picture = new Picture(canvas, part("#picture-words"), look);
const LOOK_AGAIN_MS = 2000;

/** A browser may forbid storage. The page then works until it is reloaded. @param {string} name @param {string} [value] */
function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {Page | Reply | Frame | ArrayBuffer} message */
function take(message) {
  if (message instanceof ArrayBuffer) picture.takeSprite(message);
  else if (message.type === "frame") picture.takeFrame(message);
  else if (message.type === "page") draw(message);
  else answer(message);
}

/** Asks for the picture, or for its next frame. */
function look() {
  if (page?.shows_picture && role !== "overlay") link.send({ type: "look" });
}

/** @param {Reply} message */
function answer(message) {
  if (message.remark) remark(message.remark);
  if (message.csv) download(message.csv);
  if (message.key) {
    if (role === "player") stored("seat", message.key);
    else history.replaceState(null, "", `#${message.key}`);
    link.open(message.key);
  }
}

/** @param {Page} next */
function draw(next) {
  const isNewScreen = next.scene !== page?.scene;
  if (next.claim?.is_lit && !page?.claim?.is_lit) navigator.vibrate?.(30);
  if (page?.shows_picture && !next.shows_picture) picture.clear();
  page = next;
  if (canvas.hidden) look();
  tellTheNews(page.headline);
  if (page.seat && !page.has_teams) stored("name", page.name);
  const forPlayer = page.seat ? seatPage : () => joinPage(next, stored("name"));
  const drawn = (role === "player" ? forPlayer : role === "host" ? hostPage : watchPage)(page);
  patch(part("header"), drawn.header);
  patch(part("main"), drawn.main);
  patch(part("footer"), drawn.footer);
  if (isNewScreen) part("main").scrollTop = 0;
  move();
}

/** @param {Headline | null} headline */
function tellTheNews(headline) {
  const { words = "", about = "", seat = null, mood = "plain", timer = null } = headline ?? {};
  part("#news").className = seat ? `seated seat${seat}` : mood;
  patch(part("#news .face"), [seat ? portrait(seat) : null]);
  patch(part("#headline"), [words]);
  patch(part("#news .about"), [about]);
  patch(part("#news .left"), [timer && timeLeft(timer)]);
}

function move() {
  if (!page) return;
  const runMs = page.runs_from_ms === null ? -1 : link.now() - page.runs_from_ms;
  if (link.offsets.length) moveTimers(page.game_ms + Math.max(0, runMs), runMs >= 0);
}

/** @param {string} trouble */
function tell(trouble) {
  const words = trouble && say(trouble);
  if (trouble && !canvas.hidden) picture.clear();
  if (trouble && (role === "watch" || role === "overlay")) {
    tellTheNews(null);
    part("main").replaceChildren();
  }
  if (part("#trouble").textContent === words) return;
  const isButton = trouble === "replaced";
  const shown = html(isButton ? "button" : "p", {}, words);
  if (isButton) shown.onclick = () => link.open(link.key);
  part("#trouble").replaceChildren(...(words ? [shown] : []));
}

/** A phone that has lost its seat goes back to choosing one, if its code still works. */
function loseKey() {
  if (role === "player" && (stored("seat") || page?.seat)) {
    stored("seat", "");
    page = null;
    link.open(location.hash.slice(1) || "none");
  } else {
    for (const each of ["main", "footer"]) part(each).replaceChildren();
    tell(location.hash.length > 1 ? "expired" : "noKey");
    if (role === "player") fetch("/check?knock=1").catch(() => null);
  }
}

/** @param {string} words */
function remark(words) {
  part("#remark").replaceChildren(html("p", {}, words));
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => part("#remark").replaceChildren(), 2500 + 40 * words.length);
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  html("a", { href, download: "dibs.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {object} message */
function send(message) {
  if (!link.send(message)) remark(say("notSent"));
}

function connect() {
  link.open((role === "player" && stored("seat")) || location.hash.slice(1) || "none");
}

document.documentElement.className = role;
await loadWords();
listen({
  send,
  remark,
  key: () => link.key,
  touch: (request, at) => send({ type: "touch", ...request, at, scene: page?.scene ?? "" }),
});
window.addEventListener("hashchange", connect);
connect();
setInterval(move, 50);
setInterval(() => canvas.hidden && look(), LOOK_AGAIN_MS);
