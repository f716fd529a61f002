#include "engine/input/orders/fatal_acts.h"

#include "engine/input/lookup/at_hand.h"
#include "engine/input/lookup/places.h"
#include "engine/play/senses.h"

#include <ranges>
#include <set>

namespace yendor {
namespace {

/// Weighs what effects could do to the hero as it knows itself.
class Dread {
public:
    explicit Dread(const HeroView& view)
        : pack_(&view.pack()), body_(Senses(view).physique()), hp_(view.hp()) {}

    bool has(TraitWord trait) const { return body_.traits.has(trait); }
    bool couldKill(const Effects& effects) const { return worstOf(effects) >= hp_; }
    bool couldKill(const Powers& powers) const {
        std::int64_t worst = 0;
        for (const Power& power : powers) {
            if (power.delivery == Delivery::Self && power.guard.admits(body_.traits))
                worst += worstOf(power.effects);
        }
        return worst >= hp_;
    }

private:
    bool reaches(const Effect& effect) const {
        constexpr Options rare{Option::MonstersOnly, Option::IfHeld, Option::FromWater};
        return !effect.options.overlaps(rare) && effect.guard.admits(body_.traits) &&
               std::ranges::count(body_.immunities, effect.element) == 0;
    }

    std::int64_t worstOf(const Effects& effects) const {
        std::int64_t worst = 0;
        std::vector<const Effects*> lists{&effects};
        std::set<int> invoked; // Recipes can invoke one another without end.
        for (std::size_t index = 0; index < lists.size(); ++index) {
            for (const Effect& effect :
                 *lists[index] | std::views::filter([this](const Effect& each) { return reaches(each); })) {
                if (effect.word == EffectWord::Slay)
                    return hp_;
                if (effect.word == EffectWord::Damage)
                    worst += effect.amount.highest(body_.level);
                if (effect.word == EffectWord::Invoke)
                    addRecipes(lists, invoked, effect);
            }
        }
        return worst;
    }

    void addRecipes(std::vector<const Effects*>& lists, std::set<int>& invoked,
                    const Effect& invocation) const {
        for (const int subject : invocation.subjects) {
            if (invoked.insert(subject).second)
                lists.push_back(&pack_->recipes[RecipeId{subject}].effects);
        }
    }

    const Pack* pack_;
    Physique body_;
    int hp_;
};

std::string trapWarning(Direction direction, const HeroView& view) {
    const Point ahead = view.position() + stepOf(direction);
    const std::optional<SensedTrap> trap = trapAt(ahead, view);
    if (!trap || !view.canStep(view.position(), ahead) || monsterAt(ahead, view))
        return {};
    const TrapKind& kind = view.pack().traps[trap->kind];
    const Dread dread(view);
    const bool floatsOver = dread.has(TraitWord::Levitates) && !kind.catchesFliers;
    return !floatsOver && dread.couldKill(kind.effects)
               ? fmt::format("The {} could kill you. Step on it anyway?", kind.name)
               : "";
}

std::string useWarning(const SensedItem& item, const HeroView& view) {
    const Pack& pack = view.pack();
    const Dread dread(view);
    if (const Monster& animal = pack.monsters[item.corpseOf]; dread.couldKill(animal.eaten))
        return fmt::format("The flesh of the {} could kill you. Eat it anyway?", animal.name);
    return dread.couldKill(pack.items[item.guise.kind].use) ? "That could kill you. Use it anyway?" : "";
}

/// With no item, everything underfoot is meant.
std::string touchWarning(ItemId item, const HeroView& view) {
    std::vector<SensedItem> pile;
    Senses(view).underfoot(pile);
    const Dread dread(view);
    for (const SensedItem& each : pile) {
        const Monster& animal = view.pack().monsters[each.corpseOf];
        if ((!item || item == each.id) && !dread.has(TraitWord::Gloved) && dread.couldKill(animal.onTouch))
            return fmt::format("A touch of the {} could kill you. Pick it up anyway?", animal.name);
    }
    return {};
}

/// Of something that is all that keeps the hero alive where it stands.
std::string partingWarning(const Command& command, const HeroView& view) {
    const Pack& pack = view.pack();
    const SensedItem item = itemAtHand(command.item, view).value_or(SensedItem{});
    const Realm& realm = pack.realms[view.realm()];
    std::vector<SensedItem> carried;
    Senses(view).items(carried);
    const auto aloneGives = [&](TraitWord word, int subject) {
        const auto gives = [&](const SensedItem& each) {
            const ItemKind& kind = pack.items[each.guise.kind];
            return (each.slot || pack.classes[kind.itemClass].worksInPack) &&
                   std::ranges::any_of(kind.traits, [&](const Trait& trait) {
                       return trait.word == word && trait.subject == subject;
                   });
        };
        return gives(item) && std::ranges::count_if(carried, gives) == 1;
    };
    if (!realm.hazard.empty() && aloneGives(TraitWord::Immune, realm.element.value))
        return fmt::format("That is all that protects you from {}. Part with it anyway?", realm.name);
    if (knownTerrain(view.position(), view).water && aloneGives(TraitWord::Levitates, 0))
        return "That is all that keeps you out of the water. Part with it anyway?";
    return {};
}

std::string idlingWarning(bool prolonged, const HeroView& view, const KnownHarm& worstRound) {
    std::int64_t worst = 0;
    for (const Thing& foe : view.monsters()) {
        if (foe.stance != Stance::Hostile || !foe.awake || foe.segment || !adjacent(foe.at, view.position()))
            continue;
        worst += worstRound(foe.monster);
        if (worst >= view.hp())
            return capitalized(
                fmt::format("{} could kill you this round. Wait anyway?", monsterPhrase(foe, view.pack())));
    }
    return prolonged && Senses(view).hunger() == Hunger::Fainting ? "You are starving. Wait anyway?" : "";
}

} // namespace

std::string fatalWarning(const Command& command, bool prolonged, const HeroView& view,
                         const KnownHarm& worstRound) {
    std::string warning;
    switch (command.kind) {
    case CommandKind::Step:
    case CommandKind::StepOver: warning = trapWarning(command.direction, view); break;
    case CommandKind::Use:
        warning = useWarning(itemAtHand(command.item, view).value_or(SensedItem{}), view);
        break;
    case CommandKind::PickUp: warning = touchWarning(command.item, view); break;
    case CommandKind::Drop:
    case CommandKind::Throw:
    case CommandKind::Stash:
    case CommandKind::Unequip: warning = partingWarning(command, view); break;
    case CommandKind::Rest:
    case CommandKind::Search: warning = idlingWarning(prolonged, view, worstRound); break;
    default: break;
    }
    return warning.empty() || view.whyNot(command).empty() ? warning : std::string();
}

} // namespace yendor
