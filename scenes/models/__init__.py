from scenes.models.lines import Line

__all__ = ["Line"]
