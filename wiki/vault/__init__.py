"""The wiki as an Obsidian vault: a zip of Markdown files and pictures, out and in."""
