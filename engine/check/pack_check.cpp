#include "engine/check/pack_check.h"

#include "engine/check/findings.h"
#include "engine/check/level_check.h"
#include "engine/world/grouping.h"

#include <map>
#include <numeric>
#include <set>

namespace yendor {
namespace {

class Checker : private Findings {
public:
    explicit Checker(const Pack& pack) : pack_(pack) {}

    std::vector<Problem> run() {
        checkCells();
        checkRules();
        checkGenerator(pack_, *this);
        checkTerrain();
        checkCreatures();
        checkItems();
        checkLookalikes();
        checkAppearances();
        checkKeys();
        checkNeeds(pack_, *this);
        checkProwess(pack_, *this);
        checkTown(pack_, *this);
        checkRealms(pack_, *this);
        for (const LevelPlan& plan : pack_.levels)
            checkLevel(pack_, plan, *this);
        checkCourse(pack_, *this);
        return take();
    }

private:
    void checkCells() {
        for (const TableSchema* table : allTables()) {
            for (std::size_t row = 0; row < table->size(pack_); ++row) {
                if (!table->single() && trimmed(table->nameAt(pack_, row)).empty())
                    error({table->id(), table->idAt(pack_, row), "name"}, "it has no name");
                for (const Column& column : table->columns()) {
                    if (column.mayRefer)
                        checkReferences({*table, row, column});
                }
            }
        }
    }

    void checkReferences(const CellAt& cell) {
        const auto& [table, row, column] = cell;
        for (const Reference& reference : table.references(pack_, row, column)) {
            const TableSchema& target = schemaOf(reference.table);
            if (!target.rowWithId(pack_, reference.id))
                error({table.id(), table.idAt(pack_, row), std::string(column.name)},
                      fmt::format("there is no {} #{}", target.rowNoun(), reference.id));
        }
    }

    void checkRules() {
        const Rules& rules = pack_.rules;
        if (pack_.about.id.empty())
            error({TableId::About, 0, "id"}, "the pack needs an id");
        for (const auto& phase : words<Phase>) {
            const auto count = std::ranges::count(rules.phases, phase.value);
            if (count > 1)
                error(rule("phases"), fmt::format("'{}' comes more than once", phase.name));
            else if (count == 0)
                report(phase.value == Phase::Hero ? Severity::Error : Severity::Warning, rule("phases"),
                       fmt::format("'{}' never comes", phase.name));
        }
        if (std::ranges::adjacent_find(rules.experienceLevels, std::greater_equal()) !=
            rules.experienceLevels.end())
            error(rule("experience_levels"), "each level must need more than the last");
        if (rules.goldItem && pack_.classOf(rules.goldItem).kept != Keeping::Purse)
            warn(rule("gold_item"), "its class is not kept in the purse, so it will not count as gold");
    }

    void checkTerrain() {
        std::set<char32_t> symbols;
        for (const Terrain& terrain : pack_.terrain) {
            if (!symbols.insert(terrain.symbol).second)
                warn(at(terrain.id, "symbol"),
                     "an earlier terrain has this symbol, so this one cannot be drawn");
            const Terrain& found = pack_.terrain[terrain.hides];
            if (terrain.hides && (found.space != terrain.space || (terrain.walkable && !found.walkable)))
                error(at(terrain.id, "hides"),
                      "what it hides must have the same space, and be no less walkable");
            if (terrain.water && !terrain.walkable)
                error(at(terrain.id, "water"), "water must be walkable");
            if (pack_.terrain.contains(terrain.dug) && !pack_.terrain[terrain.dug].walkable)
                error(at(terrain.id, "dug"), "what is left must be walkable");
        }
    }

    void checkCreatures() {
        if (pack_.heroes.empty())
            error({TableId::Heroes}, "the pack has no hero");
        for (const Stat& stat : pack_.stats) {
            if (stat.usual < stat.lowest || stat.usual > stat.highest)
                error(at(stat.id, "usual"), "it must lie between the lowest and the highest");
        }
        for (const Hero& hero : pack_.heroes) {
            if (std::ssize(hero.kit) > pack_.rules.packLimit)
                error(at(hero.id, "kit"), "it has more items than the pack_limit rule allows");
        }
        for (const Monster& monster : pack_.monsters) {
            if (monster.hitPoints.highest(monster.level) < 1 && !pack_.rules.livesAtZero)
                warn(at(monster.id, "hit_points"), "it never rolls any, so it will have 1");
        }
    }

    void checkItems() {
        std::map<ClassId, std::vector<int>> chances;
        std::map<ClassId, ItemKindId> firstKinds;
        for (const ItemKind& kind : pack_.items) {
            if (!kind.itemClass)
                error(at(kind.id, "class"), "it has no class");
            else if (!kind.use.empty() && pack_.classes[kind.itemClass].use == Use::None)
                warn(at(kind.id, "use"), "its class has no action that uses it");
            else if (pack_.classes[kind.itemClass].use == Use::Zap && kind.charges.highest() < 1)
                warn(at(kind.id, "charges"), "it is found with no charges, so zapping it does nothing");
            checkShares(at(kind.id, "quality"), kind.quality);
            if (kind.chance > 0) {
                chances[kind.itemClass].push_back(kind.chance);
                firstKinds.emplace(kind.itemClass, kind.id);
            }
        }
        std::vector<int> ofClasses;
        for (const ItemClass& itemClass : pack_.classes) {
            checkShares(at(itemClass.id, "quality"), itemClass.quality);
            if (itemClass.chance == 0 || pack_.rules.itemDraw == ItemDraw::ByLevel)
                continue;
            ofClasses.push_back(itemClass.chance);
            if (chances[itemClass.id].empty())
                warn(at(itemClass.id, "chance"), "it can be drawn, but none of its kinds can");
            else
                checkTotal(at(firstKinds[itemClass.id], "chance"),
                           fmt::format("the {} chances", itemClass.name), chances[itemClass.id]);
        }
        checkTotal({TableId::Classes, 0, "chance"}, "the chances", ofClasses);
    }

    /// Kinds that share a line while they are unknown must not differ in anything that the hero can notice.
    void checkLookalikes() {
        const auto signsOf = [](const ItemKind& kind) {
            return std::tie(kind.weight, kind.price, kind.priceStep, kind.sealed, kind.collapses,
                            kind.merges);
        };
        std::map<std::pair<ClassId, std::string>, const ItemKind*> firsts;
        for (const ItemKind& kind : pack_.items) {
            if (!isKnownSingly(pack_, kind.id))
                continue;
            const ItemKind& first =
                *firsts.emplace(std::pair(kind.itemClass, kind.look), &kind).first->second;
            if (signsOf(first) != signsOf(kind))
                warn(at(kind.id, "look"),
                     fmt::format("it looks like {}, but its weight, price, seal or grouping gives it away",
                                 first.name));
        }
    }

    void checkShares(const Place& place, const std::vector<Quality>& shares) {
        constexpr int whole = 1'000'000;
        std::int64_t total = 0;
        for (const Quality& share : shares)
            total += share.chance.of(whole);
        if (total > whole)
            warn(place, fmt::format("its shares add up to {}%, which is more than all",
                                    total * wholePercent / whole));
    }

    /// Chances are weights, but read as percentages unless they are all alike, or their total is far from
    /// that.
    void checkTotal(const Place& place, std::string_view what, const std::vector<int>& chances) {
        const int total = std::accumulate(chances.begin(), chances.end(), 0);
        if (total != wholePercent && total >= wholePercent / 2 && total <= wholePercent * 3 &&
            std::ranges::adjacent_find(chances, std::not_equal_to()) != chances.end())
            warnOfGroup(place, fmt::format("{} add up to {}, not {}", what, total, wholePercent));
    }

    void checkAppearances() {
        std::map<ClassId, std::ptrdiff_t> spareLooks;
        for (const Appearance& set : pack_.appearances) {
            const bool endless = !set.titleWords.empty() && !set.looks.empty();
            spareLooks[set.itemClass] += endless ? std::ssize(pack_.items) : std::ssize(set.looks);
        }
        for (const ItemKind& kind : pack_.items) {
            const auto spare = spareLooks.find(kind.itemClass);
            if (kind.look.empty() && spare != spareLooks.end() && --spare->second < 0)
                warn(at(kind.id, "class"), "its class has run out of looks, so it will be known on sight");
        }
    }

    void checkKeys() {
        std::set<char32_t> taken;
        for (const Binding& binding : pack_.keys) {
            if (wordOf(binding.action).keyPerDirection && binding.keys.size() != allDirections.size())
                error(at(binding.id, "keys"), "this action needs eight keys, in the order h j k l y u b n");
            for (const KeyCode key : binding.keys) {
                if (!taken.insert(key.code).second)
                    warn(at(binding.id, "keys"), fmt::format("{} is already bound", toText(key)));
            }
        }
    }

    const Pack& pack_;
};

} // namespace

std::vector<Problem> checkPack(const Pack& pack) {
    return Checker(pack).run();
}

std::string toText(const Pack& pack, const Problem& problem) {
    return toText(pack, problem.place()) + ": " + printable(problem.text);
}

} // namespace yendor
