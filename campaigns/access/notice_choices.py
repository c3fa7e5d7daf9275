from campaigns.models import Member, NoticeChoice


def choice_of(viewer: Member) -> NoticeChoice:
    """Their own, and unsaved until they first choose."""
    return NoticeChoice.objects.filter(member=viewer).first() or NoticeChoice(member=viewer)
