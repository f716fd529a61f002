#include "engine/input/describe/details.h"

#include "engine/input/describe/effect_text.h"
#include "engine/input/describe/outfitter.h"
#include "engine/input/lookup/at_hand.h"
#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"

namespace yendor {
namespace {

void addAll(Details& details, const std::vector<std::string>& sentences, Tone tone) {
    for (const std::string& sentence : sentences)
        details.push_back({sentence, tone});
}

void addTraits(Details& details, const Pack& pack, const SensedItem& item) {
    // The comparison gives the light, and the rest would spoil a surprise or mean nothing to a player.
    constexpr TraitSet unsaid{TraitWord::Shines,   TraitWord::Edged,  TraitWord::Metal,
                              TraitWord::Fresh,    TraitWord::Bulky,  TraitWord::Crumbles,
                              TraitWord::Helmeted, TraitWord::Ascends};
    const bool sure = item.known || pack.classes[item.guise.itemClass].pluses == 0;
    std::string traits;
    for (const Trait& trait : pack.items[item.guise.kind].traits) {
        if (!unsaid.has(trait.word))
            appendListed(traits, traitText(pack, trait, sure ? std::optional(item.plus) : std::nullopt));
    }
    if (!traits.empty())
        details.push_back({fmt::format("Its nature: {}.", traits)});
}

Details detailsOf(const HeroView& view, const SensedItem& item) {
    const Pack& pack = view.pack();
    const ItemKind& kind = pack.items[item.guise.kind];
    Details details = Outfitter(view).compare(item);
    if (!kind.id && item.guise.itemClass)
        details.push_back({"You do not know yet what it is.", Tone::Faint});
    addAll(details, sentencesFor(pack, kind.use, Senses(view).physique().level), Tone::Plain);
    addTraits(details, pack, item);
    if (item.cursed)
        details.push_back({"It is cursed: once in use, it will not come off.", Tone::Bad});
    if (!kind.description.empty())
        details.push_back({kind.description, Tone::Faint});
    if (item.weight > 0)
        details.push_back({fmt::format("It weighs {}.", item.weight), Tone::Faint});
    return details;
}

std::string_view openingOf(Fastening fastening) {
    switch (fastening) {
    case Fastening::Locked: return "It is locked. Walk into it to try the lock.";
    case Fastening::Stuck: return "It is stuck. Walk into it to force it.";
    case Fastening::Heaped: return "Walk into it to clear a way.";
    case Fastening::Spell: return "A spell holds it shut.";
    case Fastening::None: break;
    }
    return "Walk into it to open it.";
}

Details gateDetails(const HeroView& view, const GateView& gate) {
    if (gate.leadsTo == 0)
        return {{"It does nothing for you from this side.", Tone::Faint}};
    Details details{{fmt::format("It leads to {}.", destinationOf(gate, view.pack()))}};
    if (gate.oneWay)
        details.push_back({"You could not come back by it.", Tone::Notable});
    if (!gate.safe)
        details.push_back({"You are not protected from what lies beyond.", Tone::Bad});
    return details;
}

std::string_view flightOf(const Terrain& stairs, const HeroView& view) {
    if (stairs.leads == Leads::Up && view.depth() == view.pack().rules.topDepth())
        return "It leads out of the dungeon.";
    const bool steep = stairs.flight.highest() > 1;
    switch (stairs.leads) {
    case Leads::Up: return steep ? "It leads up, perhaps several levels." : "It leads up a level.";
    case Leads::Down: return steep ? "It leads down, perhaps several levels." : "It leads down a level.";
    case Leads::BothWays: break;
    }
    return "It leads down a level, and up once you have what you came for.";
}

} // namespace

Details detailsOf(const HeroView& view, ItemId item) {
    const std::optional<SensedItem> found = itemAtHand(item, view);
    return found ? detailsOf(view, *found) : Details{};
}

TonedLine gearMark(const HeroView& view, ItemId item) {
    return Outfitter(view).markOf(item);
}

Details objectDetails(const HeroView& view, Point at) {
    const std::vector<SensedObject> objects = objectsAt(at, view);
    if (objects.empty())
        return {};
    const Guise& guise = objects.back().guise;
    // A corpse weighs what its owner did.
    const bool weighed = view.pack().rules.carryingStat && guise.kind != view.pack().rules.corpseItem;
    return detailsOf(view, {.guise = guise, .weight = weighed ? view.pack().items[guise.kind].weight : 0});
}

Details trapDetails(const HeroView& view, Point at) {
    const std::optional<SensedTrap> found = trapAt(at, view);
    if (!found || !found->kind)
        return {};
    const TrapKind& trap = view.pack().traps[found->kind];
    // Whatever delivers a trap's effects, they come to whoever springs it.
    Powers powers;
    for (const Power& power : trap.effects) {
        powers.push_back({.delivery = power.delivery, .damage = power.damage});
        powers.push_back({.effects = power.effects});
    }
    Details details;
    addAll(details, sentencesFor(view.pack(), powers, Senses(view).physique().level), Tone::Bad);
    details.push_back({trap.avoidChance.never() ? "It springs if you step on it."
                                                : "Knowing of it, you may be able to step past.",
                       Tone::Faint});
    return details;
}

Details groundDetails(const HeroView& view, Point at) {
    if (const std::optional<GateView> gate = gateAt(at, view))
        return gateDetails(view, *gate);
    const Pack& pack = view.pack();
    const Terrain& terrain = knownTerrain(at, view);
    Details details;
    const auto add = [&](bool applies, std::string_view text, Tone tone = Tone::Plain) {
        if (applies)
            details.push_back({std::string(text), tone});
    };
    const bool perilous = isPerilous(terrain, view);
    const bool isBuilding = buildingBehind(pack, terrain.id) != nullptr;
    add(terrain.stairs, flightOf(terrain, view));
    add(isBuilding, "Step into the doorway to see what is on offer.");
    add(terrain.opens && !terrain.walkable, openingOf(terrain.fastening));
    add(terrain.water && perilous, "You could drown there.", Tone::Bad);
    add(terrain.wet,
        pack.rules.wadingSpeed.certain() ? "You can wade in it." : "You can wade in it, slowly.");
    add(terrain.current != Direction::None, "Its current carries you along.", Tone::Notable);
    add(terrain.treasure, "There is gold in it, for whoever digs it out.", Tone::Notable);
    addAll(details, sentencesFor(pack, terrain.effects, 1), perilous ? Tone::Bad : Tone::Faint);
    add(!terrain.effects.empty() && terrain.walkable && !perilous, "As you are now, it should not harm you.",
        Tone::Good);
    add(terrain.opaque && terrain.walkable, "It blocks your sight.", Tone::Faint);
    add(terrain.id && !terrain.walkable && details.empty(), "It blocks your way.", Tone::Faint);
    return details;
}

Details heroDetails(const HeroView& view) {
    const HeroSheet hero = view.sheet();
    const Punch punch = Outfitter(view).inHand();
    const std::string span = spanText(punch.least, punch.most);
    return {{fmt::format("Level {}, with {} of {} hit points and armour {}.", hero.level, hero.hp, hero.maxHp,
                         hero.armor)},
            {punch.blows > 1 ? fmt::format("You strike {} blows a round, for {} each.", punch.blows, span)
                             : fmt::format("You strike for {}.", span),
             Tone::Faint}};
}

} // namespace yendor
