"""The ways in which one OpenAPI schema offers a program less than an earlier one."""

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def losses(released, today):
    old, new = _inlined(released["paths"], released), _inlined(today["paths"], today)
    for path, methods in old.items():
        for method, operation in methods.items():
            where = f"{method.upper()} {path}"
            if now := new.get(path, {}).get(method):
                yield from _of_operation(where, operation, now)
            else:
                yield f"{where} is gone"


def _inlined(value, schema):
    """With each reference replaced by what it refers to, so that renaming a component is free."""
    if isinstance(value, list):
        return [_inlined(each, schema) for each in value]
    if not isinstance(value, dict):
        return value
    if "$ref" in value:
        return _inlined(schema["components"]["schemas"][value["$ref"].split("/")[-1]], schema)
    value = {key: _inlined(each, schema) for key, each in value.items()}
    for part in value.pop("allOf", []):
        value = part | value
    return value


def _of_operation(where, old, new):
    for name in ("operationId", "security"):
        if old.get(name) != new.get(name):
            yield f"{where} has another {name}"
    yield from _of_value(f"{where} input", _inputs(old), _inputs(new), is_sent=True)
    yield from _of_value(f"{where} answer", _answers(old), _answers(new), is_sent=False)


def _inputs(operation):
    """All that a call sends, as if it were one object."""
    parameters = {f"{p['in']} {p['name']}": p for p in operation.get("parameters", [])}
    body = operation.get("requestBody", {})
    parts = parameters | body.get("content", {})
    required = [name for name, each in parameters.items() if each.get("required")]
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": required + (list(body["content"]) if body.get("required") else []),
    }


def _answers(operation):
    return {
        "properties": {
            f"{status} {media_type}": content.get("schema", {})
            for status, response in operation["responses"].items()
            for media_type, content in response.get("content", {"empty": {}}).items()
        }
    }


def _of_value(where, old, new, *, is_sent):
    for name in ("type", "format", "default") if is_sent else ("type", "format"):
        if name in old and old[name] != new.get(name):
            yield f"{where} has another {name}"
    # What a program sends may get looser, and what it is sent stricter.
    loose, strict = (new, old) if is_sent else (old, new)
    if strict.get("nullable") and not loose.get("nullable"):
        yield f"{where} differs on null"
    if names := set(loose.get("required", [])) - set(strict.get("required", [])):
        yield f"{where} differs on requiring {sorted(names)}"
    if is_sent:
        yield from _of_bounds(where, old, new)

    for name, part in _parts(old).items():
        if name in _parts(new):
            yield from _of_value(f"{where} {name}", part, _parts(new)[name], is_sent=is_sent)
        else:
            yield f"{where} {name} is gone"


def _of_bounds(where, old, new):
    if "enum" in new and not set(old.get("enum", [object()])) <= set(new["enum"]):
        yield f"{where} has fewer choices"
    if new.get("pattern", old.get("pattern")) != old.get("pattern"):
        yield f"{where} has another pattern"
    for names, looser in (LOWER_BOUNDS, min), (UPPER_BOUNDS, max):
        for name in new.keys() & names:
            if name not in old or looser(old[name], new[name]) != new[name]:
                yield f"{where} has a tighter {name}"


def _parts(schema):
    parts = dict(schema.get("properties", {}))
    parts |= {f"(choice {n})": each for n, each in enumerate(schema.get("oneOf", []))}
    for name in ("items", "additionalProperties"):
        if isinstance(schema.get(name), dict):
            parts[f"({name})"] = schema[name]
    return parts
