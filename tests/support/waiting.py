import time

PATIENCE = 120


def wait_for(condition, what="the condition"):
    """Return the first true value of `condition()`. The deadline only ends a test that hangs."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value
