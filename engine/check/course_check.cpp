#include "engine/check/findings.h"
#include "engine/check/presence.h"

namespace yendor {
namespace {

class CourseChecker {
public:
    CourseChecker(const Pack& pack, Findings& findings) : pack_(pack), findings_(findings), presence_(pack) {
        for (const ItemKind& kind : pack.items)
            goalDepth_ = std::max(goalDepth_, kind.placedFrom);
    }

    void run() {
        checkVictory();
        checkDepths();
        checkMonsters();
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

    bool heroCanAscend() const {
        const auto ascends = [&](const auto& row) {
            return contains(row.traits, TraitWord::Ascends) && presence_.has(row.id);
        };
        const auto helps = [&](const ItemKind& kind) { return givesAscent(kind) && presence_.has(kind.id); };
        return std::ranges::any_of(pack_.heroes, ascends) || std::ranges::any_of(pack_.conditions, ascends) ||
               std::ranges::any_of(pack_.items, helps);
    }

    void cannotBeWon(Place place, std::string_view because) {
        findings_.warn(std::move(place), fmt::format("the game cannot be won, because {}", because));
    }

    void explainNoAscent() {
        for (const ItemKind& kind : pack_.items) {
            if (givesAscent(kind))
                return cannotBeWon(at(kind.id, "placed_from"), "this gives the way out, but is never found");
            if (contains(kind.traits, TraitWord::Ascends))
                return cannotBeWon(at(kind.id, "class"),
                                   "this gives the way out, but its class's traits never work");
        }
        const auto placed = std::ranges::find(pack_.items, goalDepth_, &ItemKind::placedFrom);
        cannotBeWon(goalDepth_ > 0 ? at(placed->id, "traits") : Place{TableId::Items},
                    "nothing that the hero can find gives the trait 'ascends'");
    }

    void checkVictory() {
        if (!heroCanAscend())
            explainNoAscent();
        if (!pack_.terrain[pack_.rules.stairsTerrain].stairs)
            cannotBeWon(rule("stairs_terrain"), "it does not lead to other levels");
        for (const Action action : {Action::Step, Action::Descend, Action::Ascend}) {
            const auto binds = [&](const Binding& each) {
                return each.action == action && !each.keys.empty();
            };
            if (std::ranges::none_of(pack_.keys, binds) && (action != Action::Descend || goalDepth_ > 1))
                cannotBeWon({TableId::Keys}, fmt::format("no key has the action '{}'", nameOf(action)));
        }
    }

    /// Each gap is laid at the door of the monster whose depths are nearest to it.
    void checkDepths() {
        std::vector<const Monster*> dwellers;
        for (const Monster& monster : pack_.monsters) {
            if (monster.depths.first > 0)
                dwellers.push_back(&monster);
        }
        if (dwellers.empty())
            return findings_.warn({TableId::Monsters, 0, "depths"}, "no monster appears at any depth");
        std::ranges::sort(dwellers, {},
                          [](const Monster* each) { return std::pair(each->depths.first, each->id); });

        const Monster* deepest = dwellers.front();
        int covered = 0;
        for (const Monster* monster : dwellers) {
            reportGap(*deepest, covered + 1, monster->depths.first - 1);
            const int last = monster->depths.endless() ? deepestDepth : monster->depths.last;
            if (last > covered) {
                covered = last;
                deepest = monster;
            }
        }
        reportGap(*deepest, covered + 1, goalDepth_);
    }

    void reportGap(const Monster& nearest, int first, int last) {
        last = goalDepth_ > 0 ? std::min(last, goalDepth_) : last;
        if (first <= last) {
            findings_.warn(at(nearest.id, "depths"),
                           first == last ? fmt::format("no monster appears at depth {}", first)
                                         : fmt::format("no monster appears at depths {} to {}", first, last));
        }
    }

    void checkMonsters() {
        for (const Monster& monster : pack_.monsters) {
            if (!presence_.has(monster.id)) {
                findings_.warn(at(monster.id, "depths"),
                               "it never appears: it has no depths, and nothing summons or places it");
            } else if (goalDepth_ > 0 && monster.depths.first > goalDepth_) {
                findings_.warn(at(monster.id, "depths"),
                               fmt::format("it never appears unless the hero goes past the goal at depth {}",
                                           goalDepth_));
            }
        }
    }

    void checkItems() {
        for (const ItemKind& kind : pack_.items) {
            if (kind.itemClass && !presence_.has(kind.id)) {
                findings_.warn(
                    at(kind.id, "chance"),
                    fmt::format("it is never found: {} chance is 0, and nothing drops or places it",
                                kind.chance > 0 ? "its class's" : "its"));
            }
        }
    }

    const Pack& pack_;
    Findings& findings_;
    Presence presence_;
    int goalDepth_ = 0; ///< Where the last thing that the hero must fetch lies; 0 if there is none.
};

} // namespace

void checkCourse(const Pack& pack, Findings& findings) {
    CourseChecker(pack, findings).run();
}

} // namespace yendor
