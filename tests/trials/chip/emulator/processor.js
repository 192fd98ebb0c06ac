// The Cortex-M0+ of rp2040js, with the cost of the flash cache's misses, and made faster.

const FLASH = 0x10; // The top bytes of their addresses.
const RAM = 0x20;
const OFFSET = 0xffffff;
const CACHE_SETS = 1024; // 16 kB, in two ways of 8-byte lines.

export class Processor {
  constructor(mcu, missCycles) {
    this.core = mcu.core;
    this.missCycles = missCycles;
    this.stalledCycles = 0;
    this.cachedLines = new Int32Array(2 * CACHE_SETS).fill(-1);
    this.decoder = buildDecoder(mcu.core);
    for (const [name, Words, shift] of [
      ["readUint8", Uint8Array, 0],
      ["readUint16", Uint16Array, 1],
      ["readUint32", Uint32Array, 2],
    ]) {
      mcu.core[name] = this.reader(mcu, name, Words, shift);
    }
    const ram = new Uint32Array(mcu.sram.buffer);
    mcu.core.writeUint32 = (address, value) => {
      if (address >>> 24 === RAM && !(address & 3)) ram[(address & OFFSET) >> 2] = value;
      else mcu.writeUint32(address, value);
    };
  }

  /** Executes one instruction, and returns the cycles that it took. */
  step() {
    const { core } = this;
    const address = core.registers[15] & ~1;
    const opcode = core.readUint16(address);
    const execute = this.decoder[opcode];
    let cycles;
    if (execute === null || core.interruptsUpdated) {
      cycles = core.executeInstruction();
    } else {
      core.registers[15] += 2;
      cycles = execute(core, opcode, address);
    }
    cycles += this.stalledCycles;
    this.stalledCycles = 0;
    return cycles;
  }

  reader(mcu, name, Words, shift) {
    const ram = new Words(mcu.sram.buffer);
    const flash = new Words(mcu.flash.buffer);
    const unaligned = (1 << shift) - 1;
    // A function of its own for each width, so that V8 compiles each for one kind of array.
    return new Function(
      "processor", "mcu", "ram", "flash",
      `return (address) => {
        if (address & ${unaligned}) return mcu.${name}(address);
        if (address >>> 24 === ${RAM}) return ram[(address & ${OFFSET}) >> ${shift}];
        if (address >>> 24 !== ${FLASH}) return mcu.${name}(address);
        processor.cache(address & ${OFFSET});
        return flash[(address & ${OFFSET}) >> ${shift}];
      }`,
    )(this, mcu, ram, flash);
  }

  /** Each set keeps the two lines that were used last, the latest first. */
  cache(offset) {
    const lines = this.cachedLines;
    const line = offset >> 3;
    const set = 2 * (line & (CACHE_SETS - 1));
    if (lines[set] === line) return;
    if (lines[set + 1] !== line) this.stalledCycles += this.missCycles;
    lines[set + 1] = lines[set];
    lines[set] = line;
  }
}

let decoder;

/**
 * rp2040js decodes by one long chain of `else if`. This cuts that chain's own branches into a
 * function for each 16-bit opcode, which changes no result. Null stands for a 32-bit one.
 */
function buildDecoder(core) {
  if (decoder) return decoder;
  const helpers = `const LOG_NAME = "core", spRegister = 13, pcRegister = 15,
    signExtend8 = (n) => (n << 24) >> 24, signExtend16 = (n) => (n << 16) >> 16;`;
  const branch = /^ {8}(?:else )?if \((opcode[^{]*)\) \{$(.*?)^ {8}\}$/gms;
  const branches = [...core.executeInstruction.toString().matchAll(branch)].map(([, test, body]) => ({
    matches: new Function("opcode", "opcode2", `return ${test}`),
    execute: new Function(`${helpers} return (core, opcode, opcodePC) => {
      let deltaCycles = 1; ${body.replaceAll("this.", "core.")} return deltaCycles; }`)(),
  }));
  if (branches.length < 70) throw new Error("This rp2040js has another decoder");
  const FIRST_WIDE_OPCODE = 0xe800;
  decoder = Array.from({ length: 0x10000 }, (_, opcode) => {
    const found = opcode < FIRST_WIDE_OPCODE && branches.find((each) => each.matches(opcode, 0));
    return found ? found.execute : null;
  });
  return decoder;
}
