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
        return schema
