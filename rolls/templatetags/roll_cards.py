from collections.abc import Callable, Sequence
from datetime import datetime
from fractions import Fraction
from functools import cache, lru_cache
from html import escape
from itertools import accumulate
from uuid import UUID, uuid4

import jinja2
from django import template
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Character, Member
from campaigns.numbers import written_percent
from campaigns.systems import System, values
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.picks import Picked
from campaigns.systems.values import Term
from campaigns.templatetags.rule_tables import exact_percent
from rolls.access.odds import Chance
from rolls.access.roll_view import SeenRoll
from rolls.cards import dice as arranged
from rolls.cards.samples import sample_roll, sample_test
from rolls.models import Audience
from rolls.table.forms.single import SheetForm

register = template.Library()
register.filter("signed", values.signed)
register.filter("percent", written_percent)
register.filter("number", values.number)
register.filter(exact_percent)

# The form's labels speak to the one who rolls; these read right for anyone.
AUDIENCE_BADGES: dict[str, str] = {
    Audience.EVERYONE: "Everyone",
    Audience.OUTCOME: "GM’s numbers hidden",
    Audience.PRIVATE: "Player and GM",
    Audience.BLIND: "Blind",
    Audience.GM: "GM only",
}


@register.simple_tag
def roll_card(roll: SeenRoll) -> SafeString:
    return SafeString(_card_template().render(roll=roll))


@register.simple_tag
def sample_card(
    system: System,
    options: Picked,
    terms: Sequence[Term],
    dice: Sequence[int] | None = None,
    **names: str,
) -> SafeString:
    """A test that is not stored, with no link, button or id. `names` are `who` and `title`."""
    return _sample(lambda: sample_test(system, options, terms, dice, **names))


@register.simple_tag
def sample_dice_card(notation: str, dice: Sequence[int] | None = None, **names: str) -> SafeString:
    """The same for free dice."""
    return _sample(lambda: sample_roll(FREE_DICE, {"notation": notation}, (), dice, **names))


def _sample(roll: Callable[[], SeenRoll]) -> SafeString:
    try:
        return roll_card(roll())
    except ValidationError as error:
        problem = " ".join(error.messages)
    except ValueError as error:
        problem = str(error)
    return format_html('<p class="notice error">{}</p>', problem)


@cache
def _card_template() -> jinja2.Template:
    """Only the card is in Jinja: a page has 50 cards, and Django's engine is too slow."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("rolls"),
        autoescape=True,
        lstrip_blocks=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(register.filters)
    environment.globals.update(posts_to=posts_to, rules_url=_rules_url, arranged=arranged)
    return environment.get_template("rolls/cards/card.jinja.html")


@lru_cache
def _rules_url(campaign_id: UUID) -> str:
    return reverse("rules", args=[campaign_id])


@register.simple_tag
def roll_key() -> str:
    """A one-time key for a form that rolls."""
    return str(uuid4())


@register.filter
def moment(value: datetime) -> str:
    """When a roll was made. Much cheaper than Django's `date`, and a page has 50 cards."""
    value = timezone.localtime(value)
    return f"{value.day} {value:%b %Y, %H:%M}"


@register.filter
def audience(value: str) -> str:
    return AUDIENCE_BADGES[value]


@register.filter
def who_sees(roll: SeenRoll) -> str:
    return "Whispered" if roll.is_whispered else AUDIENCE_BADGES[roll.audience]


@register.simple_tag
def posts_to(page_url: str, verb: str) -> SafeString:
    """The attributes of a button that posts to a route under a page, with or without script."""
    url = escape(f"{page_url}{verb}/")
    return SafeString(f'form="card-actions" formaction="{url}" hx-post="{url}" hx-swap="none"')


@register.filter
def laid_end_to_end(chances: Sequence[Chance]) -> list[tuple[Chance, str, str]]:
    """Each chance with its start and its width on a bar 100 long."""
    starts = accumulate((chance.share for chance in chances), initial=Fraction())
    return [
        (chance, f"{float(start) * 100:.2f}", f"{float(chance.share) * 100:.2f}")
        for chance, start in zip(chances, starts, strict=False)
    ]


@register.simple_tag
def sheet_form(viewer: Member, character: Character) -> SheetForm:
    """For rolling from a sheet. An NPC's numbers are hidden unless the GM says otherwise."""
    audience = Audience.OUTCOME if character.is_npc else Audience.EVERYONE
    return SheetForm(viewer, initial={"audience": audience}, auto_id="sheet-%s")


@register.simple_tag
def opens_dialog(address: str) -> SafeString:
    """The attributes of a link to a view that answers with `rolls.live.dialogs.dialog`."""
    return format_html('href="{0}" hx-get="{0}" hx-swap="none"', address)
