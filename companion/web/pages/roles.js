// The four pages: choosing a seat, a player's, the host's and the watch page.

/** @import { Page, PageButton, SeatInfo } from "./types.js" */
import { classes, html } from "./dom.js";
import { drawPanel } from "./panels.js";
import { asking, folded, portrait, sending } from "./parts.js";
import { say } from "./words.js";

const LAST_SEAT = 8;
const AFTER_THE_BUTTONS = ["race", "scores", "standings", "chart"];

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{ header: Child[], main: Child[], footer: Child[] }} Drawn */

/** @param {Page} page @param {string} name What this phone was called last time. @returns {Drawn} */
export function joinPage(page, name) {
  const { note = "", names = [], has_a_key = false, is_removed = false } = page.door ?? {};
  const seats = page.seats.filter((seat) => seat.seat <= LAST_SEAT && !seat.is_closed);
  const field = nameField(page.name || name, page.has_teams ? "teamOrName" : "yourName", names);
  const isTeam = html("input", { type: "checkbox", name: "team" });
  const form = html(
    "form",
    { class: "join", "data-key": "join" },
    note && html("p", { class: "note" }, note),
    field,
    !page.has_teams && html("label", { class: "check" }, isTeam, say("isTeam")),
    html("h2", {}, say("chooseASeat")),
    html("div", { class: "tiles", "--columns": 2 }, ...seats.map(seatButton)),
    !has_a_key && html("button", { type: "button", "data-sit": "0" }, say("noSeat")),
  );
  const leave = has_a_key && !is_removed && sending(say("leave"), { type: "ask", what: "leave" });
  return { header: [html("h1", {}, say("takeASeat"))], main: [form, leave], footer: [] };
}

/** @param {Page} page @returns {Drawn} */
export function seatPage(page) {
  const seat = page.seat ?? 1;
  const mine = folded(
    say("mySeat"),
    html(
      "form",
      { class: "field", "data-key": "name", "data-seat": seat },
      nameField(page.name, page.has_teams ? "teamName" : "yourName"),
      html("button", { type: "submit", class: "main" }, say("save")),
    ),
    sending(say(page.claims_here ? "claimThere" : "claimHere"), {
      type: "ask",
      what: "switch_claims",
    }),
    sending(say("leave"), { type: "ask", what: "leave" }),
  );
  const drawn = (/** @type {boolean} */ isLate) =>
    page.panels
      .filter((panel) => AFTER_THE_BUTTONS.includes(panel.type) === isLate)
      .map((panel) => drawPanel(panel, page.claims_here));
  const main = page.buttons.filter((each) => each.is_main);
  const others = buttons(page.buttons.filter((each) => !each.is_main));
  return {
    header: [portrait(seat), html("h1", {}, html("bdi", {}, page.name)), where(page)],
    main: [...drawn(false), others, ...drawn(true), mine],
    footer: [main.length > 0 && buttons(main), page.claim && claimButton(page.claim, seat)],
  };
}

/** @param {Page} page @returns {Drawn} */
export function hostPage(page) {
  const others = page.buttons.filter((each) => !each.is_main);
  const tools = folded(
    say("tools"),
    html(
      "label",
      { class: "upload" },
      say("upload"),
      html("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods" }),
    ),
    sending(say("csv"), { type: "ask", what: "csv" }),
    html("a", { href: page.watch_path, target: "_blank" }, say("watch")),
    html(
      "a",
      { href: page.watch_path.replace("/watch", "/overlay"), target: "_blank" },
      say("overlay"),
    ),
    sending(say("renew"), { type: "ask", what: "renew" }),
  );
  return {
    header: [html("h1", {}, say("host")), where(page)],
    main: [
      ...page.panels.map((panel) => drawPanel(panel, false)),
      buttons(others),
      phones(page.seats),
      tools,
    ],
    footer: [buttons(page.buttons.filter((each) => each.is_main))],
  };
}

/** For the overlay, and for a watch page that has no picture. @param {Page} page @returns {Drawn} */
export function watchPage(page) {
  const main = page.panels.map((panel) => drawPanel(panel, false));
  return { header: [html("h1", {}, page.title)], main, footer: [] };
}

/** @param {Page} page */
function where({ title }) {
  return html("p", { class: "where" }, title);
}

/** @param {string} name @param {string} label @param {string[]} offered */
function nameField(name, label, offered = []) {
  const input = html("input", {
    name: "player",
    maxlength: 32,
    autocomplete: "given-name",
    autocapitalize: "words",
    list: "names",
    value: name,
  });
  const list = html(
    "datalist",
    { id: "names" },
    ...offered.map((value) => html("option", { value })),
  );
  return html("label", { class: "name-field" }, say(label), input, list);
}

/** @param {SeatInfo} seat */
function seatButton({ seat, name, has_player, is_taken, has_buttons }) {
  const words = has_player ? say("iAm", { name }) : say("seat", { seat });
  const about = is_taken ? say("taken") : has_buttons ? say("hasButtons") : "";
  return html(
    "button",
    { type: "button", class: classes("tile", is_taken && "dim"), "data-sit": seat },
    portrait(seat),
    html("span", { class: "words" }, words),
    about && html("span", { class: "about" }, about),
  );
}

/** @param {PageButton[]} listed */
function buttons(listed) {
  const drawn = listed.map(({ label, request, colour, is_main, asks_twice }) =>
    html(
      "button",
      {
        ...asking(request),
        class: classes(is_main && "main"),
        "data-key": `${request.id} ${request.argument}`,
        "data-asks": asks_twice,
      },
      colour && html("i", { class: `cube ${colour}` }),
      label,
    ),
  );
  return html("div", { class: "buttons", "data-key": "buttons" }, ...drawn);
}

/** It is never disabled, so that a press that is too early is told so. @param {NonNullable<Page["claim"]>} claim @param {number} seat */
function claimButton({ label, request, is_lit }, seat) {
  const kind = classes("claim", `seat${seat}`, is_lit && "lit", !label && "idle");
  return html(
    "button",
    { ...asking(request), "data-claims": true, class: kind },
    label || say("wait"),
  );
}

/** @param {SeatInfo[]} seats */
function phones(seats) {
  const free = seats.filter((each) => !each.has_phone && !each.is_closed);
  const rows = seats
    .filter((each) => each.has_phone)
    .map(({ seat, name, ...guest }) =>
      html(
        "div",
        { class: "guest", "data-key": `guest ${seat}` },
        seat <= LAST_SEAT && portrait(seat),
        html("bdi", { class: "name" }, withItsState({ seat, name, ...guest })),
        html(
          "select",
          { "data-moves": seat, "aria-label": say("moveTo", { name }) },
          html("option", { value: "" }, say("move")),
          ...free.map((to) => html("option", { value: to.seat }, say("seat", { seat: to.seat }))),
        ),
        !guest.is_removed &&
          sending(
            say("remove"),
            { type: "ask", what: "remove", seat },
            { "aria-label": say("removeWho", { name }) },
          ),
      ),
    );
  return folded(say("phones"), ...(rows.length ? rows : [html("p", {}, say("noPhones"))]));
}

/** @param {SeatInfo} guest */
function withItsState({ seat, name, is_connected, is_removed }) {
  if (is_removed) return `${name} (${say("removed")})`;
  if (!is_connected) return `${name} (${say("away")})`;
  return seat > LAST_SEAT ? `${name} (${say("waiting")})` : name;
}
