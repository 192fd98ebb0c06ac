// Serves one emulated Pico to ../pico.py. Each line in is a JSON list of a method's name and its
// arguments, and each line out is that method's result.
// Arguments: the boot ROM's file, the flash's file, and what a flash-cache miss costs in cycles.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { Pico } from "./pico.js";

console.warn = () => {}; // Of the second core's mailbox, which MicroPython empties at a reset.
const [romPath, flashPath, missCycles] = process.argv.slice(2);
const pico = new Pico(readFileSync(romPath), readFileSync(flashPath), Number(missCycles));

for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...values] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(pico[method](...values) ?? null)}\n`);
}
process.exit();
