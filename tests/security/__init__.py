"""Guards that apply to every route, so that a new page joins them without anyone remembering to.

`routes` walks the URL patterns, `world` fills a campaign with something for each of their
parameters, `calls` collects what browsers and programs would send, and `visitor` sends it.
"""
