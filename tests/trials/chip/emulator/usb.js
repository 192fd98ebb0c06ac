// The host's end of the USB serial port. Unlike rp2040js's own, its packets take time on the
// wire, and it can stop reading, so that the chip's buffers fill.
import { USBCDC } from "rp2040js";

const PACKET_BYTES = 64;
const BUFFER_CONTROLS = 0x80;
const AVAILABLE = 1 << 10;
const FULL = 1 << 15;
const LENGTH = 0x3ff;
const DOUBLE_BUFFERED = 1 << 30;
const RETRY_NS = 1e6;

/** At 12 Mbit/s, with the token, the handshake and 10 µs until the host's next poll. */
const wireNs = (bytes) => ((bytes + 13) * 8000) / 12 + 10_000;

export class Usb {
  constructor(mcu, onBytes) {
    this.mcu = mcu;
    this.onBytes = onBytes;
    this.isReading = true;
    this.unsent = Buffer.alloc(0);
    this.room = 0;
    const controller = mcu.usbCtrl;
    this.serial = new USBCDC(controller);
    this.arrival = mcu.clock.createAlarm(() => this.takePackets());

    const bufferChanged = controller.DPRAMUpdated.bind(controller);
    controller.DPRAMUpdated = (offset, control) => {
      if (offset !== this.inControl) bufferChanged(offset, control);
      else if (control & AVAILABLE) {
        this.arrival.schedule(wireNs((control & LENGTH) + ((control >> 16) & LENGTH)));
      }
    };
    controller.onEndpointRead = (endpoint, bytes) => {
      if (endpoint !== this.serial.outEndpoint) return;
      this.room = Math.min(bytes, PACKET_BYTES);
      this.givePacket();
    };
  }

  get inControl() {
    return this.serial.inEndpoint > 0 ? BUFFER_CONTROLS + 8 * this.serial.inEndpoint : -1;
  }

  write(bytes) {
    this.unsent = Buffer.concat([this.unsent, bytes]);
    this.givePacket();
  }

  /** Opening the port raises DTR and RTS, and closing it drops them. */
  setOpen(isOpen) {
    this.isReading = isOpen;
    this.serial.cdcSetControlLineState(isOpen ? 3 : 0);
  }

  givePacket() {
    if (!this.room || !this.unsent.length) return;
    const packet = this.unsent.subarray(0, this.room);
    this.unsent = this.unsent.subarray(packet.length);
    this.room = 0;
    this.mcu.usbCtrl.endpointReadDone(this.serial.outEndpoint, packet, wireNs(packet.length) / 1000);
  }

  takePackets() {
    if (!this.isReading) return this.arrival.schedule(RETRY_NS);
    const { usbCtrl, usbDPRAM, usbDPRAMView } = this.mcu;
    const endpoint = this.serial.inEndpoint;
    const halves = usbCtrl.readEndpointControlReg(endpoint, false) & DOUBLE_BUFFERED ? 2 : 1;
    for (let half = 0; half < halves; half++) {
      const control = usbDPRAMView.getUint16(this.inControl + 2 * half, true);
      if (!(control & AVAILABLE)) continue;
      const start = usbCtrl.getEndpointBufferOffset(endpoint, false) + half * PACKET_BYTES;
      usbDPRAMView.setUint16(this.inControl + 2 * half, control & ~(AVAILABLE | FULL), true);
      if (control & LENGTH) this.onBytes(Buffer.from(usbDPRAM.slice(start, start + (control & LENGTH))));
    }
    usbCtrl.indicateBufferReady(endpoint, false);
  }
}
