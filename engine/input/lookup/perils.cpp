#include "engine/input/lookup/perils.h"

#include "engine/input/keymap.h"
#include "engine/input/lookup/places.h"
#include "engine/play/ground/patches.h"
#include "engine/play/senses.h"
#include "engine/world/naming.h"

namespace yendor {

bool isPerilous(const Terrain& terrain, const HeroView& view) {
    if (!terrain.water && (terrain.effects.empty() || !terrain.walkable))
        return false;
    const Physique body = Senses(view).physique();
    const auto isImmune = [&](ElementId element) { return std::ranges::count(body.immunities, element) > 0; };
    const bool drowns = terrain.water && !body.traits.has(TraitWord::Levitates);
    return drowns || isHarmful(terrain, body.traits, isImmune);
}

std::string warningOf(const Terrain& terrain) {
    return terrain.water ? "You could drown there. Really step into the water?"
                         : fmt::format("Really step into the {}?", terrain.name);
}

std::string tollWarning(Direction direction, const HeroView& view) {
    const Pack& pack = view.pack();
    const Point to = view.position() + stepOf(direction);
    const auto isBridge = [&](Point cell) { return knownTerrain(cell, view).bridge; };
    const bool crosses = isBridge(to) && !isBridge(view.position());
    const auto isCheated = [&](const Thing& monster) {
        return monster.stance == Stance::Peaceful &&
               contains(pack.monsters[monster.monster].traits, TraitWord::TakesTolls) &&
               (crosses || monster.at == to);
    };
    if (!view.whyNot({CommandKind::Pay}).empty() || std::ranges::none_of(view.monsters(), isCheated))
        return {};
    const std::string keys = keymapOf(view).keysFor({Action::Pay});
    return fmt::format("You have not paid the toll{}. Go on anyway?",
                       keys.empty() ? "" : fmt::format(" ({} pays)", keys));
}

std::string gateWarning(const HeroView& view) {
    const std::optional<GateView> gate = gateAt(view.position(), view);
    if (!gate || gate->leadsTo == 0 || (gate->safe && !gate->oneWay))
        return {};
    const std::string place = destinationOf(*gate, view.pack());
    if (gate->safe)
        return fmt::format("This gate goes one way. Go on to {}?", place);
    return fmt::format("You are not protected from {}{}. Go anyway?", place,
                       gate->oneWay ? ", and cannot come back" : "");
}

} // namespace yendor
