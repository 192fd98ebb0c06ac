// The panels that take input: a list, a sheet and an entry.

/** @import * as panel from "./types.js" */

import { classes, html } from "./dom.js";
import { asking, folded, paper } from "./parts.js";
import { say } from "./words.js";

/** @param {panel.List} panel */
export function list({ rows, first, note }) {
  return html(
    "div",
    { class: "tiles rows", "data-key": "list", "--columns": 1 },
    note && html("p", { class: "warning" }, note),
    ...rows.map((each, n) => row(each, first + n)),
  );
}

/** @param {panel.Row} row @param {number} number */
function row(
  { title, about, art, choices, chosen, value, takes_typing, asks_first, group },
  number,
) {
  const words = [
    html("span", { class: "words" }, title),
    (about || group) && html("span", { class: "about" }, about || group),
  ];
  if (!(choices.length || value)) {
    const picture = art && html("img", { src: `/art/${art}.svg`, alt: "" });
    const attributes = {
      class: "tile",
      ...asking({ id: "row", argument: number }),
      "data-asks": asks_first,
    };
    return html("button", attributes, picture, ...words);
  }
  /** @param {string} id @param {number | null} n @param {string} label */
  const button = (id, n, label, attributes = {}) =>
    html(
      "button",
      { ...asking({ id, argument: n === null ? number : [number, n] }), ...attributes },
      label,
    );
  const buttons = value
    ? [
        button("step", -1, "−", { "aria-label": `${title}: ${say("less")}` }),
        takes_typing
          ? field({
              label: "",
              request: { id: "type_row", argument: number },
              value,
              is_text: true,
            })
          : button("row", null, value),
        button("step", 1, "+", { "aria-label": `${title}: ${say("more")}` }),
      ]
    : choices.map((each, n) => button("set", n, each, { "aria-pressed": String(n === chosen) }));
  return html(
    "div",
    { class: "tile", role: "group", "aria-label": title },
    ...words,
    html("span", { class: "values" }, ...buttons),
  );
}

/** @param {number | null} score */
function signed(score) {
  return String(score ?? "").replace("-", "−");
}

/** The fields of a sheet's rows, from 0. Rounds come with the latest first. @param {panel.Sheet} panel */
function cellsOf({ columns, rows, categories }) {
  const numbers = rows.map((_, n) => (categories.length ? n : rows.length - 1 - n));
  const titleOf = (/** @type {number} */ n) => categories[n] ?? say("round", { number: n + 1 });
  /** @param {number} n @param {number} seat @param {string} label */
  const cell = (n, seat, label = titleOf(n)) =>
    field({
      label,
      request: { id: "type_score", argument: [n + 1, seat] },
      value: String(rows[n][columns.findIndex((each) => each.seat === seat)] ?? ""),
      saves_itself: true,
    });
  return { numbers, titleOf, cell };
}

/** @param {panel.Sheet} panel @param {number} most How many of its last rows to show. */
function grid({ columns, rows, categories }, most = rows.length) {
  /** @param {string} tag @param {string[]} texts */
  const line = (tag, ...texts) =>
    html("tr", {}, ...texts.map((text) => html(text ? tag : "td", {}, text)));
  const table = html(
    "table",
    {},
    line("th", "", ...columns.map((each) => each.name)),
    ...rows
      .map((scores, n) => line("td", categories[n] ?? String(n + 1), ...scores.map(signed)))
      .slice(-most),
    line("th", say("total"), ...columns.map((each) => each.score)),
  );
  return html("div", { class: "paper grid", "data-key": "grid", tabindex: 0 }, table);
}

/** A score sheet with its fields. The host's has one for every cell. @param {panel.Sheet} panel */
export function sheet(panel) {
  const { columns, rows, categories, writable } = panel;
  const { numbers, titleOf, cell } = cellsOf(panel);
  const byRow = (/** @type {number} */ n) => {
    const cells = columns.map(({ seat, name }) => cell(n, seat, name));
    const isOpen = rows.length === 1 || (!categories.length && n === rows.length - 1);
    return isOpen ? paper(titleOf(n), "fields", ...cells) : folded(titleOf(n), ...cells);
  };
  const own = (/** @type {number} */ seat) =>
    paper(say("yourScore"), "fields", ...numbers.map((n) => cell(n, seat)));
  const fields = writable.length > 1 ? numbers.map(byRow) : writable.map(own);
  return html("div", { class: "sheet", "data-key": "sheet" }, ...fields, grid(panel));
}

/** A player's fields for this round, and apart from those the rest of the sheet. @param {panel.Sheet} panel */
export function sheetInPlay(panel) {
  const { numbers, cell } = cellsOf(panel);
  const [seat] = panel.writable;
  const writable = seat ? numbers : [];
  const count = panel.categories.length ? writable.length : 1;
  const now = writable.slice(0, count);
  const earlier = writable.slice(count);
  const fields = (/** @type {number[]} */ own, kind = "fields") =>
    own.length > 0 && paper(say("yourScore"), kind, ...own.map((n) => cell(n, seat)));
  return {
    now: count > 2 ? [fields(now, "fields many")] : [fields(now), grid(panel, 5)],
    earlier: html("div", { class: "sheet", "data-key": "sheet" }, grid(panel), fields(earlier)),
  };
}

/** @param {panel.Entries} panel */
export function entry({ title, entries }) {
  return entries.length > 0 && paper(title, "fields", ...entries.map(field));
}

/** A field to type in. One for a number has buttons for signs, which keypads may lack. @param {panel.Entry} entry */
export function field({ label, request, value, is_text = false, saves_itself = false }) {
  const asked = JSON.stringify({
    id: request?.id,
    argument: request?.argument,
    seat: request?.seat,
  });
  const input = html("input", {
    name: "number",
    inputmode: is_text ? null : "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: 100,
    list: request?.id.startsWith("name_") && "names",
    value,
  });
  const signs = [
    html("button", { type: "button", "data-negates": true, "aria-label": say("changeSign") }, "±"),
    html("button", { type: "button", "data-adds": true, "aria-label": say("plus") }, "+"),
  ];
  const marks = {
    "data-unsaved": say("unsaved"),
    "data-sending": say("sending"),
    "data-saved": say("saved"),
  };
  const save = html("button", { type: "submit", class: "main" }, say("save"));
  return html(
    "form",
    {
      class: classes("field", value !== "" && "saved"),
      "data-key": asked,
      "data-field": asked,
      "data-saves-itself": saves_itself,
    },
    html("label", {}, html("bdi", marks, label), input),
    html("span", { class: "keys" }, ...(is_text ? [] : signs), save),
  );
}
