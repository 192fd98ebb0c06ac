#!/usr/bin/env bash
# Runs a command in an emulated PC, in this working directory. Usage: run.sh FOLDER COMMAND...
# FOLDER is what build-kernel.sh has made. The PC has no network, and can write to no real file.
set -euo pipefail
folder=$1
shift
qemu-system-x86_64 -accel tcg -cpu max -m 1024 -nographic -nic none -no-reboot \
  -kernel "$folder/vmlinuz" -initrd "$folder/initrd" \
  -virtfs local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap \
  -append "console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests -- env -C $PWD $*" \
  </dev/null | tee "$folder/console.log"
grep -q '^Exit status 0' "$folder/console.log"
