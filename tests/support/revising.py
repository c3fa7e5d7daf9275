"""Editing a campaign's rulebook, as a GM would its text."""

from campaigns.actions.rulebooks import rulebook_save


def revise(cast, *replacements):
    """Save a version with each (old, new) replaced throughout."""
    text = cast.campaign.rulebook.text
    for old, new in replacements:
        text = text.replace(old, new)
    assert text != cast.campaign.rulebook.text
    rulebook_save(actor=cast.gm, text=text)
    cast.campaign.refresh_from_db()
