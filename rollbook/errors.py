import click


class HostingError(click.ClickException):
    """Something that the host can put right. It is shown as one line, with no traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.split()))
