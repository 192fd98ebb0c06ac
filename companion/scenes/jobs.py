"""Work that runs on another thread, and what is to be done with its outcome on this one."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from companion.errors import DibsError

Value = TypeVar("Value")
_Job = tuple[Future[Any], Callable[[Any], object], Callable[[DibsError], object]]


class Jobs:
    """Background work, whose outcomes are handed on in the order in which it was asked for."""

    def __init__(self, in_background: Callable[[Callable[[], Any]], Future[Any]]) -> None:
        self._in_background = in_background
        self._waiting: deque[_Job] = deque()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def when_done(
        self,
        work: Callable[[], Value],
        then: Callable[[Value], object],
        failed: Callable[[DibsError], object],
    ) -> None:
        self._waiting.append((self._in_background(work), then, failed))

    def hand_on(self) -> None:
        while self._waiting and self._waiting[0][0].done():
            future, then, failed = self._waiting.popleft()
            try:
                outcome = future.result()
            except DibsError as error:
                failed(error)
            else:
                then(outcome)

    def forget(self) -> None:
        self._waiting.clear()
