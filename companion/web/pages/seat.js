// A player's page. During play it fits the screen, and its buttons keep their places.

/** @import { Page, PageButton, Panel } from "./types.js" */
/** @import { Drawn } from "./parts.js" */
import { classes, closest, html, part } from "./dom.js";
import { leaveButton, nameField } from "./door.js";
import { fitWords } from "./fitting.js";
import { sheetInPlay } from "./inputs.js";
import { drawPanel, drawPanels } from "./panels.js";
import { asking, buttons, commandButton, folded, keyOf, portrait, sending } from "./parts.js";
import { strip } from "./players.js";
import { say } from "./words.js";

const RESULTS = ["race", "scores", "standings", "series", "chart"];

/** The foot of the page, as far as this game has filled it. */
let foot = emptyFoot();

function emptyFoot() {
  return { slots: /** @type {string[]} */ ([]), columns: 0, hasClaim: false, isLow: false };
}

document.addEventListener("click", (event) => {
  if (!closest(event, "[data-more]")) return;
  part("#more").hidden = !part("#more").hidden;
  fitWords();
});

/** @param {Page} page @param {boolean} isNew @returns {Drawn} */
export function seatPage(page, isNew) {
  if (isNew) foot = emptyFoot();
  const seat = page.seat ?? 1;
  const where = html("p", { class: "where" }, page.title);
  const header = [portrait(seat), html("h1", {}, html("bdi", {}, page.name)), where];
  const isResult = (/** @type {Panel} */ panel) => RESULTS.includes(panel.type);
  const results = page.panels.filter(isResult);
  const notes = page.panels.filter((each) => each.type === "notes");
  const own = page.panels.filter(
    (each) => !isResult(each) && each.type !== "notes" && !isEmpty(each),
  );
  if (page.is_playing) {
    const more = html(
      "button",
      { type: "button", "data-more": true, "aria-label": say("aside") },
      "•••",
    );
    return { header: [...header, more], ...inPlay(page, own, results, notes) };
  }
  const main = page.buttons.filter((each) => each.is_main);
  return {
    header,
    main: [
      ...drawPanels(own, page.claims_here),
      buttons(page.buttons.filter((each) => !each.is_main)),
      ...drawPanels([...results, ...notes], false),
      folded(say("mySeat"), ...mySeat(page)),
    ],
    footer: [main.length > 0 && buttons(main), page.claim && claimButton(page.claim, seat)],
  };
}

/** @param {Panel} panel */
function isEmpty(panel) {
  return panel.type === "entry" && !panel.entries.length;
}

/** @param {Page} page @param {Panel[]} own @param {Panel[]} results @param {Panel[]} notes */
function inPlay(page, own, results, notes) {
  const sheets = own.filter((each) => each.type === "sheet");
  const isBusy = own.some((each) => each.type !== "text" && each.type !== "headline");
  const standings = results.find((each) => each.type === "scores" || each.type === "standings");
  const shown = drawPanels(
    own.filter((each) => each.type !== "sheet"),
    page.claims_here,
  );
  const below = isBusy
    ? [standings && "lines" in standings && strip(standings)]
    : drawPanels(results, false);
  foot.hasClaim ||= page.claim !== null;
  foot.isLow ||= own.some((each) => each.type === "tiles" || each.type === "sheet");
  const close = html("button", { type: "button", class: "main", "data-more": true }, say("close"));
  return {
    main: [...shown, ...sheets.flatMap((each) => sheetInPlay(each).now), ...below],
    footer: [slotted(page.buttons), foot.hasClaim && claimButton(page.claim, page.seat ?? 1)],
    more: [
      close,
      ...sheets.map((each) => sheetInPlay(each).earlier),
      ...[...(isBusy ? results : []), ...notes].map((each) => drawPanel(each, false)),
      html("h2", {}, say("mySeat")),
      ...mySeat(page),
    ],
  };
}

/**
 * The buttons, each in a slot of its own. One that goes leaves a gap, and comes back to it. A new
 * row is added on top.
 * @param {PageButton[]} listed
 */
function slotted(listed) {
  const byKey = new Map(listed.map((each) => [keyOf(each.request), each]));
  if (!foot.columns && listed.length) {
    foot.columns = listed.length === 3 || listed.length > 4 ? 3 : 2;
    foot.slots = Array(Math.ceil(listed.length / foot.columns) * foot.columns).fill("");
  }
  for (const key of [...byKey.keys()].filter((each) => !foot.slots.includes(each))) {
    let place = foot.slots.indexOf("");
    if (place < 0) place = foot.slots.findIndex((each) => !byKey.has(each));
    if (place < 0) foot.slots.unshift(...Array(foot.columns).fill(""));
    foot.slots[Math.max(0, place)] = key;
  }
  const drawn = foot.slots.map((key) => {
    const button = byKey.get(key);
    return button ? commandButton(button) : html("span");
  });
  return html("div", { class: "buttons slots", "--columns": foot.columns }, ...drawn);
}

/**
 * The large button. It is never disabled, so that a press that is too early is told so.
 * @param {Page["claim"]} claim @param {number} seat
 */
function claimButton(claim, seat) {
  const { label = "", request = { id: "", argument: null }, is_lit = false } = claim ?? {};
  const kind = classes(
    "claim",
    `seat${seat}`,
    is_lit && "lit",
    !label && "idle",
    foot.isLow && "low",
  );
  return html("button", { ...asking(request), class: kind }, label || say("wait"));
}

/** @param {Page} page */
function mySeat({ seat, name, has_teams, claims_here }) {
  return [
    html(
      "form",
      { class: "field", "data-key": "name", "data-seat": seat },
      nameField(name, has_teams ? "teamName" : "yourName"),
      html("button", { type: "submit", class: "main" }, say("save")),
    ),
    sending(say(claims_here ? "claimThere" : "claimHere"), { type: "ask", what: "switch_claims" }),
    leaveButton(),
  ];
}
