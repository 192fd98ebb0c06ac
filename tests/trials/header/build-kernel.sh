#!/usr/bin/env bash
# Fetches Debian 12's kernel, and builds it the simulated GPIO chip that Debian leaves out.
# Usage: build-kernel.sh FOLDER. It leaves FOLDER/vmlinuz and FOLDER/initrd, and installs nothing.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
rm -rf "$1"
mkdir -p "$1"
cd "$1"

release=$(apt-cache depends linux-image-amd64 | sed -n 's/.*Depends: linux-image-//p')
apt-get download -qq -o APT::Sandbox::User="$(id -un)" busybox-static linux-{source,kbuild}-6.1 \
  linux-{image,headers}-"$release" linux-headers-"${release%-amd64}"-common
for package in ./*.deb; do dpkg-deb --extract "$package" unpacked; done
headers=$PWD/unpacked/usr/src/linux-headers-$release
sed -i "s|/usr/src/|$PWD/unpacked/usr/src/|" "$headers/Makefile"

# These two files are the kernel's own, under the GPL, so they are not kept in this repository.
mkdir module
tar -xf unpacked/usr/src/linux-source-6.1.tar.xz -C module --transform 's|.*/||' \
  linux-source-6.1/{drivers/gpio/gpio-sim.c,drivers/gpio/gpiolib.h,kernel/irq/irq_sim.c}
# As part of a module, the second can use only what the kernel exports, and exports nothing.
sed -i -E '/EXPORT_SYMBOL/d; s/handle_simple_irq\(irq_to_desc\((\w+)\)\)/generic_handle_irq(\1)/' \
  module/irq_sim.c
printf '%s\n' 'obj-m := simulator.o' 'simulator-y := gpio-sim.o irq_sim.o' >module/Kbuild
make -s -C "$headers" M="$PWD/module" modules

mkdir -p root/{bin,modules}
cp unpacked/bin/busybox root/bin/
cp "$here/init" root/
modules=(
  virtio_ring virtio virtio_pci_modern_dev virtio_pci_legacy_dev virtio_pci
  netfs fscache 9pnet 9pnet_virtio 9p overlay configfs simulator
)
for number in "${!modules[@]}"; do
  cp "$(find unpacked/lib module -name "${modules[number]}.ko")" "root/modules/$((number + 10)).ko"
done
cp "unpacked/boot/vmlinuz-$release" vmlinuz
(cd root && find . | bin/busybox cpio -o -H newc) >initrd
