from typing import Any

from drf_spectacular.openapi import AutoSchema

from campaigns.api.base.serializers import Data, Input


class Schema(AutoSchema):
    def get_tags(self) -> list[str]:
        """The reference has one section for each module of views."""
        module = type(self.view).__module__.rpartition(".")[2]
        return [module.replace("_", " ").capitalize()]

    def _map_serializer(self, serializer: Any, *args: Any, **kwargs: Any) -> Data:
        schema: Data = super()._map_serializer(serializer, *args, **kwargs)
        # Classes' docstrings are for whoever reads the code.
        schema.pop("description", None)
        if isinstance(serializer, Input):
            schema["additionalProperties"] = False
        return schema
