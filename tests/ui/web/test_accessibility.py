import pytest

from tests.ui.web.support import FROZEN
from tests.ui.web.tour import TOURS

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AUDIT = """async (runOnly) => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_breaks_wcag_aa_or_is_wider_than_its_window(axe, devices, serve, tour):
    found = {}
    for name, page in tour(serve(pace=FROZEN, url="http://192.168.1.20:8432"), devices):
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        page.emulate_media(color_scheme="dark")  # only the colours differ
        faults = page.evaluate(AUDIT, ["color-contrast"])
        page.emulate_media(color_scheme="light")
        faults += page.evaluate(AUDIT, WCAG_AA) + ["too wide"] * page.evaluate(TOO_WIDE)
        found[name] = faults
    assert len(found) >= 10
    assert {name: faults for name, faults in found.items() if faults} == {}
