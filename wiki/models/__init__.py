from wiki.models.links import Link, Name
from wiki.models.pictures import Picture, PictureUse
from wiki.models.public_links import PublicLink
from wiki.models.showings import Showing

__all__ = [
    "Link",
    "Name",
    "Picture",
    "PictureUse",
    "PublicLink",
    "Showing",
]
