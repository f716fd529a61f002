#include "engine/check/plan_check.h"

#include "engine/content/level_map.h"
#include "engine/generate/drawn.h"
#include "engine/generate/vaults.h"
#include "engine/world/geography.h"

#include <set>

namespace yendor {
namespace {

bool isMonster(const Placement& thing) {
    return thing.layer() == Layer::Monster;
}

class PlanChecker : Examiner {
public:
    PlanChecker(const Pack& pack, const Itinerary& itinerary, Findings& findings)
        : Examiner(pack, findings), itinerary_(itinerary), withChances_(drawableClasses(pack)) {
        for (const Appearance& set : pack.appearances)
            withLooks_.insert(set.itemClass);
    }

    void run() {
        for (const Stretch& stretch : pack_.plan) {
            checkDepths(stretch);
            checkLevelsOf(stretch);
        }
        checkKit(rule("maze_prizes"), rules_.mazePrizes);
        for (const Hero& hero : pack_.heroes)
            checkKit(at(hero.id, "kit"), hero.kit);
        for (const LevelPlan& plan : pack_.levels) {
            checkGoal(plan);
            checkThings(plan);
            checkKit(at(plan.id, "kit"), plan.kit);
            if (std::ssize(plan.kit) > rules_.packLimit)
                findings_.error(at(plan.id, "kit"), "it has more items than the pack_limit rule allows");
            checkVaultOdds(plan);
            checkDrawing(plan);
        }
    }

private:
    void checkDepths(const Stretch& stretch) {
        const Place place = at(stretch.id, "depths");
        if (!stretch.depths.contains(stretch.depths.first)) {
            findings_.warn(place, "it covers no depths");
        } else if (stretch.depths.first > std::max(itinerary_.bottom(), farthestDepth(pack_))) {
            findings_.warn(place,
                           fmt::format("it is never reached: the last depth is {}", itinerary_.bottom()));
        } else if (const Depths lost = itinerary_.overlapOf(stretch.id); lost.first > 0) {
            findings_.warn(place,
                           fmt::format("it does not count at {}, where \"{}\" comes first",
                                       depthsPhrase(lost), printable(stretchAt(pack_, lost.first)->name)));
        }
    }

    void checkLevelsOf(const Stretch& stretch) {
        for (const LevelPlanId id : stretch.levels) {
            const LevelPlan& plan = pack_.levels[id];
            planned_.insert(id);
            if (plan.role == LevelRole::Level)
                continue;
            findings_.warn(at(stretch.id, "levels"),
                           fmt::format("\"{}\" is a {}, but here {}", printable(plan.name), nameOf(plan.role),
                                       plan.role == LevelRole::Vault ? "it will be the whole level"
                                                                     : "its hero and kit will not be used"));
        }
    }

    void checkGoal(const LevelPlan& plan) {
        if (plan.goal != Goal::None && plan.role == LevelRole::Vault)
            findings_.warn(at(plan.id, "goal"), "a vault's goal does nothing");
        else if (plan.goal == Goal::ReachPlace && plan.goalPlaces.empty())
            findings_.warn(at(plan.id, "goal_places"),
                           "the goal cannot be met, because there is no place to reach");
        else if (plan.goal == Goal::KillAll &&
                 std::ranges::none_of(plan.things, [this](const Placement& thing) {
                     return isMonster(thing) || pack_.traps[thing.trap].standIn;
                 }))
            findings_.warn(at(plan.id, "goal"), "it has no monsters to kill, so any move meets the goal");
    }

    bool lookIsLost(const ItemSpec& spec) const {
        return !spec.look.empty() && !spec.anyOf && !withLooks_.contains(pack_.items[spec.kind].itemClass);
    }

    void reportLostLook(const Place& place, const ItemSpec& spec) {
        findings_.warn(place, fmt::format("the look of {} does nothing, because its class has no appearances",
                                          printable(pack_.items[spec.kind].name)));
    }

    bool isBarren(ClassId id) const { return pack_.classes.contains(id) && !withChances_.contains(id); }

    void checkKit(const Place& place, const std::vector<ItemSpec>& kit) {
        for (const ItemSpec& spec : kit) {
            if (lookIsLost(spec))
                reportLostLook(place, spec);
            if (isBarren(spec.anyOf))
                findings_.warn(place, fmt::format("any {} gives nothing, because no kind of it has a chance",
                                                  printable(pack_.classes[spec.anyOf].name)));
        }
    }

    /// Only the first of each fault, since a brush can repeat one thousands of times.
    void checkThings(const LevelPlan& plan) {
        const auto placeOf = [&](const Placement& thing) {
            return Place{TableId::Levels, plan.id.value, "things", thing.at};
        };
        const auto lost =
            std::ranges::find_if(plan.things, [&](const Placement& each) { return lookIsLost(each.item); });
        if (lost != plan.things.end())
            reportLostLook(placeOf(*lost), lost->item);
        const auto barren = std::ranges::find_if(plan.things, [&](const Placement& each) {
            return isBarren(each.item.anyOf) ||
                   (isBarren(each.ofClass) && pack_.classes[each.ofClass].kept != Keeping::Purse);
        });
        if (barren != plan.things.end())
            findings_.warn(placeOf(*barren),
                           fmt::format("the {} never appears, because no kind of it has a chance",
                                       printable(figureOf(pack_, *barren).name)));
    }

    void checkVaultOdds(const LevelPlan& plan) {
        const bool hasChance = !plan.vaultChance.never();
        const bool hasDepths = plan.vaultDepths.first > 0;
        if (plan.role != LevelRole::Vault) {
            if (hasChance)
                findings_.warn(at(plan.id, "role"),
                               "it has a vault_chance, but only a vault is built into levels");
        } else if (hasChance && !hasDepths) {
            findings_.warn(at(plan.id, "vault_depths"), "it is never placed: it has a chance, but no depths");
        } else if (hasDepths && !hasChance) {
            findings_.warn(at(plan.id, "vault_chance"), "it is never placed: it has depths, but no chance");
        } else if (hasDepths && itinerary_.generatedWithin(plan.vaultDepths).empty()) {
            findings_.warn(at(plan.id, "vault_depths"),
                           "it is never placed: no level is generated at its depths");
        }
    }

    bool hasStandingRoom(const LevelPlan& plan) const {
        Grid<TerrainId> terrain = terrainOf(pack_, plan);
        for (const Placement& thing : plan.things) {
            if (isMonster(thing) && terrain.contains(thing.at))
                terrain[thing.at] = {};
        }
        return std::ranges::any_of(terrain.cells(), [&](TerrainId id) {
            return pack_.terrain[id].walkable && !pack_.terrain[id].water;
        });
    }

    void checkDrawing(const LevelPlan& plan) {
        try {
            const bool planned = planned_.contains(plan.id);
            if (planned && !plan.start && !hasStandingRoom(plan))
                findings_.error(at(plan.id, "map"),
                                "it is in the dungeon plan, but the hero has nowhere to stand");
            const std::string why = plan.role == LevelRole::Vault ? whyVaultCannotFit(pack_, plan) : "";
            if (!why.empty())
                findings_.warn(at(plan.id, "map"), "this vault is never placed: " + why);
        } catch (const Error&) {
            // A map that cannot be read is reported with its level, as is a start that cannot be stood on.
        }
    }

    const Itinerary& itinerary_;
    std::set<LevelPlanId> planned_;
    std::set<ClassId> withLooks_;
    std::set<ClassId> withChances_;
};

} // namespace

void checkPlan(const Pack& pack, const Itinerary& itinerary, Findings& findings) {
    PlanChecker(pack, itinerary, findings).run();
}

} // namespace yendor
