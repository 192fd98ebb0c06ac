"""Reads pads and GPIO pins, and reports when each button moved. It knows no game or screen.

Only `firmware_bridge.virtual.VirtualPad` and `Quirks` are public. All else may change.
"""

__all__: list[str] = []
