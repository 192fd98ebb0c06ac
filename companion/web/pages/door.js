// The pages of a phone that has no seat: choosing one, and typing a code.

/** @import { Page, SeatInfo } from "./types.js" */
/** @import { Drawn } from "./parts.js" */
import { classes, html } from "./dom.js";
import { offered, portrait, sending } from "./parts.js";
import { say } from "./words.js";

/**
 * Asks for a name and a seat. Enter takes the first free one.
 * @param {Page} page @param {string} name What this phone was called last time. @returns {Drawn}
 */
export function joinPage(page, name) {
  const { note = "", has_a_key = false, is_removed = false } = page.door ?? {};
  const seats = page.seats.filter((seat) => !seat.is_closed);
  const isTeam = html("input", { type: "checkbox", name: "team" });
  const form = html(
    "form",
    { class: "join", "data-key": "join" },
    note && html("p", { class: "note" }, note),
    nameField(page.name || name, page.has_teams ? "teamOrName" : "yourName"),
    !page.has_teams && html("label", { class: "check" }, isTeam, say("isTeam")),
    html("h2", {}, say("chooseASeat")),
    html("div", { class: "tiles", "--columns": 2 }, ...seats.map(seatButton)),
    !has_a_key && html("button", { type: "button", "data-sit": "0" }, say("noSeat")),
    html("button", { type: "submit", hidden: true }),
  );
  const main = [form, has_a_key && !is_removed && leaveButton(), offered(page.names)];
  return { header: [html("h1", {}, say("takeASeat"))], main };
}

/** @param {string} why @returns {Drawn} */
export function codePage(why) {
  const input = html("input", { inputmode: "numeric", autocomplete: "off", maxlength: 9 });
  const form = html(
    "form",
    { class: "by-code", "data-key": "code" },
    html("p", { class: "warning" }, why),
    html("label", { class: "name-field" }, say("code"), input),
    html("button", { type: "submit", class: "main" }, say("go")),
  );
  return { header: [html("h1", {}, "Dibs")], main: [form] };
}

/** @param {string} name @param {string} label */
export function nameField(name, label) {
  const input = html("input", {
    name: "player",
    maxlength: 32,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
    list: "names",
    value: name,
  });
  return html("label", { class: "name-field" }, say(label), input);
}

export function leaveButton() {
  return sending(say("leave"), { type: "ask", what: "leave" }, { "data-asks": true });
}

/** @param {SeatInfo} seat */
function seatButton({ seat, name, has_player, is_taken, has_buttons }) {
  const words = has_player ? say("iAm", { name }) : say("seat", { seat });
  const about = is_taken ? say("taken") : has_buttons ? say("hasButtons") : "";
  const kind = classes("tile", is_taken && "dim");
  return html(
    "button",
    { type: "button", class: kind, "data-sit": seat, "data-named": has_player },
    portrait(seat),
    html("span", { class: "words" }, words),
    about && html("span", { class: "about" }, about),
  );
}
