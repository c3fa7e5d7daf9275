"""Apart from `steps`, which `make screenshots` imports without Django."""

from playwright.sync_api import expect

from campaigns.actions.sessions import scene_set


def catch_up(cast, page):
    """Wait for all that has happened so far to reach the page."""
    scene_set(actor=cast.gm, scene="Later")
    expect(page.locator("#party")).to_have_attribute("data-scene", "Later")
