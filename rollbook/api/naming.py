"""Gives parts of the schema names of their own, so that a generated client reads well.

A generator makes a class of every choice and map that it finds inline, and names it for its place:
one `Audience` for each field that has one, and `CharacterSheetType0AdditionalProperty`.
"""

from campaigns.api.base.serializers import Data
from campaigns.models import Editors, Role
from campaigns.models.campaigns import Posting
from rolls.models import Audience
from rolls.models.verdicts import VerdictRule

SHARED_CHOICES = {
    ("true", "false"): "TrueOrFalse",
    ("players",): "Version",
    tuple(Audience.values): "Audience",
    tuple(Editors.values): "Editors",
    tuple(Posting.values): "Posting",
    tuple(Role.values): "Role",
    tuple(VerdictRule.values): "VerdictRule",
}
# These say how a value is used in its place, and so stay there.
OF_THE_PLACE = ("description", "nullable", "default", "example", "readOnly")


def name_the_parts(result: Data, **context: object) -> Data:
    """A hook of drf-spectacular's. Its own for choices would change the released types."""
    components = result["components"]["schemas"]
    for name, component in list(components.items()):
        fields = component.get("properties", {})
        for key, field in fields.items():
            fields[key] = _named(field, name + key.title().replace("_", ""), components)
    for methods in result["paths"].values():
        for operation in methods.values():
            for parameter in operation.get("parameters", []):
                if tuple(parameter["schema"].get("enum", ())) in SHARED_CHOICES:
                    parameter["schema"] = _named(parameter["schema"], "", components)
    result["components"]["schemas"] = dict(sorted(components.items()))
    return result


def _named(schema: Data, name: str, components: Data) -> Data:
    """The schema, or a reference to it where a generator would make up a clumsy name."""
    values = schema.get("additionalProperties")
    if isinstance(values, dict) and values.get("type") == "object":
        schema = schema | {"additionalProperties": _moved(values, f"{name}Entry", components)}
    if shared := SHARED_CHOICES.get(tuple(schema.get("enum", ()))):
        return _moved(schema, shared, components)
    if schema.get("nullable") and ("enum" in schema or schema.get("type") == "object"):
        return _moved(schema, name, components)
    return schema


def _moved(schema: Data, name: str, components: Data) -> Data:
    staying = {key: schema[key] for key in OF_THE_PLACE if key in schema}
    part = {key: value for key, value in schema.items() if key not in staying}
    if "enum" in part:
        part["enum"] = [choice for choice in part["enum"] if choice is not None]
        part.pop("minLength", None)  # Only a query's have it, and no choice is empty.
    if components.setdefault(name, part) != part:
        raise ValueError(f"Two different parts of the schema would be named {name}.")
    reference = {"$ref": f"#/components/schemas/{name}"}
    return {"allOf": [reference], **staying} if staying else reference
