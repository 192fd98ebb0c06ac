"""The Dibs pad. MicroPython runs this file at power-on, and it keeps the pad running."""

import time

import machine

import dibs_faults

_PAUSE_MS = 200  # Between restarts, so that a lasting fault doesn't flood the host.
_PROMPT_MS = 3000


def serve() -> None:
    try:
        import dibs_pad
        import dibs_self_test

        dibs_self_test.run()
    except Exception as error:
        dibs_faults.refuse_to_run(error)
    while True:
        try:
            dibs_pad.run()
        except Exception as error:
            dibs_faults.tell(dibs_faults.RESTARTED, error)
            time.sleep_ms(_PAUSE_MS)


try:
    serve()
except KeyboardInterrupt:
    # Ctrl-C gives mpremote its prompt, and its soft reset then cancels this timer. Any other
    # Ctrl-C was a stray byte, which must not end the evening.
    restart = machine.Timer(-1, period=_PROMPT_MS, callback=lambda _: machine.reset())
    print("The pad restarts in 3 s. For a prompt that stays: mpremote soft-reset repl")
