PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
SOURCES := pyproject.toml constraints.txt
STUBS := .venv/micropython-stubs
# On a Pi, lgpio comes from the system's python3-lgpio.
VENV_OPTIONS := $(if $(wildcard /proc/device-tree/model),--system-site-packages)

PAGE_TOOLS := tests/web/tools
EMULATOR := tests/trials/chip/emulator
# A .uf2 or .bin file for the Pico. Unless one is named, it is built.
MICROPYTHON_IMAGE ?= .tools/micropython/micropython.bin

.PHONY: run test lint bench wrong-winners record-times bot-figures booth-soak screenshots hardware
.PHONY: phone-soak messages appliance-trial chip-trial header-trial
.PHONY: boards circuits mutants
.PHONY: windows-trial pins icons

# Standard output is Dibs's alone, so that it can be piped.
run:
	@$(MAKE) --silent --no-print-directory .venv/for-run >&2
	@$(BIN)/dibs $(ARGS)

# Four workers keep two cores busy, as some tests wait in real time.
test: .venv/for-test
	$(BIN)/pytest --numprocesses 4 $(ARGS)

lint: .venv/for-lint $(PAGE_TOOLS)/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	MYPYPATH=$(STUBS) $(BIN)/mypy --config-file mypy-firmware.ini \
		--custom-typeshed-dir $(STUBS)
	$(BIN)/lint-imports --no-logo
	$(PAGE_TOOLS)/node_modules/.bin/biome ci --error-on-warnings companion/web/pages
	$(PAGE_TOOLS)/node_modules/.bin/tsc --project $(PAGE_TOOLS)

bench: .venv/for-test
	$(BIN)/python -m compileall -q companion firmware_bridge benchmarks
	$(BIN)/python -m benchmarks $(ARGS)

wrong-winners: .venv/for-run
	$(BIN)/python -m benchmarks.wrong_winners $(ARGS)

record-times: .venv/for-run
	$(BIN)/python -m benchmarks.records

bot-figures: .venv/for-run
	$(BIN)/python -m benchmarks.bots $(ARGS)

booth-soak: .venv/for-run
	$(BIN)/python -m benchmarks.booth $(ARGS)

phone-soak: .venv/for-run
	$(BIN)/python -m benchmarks.phone_soak $(ARGS)

mutants: .venv/for-mutants
	$(BIN)/python -m tests.mutants $(ARGS)

screenshots: .venv/for-hardware .venv/for-test
	$(BIN)/python -m tests.web.manual_pictures docs/images
	$(BIN)/python -m tests.animation docs/images/play.webp
	$(BIN)/python -m tests.screenshots build/screens --docs docs/images

messages: .venv/for-test
	$(BIN)/python -m tests.languages.catalogues $(ARGS)

pins: .venv/for-test
	$(BIN)/python -m tests.pins

icons: .venv/for-hardware
	$(BIN)/python -m tests.icons companion/menu/desktop

hardware: .venv/for-hardware
	$(BIN)/python -m hardware.render

boards: .tools/boards/ready
	.tools/boards/bin/python -m hardware.kicad.make

circuits: .venv/for-run
	$(BIN)/python -m hardware.circuits.run

# KiCad's `pcbnew` comes with the system's Python, so the boards have a venv of their own.
KICAD_PYTHON ?= /usr/bin/python3
.tools/boards/ready: constraints.txt
	$(KICAD_PYTHON) -m venv --system-site-packages $(@D)
	$(@D)/bin/pip install --quiet -c constraints.txt kiauto msgspec pillow sexpdata
	touch $@

appliance-trial: .venv/for-test
	$(BIN)/pytest --timeout 3600 -v tests/hardware/trial/appliance.py $(ARGS)

chip-trial: .venv/for-chip-trial $(EMULATOR)/node_modules $(MICROPYTHON_IMAGE)
	CI=true MICROPYTHON_IMAGE=$(abspath $(MICROPYTHON_IMAGE)) \
		$(BIN)/pytest --timeout 1800 -v tests/trials/chip/trial_*.py $(ARGS)

header-trial: .venv/for-test .tools/lgpio .tools/kernel/initrd
	tests/trials/header/run.sh .tools/kernel env CI=true PYTHONPATH=$(abspath .tools/lgpio) \
		$(BIN)/pytest --timeout 1200 -v tests/trials/header/trial_header.py $(ARGS)

windows-trial: .venv/for-test .tools/wine/ready
	CI=true WINE_ROOT=$(abspath .tools/wine) \
		$(BIN)/pytest --timeout 3600 -v -s tests/trials/windows/trial_*.py $(ARGS)

.tools/wine/ready:
	tests/trials/windows/build.sh .tools/wine

# Apart from the venv, so that the trial can also do without it.
.tools/lgpio: .venv/for-run
	$(INSTALL) --upgrade --target $@ lgpio

.tools/kernel/initrd: tests/trials/header/build-kernel.sh tests/trials/header/init
	tests/trials/header/build-kernel.sh .tools/kernel

.tools/micropython/micropython.bin:
	tests/trials/chip/build-micropython.sh .tools/micropython

%/node_modules: %/package.json
	npm install --prefix $* --no-package-lock --no-audit --no-fund
	touch $@

.venv/for-run: $(SOURCES)
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Dibs needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV_OPTIONS) .venv
	$(INSTALL) -e .
	$(BIN)/python -m compileall -q companion firmware_bridge
	touch $@

.venv/for-test: .venv/for-run
	$(INSTALL) -e '.[test]'
	touch $@

.venv/for-mutants: .venv/for-test
	$(INSTALL) -e '.[mutants]'
	touch $@

.venv/for-chip-trial: .venv/for-test
	$(INSTALL) -e '.[chip-trial]'
	touch $@

.venv/for-hardware: .venv/for-run
	$(INSTALL) -e '.[hardware]'
	touch $@

.venv/for-lint: .venv/for-hardware
	$(INSTALL) -e '.[lint]'
	$(INSTALL) --upgrade --target $(STUBS) micropython-rp2-stubs
	touch $@

# The pages play this clip to keep a phone's screen on. It is black, with a silent sound track.
CLIP = -y -v error -f lavfi -i color=black:s=16x16:r=2:d=2 -f lavfi -i anullsrc=r=8000:cl=mono -t 2 -bitexact
.PHONY: awake-clips
awake-clips:
	ffmpeg $(CLIP) -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac -movflags +faststart companion/web/pages/awake.mp4
	ffmpeg $(CLIP) -c:v libvpx -c:a libopus companion/web/pages/awake.webm
