// Draws the window's own picture on a canvas, from its layers and the sprites that they name.

/** @import { Frame } from "./types.js" */

export class Picture {
  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} words @param {() => void} ask */
  constructor(canvas, words, ask) {
    this.canvas = canvas;
    this.words = words;
    this.ask = ask;
    /** @type {Map<number, ImageBitmap>} */
    this.sprites = new Map();
    /** @type {number[][]} */
    this.layers = [];
    /** Sprites are decoded side by side, but used in the order in which they came. */
    this.done = Promise.resolve();
  }

  /** Its number, in four bytes, and then a PNG. @param {ArrayBuffer} data */
  takeSprite(data) {
    const number = new DataView(data).getUint32(0);
    const decoding = createImageBitmap(new Blob([data.slice(4)], { type: "image/png" }));
    this.later(async () => {
      const sprite = await decoding;
      this.forget(number);
      this.sprites.set(number, sprite);
    });
  }

  /** @param {Frame} frame */
  takeFrame({ count, changed, gone, words }) {
    this.later(() => {
      this.layers.length = count;
      for (const [place, ...layer] of changed) this.layers[place] = layer;
      for (const number of gone) this.forget(number);
      if (words) this.words.textContent = words.join(" | ");
      this.draw();
      this.ask();
    });
  }

  /** Until a new first frame comes, there is no picture. */
  clear() {
    this.later(() => {
      for (const number of [...this.sprites.keys()]) this.forget(number);
      this.canvas.hidden = true;
      this.words.textContent = "";
    });
  }

  draw() {
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!pen) return;
    for (const [number, left, top, width, height, opacity] of this.layers) {
      const sprite = this.sprites.get(number);
      pen.globalAlpha = opacity / 255;
      if (sprite) pen.drawImage(sprite, left, top, width, height);
    }
    this.canvas.hidden = false;
  }

  /** @param {number} number */
  forget(number) {
    this.sprites.get(number)?.close();
    this.sprites.delete(number);
  }

  /** @param {() => void | Promise<void>} work */
  later(work) {
    this.done = this.done.then(work).catch(() => {});
  }
}
