"""Turns what a phone asks for into an order, if that command is on offer."""

import dataclasses
from collections.abc import Sequence

from companion.scenes.command_list import HOST_MENU
from companion.scenes.commands import Command, Order
from companion.scenes.events import Refusal
from companion.scenes.names import ASK_NAME
from companion.scenes.number_entry import NO_SUM, typed_sum
from companion.text.messages import Words, say
from companion.text.names import signed
from firmware_bridge.stamps import ms

_ONE_TAP_NS = ms(500)
"""A finger sends a typed score as it lands on a button, and that button's command as it lifts."""
ONLY_AT_THE_TABLE = ASK_NAME.id, HOST_MENU.id
"""They cover the shared screen, and a phone has its own ways to do both."""


class PhoneOrders:
    """Checks each tap, and reads any number that came with it."""

    def __init__(self) -> None:
        self._slips: dict[int, tuple[int, Words]] = {}
        """When each phone last sent a score that was refused, and why."""

    def checked(
        self, order: Order, typed: str | None, offered: Sequence[Command]
    ) -> tuple[Order, Command] | None:
        """None if it is not on offer. Raises `Refusal` for a number that will not do."""
        slipped_ns, why = self._slips.pop(order.seat, (None, ""))
        if typed is None and slipped_ns and order.host_ns - slipped_ns < _ONE_TAP_NS:
            raise Refusal(why)  # The tap that sent that score must not go on without it.
        is_typed = typed is not None
        found = (c for c in offered if c.answers(order.id, order.argument, is_typed=is_typed))
        if (command := next(found, None)) is None or order.id in ONLY_AT_THE_TABLE:
            return None
        if command.numbers is None:
            return dataclasses.replace(order, text=typed or ""), command
        number, (least, most) = typed_sum(typed or ""), command.numbers
        if number is not None and least <= number <= most:
            return dataclasses.replace(order, number=number), command
        limits = say("Type a number from {least} to {most}", least=signed(least), most=signed(most))
        why = NO_SUM if number is None else limits
        self._slips[order.seat] = order.host_ns, why
        raise Refusal(why)
