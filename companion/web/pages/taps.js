// Sends each tap with a number, and shows on its button that it is on its way, and then the answer.

/** @import { Link } from "./link.js" */
/** @import { Reply } from "./types.js" */
import { remark } from "./remarks.js";
import { say } from "./words.js";

const ANSWER_WITHIN_MS = 4000;
const SHOWN_MS = 450;

/** The page that a finger came down on. @typedef {{ scene: string, page: number }} Situation */

export class Taps {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.count = 0;
    this.lastAt = Number.NEGATIVE_INFINITY;
    /** @type {Map<number, (isDone: boolean) => void>} */
    this.owed = new Map();
  }

  /**
   * Resolves to whether the table has carried it out.
   * @param {HTMLElement} element @param {object} request @param {Situation} situation @param {number} madeAt
   * @returns {Promise<boolean>}
   */
  async send(element, request, situation, madeAt) {
    const number = ++this.count;
    // The table goes by these times, so no tap may overtake the score that was sent before it.
    const at = element.matches(".claim, .choice") ? madeAt : Math.max(madeAt, this.lastAt);
    this.lastAt = at;
    const isSent = this.link.send({ type: "touch", ...request, ...situation, number, at });
    element.dataset.state = "sent";
    if (!isSent) remark(say("notSent"));
    const isDone = isSent && (await this.answerTo(number));
    const state = isDone ? "done" : "refused";
    element.dataset.state = state;
    setTimeout(() => element.dataset.state === state && delete element.dataset.state, SHOWN_MS);
    return isDone;
  }

  /** @param {Reply} reply */
  take(reply) {
    this.owed.get(reply.answers)?.(!reply.remark);
    this.owed.delete(reply.answers);
  }

  /** @param {number} number @returns {Promise<boolean>} */
  answerTo(number) {
    return new Promise((resolve) => {
      this.owed.set(number, resolve);
      setTimeout(() => {
        if (this.owed.delete(number)) remark(say("noAnswer"));
        resolve(false);
      }, ANSWER_WITHIN_MS);
    });
  }
}

/** WebKit has stamped events with negative times, and with the wall clock's. @param {Event} event */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp <= now && timeStamp > now - 1000 ? timeStamp : now;
}
