"""Small seeded books that use every verb, with loops, and with choices after dice."""

from random import Random


class RandomBook:
    def __init__(self, seed):
        self.random = Random(seed)
        self.size = self.random.randint(3, 6)
        self.loops = self.random.choice([0, 0.15, 0.4])
        self.carry = self.random.choice([None, None, 1, 2])

    def book(self):
        most = {} if self.carry else {"max": 3}
        first = self.adventure("first", self.carry)
        second = self.adventure("second", self.carry and self.random.randint(1, 2))
        return {
            "counters": [
                {"id": "stamina", "name": "Stamina", "start": 4, "max": 5, "at-zero": "lose"},
                {"id": "skill", "name": "Skill", "start": 6, "min": 5, "max": 7},
            ],
            "items": [
                {"id": "rope", "name": "Rope", "start": self.random.randint(0, 2), **most},
                {"id": "lamp", "name": "Lamp", "max": 2},
                {"id": "owl", "name": "Owl", "codeword": True},
            ],
            "adventures": [first, second] if "goto-adventure" in str(first) else [first],
        }

    def adventure(self, name, carry):
        self.name = name
        entries = [self.entry(number) for number in range(1, self.size)]
        last = {"if": self.condition(), "then": [{"end": "win"}], "else": [{"end": "lose"}]}
        if name == "first" and self.random.random() < 0.2:
            last["then"] = [{"goto-adventure": "second"}]
        entries.append({"number": self.size, "do": [{"branch": last}]})
        return {"id": name, "entries": entries} | ({"carry": carry} if carry else {})

    def entry(self, number):
        self.number = number
        options = [{"do": self.way_on(2)} for _ in range(self.random.randint(1, 3))]
        for option in options[self.random.random() < 0.9 :]:
            option |= self.random.choice([{}, {"once": True}, {"if": self.condition()}])
        before = {"do": [self.effect(2)]} if self.random.random() < 0.5 else {}
        return {"number": number, **before, "options": options}

    def way_on(self, depth):
        if depth and self.random.random() < 0.4:
            return [self.fork(lambda: self.way_on(depth - 1))]
        link = {"goto": self.random.randint(self.number + 1, self.size)}
        if self.random.random() < self.loops:
            link = {"goto": self.random.randint(1, self.number)}
        elif self.random.random() < 0.1:
            link = {"end": self.random.choice(["win", "lose", "other"])}
        return [*(self.effect(depth) for _ in range(self.random.randint(0, 2))), link]

    def fork(self, inner):
        return self.random.choice(
            [
                lambda: {"roll": {"1-2": inner(), "3-6": inner()}},
                lambda: {"roll-dice": {"of": "2d3", "results": {"2-3": inner(), "4-6": inner()}}},
                lambda: {"choose": [inner(), inner()]},
                lambda: {"test": {"counter": "skill", "pass": inner(), "fail": inner()}},
                lambda: {"branch": {"if": self.condition(), "then": inner(), "else": inner()}},
            ]
        )()

    def effect(self, depth):
        pick, roll = self.random.choice, self.random.random()
        if depth and roll < 0.2:
            return self.fork(lambda: [self.effect(depth - 1)])
        if depth and roll < 0.3:
            return {"may": [self.effect(0), self.effect(0)]}
        if roll > 0.9:
            return pick(
                [
                    {"fight": {"foe": "Rat", "skill": pick([5, 7]), "stamina": pick([2, 3])}},
                    {"set": {"counter": "stamina", "to": pick([1, 3])}},
                    {"roll": {"1-3": [{"lose": {"stamina": "rolled"}}], "4-6": []}},
                    {"lose": {"rope": "all"}},
                ]
            )
        return {pick(["gain", "gain", "lose"]): {self.holding(): pick([1, 1, 2])}}

    def holding(self):
        return self.random.choice(["stamina", "skill", "rope", "rope", "lamp", "owl"])

    def condition(self):
        pick = self.random.choice
        has = {"has": {pick(["rope", "lamp", "owl", "stamina"]): pick([1, 1, 2])}}
        count = {"count": {"counter": "stamina", pick(["min", "max"]): pick([2, 3])}}
        visited = {"visited": self.random.randint(1, self.size)}
        return pick([has, has, {"not": has}, count, visited, {"any": [has, count]}])
