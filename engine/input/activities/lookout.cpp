#include "engine/input/activities/lookout.h"

#include "engine/input/activities/pathfinder.h"
#include "engine/input/activities/vigil.h"
#include "engine/input/lookup/places.h"

#include <map>

namespace yendor {
namespace {

/// In steps.
constexpr int nearby = 4;
/// An enemy that is awake is news again after so many turns out of sight.
constexpr int turnsInMind = 30;
/// One that has been near for so many turns, and not closed in, is not going to.
constexpr int turnsToCloseIn = 5;

bool isHarmless(const SensedMonster& monster, const Pack& pack) {
    const Monster& kind = pack.monsters[monster.kind];
    return monster.kind &&
           ((kind.attacks.empty() && kind.spells.empty()) || contains(kind.traits, TraitWord::Passive) ||
            contains(kind.traits, TraitWord::Good));
}

/// Whether the known ground keeps a monster from the hero, short of a long way round.
bool isCutOff(const SensedMonster& monster, const HeroView& view, Pathfinder& paths) {
    const Traits& traits = view.pack().monsters[monster.kind].traits;
    if (contains(traits, TraitWord::Aquatic))
        return !paths.terrainAt(view.position()).wet;
    const auto crosses = [&](TraitWord trait) { return contains(traits, trait); };
    constexpr std::array uncanny{TraitWord::Levitates, TraitWord::PassesWalls, TraitWord::LivesInWater};
    if (!monster.kind || std::ranges::any_of(uncanny, crosses) || !paths.terrainAt(monster.at).walkable)
        return false;
    return !paths.mayJoin(monster.at, 3 * stepsBetween(monster.at, view.position()) + 2 * nearby);
}

Menace menaceOf(const SensedMonster& monster, const HeroView& view, Pathfinder& paths) {
    const Pack& pack = view.pack();
    if (!isEnemyInSight(monster))
        return Menace::None;
    const bool idle = staysPut(monster, pack) || isHarmless(monster, pack);
    const int steps = stepsBetween(monster.at, view.position());
    if (!idle && steps <= 1)
        return Menace::Near;
    if (isInTown(view))
        return Menace::None;
    if (idle || isCutOff(monster, view, paths))
        return Menace::Idle;
    return steps <= nearby && !monster.afraid ? Menace::Near : Menace::Abroad;
}

} // namespace

bool staysPut(const SensedMonster& monster, const Pack& pack) {
    const Traits& traits = pack.monsters[monster.kind].traits;
    return !monster.awake || contains(traits, TraitWord::Stationary) || contains(traits, TraitWord::Rooted);
}

Lookout::Report Lookout::scan(const HeroView& view, Pathfinder& paths) {
    update(view, paths);
    Report report;
    for (Enemy& enemy : enemies_) {
        if (!enemy.inView)
            break;
        report.worst = std::max(report.worst, enemy.menace);
        const Menace before = std::exchange(enemy.told, enemy.menace);
        enemy.waived = std::max(enemy.waived, Menace::Idle);
        if (enemy.menace <= before || !report.news.empty())
            continue;
        if (before == Menace::None && !enemy.awake)
            report.news = fmt::format("you see {} asleep", creatureName(enemy.at, view));
        else if (before == Menace::None)
            report.news = fmt::format("{} comes into view", creatureName(enemy.at, view));
        else if (enemy.woke)
            report.news = fmt::format("{} wakes", creatureName(enemy.at, view, true));
        else
            report.news = fmt::format("{} draws near", creatureName(enemy.at, view, true));
    }
    return report;
}

std::string Lookout::objection(const HeroView& view, Pathfinder& paths, bool resting) {
    update(view, paths);
    std::string objection;
    for (Enemy& enemy : enemies_) {
        if (!enemy.inView)
            break;
        enemy.told = enemy.menace;
        if (enemy.menace == Menace::Near && adjacent(enemy.at, view.position()) &&
            paths.canStep(view.position(), enemy.at))
            return fmt::format("Not with {} beside you. To attack it, step {}.",
                               creatureName(enemy.at, view, true),
                               nameOf(directionOf(enemy.at - view.position())));
        if (enemy.menace == Menace::Near)
            return fmt::format("Not with {} so close.", creatureName(enemy.at, view, true));
        if (enemy.menace > enemy.waived && objection.empty()) {
            const std::string name = creatureName(enemy.at, view);
            objection = resting ? fmt::format("You can see {}. Ask again to rest all the same.", name)
                                : fmt::format("You can see {}. Explore again to go on all the same.", name);
        }
        enemy.waived = std::max(enemy.waived, enemy.menace);
    }
    return objection;
}

void Lookout::update(const HeroView& view, Pathfinder& paths) {
    std::erase_if(enemies_, [&](const Enemy& enemy) {
        return enemy.told > Menace::Idle && view.turn() > enemy.seenOn + turnsInMind;
    });
    std::map<CreatureId, std::size_t> places;
    for (std::size_t place = 0; place < enemies_.size(); ++place) {
        enemies_[place].inView = false;
        places.emplace(enemies_[place].id, place);
    }
    for (const SensedMonster& monster : paths.monsters()) {
        const Menace menace = menaceOf(monster, view, paths);
        if (menace == Menace::None)
            continue;
        const auto known = places.find(monster.id);
        Enemy& enemy = known != places.end() ? enemies_[known->second] : enrol(monster, menace, view.pack());
        enemy.woke = monster.awake && !enemy.awake;
        enemy.awake = monster.awake;
        const bool closing =
            stepsBetween(monster.at, view.position()) < stepsBetween(enemy.at, view.position());
        enemy.at = monster.at;
        const bool hangsBack = menace == Menace::Near && !adjacent(monster.at, view.position());
        if (!hangsBack || closing || !enemy.nearSince)
            enemy.nearSince = hangsBack ? std::optional(view.turn()) : std::nullopt;
        const bool loiters = enemy.nearSince && view.turn() >= *enemy.nearSince + turnsToCloseIn;
        enemy.menace = loiters ? Menace::Abroad : menace;
        if (enemy.menace == Menace::Near)
            enemy.waived = Menace::Idle;
        enemy.seenOn = view.turn();
        enemy.inView = true;
    }
    std::ranges::sort(enemies_, std::greater(), [&](const Enemy& enemy) {
        return std::tuple(enemy.inView, enemy.menace, -distance2(enemy.at, view.position()), enemy.id.value);
    });
}

/// One more of a brood that the player has been told of is no news.
Lookout::Enemy& Lookout::enrol(const SensedMonster& monster, Menace menace, const Pack& pack) {
    const auto isKin = [&](const Enemy& other) {
        return other.inView && other.kind == monster.kind && other.told >= menace;
    };
    const auto kin = contains(pack.monsters[monster.kind].traits, TraitWord::Breeds)
                         ? std::ranges::find_if(enemies_, isKin)
                         : enemies_.end();
    Enemy enemy = kin != enemies_.end() ? *kin : Enemy{};
    enemy.id = monster.id;
    enemy.kind = monster.kind;
    return enemies_.emplace_back(enemy);
}

} // namespace yendor
