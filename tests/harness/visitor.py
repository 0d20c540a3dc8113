"""One browser tab, driven as a player would."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
CRITICAL_HITS = "calculators/gurps/critical-hits/"
COMBINATION = "calculators/gurps/combination/"
CHOKE_HOLD = "calculators/topsecret/choke-hold/"
FIGHT = f"{CHOKE_HOLD}?attacker_skill=70&victim_con=60&victim_skill=48"
ASK_PYTHON = """async ([root, request, bytes]) => {
  const { python } = await import(`${root}assets/js/main.js`);
  return python.ask(request, bytes && new Uint8Array(bytes).buffer);
}"""


class Visitor:
    def __init__(self, page, root):
        self.page = page
        self.root = root
        self.calculator = page.locator("rule-calculator").first
        self.answer = self.calculator.locator("output")

    def new_tab(self, root=None):
        return Visitor(self.page.context.new_page(), root or self.root)

    def open(self, address, state="live"):
        self.page.goto(self.root + address)
        if state and self.calculator.count():
            self.expect_state(state)
        return self

    def expect_state(self, state):
        expect(self.calculator).to_have_attribute("data-state", state)

    def sees(self, *texts):
        """In an answer that is live and current."""
        current = self.page.locator("rule-calculator[data-state=live]:not([data-stale]) output").first
        for text in texts:
            expect(current).to_contain_text(text)

    def reads(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def field(self, name):
        return self.calculator.locator(f'[name="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, name):
        self.button(name).click()

    def enter_rolls(self, *rolls, within=None):
        box = (within or self.calculator).locator("[data-entered]")
        for roll in rolls:
            box.fill(str(roll))
            box.press("Enter")
            expect(box).to_have_value("")

    def search(self, query):
        self.page.locator("header > nav > [for=__search]").click()
        self.page.keyboard.insert_text(query)
        return self.page.locator(".md-search-result__item").first

    def ask_python(self, file=None, **request):
        return self.page.evaluate(ASK_PYTHON, [self.root, request, file and list(file)])

    def wait_until_ready_offline(self):
        expect(self.page.locator("offline-status")).to_have_text("Ready offline.", timeout=90_000)
