#include "engine/play/trade/town.h"

#include "engine/play/effects/conditions.h"
#include "engine/play/hero/meals.h"
#include "engine/play/trade/houses.h"
#include "engine/play/trade/market.h"
#include "engine/play/trade/quests.h"
#include "engine/world/hours.h"
#include "engine/world/prowess.h"

namespace yendor {
namespace {

const Building* buildingAt(const Pack& pack, const Level& level, Point cell) {
    if (!isTown(level))
        return nullptr;
    const auto found = std::ranges::find(pack.buildings, level.map->terrain.at(cell), &Building::door);
    return found != pack.buildings.end() ? &*found : nullptr;
}

void lightStreets(Scene& scene) {
    const bool byDay = isDaylight(scene.rules, scene.state);
    for (std::size_t i = 0; i < scene.map().regions.size(); ++i) {
        if (scene.map().regions[i].lit != byDay)
            scene.level().map.edit().regions[i].lit = byDay;
    }
    scene.noteChange(Change::Everything);
}

/// The town is brought up to the hour only when the hero is there to see it.
void changeWatch(Scene& scene) {
    const int watch = watchOf(scene.rules, scene.state);
    TownLife& town = editPart(scene.state.town);
    town.calledAt.clear();
    restock(scene, watch, watch - std::exchange(town.watch, watch));
}

void lodge(Scene& scene, const Building& inn) {
    const Rules& rules = scene.rules;
    Creature& hero = scene.hero;
    const std::int64_t sinceDawn =
        (clockOf(rules, scene.state) - turnsTo(rules, rules.dawnHour) + rules.dayTurns) % rules.dayTurns;
    TownLife& town = editPart(scene.state.town);
    town.slept = capped(town.slept + rules.dayTurns - sinceDawn);
    hero.gold -= inn.fee;
    scene.tell(EventKind::Lodged, hero, inn.id.value, inn.fee);

    cureWhere(scene, hero, [](const Condition& row, const Affliction& affliction) {
        return row.endsBy == Ending::Turns && affliction.left > 0 && !row.fatal;
    });
    hero.hp = mostMended(hero);
    hero.mana = std::max(hero.mana, mostManaOf(scene.pack, hero));
    const int full = rules.satiatedAbove > 0 ? rules.satiatedAbove : rules.stomachSize;
    if (hero.food < full)
        gainFood(scene, hero, full - hero.food);
    keepHours(scene);
}

} // namespace

void keepHours(Scene& scene) {
    if (!isTown(scene.level()) || watchOf(scene.rules, scene.state) == townOf(scene.state).watch)
        return;
    changeWatch(scene);
    lightStreets(scene);
    scene.tell(isDaylight(scene.rules, scene.state) ? EventKind::Dawned : EventKind::Dusked, scene.hero);
}

void enterTown(Scene& scene) {
    if (!scene.state.town || watchOf(scene.rules, scene.state) != townOf(scene.state).watch)
        changeWatch(scene);
    editPart(scene.state.town).beggar.reset();
    lightStreets(scene);
}

void enterBuilding(Scene& scene) {
    if (const std::optional<Point> beggar = townOf(scene.state).beggar) {
        if (const Building* const house = buildingAt(scene.pack, scene.level(), *beggar))
            spurnBeggar(scene, *house);
    }
    const Building* const building = buildingHere(scene.pack, scene.state);
    if (building == nullptr || !scene.playing())
        return;
    if (building->service == Service::House)
        callAt(scene, *building);
    else
        scene.tell(EventKind::Entered, scene.hero, building->id.value);
}

const Building* buildingHere(const Pack& pack, const GameState& state) {
    return state.hero.swallowed == 0 ? buildingAt(pack, *state.level, state.hero.at) : nullptr;
}

std::string whyNoDealing(const Pack& pack, const GameState& state, const Command& command) {
    const Building* const building = buildingHere(pack, state);
    if (building == nullptr)
        return "There is nobody here to deal with.";
    if (command.count < 0)
        return "That is fewer than none.";
    switch (command.kind) {
    case CommandKind::Buy: return whyNoBuying(pack, state, *building, command);
    case CommandKind::Sell: return whyNoSelling(pack, state, *building, command);
    case CommandKind::Lodge:
        return building->service == Service::Inn ? whyTooDear(state.hero, building->fee)
                                                 : "There are no rooms to let here.";
    case CommandKind::Quest:
        return building->service == Service::Quests ? whyNoQuest(pack, state)
                                                    : "Nobody here has work for you.";
    default:
        return takesAlms(state, *building) ? whyTooDear(state.hero, building->alms)
                                           : "Nobody here is asking for alms.";
    }
}

void deal(Scene& scene, const Command& command) {
    const Building& building = *buildingHere(scene.pack, scene.state);
    switch (command.kind) {
    case CommandKind::Buy: buy(scene, building, command); break;
    case CommandKind::Sell: sell(scene, building, command); break;
    case CommandKind::Lodge: lodge(scene, building); break;
    case CommandKind::Quest: seeQuestGiver(scene); break;
    default: giveAlms(scene, building); break;
    }
}

} // namespace yendor
