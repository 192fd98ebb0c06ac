// A whole Pico with buttons and lamps: rp2040js, with the PIO on the chip's own clock, flash that
// can be written, and a reset. All times are emulated nanoseconds since the first power-on.
import { RP2040 } from "rp2040js";

import { attachChain } from "./lamps.js";
import { Processor } from "./processor.js";
import { Usb } from "./usb.js";

const BUTTONS = 22;
const LAMP_PINS = [22, 26, 27, 28];
const FLASH_START = 0x10000000;
const ROM_END = 0x4000;
const WATCHDOG = 0x40058;
const SLICE_NS = 1000; // The processor and the PIO take turns of this length.

const cycleNsOf = (mcu, machine) =>
  ((machine.clockDivInt + machine.clockDivFrac / 256) * 1e9) / mcu.clkSys;

/** Executes one PIO instruction, and returns its cycles. */
function step(machine) {
  machine.cycles = 0;
  machine.step();
  return machine.cycles || 1;
}

/** For a state machine that mostly waits: it runs from a write to its FIFO until that is empty. */
function runByAlarms(mcu, machine) {
  // rp2040js can't join the two FIFOs, which makes one of eight words.
  const Fifo = machine.txFIFO.constructor;
  const JOIN_TX = 1 << 30;
  let isRunning = false;
  const alarm = mcu.clock.createAlarm(() => {
    const cycles = step(machine);
    machine.pio.checkChangedPins();
    isRunning = machine.enabled && !machine.waiting;
    if (isRunning) alarm.schedule(cycles * cycleNsOf(mcu, machine));
  });
  const write = machine.writeFIFO.bind(machine);
  machine.writeFIFO = (word) => {
    if (machine.txFIFO.empty) machine.txFIFO = new Fifo(machine.shiftCtrl & JOIN_TX ? 8 : 4);
    write(word);
    if (!isRunning) alarm.schedule(0);
    isRunning = true;
  };
}

export class Pico {
  constructor(rom, flash, missCycles) {
    this.rom = new Uint8Array(rom);
    this.missCycles = missCycles;
    this.contacts = []; // [time, line, down], the next one last.
    this.down = 0;
    this.news = { bytes: [], lamps: [] };
    this.powerOn(flash, 0);
  }

  /** Runs until then, or with `untilBytes` until the chip has sent some. Returns the news. */
  run(untilNs, untilBytes) {
    const { bytes } = this.news;
    while (this.mcu.clock.nanos < untilNs && !(untilBytes && bytes.length)) {
      if (this.isResetting) this.powerOn(this.mcu.flash, this.mcu.clock.nanos);
      this.runProcessor(Math.min(untilNs, this.mcu.clock.nanos + SLICE_NS));
      this.runPio();
    }
    const news = { now: Math.ceil(this.mcu.clock.nanos), ...this.news };
    this.news = { bytes: [], lamps: [] };
    return news;
  }

  write(hex) {
    this.usb.write(Buffer.from(hex, "hex"));
  }

  addContacts(contacts) {
    this.contacts = [...this.contacts, ...contacts].sort((a, b) => b[0] - a[0]);
  }

  setReading(isReading) {
    this.usb.isReading = isReading;
  }

  setOpen(isOpen) {
    this.usb.setOpen(isOpen);
  }

  setPin(gpio, isHigh) {
    this.mcu.gpio[gpio].setInputValue(isHigh);
  }

  peek(address) {
    return this.mcu.readUint32(address);
  }

  powerOn(flash, nowNs) {
    const mcu = (this.mcu = new RP2040());
    mcu.clock.nanosCounter = nowNs;
    mcu.loadBootrom(new Uint32Array(this.rom.buffer));
    mcu.flash.set(flash);
    mcu.core.PC = FLASH_START;
    mcu.logger = {
      debug() {},
      warn() {},
      error() {},
      info: (_, text) => (mcu.core.eventRegistered ||= text === "SEV"), // It only logs that one.
    };
    mcu.onBreak = () => {
      throw new Error(`MicroPython has crashed, at ${mcu.core.PC.toString(16)}`);
    };
    this.isResetting = false;
    mcu.peripherals[WATCHDOG].onWatchdogTrigger = () => (this.isResetting = true);
    this.processor = new Processor(mcu, this.missCycles);
    this.eraseAt = this.romFunction("RE");
    this.programAt = this.romFunction("RP");

    const now = () => Math.ceil(mcu.clock.nanos);
    this.usb = new Usb(mcu, (bytes) => this.news.bytes.push([now(), bytes.toString("hex")]));
    LAMP_PINS.forEach((gpio, chain) =>
      attachChain(mcu, gpio, (colours) => this.news.lamps.push([now(), chain, colours])),
    );
    this.wirePio(mcu);
  }

  /** The PIO reads a button's pin as high only if that is an input with its pull-up on. */
  wirePio(mcu) {
    let pulledUp = 0;
    Object.defineProperty(mcu, "gpioValues", { get: () => pulledUp & ~this.down });
    this.sampler = mcu.pio[0].machines[0];
    mcu.pio[0].run = () => {
      const pins = mcu.gpio.slice(0, BUTTONS);
      pulledUp = pins.reduce((all, pin, n) => all | ((pin.inputEnable && pin.pullupEnabled) << n), 0);
      this.pioNs = mcu.clock.nanos;
    };
    mcu.pio[1].run = () => {};
    mcu.pio[1].machines.forEach((machine) => runByAlarms(mcu, machine));
  }

  runProcessor(untilNs) {
    const { clock, core } = this.mcu;
    const cycleNs = 1e9 / this.mcu.clkSys;
    if (core.waiting && core.interruptsUpdated && core.checkForInterrupts()) core.waiting = false;
    if (core.waiting) return clock.tick(untilNs - clock.nanos);
    while (clock.nanosCounter < untilNs && !core.waiting) {
      if (core.registers[15] < ROM_END) this.writeFlashIfAsked();
      const ns = this.processor.step() * cycleNs;
      if (clock.nextAlarm !== null && clock.nextAlarm.nanos <= clock.nanosCounter + ns) clock.tick(ns);
      else clock.nanosCounter += ns;
    }
  }

  runPio() {
    const { sampler, contacts } = this;
    const { clock } = this.mcu;
    const cycleNs = cycleNsOf(this.mcu, sampler);
    while (sampler.enabled && this.pioNs <= clock.nanosCounter) {
      while (contacts.length && contacts[contacts.length - 1][0] <= this.pioNs) {
        const [, line, isDown] = contacts.pop();
        this.down = (this.down & ~(1 << line)) | (isDown << line);
      }
      this.pioNs += step(sampler) * cycleNs;
      if (!sampler.rxFIFO.empty) clock.tick(0); // The DMA's turn.
    }
  }

  /** rp2040js has no flash chip to talk to, so this does what the ROM's two routines would. */
  writeFlashIfAsked() {
    const { core, flash } = this.mcu;
    if (core.PC !== this.eraseAt && core.PC !== this.programAt) return;
    const [offset, second, third] = core.registers;
    if (core.PC === this.eraseAt) flash.fill(0xff, offset, offset + second);
    else for (let n = 0; n < third; n++) flash[offset + n] &= this.mcu.readUint8(second + n);
    core.PC = core.LR & ~1;
  }

  /** The ROM's table holds two letters and an address for each routine. */
  romFunction(letters) {
    const rom = Buffer.from(this.rom.buffer);
    let entry = rom.readUInt16LE(0x14);
    while (rom.toString("latin1", entry, entry + 2) !== letters) entry += 4;
    return rom.readUInt16LE(entry + 2) & ~1;
  }
}
