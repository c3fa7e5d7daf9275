from bridges.commands.registry import COMMANDS, Command

commands: list[Command] = []
for command in commands:
    COMMANDS.register(command.name, command)
