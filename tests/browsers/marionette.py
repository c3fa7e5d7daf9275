"""Lets Selenium drive Firefox without geckodriver, which Debian does not have.

Firefox itself answers WebDriver's commands, under other names and over a plain socket. See
https://firefox-source-docs.mozilla.org/testing/marionette/Protocol.html
"""

import json

from selenium.webdriver.remote.command import Command

NAMES = {
    Command.NEW_SESSION: "NewSession",
    Command.GET: "Navigate",
    Command.FIND_ELEMENTS: "FindElements",
    Command.CLICK_ELEMENT: "ElementClick",
    Command.SEND_KEYS_TO_ELEMENT: "ElementSendKeys",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.SET_WINDOW_RECT: "SetWindowRect",
}


class Marionette:
    """A command executor for `webdriver.Remote`."""

    def __init__(self, connection):
        self._connection = connection
        self._answers = connection.makefile("rb")
        self._receive()  # Its greeting.

    def execute(self, command, parameters):
        message = json.dumps([0, 0, f"WebDriver:{NAMES[command]}", parameters])
        self._connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = self._receive()
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        is_wrapped = isinstance(result, dict) and list(result) == ["value"]
        return result if is_wrapped else {"value": result}

    def _receive(self):
        length = b""
        while (byte := self._answers.read(1)).isdigit():
            length += byte
        return json.loads(self._answers.read(int(length)))
