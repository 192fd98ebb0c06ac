// Turns what is done on a page into messages for the table.

import { say } from "./words.js";

const MOST_UPLOAD_BYTES = 2 << 20;
const SURE_WITHIN_MS = 3000;
const SAME_SPOT_PX = 24;

/**
 * @typedef {object} Table
 * @property {(message: object) => void} send
 * @property {(request: object, at: number) => void} touch
 * @property {(words: string) => void} remark
 * @property {() => string} key
 */

/** @param {Table} table */
export function listen(table) {
  /** The claim that a finger is on. Its click must not claim again. @type {Element | null} */
  let held = null;
  let asked = { request: "", at: 0 };
  /** Where the last click was. The table tells a double tap by that, as the buttons may move. */
  let last = { x: Number.NaN, y: Number.NaN };
  /** The field for a number that has been typed in, and not sent. @type {HTMLElement | null} */
  let unsaved = null;

  /** @param {HTMLElement} form @param {number} at */
  function save(form, at) {
    unsaved = null;
    delete form.dataset.typed;
    table.touch({ ...JSON.parse(form.dataset.number ?? ""), typed: inputOf(form).value }, at);
  }

  /** @param {HTMLElement | null} form */
  function noteTyping(form) {
    unsaved = form;
    if (form) form.dataset.typed = "";
  }

  /** Going on to anything else saves it. @param {EventTarget | null} next @param {number} at */
  function leaveFor(next, at) {
    const stays = next instanceof Node && unsaved?.contains(next);
    if (unsaved?.isConnected && !stays && inputOf(unsaved).value.trim()) save(unsaved, at);
  }

  document.addEventListener("input", (event) => {
    noteTyping(closest(event, "[data-number]"));
  });

  // The arrows above a phone's keyboard go from field to field with no touch on the page.
  document.addEventListener("focusin", (event) => leaveFor(event.target, event.timeStamp));

  document.addEventListener("pointerdown", (event) => {
    leaveFor(event.target, event.timeStamp);
    const button = closest(event, "[data-claims]");
    held = button;
    if (button) table.touch(JSON.parse(button.dataset.request ?? ""), event.timeStamp);
  });

  document.addEventListener("click", (event) => {
    const button = closest(event, "button");
    const wasHeld = button === held && event.detail > 0;
    held = null;
    const apart = Math.hypot(event.clientX - last.x, event.clientY - last.y);
    const isSameSpot = event.detail > 0 && apart < SAME_SPOT_PX;
    last = { x: event.clientX, y: event.clientY };
    if (!button || wasHeld) return;
    const { request, send, sit, asks, negates, adds } = button.dataset;
    const isSure = asked.request === request && event.timeStamp - asked.at < SURE_WITHIN_MS;
    asked = { request: "", at: 0 };
    if (request && asks !== undefined && !isSure) {
      asked = { request, at: event.timeStamp };
      table.remark(say("sure"));
    } else if (request) {
      table.touch({ ...JSON.parse(request), is_same_spot: isSameSpot }, event.timeStamp);
    } else if (send) {
      table.send(JSON.parse(send));
    } else if (sit) {
      const is_team = button.closest("form")?.querySelector(":checked") !== null;
      table.send({ type: "sit", seat: Number(sit), name: inputOf(button).value, is_team });
    } else if (negates !== undefined) {
      // A phone's keypad for numbers may have no minus sign.
      const input = inputOf(button);
      input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
      input.focus();
      noteTyping(input.form);
    } else if (adds !== undefined) {
      const input = inputOf(button);
      input.value += "+";
      input.focus();
      noteTyping(input.form);
    }
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = closest(event, "form");
    if (!form) return;
    const input = inputOf(form);
    if (form.dataset.number) {
      save(form, performance.now());
    } else if (form.dataset.seat) {
      table.send({ type: "sit", seat: Number(form.dataset.seat), name: input.value });
    }
    input.blur();
  });

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.value) {
      table.send({
        type: "ask",
        what: "move",
        seat: Number(target.dataset.moves),
        to: Number(target.value),
      });
      target.value = "";
    } else if (target instanceof HTMLInputElement && target.files?.[0]) {
      upload(table, target.files[0]);
      target.value = "";
    }
  });

  document.addEventListener("contextmenu", (event) => {
    if (closest(event, "[data-claims]")) event.preventDefault();
  });
}

/** A file is too large for the page's own connection, so it gets another. @param {Table} table @param {File} file */
function upload(table, file) {
  if (file.size > MOST_UPLOAD_BYTES) {
    table.remark(say("tooLarge"));
    return;
  }
  const query = new URLSearchParams({ key: table.key(), name: file.name });
  const socket = new WebSocket(`ws://${location.host}/upload?${query}`);
  socket.onopen = () => socket.send(file);
  socket.onerror = () => table.remark(say("notSent"));
  socket.onmessage = (event) => {
    table.remark(JSON.parse(event.data).remark);
    socket.close();
  };
}

/** @param {Event} event @param {string} selector */
function closest({ target }, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** @param {Element} element */
function inputOf(element) {
  return /** @type {HTMLInputElement} */ (element.closest("form")?.querySelector("input"));
}
