// Small things that every page uses.

/** @import { PageButton, Request } from "./types.js" */
import { classes, html } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{ header: Child[], main: Child[], footer?: Child[], more?: Child[] }} Drawn */

const ANIMALS = ["frog", "whale", "owl", "pig", "turtle", "cat", "penguin", "octopus"];

/** @param {number} seat */
export function portrait(seat) {
  return html("img", {
    class: `portrait seat${seat}`,
    src: `/art/${ANIMALS[seat - 1]}.svg`,
    alt: "",
  });
}

/** The attributes of a button that gives a command. @param {Request} request */
export function asking({ id, argument, seat = 0 }) {
  return { type: "button", "data-request": JSON.stringify({ id, argument, seat }) };
}

/** What tells one command's button from another's. @param {Request} request */
export function keyOf({ id, argument }) {
  return `${id} ${argument}`;
}

/** @param {PageButton} button */
export function commandButton({ label, request, colour, is_main, asks_first }) {
  return html(
    "button",
    {
      ...asking(request),
      class: classes(is_main && "main"),
      "data-key": keyOf(request),
      "data-asks": asks_first,
    },
    colour && html("i", { class: `cube ${colour}` }),
    label,
  );
}

/** @param {PageButton[]} listed */
export function buttons(listed) {
  return html("div", { class: "buttons", "data-key": "buttons" }, ...listed.map(commandButton));
}

/** Any field with `list="names"` offers these. @param {string[]} names */
export function offered(names) {
  return html("datalist", { id: "names" }, ...names.map((value) => html("option", { value })));
}

/** A button that sends a message of its own. @param {string} label @param {object} message */
export function sending(label, message, attributes = {}) {
  return html(
    "button",
    { type: "button", "data-send": JSON.stringify(message), ...attributes },
    label,
  );
}

/** @param {string} title @param {Child[]} children */
export function folded(title, ...children) {
  return html("details", { "data-key": title }, html("summary", {}, title), ...children);
}

/** Takes a colour's name, or #rrggbb. @param {string} colour */
export function cssColour(colour) {
  return /^#[0-9a-f]{6}$/i.test(colour) ? colour : `var(--${colour})`;
}

/** @param {string} title @param {string} key @param {Child[]} children */
export function paper(title, key, ...children) {
  const attributes = { class: `paper ${key}`, "data-key": `${key} ${title}` };
  return html("div", attributes, title && html("h2", {}, title), ...children);
}
