// Fields and forms. A field is saved as it is left, and is marked until the table has it.

/** @import { Table } from "./touches.js" */
import { closest } from "./dom.js";
import { remark } from "./remarks.js";
import { timeOf } from "./taps.js";
import { say } from "./words.js";

const MOST_UPLOAD_BYTES = 200 << 20;
const IDLE_MS = 800;
/** After so long with no key, a number that has saved itself holds up only the game's end. */
const WHOLE_MS = 2500;
const WHOLE_SUM = /^[-−]?\d+( *[-−+] *\d+)*$/;

/** What was typed and never reached the table, by its field. @type {Map<string, string>} */
const lost = new Map();

/** How far the latest number has got, as the table was told. */
let typing = "done";

/** The field that is being typed in, if the table may not have all of its text. */
export function fieldInUse() {
  const form = document.activeElement?.closest("form[data-field]");
  return form instanceof HTMLElement && (typing === "typing" || "typed" in form.dataset)
    ? form
    : null;
}

/** After a restart, a field comes back with what it had, marked as not saved. */
export function restoreLostTyping() {
  for (const form of lost.size ? document.querySelectorAll("form") : []) {
    const text = lost.get(form.dataset.field ?? "");
    if (text === undefined || form.dataset.typed !== undefined) continue;
    lost.delete(form.dataset.field ?? "");
    if (inputOf(form).value) continue;
    inputOf(form).value = text;
    form.dataset.typed = "";
  }
}

/** @param {Table} table @param {() => string} token @param {() => void} whenSaved */
export function listenToForms(table, token, whenSaved) {
  /** The field that has been typed in and not sent, and the screen that it was on. */
  let unsent = /** @type {{ form: HTMLElement, scene: string } | null} */ (null);
  let idleTimer = 0;
  let wholeTimer = 0;

  /** The table then warns a host who would go on without the rest of it. @param {string} state */
  function tellOfTyping(state) {
    clearTimeout(wholeTimer);
    if (state === "typing" || state !== typing) table.send({ type: "typing", state });
    typing = state;
  }

  /** @param {HTMLElement | null} form */
  function noteTyping(form) {
    if (form) form.dataset.typed = "";
    if (form?.dataset.field) unsent = { form, scene: table.situation().scene };
    if (form?.dataset.field && inputOf(form).inputMode === "numeric") tellOfTyping("typing");
    clearTimeout(idleTimer);
    idleTimer = setTimeout(saveWhenIdle, IDLE_MS);
  }

  /** A guest may type a score and put the phone down. */
  function saveWhenIdle() {
    if (!unsent || unsent.form.dataset.savesItself === undefined) return;
    if (!WHOLE_SUM.test(inputOf(unsent.form).value.trim())) return;
    save(unsent.form, unsent.scene);
    wholeTimer = setTimeout(() => {
      tellOfTyping("resting");
      whenSaved();
    }, WHOLE_MS - IDLE_MS);
  }

  /** @param {HTMLElement} form @param {string} scene @param {number} at */
  async function save(form, scene, at = performance.now()) {
    unsent = null;
    const input = inputOf(form);
    const request = { ...JSON.parse(form.dataset.field ?? ""), typed: input.value };
    const situation = { ...table.situation(), scene };
    const isEmpty = !input.value.trim() && input.inputMode === "numeric";
    const isDone = isEmpty || (await table.taps.send(form, request, situation, at));
    if (!isDone && !token()) lost.set(form.dataset.field ?? "", input.value);
    if (!isDone || input.value !== request.typed) return;
    settle(form);
    whenSaved();
  }

  /** @param {EventTarget | null} next @param {number} [at] */
  function leaveFor(next, at) {
    const form = unsent?.form ?? document.activeElement?.closest("form");
    if (next instanceof Node && form?.contains(next)) return;
    tellOfTyping("done");
    if (!unsent) return;
    const cancels = next instanceof Element && next.closest('[data-request*="name_cancel"]');
    if (unsent.form.isConnected && !cancels) save(unsent.form, unsent.scene, at);
    unsent = null;
  }

  document.addEventListener("input", (event) => noteTyping(closest(event, "form")));
  // A finger on one of a field's own buttons takes the focus from it too.
  let touched = /** @type {EventTarget | null} */ (null);
  document.addEventListener("pointerdown", (event) => {
    touched = event.target instanceof Element ? event.target.closest("button") : null;
    leaveFor(event.target, timeOf(event));
  });
  document.addEventListener("focusin", () => {
    touched = null;
  });
  document.addEventListener("focusout", (event) => leaveFor(event.relatedTarget ?? touched));

  // As on the window's sheet, typing into a number that is saved replaces it.
  document.addEventListener("click", (event) => {
    const input = closest(event, "form[data-field]:not([data-typed]) input:not([list])");
    if (input instanceof HTMLInputElement) input.select();
  });

  document.addEventListener("click", (event) => {
    const button = closest(event, "form button");
    if (!button) return;
    const { sit, negates, adds } = button.dataset;
    const input = inputOf(button);
    if (sit) {
      table.send(sitting(button, Number(sit)));
    } else if (negates !== undefined || adds !== undefined) {
      input.value = adds === undefined ? negated(input.value) : `${input.value}+`;
      input.focus();
      noteTyping(input.form);
    }
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = closest(event, "form");
    if (!form) return;
    const input = inputOf(form);
    if (form.dataset.field) {
      tellOfTyping("done");
      if (!input.value.trim() && input.defaultValue && form.dataset.savesItself !== undefined)
        input.value = "0";
      save(form, table.situation().scene);
    } else if (form.dataset.seat) {
      table.send({ type: "sit", seat: Number(form.dataset.seat), name: input.value });
      delete form.dataset.typed;
    } else if (form.matches(".join")) {
      const seat = form
        .querySelector("[data-sit]:not([data-named], .dim)")
        ?.getAttribute("data-sit");
      table.send(sitting(form, Number(seat ?? 0)));
    } else {
      goByCode(input.value);
    }
    input.blur();
  });

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.value) {
      table.send({ ...JSON.parse(target.dataset.moves ?? ""), to: Number(target.value) });
      target.value = "";
    } else if (target instanceof HTMLInputElement && target.files?.[0]) {
      upload(token(), target.files[0]);
      target.value = "";
    }
  });
}

/** With the other sign on its last number, as the window's ± gives. @param {string} text */
function negated(text) {
  const [, start = "", sign, digits] = text.match(/^(.*?)([-−+]?)( *\d*)$/) ?? [];
  const plus = start ? "+" : "";
  return start + (sign === "-" || sign === "−" ? plus : "-") + digits;
}

/** Under a finger it keeps its text, as more may be typed. @param {HTMLElement} form */
function settle(form) {
  lost.delete(form.dataset.field ?? "");
  if (form.contains(document.activeElement)) delete form.dataset.typed;
  else forgetTyping(form);
}

/** The field shows the table's value again. @param {HTMLElement} form */
export function forgetTyping(form) {
  delete form.dataset.typed;
  inputOf(form).value = inputOf(form).defaultValue;
}

/** "I'm Ben" means Ben, unless another name has just been typed. @param {HTMLElement} element @param {number} seat */
function sitting(element, seat) {
  const form = element.closest("form");
  const isTheSeats = element.matches("[data-named]") && form?.dataset.typed === undefined;
  const name = isTheSeats ? "" : inputOf(element).value;
  return { type: "sit", seat, name, is_team: form?.querySelector(":checked") !== null };
}

/** @param {string} body */
async function goByCode(body) {
  const answer = await fetch("/code", { method: "POST", body }).catch(() => null);
  if (answer?.ok) location.assign(await answer.text());
  else remark(say(answer ? "wrongCode" : "notSent"));
}

/** The table answers on the page's own link. @param {string} token @param {File} file */
async function upload(token, file) {
  if (file.size > MOST_UPLOAD_BYTES) {
    remark(say("tooLarge"));
    return;
  }
  remark(say("uploading"));
  const query = new URLSearchParams({ token, name: file.name });
  const answer = await fetch(`/upload?${query}`, { method: "POST", body: file }).catch(() => null);
  if (!answer?.ok) remark(say("notSent"));
}

/** @param {Element} element */
function inputOf(element) {
  return /** @type {HTMLInputElement} */ (element.closest("form")?.querySelector("input"));
}
