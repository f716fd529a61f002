// Mistakes with speeds, spells, types of blow, doors, water, fuel and codes.
#include "engine/check/findings.h"

#include <map>
#include <set>

namespace yendor {
namespace {

class ProwessChecker : Examiner {
public:
    ProwessChecker(const Pack& pack, Findings& findings)
        : Examiner(pack, findings), hasWet_(std::ranges::any_of(pack.terrain, &Terrain::wet)) {}

    void run() {
        checkRules();
        checkCodes(pack_.verbs);
        checkCodes(pack_.blows);
        checkCodes(pack_.spells);
        for (const Terrain& terrain : pack_.terrain) {
            checkDoor(terrain);
            checkWater(terrain);
        }
        for (const Monster& monster : pack_.monsters) {
            checkSpeed(monster);
            checkHabits(monster);
            monsterSpells_.insert(monster.spells.begin(), monster.spells.end());
        }
        for (const ItemKind& kind : pack_.items)
            taught_.insert(kind.teaches);
        for (const Spell& spell : pack_.spells)
            checkSpell(spell);
        for (const ItemKind& kind : pack_.items)
            checkFuel(kind);
        for (const Condition& condition : pack_.conditions)
            checkStages(condition);
        for (const BlowKind& kind : pack_.blows)
            warnIf(!kind.wounds && (kind.softened || kind.element), kind.id, "wounds",
                   "its dice are not damage, so softened and element do nothing");
        checkCastKey();
    }

private:
    void checkGrades(const std::vector<int>& steps, std::string_view stepsName,
                     const std::vector<int>& values, std::string_view valuesName) {
        if (!std::ranges::is_sorted(steps))
            findings_.warn(rule(stepsName), "they are not in rising order");
        if (!steps.empty() && values.size() != steps.size() + 1)
            findings_.warn(rule(valuesName), fmt::format("it needs {} numbers: one more than {} has",
                                                         steps.size() + 1, stepsName));
    }

    void checkRules() {
        checkGrades(rules_.criticalSteps, "critical_steps", rules_.criticalTimes, "critical_times");
        checkGrades(rules_.castingSteps, "casting_steps", rules_.manaHalves, "mana_halves");
        if (!rules_.whenOvercast.empty() && !rules_.overcastCondition)
            findings_.warn(rule("when_overcast"), "it does nothing without overcast_condition");
        if (rules_.town && rules_.monsterDraw != MonsterDraw::ByLevel)
            findings_.warn(rule("town"), "no monster lives there unless monster_draw is 'by level'");
    }

    template <typename Row>
    void checkCodes(const Table<Row>& table) {
        std::map<int, const Row*> owners;
        for (const Row& row : table) {
            if (const auto [owner, first] = owners.emplace(row.code, &row); row.code != 0 && !first)
                findings_.warn(at(row.id, "code"),
                               fmt::format("{} has this code too, so a monster file cannot tell them apart",
                                           printable(owner->second->name)));
        }
    }

    void checkDoor(const Terrain& terrain) {
        for (const auto& [column, result] :
             {std::pair("opens", terrain.opens), std::pair("breaks", terrain.breaks)}) {
            if (pack_.terrain.contains(result) && !pack_.terrain[result].walkable)
                findings_.error(at(terrain.id, column), "what it becomes must be walkable");
        }
        warnIf(pack_.terrain.contains(terrain.closes) && !pack_.terrain[terrain.closes].opens, terrain.id,
               "closes", "what it becomes cannot be opened again");
        warnIf(terrain.fastening != Fastening::None && !terrain.opens, terrain.id, "fastening",
               "it does nothing, because this does not open");
        warnIf(!terrain.flight.empty() && !terrain.stairs, terrain.id, "flight",
               "it does nothing, because this is not stairs");
    }

    void checkWater(const Terrain& terrain) {
        if (terrain.wet && !terrain.walkable)
            findings_.error(at(terrain.id, "wet"), "what is wet must be walkable");
        warnIf(terrain.current != Direction::None && !terrain.wet, terrain.id, "current",
               "it does nothing, because this is not wet");
    }

    void checkSpeed(const Monster& monster) {
        if (rules_.speedScale == SpeedScale::Rate && monster.speed < 0)
            findings_.error(at(monster.id, "speed"), "it can be below 0 only where speed is in steps");
        else if (rules_.speedScale == SpeedScale::Steps && monster.speed > fastestPace)
            findings_.warn(
                at(monster.id, "speed"),
                fmt::format("speed is in steps here: 1 is usual, and this counts as {}", fastestPace));
    }

    bool breathes(const Monster& monster) const {
        return std::ranges::any_of(monster.spells, [&](SpellId spell) {
            return std::ranges::count(pack_.spells[spell].powers, Delivery::Breath, &Power::delivery) > 0;
        });
    }

    void checkHabits(const Monster& monster) {
        const auto has = [&](TraitWord word) { return contains(monster.traits, word); };
        warnIf(has(TraitWord::LivesInWater) && !hasWet_, monster.id, "traits",
               "it lives in water, but no terrain is wet");
        // What a monster file holds is kept as it is, oddities and all.
        if (!monster.fileRecord.empty())
            return;
        const bool drops = has(TraitWord::Drops) || !monster.hoard.empty();
        warnIf(drops && !has(TraitWord::CarriesObjects) && !has(TraitWord::CarriesGold), monster.id, "traits",
               "it drops nothing, because it carries neither objects nor gold");
        // A breath that is never used still gives a resistance.
        warnIf(!monster.spells.empty() && monster.castInverted && monster.castOdds <= 1 && !breathes(monster),
               monster.id, "cast_odds", "it never casts: inverted odds must be at least 2");
    }

    void checkSpell(const Spell& spell) {
        warnIf(spell.powers.empty(), spell.id, "powers", "casting it does nothing");
        // One with a code is there for monster files to name.
        const bool studied = rules_.studyTurns > 0 && taught_.contains(spell.id);
        warnIf(spell.casters.empty() && !studied && spell.code == 0 && !monsterSpells_.contains(spell.id),
               spell.id, "casters", "it is never cast: no role comes to know it, and no monster has it");
        const int highest = static_cast<int>(rules_.experienceLevels.size()) + 1;
        const auto reaches = [&](HeroId id) {
            return pack_.heroes[id].spellLag.of(spell.level) <= std::max(highest, pack_.heroes[id].level);
        };
        warnIf(!spell.casters.empty() && std::ranges::none_of(spell.casters, reaches), spell.id, "level",
               "it is never known: none of its casters can reach that level");
        for (const HeroId caster : spell.casters) {
            if (spell.mana > 0 && pack_.heroes.contains(caster) && pack_.heroes[caster].castsWith.empty() &&
                manaless_.insert(caster).second)
                findings_.warn(at(caster, "casts_with"),
                               "it has spells, but no mana without a stat to cast with");
        }
    }

    void checkCastKey() {
        const auto casts = [](const Binding& each) {
            return each.action == Action::Cast && !each.keys.empty();
        };
        if (std::ranges::any_of(pack_.spells, [](const Spell& each) { return !each.casters.empty(); }) &&
            std::ranges::none_of(pack_.keys, casts))
            findings_.warn({TableId::Keys}, "heroes have spells, but no key has the action 'cast'");
    }

    void checkFuel(const ItemKind& kind) {
        warnIf(kind.refills && kind.fuel == 0, kind.id, "refills",
               "it does nothing, because this burns no fuel");
        warnIf(kind.fuel > 0 && kind.charges.highest() > kind.fuel, kind.id, "charges",
               "it is found with more fuel than it holds");
        warnIf(kind.fuel > 0 && !kind.refills && kind.charges.highest() < 1, kind.id, "charges",
               "it is found with no fuel, and cannot be refilled");
    }

    void checkStages(const Condition& condition) {
        const std::size_t messages =
            condition.stageMessages.empty() ? 0 : split(condition.stageMessages, '\n').size();
        warnIf(messages != condition.stages.size(), condition.id, "stage_messages",
               "it needs one line for each of the stages");
    }

    bool hasWet_;
    std::set<SpellId> monsterSpells_;
    std::set<SpellId> taught_;
    std::set<HeroId> manaless_;
};

} // namespace

void checkProwess(const Pack& pack, Findings& findings) {
    ProwessChecker(pack, findings).run();
}

} // namespace yendor
