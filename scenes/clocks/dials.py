"""A clock's drawing. Ring and bar are each one path, whose dashes are the segments."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from scenes.models import Clock

# The view box, the path, the gap as a share of that path, and the most segments that stay apart.
SHAPES: dict[str, tuple[str, str, float, int]] = {
    Clock.Shape.RING: ('viewBox="0 0 48 48"', "M24 5a19 19 0 0 1 0 38a19 19 0 0 1 0-38", 0.018, 24),
    Clock.Shape.BAR: ('viewBox="0 0 120 10" preserveAspectRatio="none"', "M0 5h120", 0.012, 30),
}
DIAL = (
    '<svg {box} aria-hidden="true">'
    '<path class="track" d="{path}" pathLength="{size}" stroke-dasharray="{track}"/>'
    '<path class="fill" d="{path}" pathLength="{size}" stroke-dasharray="{fill}"/></svg>'
    '<span class="tally{long}">{filled}<span aria-hidden="true">/</span>'
    '<span class="visually-hidden"> of </span>{size}</span>'
)


@lru_cache(maxsize=1024)
def dial(shape: str, filled: int, size: int) -> SafeString:
    box, path, share, most = SHAPES[shape]
    if 1 < size <= most:
        gap = share * size
        # Half a gap at each end keeps the ring's seam at twelve o'clock.
        segment = f"0 {gap / 2:.3f} {1 - gap:.3f} {gap / 2:.3f} "
        track, fill = segment, f"{segment * filled}0 {size}"
    else:
        track, fill = f"{size} 0", f"{filled} {size}"
    numbers = {"filled": filled, "size": size, "track": track, "fill": fill}
    long = " long" if size > 9 else ""
    return format_html(DIAL, box=SafeString(box), path=path, long=long, **numbers)
