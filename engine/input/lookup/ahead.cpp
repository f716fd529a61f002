#include "engine/input/lookup/ahead.h"

#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"

namespace yendor {

bool mayBeOpen(Direction direction, const HeroView& view) {
    const Point here = view.position();
    return view.canStep(here, here + stepOf(direction)) || !view.cell(here).inSight;
}

bool changesPlaces(const Monster& kind) {
    return contains(kind.traits, TraitWord::Roves) || contains(kind.traits, TraitWord::TakesTolls);
}

CreatureId foeToward(Direction direction, const HeroView& view) {
    const std::optional<Thing> foe = monsterAt(view.position() + stepOf(direction), view);
    return foe && mayBeOpen(direction, view) ? foe->creature : CreatureId{};
}

std::optional<Thing> friendToward(Direction direction, const HeroView& view) {
    std::optional<Thing> other = monsterAt(view.position() + stepOf(direction), view);
    if (!other || (other->stance == Stance::Hostile && !view.hesitates(direction)) ||
        !mayBeOpen(direction, view) || view.sheet().engulfed)
        return std::nullopt;
    if (other->stance != Stance::Hostile && changesPlaces(view.pack().monsters[other->monster]))
        return std::nullopt;
    return other;
}

const Terrain* perilToward(Direction direction, const HeroView& view) {
    const Point ahead = view.position() + stepOf(direction);
    const Terrain& here = knownTerrain(view.position(), view);
    const Terrain& there = knownTerrain(ahead, view);
    // Whoever is over water already has some way to stay there, and whoever is in a fire has to cross it.
    const bool inIt = there.water ? here.water : here.id == there.id;
    const bool enters = !inIt && isPerilous(there, view) && mayBeOpen(direction, view) &&
                        !monsterAt(ahead, view) && !view.sheet().engulfed;
    return enters ? &there : nullptr;
}

std::string whatBlocks(Direction direction, const HeroView& view) {
    if (const std::optional<Thing> other = friendToward(direction, view))
        return capitalized(fmt::format("{} is in the way.", monsterPhrase(*other, view.pack())));
    const Terrain* const peril = perilToward(direction, view);
    if (peril == nullptr)
        return {};
    return peril->water ? "There is water in the way." : fmt::format("The {} is in the way.", peril->name);
}

bool bulkToward(Direction direction, const HeroView& view) {
    const std::vector<SensedObject> objects = objectsAt(view.position() + stepOf(direction), view);
    return std::ranges::any_of(objects, [&](const SensedObject& object) {
        return contains(view.pack().items[object.guise.kind].traits, TraitWord::Bulky);
    });
}

bool stepIsRash(Direction direction, const HeroView& view) {
    const Point ahead = view.position() + stepOf(direction);
    const Building* const building = buildingBehind(view.pack(), view.cell(ahead).terrain);
    const bool knocks = building != nullptr && building->service == Service::House;
    return knocks || perilToward(direction, view) != nullptr ||
           std::ranges::any_of(view.things(), [&](const Thing& thing) {
               return thing.at == ahead &&
                      (thing.kind == ThingKind::Monster || thing.kind == ThingKind::Trap);
           });
}

} // namespace yendor
