#include "engine/play/trade/houses.h"

#include "engine/play/hero/reputation.h"
#include "engine/play/items/belongings.h"
#include "engine/play/trade/town.h"
#include "engine/world/hours.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

constexpr int bestReaction = 10;
constexpr int generousFrom = 7;
constexpr int pointsToAReaction = 50;

int rollReaction(Scene& scene, const Building& house) {
    const Rules& rules = scene.rules;
    const std::int64_t charm = rules.charmStat ? finePointsOf(scene.pack, scene.hero, rules.charmStat) : 0;
    const std::int64_t points = charm + 2 * std::int64_t{scene.state.reputation} +
                                std::int64_t{house.welcome} * pointsToAReaction +
                                scene.roll.dice(rules.reactionRoll, "reaction");
    return std::clamp(capped(points / pointsToAReaction), 0, bestReaction);
}

/// The first line is kept for the worst reaction, and the rest share the others evenly.
std::string_view sayingFor(const Building& house, int reaction) {
    const std::vector<std::string_view> lines = split(house.sayings, '\n');
    const int others = static_cast<int>(lines.size()) - 1;
    if (reaction == 0 || others == 0)
        return lines.front();
    return lines[static_cast<std::size_t>((reaction - 1) * others / bestReaction) + 1];
}

void giveGift(Scene& scene, const ItemSpec& spec) {
    std::optional<Item> gift = spec.anyOf ? scene.spawn.randomItem(spec.anyOf) : scene.spawn.item(spec);
    if (!gift || !scene.pack.items.contains(gift->kind))
        return;
    scene.tell(EventKind::Gifted, scene.hero, *gift);
    if (hasRoomFor(scene, scene.hero, *gift)) {
        stow(scene, scene.hero, std::move(*gift));
    } else {
        scene.tell(EventKind::PackFull, scene.hero, *gift);
        letFall(scene, std::move(*gift), scene.hero.at);
    }
}

} // namespace

void callAt(Scene& scene, const Building& house) {
    const Creature& hero = scene.hero;
    if (std::ranges::count(townOf(scene.state).calledAt, hero.at) > 0) {
        scene.tell(EventKind::Unanswered, hero, house.id.value);
        return;
    }
    editPart(scene.state.town).calledAt.push_back(hero.at);
    const int reaction = rollReaction(scene, house);
    if (house.sayings.empty())
        scene.tell(EventKind::Entered, hero, house.id.value);
    else
        scene.say(std::string(trimmed(sayingFor(house, reaction))));

    if (reaction == 0) {
        if (house.guards > 0)
            sendAvengers(scene, house.guardRank, house.guards);
    } else if (reaction >= generousFrom && !house.gifts.empty()) {
        giveGift(scene, scene.roll.pick(house.gifts, "gift"));
    } else if (house.alms > 0) {
        editPart(scene.state.town).beggar = hero.at;
        scene.tell(EventKind::Begged, hero, house.id.value, house.alms);
    }
}

void spurnBeggar(Scene& scene, const Building& house) {
    editPart(scene.state.town).beggar.reset();
    if (scene.hero.gold < house.alms || scene.rules.stinginess == 0)
        return;
    scene.state.reputation = capped(std::int64_t{scene.state.reputation} - scene.rules.stinginess);
    scene.tell(EventKind::Spurned, scene.hero, house.id.value);
}

bool takesAlms(const GameState& state, const Building& building) {
    return building.alms > 0 && (building.service != Service::House || townOf(state).beggar == state.hero.at);
}

void giveAlms(Scene& scene, const Building& building) {
    editPart(scene.state.town).beggar.reset();
    scene.hero.gold -= building.alms;
    scene.tell(EventKind::Donated, scene.hero, building.id.value, building.alms);
    gainReputation(scene, scene.rules.almsHonor);
}

} // namespace yendor
