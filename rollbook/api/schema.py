from drf_spectacular.authentication import TokenScheme
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction

from campaigns.api.base.serializers import Data, Input


class Schema(AutoSchema):
    def get_tags(self) -> list[str]:
        """The reference has one section for each module of views."""
        module = type(self.view).__module__.rpartition(".")[2]
        return [module.replace("_", " ").capitalize()]

    def get_description(self) -> str:  # type: ignore[override]  # The library narrows it too.
        """Only what `operation` gives is published, and never a class's docstring."""
        return ""

    def _map_basic_serializer(self, serializer: object, direction: Direction) -> Data:
        schema: Data = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        schema.pop("description", None)  # A class's docstring is for whoever reads the code.
        if isinstance(serializer, Input):
            schema["additionalProperties"] = False
            # The reference makes up a value for a field with no example, and would send it as dice.
            for name, field in schema.get("properties", {}).items():
                if field.get("nullable") and name not in schema.get("required", ()):
                    field.setdefault("example", None)
        return schema


class PersonalTokenScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = "campaigns.api.base.tokens.PersonalTokenAuthentication"
    priority = 1

    def get_security_definition(self, auto_schema: AutoSchema) -> Data:
        definition: Data = super().get_security_definition(auto_schema)  # type: ignore[no-untyped-call]
        how = "Send `Token rb_…`. On the reference page, paste the token with or without that word."
        return definition | {"description": how}
