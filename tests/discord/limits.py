"""Discord's documented limits on what an application sends it."""

import re

NAME = re.compile(r"[-_a-z0-9]{1,32}")


def size(text):
    return len(text.encode("utf-16-le")) // 2


def check_answer(kind, answer):
    """The first answer to an interaction of that type."""
    assert answer["type"] in {1: [1], 2: [4, 5], 3: [4, 5, 6, 7], 4: [8]}[kind]
    if answer["type"] in (4, 7):
        check_message(answer["data"])
    if answer["type"] == 8:
        check_choices(answer["data"]["choices"])


def check_message(message):
    content, embeds = message.get("content", ""), message.get("embeds", [])
    rows = [row["components"] for row in message.get("components", [])]
    assert content.strip() or embeds or rows, "An empty message"
    assert size(content) <= 2000
    sizes = [size(embed["description"]) for embed in embeds]
    assert len(sizes) <= 10
    assert all(1 <= each <= 4096 for each in sizes)
    assert sum(sizes) <= 6000
    assert len(rows) <= 5
    assert all(1 <= len(row) <= 5 for row in rows)
    buttons = [button for row in rows for button in row]
    for button in buttons:
        assert 1 <= size(button["label"]) <= 80
        if button["style"] == 5:
            assert "custom_id" not in button
            assert re.fullmatch(r"https?://\S{1,500}", button["url"])
        else:
            assert 1 <= size(button["custom_id"]) <= 100
    ids = [button["custom_id"] for button in buttons if "custom_id" in button]
    assert len(ids) == len(set(ids))
    assert message["allowed_mentions"] == {"parse": []}, "It could ping someone"


def check_choices(choices):
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= size(choice["name"]) <= 100
        assert size(str(choice["value"])) <= 100


def check_commands(commands):
    assert len({command["name"] for command in commands}) == len(commands) <= 100
    for command in commands:
        options = command.get("options", [])
        assert len({option["name"] for option in options}) == len(options) <= 25
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True)
        texts = []
        for part in [command, *options]:
            assert NAME.fullmatch(part["name"])
            assert 1 <= size(part["description"]) <= 100
            choices = part.get("choices", [])
            assert not (choices and part.get("autocomplete"))
            check_choices(choices)
            texts += [part["name"], part["description"]]
            texts += [f"{choice['name']}{choice['value']}" for choice in choices]
        assert size("".join(texts)) <= 8000
