from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import LAPTOP, PHONE

AXE = Axe()
# Axe.run would load the script for each theme, and bring every passed check back to Python.
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`)"""


def faults_of(page, path=None):
    """What is wrong with the page at a path, or else with the one that is open."""
    if path:
        page.goto(path)
    page.wait_for_selector("h1", state="attached")  # A script draws the API's reference.
    page.evaluate("document.querySelectorAll('details:not(.menu)').forEach(d => d.open = true)")
    page.evaluate(AXE.axe_script)
    faults = []
    for scheme, viewport in ("light", LAPTOP), ("dark", PHONE):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        page.evaluate("new Promise(requestAnimationFrame)")  # Scripts hear of a theme a frame late.
        faults += [f"{page.url} ({scheme}) {fault}" for fault in page.evaluate(VIOLATIONS)]
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        faults.append(f"{page.url} scrolls sideways")
    return faults
