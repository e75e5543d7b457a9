"""A seeded random walk through the Studio, in Chromium. After every step three things hold.

What runs is what the form shows; nothing typed is lost without a word; and Current means that a rerun gives the
same result. A longer walk: JOUNCE_WALK_STEPS=300 JOUNCE_WALK_SEEDS=1,2,3 scripts/test -n0 THIS_FILE
"""

import json
import os
import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import jounce

STEPS = int(os.environ.get("JOUNCE_WALK_STEPS", 25))
SEEDS = os.environ.get("JOUNCE_WALK_SEEDS", "1").split(",")

# Every control of the form that holds a value, by its address.
FORM = """() => {
    const form = { model: document.querySelector(".picker").value };
    for (const control of document.querySelectorAll(".sidebar :is(input, select)[id^=field-]")) {
        const address = JSON.parse(decodeURIComponent(control.id.slice(6))).join(".");
        const unit = control.parentElement.querySelector(":scope > .unit")?.textContent ?? "";
        const value = control.type === "checkbox" ? control.checked : control.value;
        const key = control.closest(".part") ? `${address}.kind` : address;
        if (value !== "") form[key] = unit ? `${value} ${unit}` : value;
    }
    const mode = document.querySelector(".road-mode .chosen")?.textContent;
    return mode ? { ...form, "road.mode": mode } : form;
}"""
MODES = {"Front then rear": "front_then_rear", "Same at both axles": "same", "Independent": "independent"}
# A bare number takes the unit that was last typed, so only those stand bare that are sane in any of them.
TYPED = {
    "parameters.sprung_mass": ["900 kg", "1.1 t", "2400 lb"],
    "parameters.stiffness": ["35", "350 lb/in", "52,5", "95"],
    "parameters.damping": ["2500 N*s/m", "3 N*s/mm", "14 lbf*s/in"],
    "spring.rate": ["30", "200 lb/in"],
    "road.speed": ["40", "20 mph", "7 m/s"],
    "height": ["30 mm", "1 in"],
    "length": ["4 m", "10 ft"],
    "duration": ["3.5 s", "4 s"],
}
TYPO = "abc"
STUDIES = ["half_car", "quarter_car", "full_car", "example:loading_cases"]


def study_of(form):
    """The study that someone would write down from the form alone."""
    data = {}
    for address, value in form.items():
        *path, last = address.split(".")
        place = data
        for key in path:
            place = place.setdefault(key, {})
        # A ratio of one, once given, would be other equations to compile.
        if last != "motion_ratio" and value != TYPO and not str(value).startswith(f"{TYPO} "):
            place[last] = MODES.get(value, value)
    return jounce.Study(**data)


class Walk:
    """Each step returns the beginnings of the addresses that it may change, or None if it could not be taken."""

    def __init__(self, studio, server, seed):
        self.studio, self.page, self.server, self.random = studio, studio.page, server, random.Random(seed)
        self.earlier, self.left, self.file_name = [], [], None
        self.has_typed = False

    def form(self):
        self.page.wait_for_selector(".sidebar[data-checked]")
        return self.page.evaluate(FORM)

    def is_sound(self):
        return not self.page.locator(".fault-list, .sidebar .fault").count()

    def control(self, address):
        return self.page.locator(f'[id="field-{_escaped(address.split("."))}"]')

    def take(self, step):
        before, name = self.form(), self.file_name
        if (changeable := step(before)) is None:
            return False
        after = self.form()
        changed = {key for key in {*before, *after} if before.get(key) != after.get(key)}
        assert [key for key in changed if not key.startswith(changeable)] == []
        if step not in (self.undo, self.reload) and changeable:
            self.earlier.append((before, name))
        self.current_is_true(after)
        return True

    def current_is_true(self, form):
        if self.studio.badge.all_inner_texts() == ["Current"]:
            assert self.is_sound()
            peak = 1000 * jounce.run(study_of(form)).metrics["peak.heave"]
            assert self.studio.metric("peak.heave") == pytest.approx(peak, rel=1e-3)

    def fill(self, address, text):
        with self.studio.checked():
            self.control(address).fill(text)
            self.control(address).blur()
        self.has_typed = True
        return (address,)

    def edit(self, form):
        offered = [
            (key, texts) for key in [*form, "duration"] for part, texts in TYPED.items() if part in key
        ]
        address, texts = self.random.choice(offered)
        text = self.random.choice(texts)
        self.fill(address, text)
        assert self.form()[address].startswith(text.replace("*", "·"))
        return (address,)

    def mistype(self, form):
        mistyped = [key for key, value in form.items() if str(value).startswith(TYPO)]
        if mistyped:
            return self.fill(mistyped[0], self.random.choice(TYPED[mistyped[0]]))
        return self.fill(self.random.choice(["road.speed", "parameters.sprung_mass"]), TYPO)

    def slide(self, form):
        address = self.random.choice([key for key in form if key.startswith("parameters.damping")] or [""])
        if not address:
            return None
        with self.studio.checked():
            row = self.page.locator(".row").filter(has=self.control(address))
            row.get_by_role("slider").press("ArrowRight")
            row.get_by_role("slider").blur()
        assert self.form()[address].split()[1] == form[address].split()[1]
        return (address,)

    def refit(self, form):
        """Add a spring, change its form or remove it. The wheel rate stays, or the page says that it has not."""
        name = (
            "Spring"
            if form["model"] == "quarter_car"
            else self.random.choice(["Front spring", "Rear spring"])
        )
        given = self.page.get_by_role("combobox", name=f"{name} given as", exact=True)
        if not given.count():
            self.studio.select("Add a part or a load", name)
        elif self.random.random() < 0.5:
            self.studio.select(
                f"{name} given as", "Ride frequency" if given.input_value() == "Rate" else "Rate"
            )
        else:
            with self.studio.checked():
                self.studio.button(f"Remove {name.lower()}").dblclick()
        if "A default was used" not in self.studio.notice.inner_text():
            rates = [study_of(_machine(each)).parameters for each in (form, self.form())]
            assert rates[1] == pytest.approx(rates[0], rel=2e-3)
        return ("hardware", "parameters.stiffness")

    def convert(self, form):
        menus = self.page.locator(".signal .either select")
        if not self.is_sound():
            return None
        with self.studio.checked():
            menu = menus.nth(self.random.randrange(menus.count()))
            menu.select_option(index=1 - menu.evaluate("(menu) => menu.selectedIndex"))
        peaks = [jounce.run(study_of(each)).metrics["rms.heave"] for each in (form, self.form())]
        assert peaks[1] == pytest.approx(peaks[0], rel=1e-4)
        return ("road.profile",)

    def run(self, form):
        if not self.is_sound():
            return None
        view = self.random.choice([["Study"], ["Study"], ["Frequency"], ["Compare"]])
        self.studio.choose(*view)
        self.form()
        shown = self.tables() if self.studio.badge.all_inner_texts() == ["Current"] else None
        if self.is_sound():
            self.studio.run()
            assert shown in (None, self.tables())
        self.studio.choose("Study", "Transient")
        return ()

    def tables(self):
        return self.studio.stage.locator("table").all_inner_texts()

    def promote(self, form):
        if not self.is_sound():
            return None
        self.studio.choose("Explore")
        self.page.wait_for_selector('.card[aria-label^="Vary"]')
        self.studio.run()
        before = self.form()
        self.studio.button(f"Promote design {self.random.randrange(4)}").first.dblclick()
        expect(self.studio.notice).to_contain_text("is now in the study")
        has_changed = self.form() != before
        self.studio.button("Dismiss").click()
        self.studio.choose("Study")
        if not has_changed:
            self.earlier.clear()
        return ("parameters.damping",) if has_changed else ()

    def switch(self, form):
        name = self.random.choice([name for name in STUDIES if name != form["model"]])
        self.leave(form, lambda: self.studio.pick(name))
        if not name.startswith("example") and not form["road.speed"].startswith(TYPO):
            assert self.form()["road.speed"] == form["road.speed"]
        return ("",)

    def reset(self, form):
        name = self.file_name
        with self.studio.checked():
            self.leave(form, self.studio.button("Reset").click)
        self.file_name = name
        return ("",)

    def save_and_open(self, form):
        saved = self.studio.download("Save")
        assert self.file_name in (None, saved.name)
        name = f"study-{self.random.randrange(1000)}.yaml"
        self.leave(form, lambda: self.studio.open(saved.read_text(encoding="utf-8"), name))
        self.file_name = name
        assert self.form() == form
        return ("",)

    def leave(self, form, action):
        """Work that is left is among the recent drafts."""
        listed = self.page.locator('.picker [label="Recent"] option')
        draft = json.loads(self.page.evaluate("sessionStorage['jounce.tab']"))["draft"]
        action()
        self.studio.choose("Study")
        if "kept under Recent" in self.studio.notice.inner_text():
            expect(listed.and_(self.page.locator(f'[value="draft:{draft}"]'))).to_have_count(1)
            self.left.append((draft, form, self.file_name))
        else:
            assert not self.has_typed
        self.file_name, self.has_typed = None, False

    def resume(self, form):
        offered = self.page.locator(".picker option").evaluate_all("(all) => all.map((o) => o.value)")
        latest = {
            draft: (draft, left, name) for draft, left, name in self.left if f"draft:{draft}" in offered
        }
        if not latest:
            return None
        draft, left, name = self.random.choice(list(latest.values()))
        self.leave(form, lambda: self.studio.pick(f"draft:{draft}"))
        self.file_name = name
        assert self.form() == left
        return ("",)

    def undo(self, form):
        if not self.earlier:
            return None
        self.left.clear()  # It may go back into one of them, or take back what was in one.
        (before, self.file_name), self.has_typed = self.earlier.pop(), False
        with self.studio.checked():
            self.studio.button("Undo").click()
        assert self.form() == before
        return ("",)

    def reload(self, form):
        self.page.reload()
        self.earlier.clear()
        return ()


def _escaped(address):
    return quote(json.dumps(address, separators=(",", ":")), safe="")


def _machine(form):
    return {key: value for key, value in form.items() if key.startswith(("model", "parameters", "hardware"))}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_walk_loses_nothing_and_claims_nothing_false(studio, server, seed):
    walk = Walk(studio, server, seed)
    steps = [
        walk.edit,
        walk.edit,
        walk.edit,
        walk.run,
        walk.run,
        walk.undo,
        walk.mistype,
        walk.slide,
        walk.refit,
    ]
    steps += [
        walk.convert,
        walk.promote,
        walk.switch,
        walk.reset,
        walk.save_and_open,
        walk.resume,
        walk.reload,
    ]
    taken = 0
    while taken < STEPS:
        # Shuffled rounds, so that even a short walk tries every kind of step.
        for step in walk.random.sample(steps, len(steps)):
            print(taken, step.__name__)
            taken += walk.take(step)
