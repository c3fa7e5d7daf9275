# The tools come from .venv (`make install`), so the hooks and CI run the same versions.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        types: [python]
        pass_filenames: false
      - id: djlint
        name: djlint
        entry: .venv/bin/djlint --reformat --lint --quiet
        language: system
        files: /templates/.*\.html$
