"""`python -m companion.screen.mirror LANGUAGE`, with "" for the table's. The server starts it."""

import os

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")

from companion.screen.mirror.loop import main

main()
