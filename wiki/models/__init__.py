from wiki.models.links import Link
from wiki.models.pictures import Picture, PictureUse

__all__ = [
    "Link",
    "Picture",
    "PictureUse",
]
