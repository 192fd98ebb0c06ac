from pico_bus import ask

_PERIOD = 1 << 30


def ticks_us():
    return ask("microseconds") % _PERIOD


def ticks_ms():
    return ask("milliseconds") % _PERIOD


def sleep_ms(span_ms):
    ask("pass_time", span_ms * 1000_000)


def ticks_add(ticks, delta):
    return (ticks + delta) % _PERIOD


def ticks_diff(new, old):
    return (new - old + _PERIOD // 2) % _PERIOD - _PERIOD // 2
