"""Runs under MicroPython: puts the stand-ins in place of the Pico's modules, then runs main.py.

Arguments: the firmware's folder, and the two pipes to the chip.
"""

import sys

import pico_machine
import pico_rp2
import pico_time

sys.modules.update(machine=pico_machine, rp2=pico_rp2, time=pico_time)
sys.path.insert(0, sys.argv[1])
try:
    __import__("main")
except Exception as error:
    sys.print_exception(error, sys.stderr)  # Or it would go down the port, unseen.
