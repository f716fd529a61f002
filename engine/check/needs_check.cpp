// Fields that do nothing, or do harm, without some other field.
#include "engine/check/findings.h"

#include <map>

namespace yendor {
namespace {

/// The ids of a table's rows at which a path along `next(row)` comes back on itself.
template <typename Row, typename Next>
auto loopsIn(const Table<Row>& table, const Next& next) {
    using RowKey = decltype(Row::id);
    enum class Mark : std::uint8_t { New, OnPath, Done };
    std::map<RowKey, Mark> marks;
    std::vector<RowKey> loops;
    for (const Row& first : table) {
        // Each entry is a row to enter, or with `true` one to leave.
        for (std::vector<std::pair<RowKey, bool>> work{{first.id, false}}; !work.empty();) {
            const auto [id, leaving] = work.back();
            work.pop_back();
            Mark& mark = marks[id];
            if (leaving) {
                mark = Mark::Done;
            } else if (mark == Mark::OnPath) {
                loops.push_back(id);
            } else if (mark == Mark::New) {
                mark = Mark::OnPath;
                work.emplace_back(id, true);
                for (const RowKey other : next(table[id]))
                    work.emplace_back(other, false);
            }
        }
    }
    std::ranges::sort(loops);
    loops.erase(std::unique(loops.begin(), loops.end()), loops.end());
    return loops;
}

class NeedsChecker : Examiner {
public:
    NeedsChecker(const Pack& pack, Findings& findings)
        : Examiner(pack, findings), hasBridges_(std::ranges::any_of(pack.terrain, &Terrain::bridge)),
          anyBurns_(std::ranges::any_of(
              pack.terrain, [](const Terrain& each) { return static_cast<bool>(each.burnsTo); })) {}

    void run() {
        checkRules();
        checkLoops();
        checkCorpses();
        for (const Terrain& terrain : pack_.terrain)
            checkTerrain(terrain);
        for (const TrapKind& trap : pack_.traps)
            checkTrap(trap);
        for (const Monster& monster : pack_.monsters)
            checkMonster(monster);
        for (const ItemKind& kind : pack_.items) {
            checkWear(kind);
            checkUse(kind);
        }
        for (const Appearance& set : pack_.appearances)
            checkOddLook(set);
        for (const Recipe& recipe : pack_.recipes)
            checkEffects(recipe.id, "effects", recipe.effects);
        for (const Spell& spell : pack_.spells)
            checkPowers(spell.id, "powers", spell.powers);
        for (const BlowKind& kind : pack_.blows)
            checkEffects(kind.id, "effects", kind.effects);
        for (const Condition& condition : pack_.conditions) {
            warnIf(condition.fatal && condition.cause.empty(), condition.id, "cause",
                   "it is fatal, so it needs a cause of death");
            warnIf(!condition.rouseChance.certain() && condition.endsBy != Ending::Rousing, condition.id,
                   "rouse_chance", "it does nothing unless ends_by is 'being roused'");
        }
    }

private:
    /// Each of the two is a test, or a rule that counts as set if it names a row.
    void needs(const auto& isSet, std::string_view name, const auto& hasOther, std::string_view other) {
        if (isSet && !hasOther)
            findings_.warn(rule(name), fmt::format("it does nothing without {}", other));
    }

    void checkRules() {
        const Rules& rules = rules_;
        needs(!rules.fleeChance.never(), "flee_chance", rules.fearCondition, "fear_condition");
        needs(!rules.whenSpoilt.empty(), "when_spoilt", !rules.spoilChance.never(), "spoil_chance");
        needs(!rules.whenTainted.empty(), "when_tainted", !rules.taintedAfter.empty(), "tainted_after");
        needs(!rules.taintedAfter.empty(), "tainted_after", rules.corpseItem, "corpse_item");
        needs(rules.corpsesLast > 0, "corpses_last", rules.corpseItem, "corpse_item");
        needs(rules.ballItem, "ball_item", rules.chainItem, "chain_item");
        needs(rules.chainItem, "chain_item", rules.ballItem, "ball_item");
        needs(!rules.onEscapingWater.empty(), "on_escaping_water", rules.willLevel > 0, "will_level");
        needs(!rules.goldTimes.empty(), "gold_times", rules.goldItem, "gold_item");
        needs(rules.starvesPerLevel > 0, "starves_per_level", rules.starvesAt < 0, "starves_at");
        needs(rules.negativeArmorAbsorbs, "negative_armor_absorbs", rules.armorCounts == ArmorScale::Down,
              "armour that counts down");
        needs(rules.chokesAt > 0, "chokes_at", rules.chokesAt <= rules.stomachSize,
              "a stomach_size that reaches it");
        needs(rules.satiatedAbove > 0, "satiated_above", rules.satiatedAbove < rules.stomachSize,
              "a stomach_size above it");
        needs(rules.mapItem, "map_item", rules.blankItem, "blank_item");
        needs(rules.writtenClass, "written_class", rules.blankItem, "blank_item");
        needs(!rules.artifactNames.empty(), "artifact_names", !rules.artifactTraits.empty(),
              "artifact_traits");
        needs(!rules.recruitChance.never(), "recruit_chance", rules.levelsPersist, "levels_persist");
        needs(rules.trailLength > 0, "trail_length", rules.pursuit == Pursuit::Greedy, "greedy pursuit");
        if (rules.fearCondition && !contains(pack_.conditions[rules.fearCondition].traits, TraitWord::Afraid))
            findings_.warn(rule("fear_condition"), "it lacks the trait 'afraid', so nothing flees");
        for (const auto& [name, trap] :
             {std::pair("pit_trap", rules.pitTrap), std::pair("hole_trap", rules.holeTrap),
              std::pair("strongroom_trap", rules.strongroomTrap)}) {
            if (pack_.traps[trap].standIn)
                findings_.warn(rule(name), "it is made as a trap, and its stand_in is not used");
        }
    }

    void checkLoops() {
        const auto covered = [](const Slot& slot) {
            return slot.covers ? std::vector{slot.covers} : std::vector<SlotId>{};
        };
        for (const SlotId slot : loopsIn(pack_.slots, covered))
            findings_.error(at(slot, "covers"),
                            "it covers itself, or a slot that covers it, so it could never be emptied");
        const auto invoked = [](const Recipe& recipe) {
            std::vector<RecipeId> others;
            for (const Effect& effect : recipe.effects) {
                if (effect.word != EffectWord::Invoke)
                    continue;
                for (const int subject : effect.subjects)
                    others.push_back(RecipeId{subject});
            }
            return others;
        };
        for (const RecipeId recipe : loopsIn(pack_.recipes, invoked))
            findings_.warn(at(recipe, "effects"),
                           "it invokes itself, or a recipe that invokes it, so it may be cut short");
    }

    /// As one problem, since a whole table of monsters is apt to share it.
    void checkCorpses() {
        if (rules_.corpseItem) {
            if (pack_.items.contains(rules_.corpseItem) && pack_.classOf(rules_.corpseItem).use != Use::Eat)
                findings_.warn(rule("corpse_item"), "its class is not eaten, so no corpse can be");
            return;
        }
        const auto leavesOne = [](const Monster& monster) { return !monster.corpseChance.never(); };
        const auto first = std::ranges::find_if(pack_.monsters, leavesOne);
        const auto count = std::ranges::count_if(pack_.monsters, leavesOne);
        if (count == 1)
            findings_.warn(at(first->id, "corpse_chance"),
                           "it leaves no corpse, because there is no corpse_item");
        else if (count > 1)
            findings_.warnOfGroup(
                at(first->id, "corpse_chance"),
                fmt::format("{} monsters leave no corpse, because there is no corpse_item", count));
    }

    void checkTerrain(const Terrain& terrain) {
        warnIf(terrain.leads != Leads::BothWays && !terrain.stairs, terrain.id, "leads",
               "it does nothing, because this is not stairs");
        warnIf(!terrain.spreadChance.never() && !anyBurns_, terrain.id, "spread_chance",
               "it never spreads, because no terrain has a burns_to");
        warnIf(terrain.hardness > 0 && !terrain.walkable && !terrain.dug, terrain.id, "dug",
               "it has a hardness, but nothing is left when it is dug");
    }

    void checkTrap(const TrapKind& trap) {
        warnIf(trap.standIn && !trap.effects.empty(), trap.id, "effects",
               "they never happen, because it has a stand_in");
        warnIf(rules_.lastDepth > 0 && trap.foundFrom > rules_.lastDepth, trap.id, "found_from",
               "it is below the last depth");
        checkPowers(trap.id, "effects", trap.effects);
    }

    /// A recipe could do anything.
    static bool mayUse(const Monster& monster, WordSet<EffectWord> wanted) {
        const auto has = [&](const Effects& effects) {
            return std::ranges::any_of(effects, [&](const Effect& each) {
                return wanted.has(each.word) || each.word == EffectWord::Invoke;
            });
        };
        return has(monster.onAmbush) || has(monster.onStruck) || has(monster.onTouch) ||
               std::ranges::any_of(monster.attacks, has, &Power::effects);
    }

    void checkMonster(const Monster& monster) {
        const auto isSly = [](const Trait& trait) {
            return TraitSet{TraitWord::Lurks, TraitWord::Hides, TraitWord::Disguised, TraitWord::Aquatic,
                            TraitWord::Underfoot}
                .has(trait.word);
        };
        warnIf(!monster.onAmbush.empty() && std::ranges::none_of(monster.traits, isSly), monster.id,
               "on_ambush", "it never ambushes: it is not hidden or disguised");
        warnIf(!monster.whileHolding.empty() && !mayUse(monster, {EffectWord::Grip, EffectWord::Engulf}),
               monster.id, "while_holding", "it never holds anyone: it cannot grip or engulf");
        warnIf(monster.fatalHold > 0 && !mayUse(monster, {EffectWord::Engulf}), monster.id, "fatal_hold",
               "it cannot engulf");
        warnIf(monster.growsInto && rules_.growthPerLevel == 0, monster.id, "grows_into",
               "it never grows, because growth_per_level is 0");
        warnIf(monster.gold.highest() > 0 && !rules_.goldItem, monster.id, "gold", "there is no gold_item");
        warnIf(contains(monster.traits, TraitWord::RoamsGates) && pack_.gates.empty(), monster.id, "traits",
               "it roams gates, but the pack has none");
        warnIf(contains(monster.traits, TraitWord::TakesTolls) && !hasBridges_, monster.id, "traits",
               "it takes tolls, but no terrain is a bridge");
        checkPowers(monster.id, "attacks", monster.attacks);
        checkEffects(monster.id, "eaten", monster.eaten);
    }

    void checkWear(const ItemKind& kind) {
        warnIf(pack_.slots.contains(kind.slot) &&
                   std::ranges::count(pack_.slots[kind.slot].suits, kind.itemClass) == 0,
               kind.id, "slot", "that slot does not suit its class");
        warnIf(kind.bars && kind.bars == kind.slot, kind.id, "bars", "it bars its own slot");
        warnIf(kind.prey.empty() && (kind.preyToHit != 0 || !kind.preyDamage.empty()), kind.id, "prey",
               "it has bonuses against prey, but no prey");
        warnIf(!kind.look.empty() && kind.itemClass && pack_.classes[kind.itemClass].unknownName.empty(),
               kind.id, "look", "its class has no unknown_name to show this in");
    }

    void checkUse(const ItemKind& kind) {
        if (!pack_.classes.contains(kind.itemClass))
            return;
        const ItemClass& itemClass = pack_.classes[kind.itemClass];
        warnIf(!kind.confusedUse.empty() && itemClass.use == Use::None, kind.id, "confused_use",
               "its class has no action that uses it");
        warnIf(kind.sealed > 0 && itemClass.use != Use::Eat, kind.id, "sealed",
               "its class is not eaten, so it is never opened");
        warnIf(kind.holds > 0 && itemClass.use != Use::Apply, kind.id, "holds",
               "its class is not applied, so it is never opened");
        warnIf(!kind.vapor.empty() && !itemClass.shatters, kind.id, "vapor", "its class does not shatter");
        warnIf(kind.teaches && rules_.studyTurns == 0, kind.id, "teaches",
               "it is never studied, because study_turns is 0");
        checkPowers(kind.id, "use", kind.use);
        checkPowers(kind.id, "confused_use", kind.confusedUse);
    }

    void checkOddLook(const Appearance& set) {
        if (set.oddLook.empty() && set.oddUse.empty() && set.oddChance.never())
            return;
        if (set.oddLook.empty() || set.oddUse.empty() || set.oddChance.never())
            findings_.warn(at(set.id, "odd_look"), "this, odd_chance and odd_use each need the others");
        else if (std::ranges::count(set.looks, set.oddLook, &Look::name) == 0)
            findings_.warn(at(set.id, "odd_look"), "it is not one of the looks");
    }

    /// The rule that a word depends on, if that is not set.
    std::string_view missingRuleOf(const Effect& effect) const {
        switch (effect.word) {
        case EffectWord::Shackle:
            return rules_.ballItem || effect.options.has(Option::Reversed) ? "" : "ball_item";
        case EffectWord::Rumor: return rules_.rumors.empty() ? "rumors" : "";
        case EffectWord::Revive: return rules_.corpseItem ? "" : "corpse_item";
        case EffectWord::DeliverLetter: return rules_.letters.empty() ? "letters" : "";
        case EffectWord::Lock: return rules_.wizardLockTerrain ? "" : "wizard_lock_terrain";
        case EffectWord::Write: return rules_.blankItem ? "" : "blank_item";
        case EffectWord::CreateArtifact: return rules_.artifactTraits.empty() ? "artifact_traits" : "";
        default: return {};
        }
    }

    template <typename AnyId>
    void checkEffects(AnyId row, std::string_view column, const Effects& effects) {
        for (const Effect& effect : effects) {
            if (const std::string_view name = missingRuleOf(effect); !name.empty())
                findings_.warn(at(row, column), fmt::format("'{}' does nothing without the rule {}",
                                                            nameOf(effect.word), name));
        }
    }

    template <typename AnyId>
    void checkPowers(AnyId row, std::string_view column, const Powers& powers) {
        for (const Power& power : powers)
            checkEffects(row, column, power.effects);
    }

    bool hasBridges_;
    bool anyBurns_;
};

} // namespace

void checkNeeds(const Pack& pack, Findings& findings) {
    NeedsChecker(pack, findings).run();
}

} // namespace yendor
