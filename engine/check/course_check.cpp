// The course of a game: who is met at each depth, what can be found, and whether it can be won.
#include "engine/check/plan_check.h"
#include "engine/check/presence.h"
#include "engine/generate/spawn.h"

namespace yendor {
namespace {

/// Where the hero need go no farther; 0 if nothing says.
int goalDepthOf(const Pack& pack) {
    const Rules& rules = pack.rules;
    if (rules.lastDepth > 0)
        return rules.lastDepth;
    if (rules.victory == Victory::Slay && rules.monsterDraw == MonsterDraw::ByLevel)
        return rules.bossDepth;
    int depth = rules.victory == Victory::Fetch ? pack.items[rules.victoryItem].placedFrom : 0;
    if (rules.victory == Victory::ClimbOut) {
        for (const ItemKind& kind : pack.items)
            depth = std::max(depth, kind.placedFrom);
    }
    return depth;
}

class CourseChecker : Examiner {
public:
    CourseChecker(const Pack& pack, const Itinerary& itinerary, Findings& findings)
        : Examiner(pack, findings), itinerary_(itinerary), presence_(pack, itinerary.bottom()),
          goalDepth_(goalDepthOf(pack)) {}

    void run() {
        checkVictory();
        checkMazes();
        if (rules_.monsterDraw == MonsterDraw::ByLevel) {
            checkLevels();
        } else {
            checkDepths();
            isRanked() ? checkRanks() : checkMonsters();
        }
        checkItems();
    }

private:
    bool givesAscent(const ItemKind& kind) const {
        const auto suitsIt = [&](const Slot& slot) {
            return std::ranges::count(slot.suits, kind.itemClass) > 0;
        };
        return contains(kind.traits, TraitWord::Ascends) &&
               (pack_.classOf(kind.id).worksInPack || std::ranges::any_of(pack_.slots, suitsIt));
    }

    bool heroCanAscend(const Presence& presence) const {
        const auto ascends = [&](const auto& row) {
            return contains(row.traits, TraitWord::Ascends) && presence.has(row.id);
        };
        const auto helps = [&](const ItemKind& kind) { return givesAscent(kind) && presence.has(kind.id); };
        return std::ranges::any_of(pack_.heroes, ascends) || std::ranges::any_of(pack_.conditions, ascends) ||
               std::ranges::any_of(pack_.items, helps);
    }

    void cannotBeWon(Place place, std::string_view because) {
        findings_.warn(std::move(place), fmt::format("the game cannot be won, because {}", because));
    }

    bool liesBelowBottom(const ItemKind& kind) const { return kind.placedFrom > itinerary_.bottom(); }

    void explainNoAscent() {
        const auto sunk =
            std::ranges::find_if(pack_.items, [this](const ItemKind& kind) { return liesBelowBottom(kind); });
        if (sunk != pack_.items.end())
            return cannotBeWon(rule("last_depth"),
                               fmt::format("the dungeon ends above depth {}, where {} is placed",
                                           sunk->placedFrom, printable(sunk->name)));
        for (const ItemKind& kind : pack_.items) {
            if (givesAscent(kind))
                return cannotBeWon(at(kind.id, "placed_from"), "this gives the way out, but is never found");
            if (contains(kind.traits, TraitWord::Ascends))
                return cannotBeWon(at(kind.id, "class"),
                                   "this gives the way out, but its class's traits never work");
        }
        const auto placed = std::ranges::max_element(pack_.items, {}, &ItemKind::placedFrom);
        cannotBeWon(placed != pack_.items.end() && placed->placedFrom > 0 ? at(placed->id, "traits")
                                                                          : Place{TableId::Items},
                    "nothing that the hero can find gives the trait 'ascends'");
    }

    /// The last depth always holds it. With none, it must turn up by itself.
    template <typename Kind>
    void checkSought(std::string_view name, Kind kind) {
        if (!kind)
            cannotBeWon(rule(name), "this is not set");
        else if (rules_.lastDepth == 0 &&
                 !Presence(pack_, deepestDepth, Presence::Levels::InDungeon).has(kind))
            cannotBeWon(rule(name),
                        "this is never met in the dungeon, and there is no last_depth to hold it");
    }

    bool hasQuarry(const Presence& presence) const {
        return presence.has(rules_.victoryMonster) ||
               std::ranges::any_of(pack_.monsters, [&](const Monster& each) {
                   return contains(each.traits, TraitWord::WinsGame) && presence.has(each.id);
               });
    }

    /// The rule names it, or else a trait marks it.
    void checkQuarry() {
        const auto marked = std::ranges::find_if(
            pack_.monsters, [](const Monster& each) { return contains(each.traits, TraitWord::WinsGame); });
        if (marked != pack_.monsters.end() &&
            hasQuarry(Presence(pack_, itinerary_.bottom(), Presence::Levels::InDungeon)))
            return;
        if (marked == pack_.monsters.end() || rules_.victoryMonster)
            checkSought("victory_monster", rules_.victoryMonster);
        else
            cannotBeWon(at(marked->id, "traits"), "this is to be slain, but is never met in the dungeon");
    }

    void checkPrizeIsNotCarried() {
        for (const Hero& hero : pack_.heroes) {
            if (std::ranges::count(hero.kit, rules_.victoryItem, &ItemSpec::kind) > 0)
                findings_.warn(at(hero.id, "kit"),
                               "it has the victory item, so dropping that and picking it up wins");
        }
    }

    void checkVictory() {
        switch (rules_.victory) {
        case Victory::ClimbOut:
            if (!heroCanAscend(presence_))
                explainNoAscent();
            if (!rules_.upStairsTerrain && pack_.terrain[rules_.stairsTerrain].leads == Leads::Down)
                cannotBeWon(rule("up_stairs_terrain"),
                            "this is not set, and the other stairs lead only down");
            requireKey(Action::Ascend);
            break;
        case Victory::Descend:
            if (rules_.lastDepth == 0)
                cannotBeWon(rule("last_depth"), "there is no last depth to leave");
            break;
        case Victory::Fetch:
            checkSought("victory_item", rules_.victoryItem);
            checkPrizeIsNotCarried();
            break;
        case Victory::Slay: checkQuarry(); break;
        }
        if (!pack_.terrain[rules_.stairsTerrain].stairs)
            cannotBeWon(rule("stairs_terrain"), "it does not lead to other levels");
        else if (pack_.terrain[rules_.stairsTerrain].leads == Leads::Up)
            cannotBeWon(rule("stairs_terrain"), "it leads only up");
        requireKey(Action::Step);
        if (goalDepth_ > 1 || rules_.victory == Victory::Descend)
            requireKey(Action::Descend);
    }

    /// Whether a hero who goes no deeper than a depth of a pack can find what wins.
    bool isWonBy(const Pack& pack, int depth) const {
        const Presence presence(pack, depth, Presence::Levels::InDungeon);
        switch (rules_.victory) {
        case Victory::ClimbOut: return heroCanAscend(presence);
        case Victory::Fetch: return presence.has(rules_.victoryItem);
        case Victory::Slay: return hasQuarry(presence);
        case Victory::Descend: break;
        }
        return false;
    }

    /// A maze has no way down, so what wins must lie no deeper. If only a maze holds that, one must be
    /// certain.
    void checkMazes() {
        const std::vector<Depths> mazes = itinerary_.generatedWithin({rules_.mazesFrom, 0});
        if (mazes.empty() || !rules_.upStairsTerrain)
            return;
        if (rules_.victory != Victory::Descend && !isWonBy(pack_, itinerary_.bottom()))
            return;
        if (!isWonBy(pack_, mazes.front().first)) {
            findings_.warn(rule("mazes_from"),
                           fmt::format("the game may not be won, because a maze at depth {} has no way down",
                                       mazes.front().first));
            return;
        }
        if (mazes.back().last >= rules_.mazesAlwaysFrom)
            return;
        Pack unlucky = pack_;
        unlucky.rules.mazesFrom = 0;
        if (!isWonBy(unlucky, itinerary_.bottom()))
            findings_.warn(
                rule("mazes_always_from"),
                "the game may not be won, because only a maze holds what wins, and none is certain");
    }

    void requireKey(Action action) {
        const auto binds = [&](const Binding& each) { return each.action == action && !each.keys.empty(); };
        if (std::ranges::none_of(pack_.keys, binds))
            cannotBeWon({TableId::Keys}, fmt::format("no key has the action '{}'", nameOf(action)));
    }

    bool isRanked() const { return rules_.monsterDraw == MonsterDraw::ByRank; }

    /// Each gap is laid at the door of the monster whose depths are nearest to it.
    void checkDepths() {
        if (isRanked()) {
            const auto hasRank = [](const Monster& monster) { return monster.rank > 0; };
            if (std::ranges::none_of(pack_.monsters, hasRank) && !itinerary_.generatedWithin({1, 0}).empty())
                findings_.warn({TableId::Monsters, 0, "rank"},
                               "monsters are drawn by rank, but none has one");
            return;
        }
        std::vector<const Monster*> dwellers;
        for (const Monster& monster : pack_.monsters) {
            if (monster.depths.first > 0)
                dwellers.push_back(&monster);
        }
        if (dwellers.empty()) {
            if (!itinerary_.generatedWithin({1, 0}).empty())
                findings_.warn({TableId::Monsters, 0, "depths"}, "no monster appears at any depth");
            return;
        }
        std::ranges::sort(dwellers, {},
                          [](const Monster* each) { return std::pair(each->depths.first, each->id); });

        const Monster* deepest = dwellers.front();
        int covered = 0;
        for (const Monster* monster : dwellers) {
            reportGap(*deepest, covered + 1, monster->depths.first - 1);
            const int last = monster->depths.bottom();
            if (last > covered) {
                covered = last;
                deepest = monster;
            }
        }
        reportGap(*deepest, covered + 1, goalDepth_);
    }

    void reportGap(const Monster& nearest, int first, int last) {
        last = goalDepth_ > 0 ? std::min(last, goalDepth_) : last;
        if (first > last)
            return;
        for (const Depths gap : itinerary_.generatedWithin({first, last}))
            findings_.warn(at(nearest.id, "depths"), "no monster appears at " + depthsPhrase(gap));
    }

    /// Whether it turns up, or is meant not to, or has been reported as a boss that cannot.
    bool isAccountedFor(const Monster& monster) {
        if (presence_.has(monster.id))
            return true;
        if (contains(monster.traits, TraitWord::Boss))
            findings_.warn(at(monster.id, "traits"),
                           rules_.bossDepth == 0
                               ? "it never appears: it is a boss, and boss_depth is 0"
                               : "it never appears: it is a boss, and boss_depth is below the last depth");
        return isReserved(monster);
    }

    void checkLevels() {
        int lowest = deepestDepth;
        std::vector<MonsterId> tooDeep;
        for (const Monster& monster : pack_.monsters) {
            if (monster.level > 0 && !isReserved(monster))
                lowest = std::min(lowest, monster.level);
            if (isAccountedFor(monster))
                continue;
            if (monster.level > 0)
                tooDeep.push_back(monster.id);
            else
                findings_.warn(at(monster.id, "level"),
                               "it never appears: level 0 is for a town, and there is none");
        }
        reportTooDeep(tooDeep, "level");
        if (lowest == deepestDepth)
            findings_.warn({TableId::Monsters, 0, "level"}, "no monster appears at any depth");
        else if (lowest > 1 && !itinerary_.generatedWithin({1, lowest - 1}).empty())
            findings_.warn({TableId::Monsters, 0, "level"},
                           "no monster appears at " + depthsPhrase({1, lowest - 1}));
    }

    void checkRanks() {
        std::vector<MonsterId> tooDeep;
        for (const Monster& monster : pack_.monsters) {
            if (isAccountedFor(monster))
                continue;
            if (monster.rank > 0)
                tooDeep.push_back(monster.id);
            else
                findings_.warn(at(monster.id, "rank"),
                               "it never appears: it has no rank, and nothing summons or places it");
        }
        reportTooDeep(tooDeep, "rank");
    }

    void checkMonsters() {
        std::optional<Presence> byTheGoal;
        std::vector<MonsterId> tooDeep;
        for (const Monster& monster : pack_.monsters) {
            if (presence_.has(monster.id)) {
                if (rules_.lastDepth > 0 || goalDepth_ == 0 || monster.depths.first <= goalDepth_)
                    continue;
                if (!(byTheGoal ? *byTheGoal : byTheGoal.emplace(pack_, goalDepth_)).has(monster.id))
                    findings_.warn(
                        at(monster.id, "depths"),
                        fmt::format("it never appears unless the hero goes past the goal at depth {}",
                                    goalDepth_));
            } else if (isAccountedFor(monster)) {
                continue;
            } else if (monster.depths.first > 0) {
                tooDeep.push_back(monster.id);
            } else {
                findings_.warn(at(monster.id, "depths"),
                               "it never appears: it has no depths, and nothing summons or places it");
            }
        }
        reportTooDeep(tooDeep, "depths");
    }

    /// As one problem, since shortening a dungeon leaves many.
    void reportTooDeep(const std::vector<MonsterId>& monsters, std::string_view column) {
        if (monsters.size() == 1) {
            findings_.warn(at(monsters.front(), column),
                           fmt::format("it never appears: the last depth is {}", rules_.lastDepth));
        } else if (!monsters.empty()) {
            findings_.warnOfGroup(at(monsters.front(), column),
                                  fmt::format("{} monsters live only below the last depth, {}",
                                              monsters.size(), rules_.lastDepth));
        }
    }

    void checkItems() {
        for (const ItemKind& kind : pack_.items) {
            if (!kind.itemClass || presence_.has(kind.id))
                continue;
            if (liesBelowBottom(kind) || kind.foundFrom > itinerary_.bottom()) {
                findings_.warn(at(kind.id, liesBelowBottom(kind) ? "placed_from" : "found_from"),
                               fmt::format("it is never found: the last depth is {}", rules_.lastDepth));
            } else {
                findings_.warn(
                    at(kind.id, "chance"),
                    fmt::format("it is never found: {} chance is 0, and nothing drops or places it",
                                kind.chance > 0 ? "its class's" : "its"));
            }
        }
    }

    const Itinerary& itinerary_;
    Presence presence_;
    int goalDepth_;
};

} // namespace

void checkCourse(const Pack& pack, Findings& findings) {
    const Itinerary itinerary(pack);
    checkPlan(pack, itinerary, findings);
    CourseChecker(pack, itinerary, findings).run();
}

} // namespace yendor
