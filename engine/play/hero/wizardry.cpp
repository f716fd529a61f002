#include "engine/play/hero/wizardry.h"

#include "engine/play/combat/combat.h"
#include "engine/world/geography.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// Of the other levels that have what is sought, only so many are told of.
constexpr std::size_t mostPlacesTold = 4;

struct Find {
    int depth = 0;
    ItemKindId kind;
};

std::string_view withoutArticle(std::string_view name) {
    for (const std::string_view article : {"a ", "an ", "the "}) {
        if (equalsIgnoringCase(name.substr(0, article.size()), article))
            return trimmed(name.substr(article.size()));
    }
    return name;
}

/// Calls `visit(item, cell)` for all that lies on a level, or is carried by its monsters.
template <typename Visit>
void forEachItem(const Level& level, const Visit& visit) {
    for (const Item& item : level.items)
        visit(item, item.at);
    for (const Creature& monster : level.monsters) {
        for (const Item& item : monster.items)
            visit(item, monster.at);
    }
}

/// What is on the other levels: as they were left, or as they will be made.
std::vector<Find> findsElsewhere(const Pack& pack, const GameState& state) {
    std::vector<Find> finds;
    for (const Shared<Level>& kept : keptLevelsOf(state))
        forEachItem(*kept, [&](const Item& item, Point) { finds.push_back({kept->depth, item.kind}); });
    for (const Pursuer& pursuer : pursuersOf(state)) {
        for (const Item& item : pursuer.monster.items)
            finds.push_back({pursuer.depth, item.kind});
    }
    int farthest = 0;
    for (const ItemKind& kind : pack.items)
        farthest = std::max({farthest, kind.placedOn.first, kind.placedOn.last});
    for (int depth = 1; depth <= farthest; ++depth) {
        if (depth == state.level->depth || std::ranges::count(state.visits, depth, &Visits::depth) > 0)
            continue;
        for (const ItemKindId kind : itemsPlacedOn(pack, state.seed, depth))
            finds.push_back({depth, kind});
    }
    return finds;
}

void tellLocated(Scene& scene, ItemKindId kind, std::string where) {
    scene.tell({.kind = EventKind::Located,
                .target = scene.who(scene.hero),
                .item = {.kind = kind},
                .text = std::move(where)});
}

} // namespace

void beginVision(Scene& scene, std::optional<Point> place, int turns) {
    if (!place)
        return;
    scene.level().vantage = {*place, capped(std::int64_t{scene.state.turn} + std::max(turns, 1) + 1)};
    scene.tell(EventKind::Scried, scene.hero);
}

void useWizardSight(Scene& scene) {
    if (Vantage& vantage = scene.level().vantage; vantage && scene.state.turn >= vantage.until) {
        vantage = {};
        scene.tell(EventKind::VisionFaded, scene.hero);
    }
    if (!scene.hero.has(TraitWord::TrueSight) || !scene.playing())
        return;
    const Level& level = scene.level();
    const Sight sight(scene.pack, scene.state);
    std::vector<Point> suspects;
    sight.reach().forEach([&](Point cell) {
        if (scene.terrain(cell).hides)
            suspects.push_back(cell);
    });
    for (const Trap& trap : level.traps) {
        if (!trap.found)
            suspects.push_back(trap.at);
    }
    for (const Creature& monster : level.monsters) {
        if (monster.pose)
            suspects.push_back(monster.at);
    }
    std::erase_if(suspects, [&](Point cell) { return !sight.sees(cell); });
    for (const Point cell : suspects)
        layBare(scene, cell);
}

bool uncoverWay(Scene& scene, Point cell) {
    const TerrainId way = scene.terrain(cell).hides;
    if (!way)
        return false;
    scene.level().map.edit().terrain[cell] = scene.level().memory.edit().terrain[cell] = way;
    scene.forgetRoutes();
    return true;
}

bool layBare(Scene& scene, Point cell) {
    const TerrainId secret = scene.terrain(cell).id;
    bool found = uncoverWay(scene, cell);
    if (found)
        scene.tell(EventKind::FoundWay, scene.hero, secret.value);
    if (Trap* const trap = scene.level().trapAt(cell); trap != nullptr && !std::exchange(trap->found, true)) {
        scene.tell(EventKind::FoundTrap, scene.hero, trap->kind.value);
        found = true;
    }
    if (Creature* const monster = scene.level().monsterAt(cell); monster != nullptr && monster->pose) {
        unmask(scene, *monster);
        found = true;
    }
    return found;
}

std::vector<ItemKindId> kindsCalled(const Pack& pack, const Lore& lore, std::string_view name) {
    name = withoutArticle(trimmed(name));
    const auto matches = [&](const std::string& known) {
        return equalsIgnoringCase(name, known) || equalsIgnoringCase(name, known + 's');
    };
    const auto isCalled = [&](const ItemKind& kind) {
        // A true name that found an unknown kind would tell the hero what that looks like.
        const bool isNameable =
            lore.knows(kind.id) || isKnownSingly(pack, kind.id) || kind.placedOn.first > 0;
        return matches(pack.classes[kind.itemClass].name) || matches(kindName(pack, lore, kind.id)) ||
               (isNameable && (matches(kind.name) || matches(trueKindName(pack, lore, kind.id))));
    };
    std::vector<ItemKindId> kinds;
    for (const ItemKind& kind : pack.items) {
        // Kinds that can only be told apart one by one, as tins are, answer to each other's names.
        const auto standsForIt = [&](const ItemKind& other) {
            return other.itemClass == kind.itemClass && isKnownSingly(pack, other.id) && isCalled(other);
        };
        if (isCalled(kind) || (isKnownSingly(pack, kind.id) && std::ranges::any_of(pack.items, standsForIt)))
            kinds.push_back(kind.id);
    }
    return kinds;
}

void locateItems(Scene& scene, std::string_view name) {
    if (trimmed(name).empty())
        return;
    const std::vector<ItemKindId> kinds = kindsCalled(scene.pack, *scene.state.lore, name);
    const auto isSought = [&](ItemKindId kind) { return std::ranges::count(kinds, kind) > 0; };

    Level& level = scene.level();
    std::vector<Sighting> here;
    forEachItem(level, [&](const Item& item, Point cell) {
        if (isSought(item.kind))
            here.push_back({.at = cell, .looks = {.item = item.kind}});
    });
    rememberAll(level, here);
    if (!here.empty())
        tellLocated(scene, here.front().looks.item,
                    here.size() > 1 ? fmt::format("on this level, and {} more", here.size() - 1)
                                    : "on this level");

    std::vector<Find> finds = findsElsewhere(scene.pack, scene.state);
    std::erase_if(finds, [&](const Find& find) { return !isSought(find.kind); });
    std::ranges::sort(finds, {}, [&](const Find& find) {
        return std::tuple(std::abs(find.depth - level.depth), find.depth, find.kind);
    });
    const auto repeats = std::ranges::unique(finds, {}, &Find::depth);
    finds.erase(repeats.begin(), repeats.end());
    finds.resize(std::min(finds.size(), mostPlacesTold));
    for (const Find& find : finds)
        tellLocated(scene, find.kind, inPlace(scene.pack, scene.state.seed, find.depth));
    if (here.empty() && finds.empty())
        scene.tell(EventKind::Unlocated, scene.hero);
}

} // namespace yendor
