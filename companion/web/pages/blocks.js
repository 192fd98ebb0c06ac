// Draws the blocks that a game's view lists. No game has a page of its own.

/** @import { Block, Card, Fields, Race, Scores, Tile, Tiles } from "./types.js" */
import { classes, html } from "./dom.js";
import { asking, folded, portrait } from "./parts.js";
import { hourglass, turnClock } from "./timers.js";
import { say } from "./words.js";

/** @param {Block} block @param {boolean} mayClaim */
export function drawBlock(block, mayClaim) {
  switch (block.block) {
    case "card":
      return card(block);
    case "tiles":
      return tiles(block, mayClaim);
    case "glasses":
      return html(
        "div",
        { class: "glasses", "data-key": "glasses", "--count": block.glasses.length },
        ...block.glasses.map(hourglass),
      );
    case "dials":
      return html("ul", { class: "dials" }, ...block.dials.map(turnClock));
    case "fields":
      return fields(block);
    case "scores":
      return scores(block);
    case "race":
      return race(block);
  }
}

/** @param {Omit<Card, "block">} card */
function card({ words, about, seat, is_marked }) {
  return html(
    "div",
    {
      class: classes("card", seat !== null && `seated seat${seat}`, is_marked && "marked"),
      "data-key": "card",
      "aria-live": "polite",
    },
    seat ? portrait(seat) : null,
    html(
      "div",
      {},
      html("p", { class: "words", dir: "auto" }, words),
      about && html("p", { class: "about" }, about),
    ),
  );
}

/** @param {Tiles} block @param {boolean} mayClaim */
function tiles(block, mayClaim) {
  const kind = classes("tiles", block.columns === 1 && "rows", block.is_large && "large");
  return html(
    "div",
    { class: "group", "data-key": "tiles" },
    block.title && html("h2", {}, block.title),
    html(
      "div",
      { class: kind, "--columns": block.columns },
      ...block.tiles.map((each) => tile(each, mayClaim)),
    ),
  );
}

/** @param {Tile} tile @param {boolean} mayClaim */
function tile({ words, about, request, art, cubes, price, label, is_lit, is_dim }, mayClaim) {
  const isButton = request && (mayClaim || request.id !== "claim");
  return html(
    isButton ? "button" : "div",
    {
      class: classes("tile", is_lit && "lit", is_dim && "dim", words === "?" && "face-down"),
      "aria-label": label || null,
      ...(isButton
        ? { ...asking(request), "aria-current": is_lit && "true" }
        : { role: label ? "img" : null }),
    },
    art && html("img", { src: `/art/${art}.svg`, alt: "" }),
    cubes.length > 0 && cubeRow(cubes, "cubes"),
    words && html("span", { class: "words" }, words),
    about && html("span", { class: "about" }, about),
    price.length > 0 && cubeRow(price, "cubes price"),
  );
}

/** Each colour has a shape too. @param {string[]} colours @param {string} kind */
function cubeRow(colours, kind) {
  return html(
    "span",
    { class: kind },
    ...colours.map((colour) => html("i", { class: `cube ${colour}` })),
  );
}

/** @param {Fields} block */
function fields(block) {
  const forms = block.fields.map(({ label, request, value }) => {
    const asked = JSON.stringify({ id: request.id, argument: request.argument });
    const input = html("input", {
      name: "number",
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "done",
      maxlength: 100,
      value: value ?? "",
    });
    return html(
      "form",
      {
        class: classes("field", value !== null && "saved"),
        "data-key": asked,
        "data-number": asked,
      },
      html("label", {}, html("bdi", {}, label), input),
      html(
        "button",
        { type: "button", "data-negates": true, "aria-label": say("changeSign") },
        "±",
      ),
      html("button", { type: "button", "data-adds": true, "aria-label": say("plus") }, "+"),
      html("button", { type: "submit", class: "main" }, say("save")),
    );
  });
  if (block.is_folded) return folded(block.title, ...forms);
  return html(
    "div",
    { class: "paper", "data-key": "fields" },
    block.title && html("h2", {}, block.title),
    ...forms,
  );
}

/** @param {Scores} block */
function scores({ title, rows }) {
  const hasLeader = rows.some((row) => row.place === 1) && rows.some((row) => row.place !== 1);
  const lines = rows.map(({ seat, name, score, place }) =>
    html(
      "li",
      { class: classes(hasLeader && place === 1 && "leads") },
      hasLeader && html("span", { class: "place" }, String(place ?? "")),
      portrait(seat),
      html("bdi", { class: "name" }, name),
      html("span", { class: "score" }, score),
    ),
  );
  return html(
    "div",
    { class: "paper scores", "data-key": `scores ${title}` },
    html("h2", {}, title),
    html("ul", {}, ...lines),
  );
}

/** @param {Race} block */
function race({ words, seat, lanes, remarks }) {
  const drawn = lanes.map((lane) =>
    html(
      "li",
      { class: `seat${lane.seat}` },
      html("bdi", { class: "name" }, lane.name),
      html("span", { class: "track" }, html("i", { "--begins": lane.begins, "--ends": lane.ends })),
      html("span", { class: "margin" }, lane.words),
    ),
  );
  return html(
    "div",
    { class: "race", "data-key": "race" },
    card({ words, about: "", seat, is_marked: false }),
    ...remarks.map((remark) => html("p", { class: "warning" }, remark)),
    lanes.length > 0 && html("ol", { class: "lanes", "aria-label": say("photoFinish") }, ...drawn),
  );
}
