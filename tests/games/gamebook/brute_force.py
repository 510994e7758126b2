"""A second solver, which shares nothing with the proof: it reads a book's JSON, keeps every value in every
state, plays fights round by round, and iterates until the chances stop moving.
"""

from collections import Counter
from itertools import product


def totals(number, sides):
    ways = Counter(map(sum, product(range(1, sides + 1), repeat=number)))
    return {total: count / sides**number for total, count in ways.items()}


TWO_DICE = totals(2, 6)


class BruteForce:
    """A position is an entry, what is left to do there, and all that the reader has."""

    def __init__(self, book):
        self.counters = {each["id"]: each for each in book["counters"]}
        self.items = {each["id"]: each for each in book["items"]}
        self.adventures = {each["id"]: each for each in book["adventures"]}
        self.entries = {(a["id"], e["number"]): e for a in book["adventures"] for e in a["entries"]}
        self.asked = {key for key in self.entries if f"'visited': {key[1]}}}" in str(book)}
        self.steps = {}
        self.chosen, self.stuck = set(), set()

    def chances(self, adventure, number):
        held = {name: each.get("start", 0) for name, each in (self.counters | self.items).items()}
        first = self.position((adventure, number), [("arrive",)], held)
        forks, waiting = {}, [first]
        while waiting:
            if (position := waiting.pop()) not in forks and not isinstance(position, str):
                forks[position] = self.fork(*position)
                waiting += [onward for _, onward in forks[position][1]]
        return self.iterate(forks, first, best=True), self.iterate(forks, first, best=False)

    def iterate(self, forks, first, best):
        numbers = {position: n for n, position in enumerate(["win", *forks])}
        rows = [
            (numbers[position], best and chosen, [(chance, numbers.get(to, -1)) for chance, to in branches])
            for position, (chosen, branches) in reversed(forks.items())
        ]
        values, moved = [1.0] + [0.0] * len(numbers), 1
        while moved > 1e-14:
            moved = 0
            for number, maximise, branches in rows:
                if maximise:
                    value = max(values[to] for _, to in branches)
                else:
                    value = sum(chance * values[to] for chance, to in branches)
                moved, values[number] = max(moved, value - values[number]), value
        return values[numbers[first]]

    def position(self, place, to_do, held):
        return place, tuple(to_do), frozenset((name, n) for name, n in held.items() if n)

    def planned(self, effects, rolled=0):
        self.steps |= {id(effect): effect for effect in effects}
        return [("do", id(effect), rolled) for effect in effects]

    def fork(self, place, to_do, held):
        held = Counter(dict(held))
        if not to_do:
            self.stuck.add(place)
            return False, [(1, "stuck")]
        (step, *details), *rest = to_do
        chosen, branches = getattr(self, step)(place, held, *details)
        return chosen, [
            (chance or 1 / len(branches), self.after(place, more, rest, now))
            for chance, more, now in branches
        ]

    def after(self, place, more, rest, held):
        if isinstance(more, list):
            return self.position(place, more + rest, held)
        if isinstance(more, str):
            return more
        return self.position(more, [("arrive",)], {**held, place: place in self.asked})

    def arrive(self, place, held):
        things = [name for name, item in self.items.items() if not item.get("codeword")]
        things = [name for name in things for _ in range(held[name])]
        if len(things) > self.adventures[place[0]].get("carry", 999):
            return True, [(None, [("arrive",)], self.changed(held, {name: -1})) for name in things]
        return False, [(1, [*self.planned(self.entries[place].get("do", [])), ("options",)], held)]

    def options(self, place, held):
        branches = []
        for number, option in enumerate(self.entries[place].get("options", [])):
            if not held[place, number] and ("if" not in option or self.holds(option["if"], place, held)):
                self.chosen.add((place, number))
                used = {**held, (place, number): option.get("once")}
                branches.append((None, self.planned(option["do"]), used))
        return True, branches or [(1, [], held)]

    def holds(self, condition, place, held):
        [(verb, value)] = condition.items()
        if verb == "not":
            return not self.holds(value, place, held)
        if verb in ("all", "any"):
            return {"all": all, "any": any}[verb](self.holds(each, place, held) for each in value)
        if verb == "count":
            return value.get("min", -99) <= held[value["counter"]] <= value.get("max", 99)
        if verb == "visited":
            return held[place[0], value]
        return all(held[name] >= amount for name, amount in value.items())

    def changed(self, held, amounts):
        held = dict(held)
        for name, amount in amounts.items():
            record = self.counters.get(name) or self.items[name]
            most = 1 if record.get("codeword") else record.get("max", 99)
            held[name] = max(record.get("min", 0), min(most, held.get(name, 0) + amount))
        return held

    def lowered(self, held, amounts, more=()):
        held = self.changed(held, amounts)
        endings = [self.counters.get(name, {}).get("at-zero") for name in sorted(amounts) if held[name] <= 0]
        return next(filter(None, endings), list(more)), held

    def can_pay(self, effects, held):
        costs = [cost for effect in effects for cost in effect.get("lose", {}).items()]
        return all(held[name] >= amount for name, amount in costs if isinstance(amount, int))

    def do(self, place, held, effect, rolled):
        [(verb, value)] = self.steps[effect].items()
        if verb in ("goto", "end", "goto-adventure"):
            return False, [(1, {"goto": (place[0], value), "end": value}.get(verb, (value, 1)), held)]
        if verb in ("gain", "lose"):
            amounts = {name: {"rolled": rolled, "all": 999}.get(n, n) for name, n in value.items()}
            if verb == "gain":
                return False, [(1, [], self.changed(held, amounts))]
            return False, [(1, *self.lowered(held, {name: -n for name, n in amounts.items()}))]
        if verb == "set":
            return False, [(1, *self.lowered(held, {value["counter"]: value["to"] - held[value["counter"]]}))]
        if verb == "fight":
            return self.round(place, held, effect, value["stamina"])
        if verb in ("choose", "may"):
            choices = value if verb == "choose" else [value, []]
            choices = [each for each in choices if self.can_pay(each, held)] or choices
            return True, [(None, self.planned(each, rolled), held) for each in choices]
        if verb == "branch":
            side = value["then"] if self.holds(value["if"], place, held) else value.get("else", [])
            return False, [(1, self.planned(side, rolled), held)]
        return False, [(chance, self.planned(do, n), held) for n, chance, do in self.rows(verb, value, held)]

    def rows(self, verb, value, held):
        if verb == "test":
            for total, chance in TWO_DICE.items():
                yield total, chance, value["pass" if total <= held[value["counter"]] else "fail"]
            return
        dice, rows = (value["of"], value["results"]) if verb == "roll-dice" else ("1d6", value)
        for total, chance in totals(*map(int, dice.split("d"))).items():
            for run, effects in rows.items():
                if int(run.split("-")[0]) <= total <= int(run.split("-")[-1]):
                    yield total, chance, effects

    def round(self, place, held, effect, foe):
        if foe <= 0:
            return False, [(1, [], held)]
        leads = Counter()
        for own, other in product(TWO_DICE, repeat=2):
            lead = own + held["skill"] - other - self.steps[effect]["fight"]["skill"]
            leads[max(-1, min(1, lead))] += TWO_DICE[own] * TWO_DICE[other]
        again = [("round", effect, foe)]
        return False, [
            (leads[1], [("round", effect, foe - 2)], held),
            (leads[0], again, held),
            (leads[-1], *self.lowered(held, {"stamina": -2}, again)),
        ]
