"""Once Python is running: the next calculator, the next answer, and memory."""

import subprocess
from statistics import median

from harness.visitor import CRITICAL_HITS, FIGHT

# Each script times the page from the event until the new answer is laid out.
UNTIL_CURRENT = """const untilCurrent = async (name) => {
  const current = `rule-calculator[name="${name}"][data-state=live]:not([data-stale])`;
  while (!document.querySelector(current)) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  }
  document.body.offsetHeight;
};"""
NEXT_CALCULATOR = f"""async ([root, name]) => {{ {UNTIL_CURRENT}
  const link = Object.assign(document.createElement("a"), {{ href: `${{root}}calculators/${{name}}/` }});
  document.querySelector("article").append(link);
  const start = performance.now();
  link.click();
  await untilCurrent(name);
  return performance.now() - start;
}}"""
CHANGES = f"""async (count) => {{ {UNTIL_CURRENT}
  const calculator = document.querySelector("rule-calculator");
  const box = calculator.querySelector(".cm-stepper input");
  const values = [box.value - 1, box.value];
  const times = [];
  for (let change = 0; change < count; change++) {{
    const start = performance.now();
    box.value = values[change % 2];
    box.dispatchEvent(new Event("input", {{ bubbles: true }}));
    await untilCurrent(calculator.getAttribute("name"));
    if (calculator.querySelector(".cm-refusal")) throw new Error(`Refused: ${{location}}`);
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }}
  return times;
}}"""
LARGEST = (
    "topsecret/choke-hold/?attacker_skill=150&victim_con=150&victim_skill=150&failed_escape_hurts=true"
    "&first_escape_after_squeeze=true&breaks_follow_score=true&fractions_round_down=true",
    f"topsecret/incapacitate/?skill=150&level=5&rolls={'10,2,' * 500}",
    f"gurps/untrained/?will=40&dx=40&rolls=3,{'1,' * 999}",
    "gurps/best-attack/?skill=40&defense=40",
    "gurps/spend-points/?points=40&measure=knockdown&style=karate&skill=14&dx=15&damage=2d&defense=11&dr=1",
    "gurps/duel/?skill=20&damage=2d%2B1&type=impaling&defense=11&dodges=true&hp=15&ht=12&dr=2"
    "&foe_skill=16&foe_damage=2d&foe_type=crushing&foe_defense=10&foe_dodges=true&foe_hp=15&foe_ht=11&foe_dr=3",
    "gurps/duel/?skill=40&damage=10d&type=impaling&defense=11&hp=100&ht=12&dr=20"
    "&foe_skill=40&foe_damage=10d&foe_type=crushing&foe_defense=10&foe_hp=100&foe_ht=11&foe_dr=20",
    "gurps/riposte/?skill=40&enhanced_parry=20&penalty=30",
)


def next_calculators(visitor, calculators):
    visitor.open(f"calculators/{calculators[-1]}/").wait_until_ready_offline()
    visitor.page.wait_for_timeout(3000)
    times = {}
    for name in calculators:
        times[name] = visitor.page.evaluate(NEXT_CALCULATOR, [visitor.root, name])
        visitor.page.wait_for_timeout(300)
    return times


def changes(visitor, addresses):
    """The median of 21 changes on each page."""
    return {address: median(visitor.open(address).page.evaluate(CHANGES, 21)) for address in addresses}


def usual_and_largest(calculators):
    usual = [f"{FIGHT}&rolls=10,4", *(f"calculators/{name}/" for name in calculators)]
    return usual, [f"calculators/{address}" for address in LARGEST]


def memory(visitor):
    """After each 1,000 answers: the page's heap in MB, its DOM nodes, and its process's memory in MB."""
    devtools = visitor.open(CRITICAL_HITS).page.context.new_cdp_session(visitor.page)
    samples = []
    for _ in range(3):
        visitor.page.evaluate(CHANGES, 1000)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        samples.append((heap / 1e6, nodes, _largest_renderer(visitor) / 1e3))
    return samples


def _largest_renderer(visitor):
    """In kB. The worker, and so Python, lives in the page's process."""
    processes = visitor.page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = ",".join(str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer")
    return max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()))
