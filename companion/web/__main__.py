"""The server's process. The table hands it a listening socket, and a link to itself."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress

import msgspec

from companion.errors import DEBUG
from companion.web.handover import handed_over
from companion.web.messages import read_from_table
from companion.web.routes import Routes
from companion.web.server import Server
from companion.web.strangers import HttpServer

_MOST_LINE_BYTES = 64 << 20
_NICENESS, _BACKLOG = 5, 512
_ACCEPTS_AGAIN_SECONDS = 0.01


def _keep_accepting(
    listener: socket.socket, http: HttpServer, loop: asyncio.AbstractEventLoop
) -> None:
    """On Windows, asyncio would tie the listener to this process, and no later one could use it."""
    listener.listen(_BACKLOG)
    while True:
        try:
            serving = loop.connect_accepted_socket(http, listener.accept()[0])
            asyncio.run_coroutine_threadsafe(serving, loop).result()
        except OSError:  # The phone has gone already, or too many files are open.
            time.sleep(_ACCEPTS_AGAIN_SECONDS)


async def _run(listener: socket.socket, table: socket.socket) -> None:
    """It ends when the table closes the link, also if the table is killed."""
    reader, writer = await asyncio.open_connection(sock=table, limit=_MOST_LINE_BYTES)
    server = Server(lambda message: writer.write(msgspec.json.encode(message) + b"\n"))
    for _ in "welcome", "access":
        server.take(read_from_table(await reader.readuntil()))
    http = HttpServer(Routes(server).answer, access_log=None, auto_decompress=False)
    http.strangers = server.strangers
    loop = asyncio.get_running_loop()
    threading.Thread(target=_keep_accepting, args=(listener, http, loop), daemon=True).start()
    pinging = asyncio.create_task(server.keep_pinging())
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while not pinging.done():
            server.take(read_from_table(await reader.readuntil()))
    await asyncio.sleep(0.01)  # The pages get what the table said last.
    os._exit(0)  # Or connections that are still open would complain as Python tidies up.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the table's to act on.
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))
    if not os.environ.get(DEBUG):
        logging.disable()  # Anyone on the network could otherwise fill the terminal.
    listener, table = handed_over()
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        asyncio.run(_run(listener, table))


if __name__ == "__main__":
    main()
