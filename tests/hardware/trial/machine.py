"""A root booted in QEMU, with a screen, USB ports and no network: a real systemd, but no Pi."""

import json
import re
import socket
import subprocess
import time

from tests.waiting import program

PATIENCE_SECONDS = 400  # The processor is emulated.


def eventually(condition):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(1)
    return value


def make_disks(root, folder):
    root.run("apt-get install -y -qq --no-install-recommends linux-image-amd64 overlayroot busybox")
    (root.path / "etc/fstab").write_text("/dev/vda / ext4 defaults 0 1\n")
    (root.path / "boot/copies").mkdir()
    root.run("cp -L /vmlinuz /initrd.img /boot/copies")
    for name in "vmlinuz", "initrd.img":
        (root.path / "boot/copies" / name).rename(folder / name)
    make = program("mkfs.ext4"), "-q", "-d", root.path, folder / "card", "4G"
    subprocess.run(make, check=True, stdout=subprocess.DEVNULL)
    with (folder / "stick").open("wb") as stick:
        stick.truncate(64 << 20)


class Machine:
    def __init__(self, folder, kernel_options="", has_stick=True, screen=(800, 480)):
        self._monitor, monitor = socket.socketpair()
        self._serial, serial = socket.socketpair()
        # The console would blank after 5 s, if nothing saw to it. The shell is this class's way in.
        options = "root=/dev/vda ro quiet consoleblank=5 systemd.debug_shell=ttyS0"
        command = f"""
            -accel tcg -cpu Nehalem -m 1024 -nic none -display none -no-reboot
            -vga none -device virtio-vga,xres={screen[0]},yres={screen[1]}
            -device qemu-xhci -device usb-kbd,id=keys
            -audiodev none,id=nowhere -device usb-audio,audiodev=nowhere
            -kernel vmlinuz -initrd initrd.img -drive file=card,format=raw,if=virtio
            -chardev socket,id=monitor,fd={monitor.fileno()} -mon monitor,mode=control
            -chardev socket,id=serial,fd={serial.fileno()} -serial chardev:serial
        """
        if has_stick:
            command += (
                "-drive file=stick,format=raw,if=none,id=stick -device usb-storage,drive=stick"
            )
        with monitor, serial:
            self.process = subprocess.Popen(
                [
                    program("qemu-system-x86_64"),
                    *command.split(),
                    *("-append", f"{options} {kernel_options}"),
                ],
                cwd=folder,
                pass_fds=(monitor.fileno(), serial.fileno()),
            )
        self._answers = self._monitor.makefile()
        self._serial.settimeout(PATIENCE_SECONDS)
        try:
            self._ask("qmp_capabilities")
            self._read(rb"# $")
            self.run("stty -echo; export TERM=dumb SYSTEMD_PAGER= SYSTEMD_COLORS=0")
        except BaseException:
            self.pull_the_plug()
            raise

    def pull_the_plug(self):
        self.process.kill()
        self.process.wait()
        for each in self._answers, self._monitor, self._serial:
            each.close()

    def run(self, command):
        """As root. Returns all that it printed."""
        self._serial.sendall(f'echo "<"out">"; {{ {command}\n}} 2>&1; echo "<"/out">"\n'.encode())
        return self._read(rb"<out>(.*)</out>")[1].decode().replace("\r", "").strip()

    def press(self, *keys):
        for key in keys:
            self.monitor(f"sendkey {key} 300")
            time.sleep(1.5)

    def monitor(self, line):
        assert self._ask("human-monitor-command", {"command-line": line}) == ""

    def _ask(self, command, arguments=None):
        self._monitor.sendall(
            json.dumps({"execute": command, "arguments": arguments or {}}).encode()
        )
        while "return" not in (answer := json.loads(self._answers.readline())):
            assert "error" not in answer
        return answer["return"]

    def _read(self, pattern):
        heard = b""
        while not (match := re.search(pattern, heard, re.DOTALL)):
            more = self._serial.recv(4096)
            assert more, f"the machine stopped, after {heard!r}"
            heard += more
        return match
