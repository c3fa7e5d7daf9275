from wiki.models.links import Link, Name
from wiki.models.pictures import Picture, PictureUse

__all__ = [
    "Link",
    "Name",
    "Picture",
    "PictureUse",
]
