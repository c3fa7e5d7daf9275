from campaigns.models import Campaign


def tool_use(campaign: Campaign, key: str) -> None:
    """Call it, under the lock, before storing a clock or the like. See `Campaign.tools_used`."""
    if key not in campaign.tools_used:
        campaign.tools_used.append(key)
        campaign.save(update_fields=["tools_used"])
