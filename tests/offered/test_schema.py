from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
import yaml

from tests.api.routes import published_schema
from tests.offered.keep import RELEASED
from tests.offered.schemas import losses

ROLLS = ("paths", "/api/v1/campaigns/{campaign_id}/rolls/")
SENT = ("components", "schemas", "NewRoll")
ANSWERED = ("components", "schemas", "Roll")


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
def test_the_api_only_grows(release):
    released = yaml.load((release / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    assert list(losses(released, published_schema())) == []


def losses_after(place, change):
    changed = deepcopy(published_schema())
    change(reduce(getitem, place, changed))
    return "\n".join(losses(published_schema(), changed))


@pytest.mark.parametrize(
    ("place", "change", "said"),
    [
        (ROLLS, lambda methods: methods.pop("post"), "rolls/ is gone"),
        ((*ROLLS, "get"), lambda get: get.update(operationId="x"), "another operationId"),
        ((*ROLLS, "get", "parameters"), lambda each: each.pop(), "query voided is gone"),
        ((*ROLLS, "post", "responses"), lambda each: each.pop("201"), "201 application/json is"),
        ((*SENT, "properties"), lambda fields: fields.pop("label"), "label is gone"),
        ((*SENT, "required"), lambda names: names.append("label"), "requiring ['label']"),
        ((*SENT, "properties", "label"), lambda f: f.update(maxLength=5), "tighter maxLength"),
        ((*SENT, "properties", "label"), lambda f: f.update(enum=["a"]), "fewer choices"),
        ((*SENT, "properties", "against"), lambda f: f.pop("nullable"), "differs on null"),
        ((*SENT, "properties", "audience"), lambda f: f.update(default="gm"), "another default"),
        ((*ANSWERED, "properties"), lambda fields: fields.pop("margin"), "margin is gone"),
        ((*ANSWERED, "required"), lambda names: names.remove("id"), "requiring ['id']"),
        ((*ANSWERED, "properties", "stars"), lambda f: f.update(type="string"), "another type"),
        ((*ANSWERED, "properties", "stars"), lambda f: f.update(nullable=True), "differs on null"),
    ],
)
def test_a_loss_is_noticed(place, change, said):
    assert said in losses_after(place, change)


@pytest.mark.parametrize(
    ("place", "change"),
    [
        (ROLLS, lambda methods: methods.update(put=methods["post"])),
        ((*SENT, "properties"), lambda fields: fields.update(colour={"type": "string"})),
        ((*SENT, "properties", "label"), lambda field: field.update(maxLength=500)),
        ((*SENT, "required"), lambda names: names.clear()),
        ((*ANSWERED, "properties"), lambda fields: fields.update(colour={"type": "string"})),
    ],
)
def test_growth_is_no_loss(place, change):
    assert losses_after(place, change) == ""
