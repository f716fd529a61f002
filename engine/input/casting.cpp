#include "engine/input/casting.h"

namespace yendor {

std::vector<Choice> spellChoices(const HeroView& view) {
    std::vector<Choice> choices;
    for (const SpellEntry& spell : view.spells()) {
        const std::string terms = spell.known ? fmt::format("{} mana, {}% fail", spell.mana, spell.failure)
                                              : fmt::format("level {}, {} mana", spell.level, spell.mana);
        choices.push_back({.label = spell.name, .note = terms, .barred = !spell.whyNot.empty()});
    }
    return withDistinctKeys(std::move(choices));
}

SpellEntry chosenSpell(const Order& order, const HeroView& view) {
    return order.action == Action::Cast && order.choice ? view.spells().at(*order.choice) : SpellEntry{};
}

std::string castingObstacle(const Order& order, const HeroView& view) {
    if (order.choice)
        return chosenSpell(order, view).whyNot;
    const std::vector<SpellEntry> spells = view.spells();
    if (spells.empty())
        return "You have no gift for magic.";
    if (std::ranges::none_of(spells, &SpellEntry::known))
        return fmt::format("Your first spell comes at level {}.", spells.front().level);
    const auto castable = [](const SpellEntry& spell) { return spell.whyNot.empty(); };
    return std::ranges::any_of(spells, castable) ? "" : spells.front().whyNot;
}

Prompt spellPrompt(const Order& order, const HeroView& view) {
    if (order.action != Action::Cast || order.choice)
        return {};
    return {.kind = PromptKind::Choice, .text = "Cast which spell?", .choices = spellChoices(view)};
}

} // namespace yendor
