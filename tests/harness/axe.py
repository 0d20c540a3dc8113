"""Scripts that list what is wrong with a page for a thumb or a screen reader."""

from .site import REPOSITORY

AXE = (REPOSITORY / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
FAULTS = """async (isStrict) => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const faults = violations
    .filter(({ impact }) => isStrict || ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  for (const control of document.querySelectorAll("article :is(button, select, input, summary)")) {
    const target = control.closest(".cm-switch, .cm-file") ?? control;
    const { width, height } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`too small: ${control.outerHTML.slice(0, 99)}`);
  }
  return faults;
}"""
