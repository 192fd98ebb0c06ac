// Ties a page together: its key, its link to the table, its drawing and its touches.

/** @import { Frame, Headline, Page, Reply } from "./types.js" */
import { listenForAwake, stayAwake } from "./awake.js";
import { askForPicturesWith } from "./choices.js";
import { html, part, patch } from "./dom.js";
import { codePage, joinPage } from "./door.js";
import { entrantPage } from "./entrant.js";
import { fitMain, fitWords } from "./fitting.js";
import { fieldInUse, forgetTyping, listenToForms, restoreLostTyping } from "./forms.js";
import { hostPage } from "./host.js";
import { Link } from "./link.js";
import { drawPanel } from "./panels.js";
import { portrait } from "./parts.js";
import { Picture } from "./picture.js";
import { remark } from "./remarks.js";
import { seatPage } from "./seat.js";
import { Taps } from "./taps.js";
import { moveTimers, timeLeft } from "./timers.js";
import { listenToFingers } from "./touches.js";
import { loadWords, say } from "./words.js";

const role = location.pathname.slice(1) || "player";
const canAct = role === "player" || role === "host" || role === "enter";
/** Where this page's own key is stored. The host's and a watcher's are in the address. */
const keyName = { player: "seat", enter: "entrant" }[role];
const LOOK_AGAIN_MS = 2000;
const ONCE = { once: true };

/** @type {Page | null} */
let page = null;
/** Whether that page waits to be drawn, until a score is saved. */
let isHeldBack = false;
const link = new Link({ take, tell: showTrouble, useKey });
const taps = new Taps(link);
const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
const picture = new Picture(canvas, part("#picture-words"), look);

/**
 * Reads a stored value, after writing any that is given. If storage is forbidden, the page works
 * until it is reloaded.
 * @param {string} name @param {string} [value]
 */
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
  taps.take(message);
  if (message.remark) remark(message.remark);
  if (message.download) html("a", { href: message.download, download: "" }).click();
}

/** @param {Page} next */
function draw(next) {
  const isNew = next.scene !== page?.scene || next.is_playing !== page.is_playing;
  if (next.claim?.is_lit && !page?.claim?.is_lit) navigator.vibrate?.(30);
  if (page?.shows_picture && !next.shows_picture) picture.clear();
  const isAnotherView = next.panels[0]?.type !== page?.panels[0]?.type;
  page = next;
  if (canvas.hidden) look();
  showHeadline(page.headline);
  if (page.seat && !page.has_teams) stored("name", page.name);
  const isPlaying = page.is_playing && page.seat !== null;
  document.body.classList.toggle("playing", isPlaying);
  const wanted = drawn(page, isNew);
  const typing = isNew ? null : fieldInUse();
  // A score that is half typed keeps its place, though the next round has begun.
  isHeldBack = !!typing && isAmong(typing, wanted.more) && !part("#more").contains(typing);
  if (isHeldBack) {
    typing?.addEventListener("focusout", () => setTimeout(catchUp, 300), ONCE);
  } else {
    if (typing && !isAmong(typing, [...wanted.main, ...(wanted.more ?? [])]))
      typing.querySelector("input")?.blur();
    show(wanted);
  }
  if (isNew || isAnotherView) part("main").scrollTop = 0;
  if (isNew) {
    part("#more").hidden = true;
    for (const form of document.querySelectorAll("form"))
      if (form.dataset.field) forgetTyping(form);
  }
  restoreLostTyping();
  move();
  if (canAct) fit(isNew);
  stayAwake(canAct && page.is_playing);
}

function catchUp() {
  if (page && isHeldBack) draw(page);
}

/** @param {HTMLElement} field @param {import("./dom.js").Child[]} children */
function isAmong(field, children = []) {
  const forms = children.flatMap((each) =>
    each instanceof Element ? [each, ...each.querySelectorAll("form")] : [],
  );
  return forms.some((each) => each.getAttribute("data-field") === field.dataset.field);
}

/** @param {Page} page @param {boolean} isNew @returns {import("./parts.js").Drawn} */
function drawn(page, isNew) {
  if (role === "host") return hostPage(page);
  if (role === "enter") return entrantPage(page, stored("name"));
  if (role === "player") return page.seat ? seatPage(page, isNew) : joinPage(page, stored("name"));
  const main = page.panels.map((panel) => drawPanel(panel, false));
  return { header: [html("h1", {}, page.title)], main };
}

/** @param {import("./parts.js").Drawn} drawn */
function show({ header, main, footer = [], more = [] }) {
  patch(part("header"), header);
  patch(part("main"), main);
  patch(part("footer"), footer);
  patch(part("#more"), more);
}

/** @param {boolean} isNew */
function fit(isNew) {
  fitMain(document.body.matches(".playing"), isNew);
  fitWords();
}

/** @param {Headline | null} headline */
function showHeadline(headline) {
  const { words = "", about = "", seat = null, mood = "plain", timer = null } = headline ?? {};
  part("#news").className = seat ? `seated seat${seat}` : mood;
  patch(part("#news .face"), [seat ? portrait(seat) : null]);
  patch(part("#headline"), [words]);
  patch(part("#news .about"), [about]);
  patch(part("#news .left"), [timer && timeLeft(timer)]);
}

/** Moves the timers to where they are now. */
function move() {
  if (!page) return;
  const runMs = page.runs_from_ms === null ? -1 : link.now() - page.runs_from_ms;
  if (link.offsets.length) moveTimers(page.game_ms + Math.max(0, runMs), runMs >= 0);
}

/** @param {string} trouble */
function showTrouble(trouble) {
  const words = trouble && say(trouble);
  if (trouble && !canvas.hidden) picture.clear();
  if (trouble && !canAct) {
    showHeadline(null);
    part("main").replaceChildren();
  }
  if (part("#trouble").textContent === words) return;
  const isButton = trouble === "replaced";
  const shown = html(isButton ? "button" : "p", {}, words);
  if (isButton) shown.onclick = () => link.use(link.keys);
  part("#trouble").replaceChildren(...(words ? [shown] : []));
}

/** @param {string} key */
function useKey(key) {
  const given = location.hash.slice(1);
  if (keyName) stored(keyName, key === given ? "" : key);
  else if (key) history.replaceState(null, "", `#${key}`);
  if (key) return;
  page = null;
  showTrouble("");
  showHeadline(null);
  stayAwake(false);
  document.body.classList.remove("playing");
  if (role !== "overlay") show(codePage(say(given ? "expired" : "noKey")));
  if (role === "player" && given) fetch("/check?knock").catch(() => null);
}

/** @param {{ type?: string, what?: string }} message */
function send(message) {
  if (message.what === "leave") stored("name", "");
  const isSent = link.send(message);
  if (message.type !== "typing") remark(isSent ? "" : say("notSent"));
}

function connect() {
  link.use([keyName ? stored(keyName) : "", location.hash.slice(1)]);
}

document.documentElement.className = role;
await loadWords();
const table = {
  send,
  taps,
  situation: () => ({ scene: page?.scene ?? "", page: page?.number ?? 0 }),
};
listenToForms(table, () => link.token, catchUp);
listenToFingers(table);
askForPicturesWith(() => link.token);
if (canAct) {
  listenForAwake();
  window.addEventListener("resize", () => fit(!document.querySelector("input:focus")));
  document.fonts.addEventListener("loadingdone", () => fit(true));
  document.addEventListener("toggle", () => fitWords(), true);
}
window.addEventListener("hashchange", connect);
connect();
setInterval(move, 50);
setInterval(() => canvas.hidden && look(), LOOK_AGAIN_MS);
