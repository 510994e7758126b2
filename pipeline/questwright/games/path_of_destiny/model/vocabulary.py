"""The game's share of the rule language. The package `verbs` fills it."""

from questwright.rules import EffectList, Moment, Quantity, Switch, Terms, Vocabulary

TERMS = Terms(
    moments=dict.fromkeys(("turn-start", "general-defeated", "after-advancement", "chapter-end"), Moment()),
    quantities={
        "defeat-threshold": Quantity("The cards of one colour that Defeat a General."),
        "threat-experience": Quantity("The Experience from a Threat space that gives any."),
        "banner-points": Quantity("The Victory Points from a Banner."),
        "dominance-bonus": Quantity("The Wild Hunt's points for each Hero with fewer Dominating Symbols."),
        "hero-experience": Quantity("Each Hero's Experience at the end of a Chapter."),
        "activations": Quantity("How often the Legendary Monster moves in a Turn."),
    },
    switches={
        "no-multiply": Switch("Heroes skip for-each."),
        "no-abilities": Switch("Heroes use no Abilities."),
        "no-blind-draft": Switch("Heroes must draft from the Pool."),
        "no-multicolour-defeat": Switch("Multicoloured cards Defeat no General."),
        "no-weaknesses": Switch("The Heroes use no Weaknesses."),
        "hunt-drafts-first": Switch("The Wild Hunt drafts first."),
        "no-multicolour-advance": Switch("Multicoloured cards advance no General."),
        "one-move-each": Switch("No General moves twice in one Advancement."),
        "last-space-experience": Switch("A track's last space gives Experience in place of points."),
        "ignore-protected-trait": Switch("The General whom Naglfar protects has no Trait."),
    },
)

_LISTS = {
    "plain": "What happens to one player, in order.",
    "card": "What happens to the player of the card, in order.",
    "personal": "What happens to one player, in order.",
    "table": "What happens, in order. No one owns this card, so say to whom, as in each-hero: [draw: 1].",
    "ability": "What happens, in order: to the player, unless an effect names others.",
}
"""By the place that a verb names in `places`. No list can hold itself, so every effect comes to an end."""

VOCABULARY = Vocabulary(
    TERMS, {f"{place}-effects": EffectList(about, most=6, place=place) for place, about in _LISTS.items()}
)
