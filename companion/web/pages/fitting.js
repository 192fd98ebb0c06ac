// Makes a page fit: its words into their buttons, and during play the whole of it onto the screen.

import { part } from "./dom.js";

const WORDS = "button, h1, h2, summary, .tile, .where, #headline, .card .words, .name, .label";
const MOST_STEPS = 4;
const SMALLEST = 0.6;

/** The words that each element was fitted to. @type {WeakMap<Element, string>} */
const fitted = new WeakMap();
let size = 1;
let choices = "";

/** A word that is too wide is made smaller. Only at the last step may it break. */
export function fitWords() {
  const keyOf = (/** @type {Element} */ each) => `${each.clientWidth} ${each.textContent}`;
  let left = [...document.querySelectorAll(WORDS)].filter(
    (each) => fitted.get(each) !== keyOf(each),
  );
  const changed = left;
  for (const each of left) each.removeAttribute("data-fit");
  for (let step = 1; step <= MOST_STEPS && left.length; step++) {
    left = left.filter((each) => each.scrollWidth > each.clientWidth && each.clientWidth > 0);
    for (const each of left) each.setAttribute("data-fit", String(step));
  }
  for (const each of changed) fitted.set(each, keyOf(each));
}

/**
 * Shrinks `main` until all of it is in sight. While it has buttons it never grows, or they would move.
 * @param {boolean} isPlaying @param {boolean} isNew
 */
export function fitMain(isPlaying, isNew) {
  const main = part("main");
  if (document.activeElement instanceof HTMLInputElement && !isNew) return; // A keyboard is up.
  const before = choices;
  choices = main.querySelector(".choices")?.textContent ?? "";
  if (isNew || choices !== before || !main.querySelector("button")) size = 1;
  main.style.fontSize = `${size}rem`;
  while (isPlaying && size > SMALLEST && main.scrollHeight > main.clientHeight) {
    size -= 0.04;
    main.style.fontSize = `${size}rem`;
  }
}
