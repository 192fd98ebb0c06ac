// Hourglasses and turn clocks. They are drawn once, and then moved by the game time.

/** @import { Clock, Timer } from "./types.js" */
import { classes, html, svg } from "./dom.js";
import { asking, cssColour, portrait } from "./parts.js";
import { say } from "./words.js";

const UPPER = "M9 10C9 32 28 40 28 50H32C32 40 51 32 51 10Z";
const LOWER = "M9 90C9 68 28 60 28 50H32C32 60 51 68 51 90Z";

/** Timers that follow each other, and that one touch works, share a button. @param {Timer[]} timers */
export function glasses(timers) {
  /** @type {[Timer, number][][]} */
  const groups = [];
  const keyOf = (/** @type {Timer} */ { request, colour }) => JSON.stringify([request, colour]);
  timers.forEach((timer, n) => {
    const joinsTheLast = n > 0 && timer.request && keyOf(timer) === keyOf(timers[n - 1]);
    if (joinsTheLast) groups[groups.length - 1].push([timer, n]);
    else groups.push([[timer, n]]);
  });
  const attributes = { class: "glasses", "data-key": "glasses", "--count": groups.length };
  return html("div", attributes, ...groups.map(holder));
}

/** @param {[Timer, number][]} group */
function holder(group) {
  const [[first]] = group;
  return html(
    first.request ? "button" : "div",
    {
      class: classes("glass", first.is_missing && "missing"),
      "--sand": cssColour(first.colour),
      "data-label": first.label,
      ...(first.request ? asking(first.request) : { role: "img" }),
    },
    html("span", { class: "bulbs-row" }, ...group.map(([timer, n]) => hourglass(timer, n))),
    html("span", { class: "label" }, first.seat ? portrait(first.seat) : null, first.label),
    first.has_digits && html("span", { class: "digits" }),
  );
}

/** @param {Timer} glass @param {number} number */
function hourglass(glass, number) {
  const picture = svg(
    "svg",
    { viewBox: "0 0 60 100", "aria-hidden": "true" },
    svg("clipPath", { id: `bulbs${number}` }, svg("path", { d: UPPER + LOWER })),
    svg("path", { class: "bulbs", d: UPPER + LOWER }),
    svg(
      "g",
      { class: "sand", "clip-path": `url(#bulbs${number})` },
      svg("rect", { class: "above", x: 0, y: 18, width: 60, height: 32 }),
      svg("rect", { class: "stream", x: 29.2, y: 50, width: 1.6, height: 40 }),
      svg("path", { class: "below", d: "M0 76L30 62L60 76V130H0Z" }),
    ),
    svg("path", { class: "rim", d: UPPER + LOWER }),
    svg("path", { class: "posts", d: "M5 9V91M55 9V91" }),
    svg("rect", { class: "cap", x: 1, y: 3, width: 58, height: 7, rx: 3.5 }),
    svg("rect", { class: "cap", x: 1, y: 90, width: 58, height: 7, rx: 3.5 }),
  );
  const times = { "data-ends": glass.ends_ms, "data-length": glass.ends_ms - glass.starts_ms };
  const badge = glass.badge && html("span", { class: "badge", "data-badge": glass.badge });
  return html("span", { class: "one", ...times }, picture, badge);
}

/** @param {Clock} clock */
export function clock({ name, shown_ms, seat, since_ms, is_running, counts_down }) {
  return html(
    "li",
    { class: classes("dial", `seat${seat}`, is_running && "active") },
    seat ? portrait(seat) : null,
    html("bdi", { class: "name" }, name),
    html("span", {
      class: "time",
      "data-shown": shown_ms,
      "data-since": is_running ? since_ms : null,
      "data-down": counts_down,
    }),
  );
}

/** A headline's time left. @param {Timer} timer */
export function timeLeft(timer) {
  return html("span", { class: "countdown", "data-ends": timer.ends_ms });
}

/** @param {number} gameMs @param {boolean} isRunning */
export function moveTimers(gameMs, isRunning) {
  for (const glass of document.querySelectorAll(".glass")) {
    const lefts = [...glass.querySelectorAll(".one")].map((one) =>
      moveSand(one, gameMs, isRunning),
    );
    const timer = glass.getAttribute("data-label") ?? "";
    const leftMs = Math.min(...lefts);
    const isUnstarted = !glass.querySelector('.one:not([data-length="0"])');
    const label = glass.matches(".missing") ? timer : say(leftMs ? "running" : "due", { timer });
    glass.classList.toggle("due", !leftMs && !isUnstarted);
    if (glass.getAttribute("aria-label") !== label) glass.setAttribute("aria-label", label);
    write(glass.querySelector(".digits"), clockText(Math.ceil(leftMs / 1000)));
  }
  for (const time of document.querySelectorAll(".time")) {
    if (!(time instanceof HTMLElement)) continue;
    const { shown, since, down } = time.dataset;
    const runMs = since === undefined ? 0 : Math.max(0, gameMs - Number(since));
    if (down === undefined) write(time, clockText(Math.floor((Number(shown) + runMs) / 1000)));
    else write(time, countdownText(Number(shown) - runMs));
  }
  for (const left of document.querySelectorAll(".countdown")) {
    const leftMs = Math.max(0, Number(left.getAttribute("data-ends")) - gameMs);
    write(left, clockText(Math.ceil(leftMs / 1000)));
  }
}

/** Returns how long it has left. @param {Element} one @param {number} gameMs @param {boolean} isRunning */
function moveSand(one, gameMs, isRunning) {
  const { dataset, style, classList } = /** @type {HTMLElement} */ (one);
  const leftMs = Math.max(0, Number(dataset.ends) - gameMs);
  const share = Math.min(1, leftMs / Math.max(1, Number(dataset.length)));
  // The bulb narrows toward its neck, so the sand's level falls ever faster.
  style.setProperty("--above", Math.sqrt(share).toFixed(3));
  style.setProperty("--below", (1 - share).toFixed(3));
  classList.toggle("running", isRunning && leftMs > 0);
  return leftMs;
}

/** A clock's time left. Its last ten seconds have tenths. @param {number} ms */
function countdownText(ms) {
  if (ms < 0 || ms >= 10_000) return clockText(Math.ceil(ms / 1000));
  const format = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  return `0:${(Math.floor(ms / 100) / 10).toLocaleString(document.documentElement.lang, format)}`;
}

/** @param {Element | null} element @param {string} text */
function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** As `clock_text` in panels/things.py. @param {number} seconds */
function clockText(seconds) {
  const whole = Math.abs(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ n) => String(n).padStart(2, "0");
  const start = hours ? `${hours}:${padded(minutes)}` : minutes;
  return `${seconds < 0 ? "−" : ""}${start}:${padded(whole % 60)}`;
}
