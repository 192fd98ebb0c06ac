// Small things that every page uses.

/** @import { Request } from "./types.js" */
import { html } from "./dom.js";

const ANIMALS = ["frog", "whale", "owl", "pig", "turtle", "cat", "penguin", "octopus"];

/** @param {number} seat */
export function portrait(seat) {
  return html("img", {
    class: `portrait seat${seat}`,
    src: `/art/${ANIMALS[seat - 1]}.svg`,
    alt: "",
  });
}

/** The attributes of a button that gives a command. A claim is sent as the finger lands. @param {Request} request */
export function asking({ id, argument }) {
  const request = JSON.stringify({ id, argument });
  return { type: "button", "data-request": request, "data-claims": id === "claim" };
}

/** A button that sends a message of its own. @param {string} label @param {object} message */
export function sending(label, message, attributes = {}) {
  return html(
    "button",
    { type: "button", "data-send": JSON.stringify(message), ...attributes },
    label,
  );
}

/** @param {string} title @param {import("./dom.js").Child[]} children */
export function folded(title, ...children) {
  return html("details", { "data-key": title }, html("summary", {}, title), ...children);
}

/** Takes a colour's name, or #rrggbb. @param {string} colour */
export function cssColour(colour) {
  return /^#[0-9a-f]{6}$/i.test(colour) ? colour : `var(--${colour})`;
}

/** @param {string} title @param {string} key @param {import("./dom.js").Child[]} children */
export function paper(title, key, ...children) {
  const attributes = { class: `paper ${key}`, "data-key": `${key} ${title}` };
  return html("div", attributes, title && html("h2", {}, title), ...children);
}
