from django.forms import Media

from rolls.table.panels import Panel
from scenes.access.clocks import table_clocks
from scenes.models.clocks import CLOCKS_TOOL

CLOCKS_PANEL = Panel(
    "scenes/clocks/panel.html",
    lambda batch, viewer: table_clocks(viewer),
    Media(css={"all": ["css/clocks.css"]}),
    CLOCKS_TOOL,
)
