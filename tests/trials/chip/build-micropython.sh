#!/usr/bin/env bash
# Builds MicroPython for the Pico from Debian's packages, as no package holds a ready image.
# Usage: build-micropython.sh FOLDER. It leaves FOLDER/micropython.bin, and installs nothing.
set -euo pipefail
mkdir -p "$1"
cd "$1"
work=$PWD

# Debian 13 has the sources. They come from this machine's mirror, by a list that only we use.
# shellcheck disable=SC2016 # The $() is apt's own.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
mkdir -p lists/partial
for kind in deb deb-src; do
  echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main"
done >sources.list
trixie() {
  apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$work/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$work" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}
trixie update
rm -rf unpacked micropython-*/
trixie download pico-sdk-source tinyusb-source
trixie source micropython
for package in ./*.deb; do dpkg-deb --extract "$package" unpacked; done

cd micropython-*/
for library in pico-sdk tinyusb; do
  rm -rf "lib/$library"
  ln -s "$work/unpacked/usr/src/$library" "lib/$library"
done
make -C mpy-cross -j "$(nproc)" COPT=-O0 >/dev/null

# Debian leaves out mbedtls and micropython-lib. The pad needs neither.
touch lib/micropython-lib/README.md
cd ports/rp2
sed -i -E '/MICROPY_SSL_MBEDTLS ON|mbedtls_port\.c|micropy_lib_mbedtls/d' CMakeLists.txt
sed -i -E '/define MICROPY_(SSL_MBEDTLS|PY_HASHLIB_SHA1|PY_CRYPTOLIB) /s/\(1\)/(0)/' mpconfigport.h
# shellcheck disable=SC2016 # The $() is the manifest's own.
echo 'freeze("$(PORT_DIR)/modules")' >boards/manifest.py
cmake -S . -B build -DMICROPY_BOARD=RPI_PICO -DPICO_NO_PICOTOOL=1 -DPICO_BUILD_DOCS=0 >/dev/null
make -C build -j "$(nproc)" >/dev/null
cp build/firmware.bin "$work/micropython.bin"
