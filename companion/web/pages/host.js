// The host's page: the table's notices and codes, its panels and commands, and the phones.

/** @import { Page, PageCode, PlayerTools, SeatInfo } from "./types.js" */
/** @import { Drawn } from "./parts.js" */
import { html, svg } from "./dom.js";
import { field } from "./inputs.js";
import { drawPanels } from "./panels.js";
import { asking, buttons, folded, offered, portrait, sending } from "./parts.js";
import { say } from "./words.js";

const LAST_SEAT = 8;
const QUIET_ZONE = 3;

/** @param {Page} page @returns {Drawn} */
export function hostPage(page) {
  const header = [html("h1", {}, say("host")), html("p", { class: "where" }, page.title)];
  if (page.codes.length) {
    const close = html("button", asking({ id: "hide_codes", argument: null }), say("close"));
    return {
      header,
      main: page.codes.map(code),
      footer: [html("div", { class: "buttons" }, close)],
    };
  }
  const notices = page.notices.map((each) => html("p", { class: "warning" }, each));
  return {
    header,
    main: [
      notices.length > 0 && html("div", { class: "notices", "data-key": "notices" }, ...notices),
      ...drawPanels(page.panels, false),
      buttons(page.buttons.filter((each) => !each.is_main)),
      page.players.length > 0 && folded(say("players"), ...page.players.map(player)),
      page.print_path &&
        folded(
          say("tournament"),
          html("a", { href: page.print_path, target: "_blank" }, say("print")),
        ),
      phones(page.seats),
      tools(page),
      offered(page.names),
    ],
    footer: [buttons(page.buttons.filter((each) => each.is_main))],
  };
}

/** @param {PageCode} shown */
function code({ code: { text, title, about, typed }, rows }) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const isForeign = text.startsWith("https:");
  return html(
    "div",
    { class: "paper code" },
    html("h2", {}, title),
    svg("svg", { viewBox, role: "img", "aria-label": title }, svg("path", { d: runs.join("") })),
    html("p", {}, typed || about),
    isForeign && html("a", { href: text, target: "_blank", rel: "noreferrer" }, say("open")),
  );
}

/** @param {PlayerTools} tools */
function player({ seat, name, entries, buttons: own }) {
  return html(
    "div",
    { class: "player-tools", "data-key": `seat ${seat}` },
    name && html("h2", {}, portrait(seat), html("bdi", {}, name)),
    ...entries.map(field),
    buttons(own),
  );
}

/** @param {Page} page */
function tools({ watch_path }) {
  const file = html("input", { type: "file" });
  return folded(
    say("tools"),
    html("label", { class: "upload" }, say("upload"), file),
    ...["zip", "xlsx", "csv"].map((what) => sending(say(what), { type: "ask", what })),
    html("a", { href: watch_path, target: "_blank" }, say("watch")),
    html("a", { href: watch_path.replace("/watch", "/overlay"), target: "_blank" }, say("overlay")),
    sending(say("renew"), { type: "ask", what: "renew" }, { "data-asks": true }),
  );
}

/** @param {SeatInfo[]} seats */
function phones(seats) {
  const free = seats.filter((each) => !each.has_phone && !each.is_closed);
  const rows = seats.filter((each) => each.has_phone).map((each) => phone(each, free));
  return folded(say("phones"), ...(rows.length ? rows : [html("p", {}, say("noPhones"))]));
}

/** @param {SeatInfo} guest @param {SeatInfo[]} free */
function phone({ seat, name, is_connected, is_removed }, free) {
  const asked = { type: "ask", seat, name: [...name].slice(0, 100).join("") };
  const state = is_removed ? "removed" : !is_connected ? "away" : seat > LAST_SEAT && "waiting";
  const option = (/** @type {SeatInfo} */ to) =>
    html(
      "option",
      { value: to.seat },
      say("seat", { seat: to.seat }),
      to.has_player && `: ${to.name}`,
    );
  const moves = JSON.stringify({ ...asked, what: "move" });
  const removal = { "aria-label": say("removeWho", { name }), "data-asks": true };
  return html(
    "div",
    { class: "guest", "data-key": `guest ${seat}` },
    seat <= LAST_SEAT && portrait(seat),
    html("bdi", { class: "name" }, state ? `${name} (${say(state)})` : name),
    html(
      "select",
      { "data-moves": moves, "aria-label": say("moveTo", { name }) },
      html("option", { value: "" }, say("move")),
      ...free.map(option),
    ),
    !is_removed && sending(say("remove"), { ...asked, what: "remove" }, removal),
  );
}
