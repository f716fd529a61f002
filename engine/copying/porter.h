#pragma once

#include "engine/copying/copy.h"
#include "engine/copying/scales.h"

#include <functional>
#include <map>
#include <set>

namespace yendor {

/// Carries rows and values from one pack into another, with whatever they name, and keeps notes of it.
/// Rows are added at once, and filled in by `finish`. Each function throws Error at a pack's limits.
class Porter {
public:
    Porter(const Pack& from, Pack& to) : from_(from), before_(to), to_(to) {}

    /// The id of the row's copy.
    int copy(Reference row, bool replace);
    /// The id of the row that stands for it, which is brought if nothing matches; 0 if there is no such row.
    int counterpart(Reference row);
    template <TableId Table>
    RowId<Table> counterpart(RowId<Table> id) {
        return {counterpart(Reference{Table, id.value})};
    }
    /// The same value in the other pack's rows.
    CellValue carried(CellValue value);
    /// Gives a pack that has no corpses the item and the rules for them.
    void bringCorpses();

    std::vector<CopyNote> finish();

private:
    class Renumberer;

    /// A row, and its copy.
    struct Load {
        Reference source;
        int id = 0;
        bool asked = false; ///< Or it only came along, and is not to turn up at random.

        Place cell(std::string_view column = {}) const { return {source.table, id, std::string(column)}; }
    };

    static std::pair<TableId, int> keyOf(Reference row) { return {row.table, row.id}; }
    /// 0 if it would have to be brought.
    int known(Reference row);
    int add(Reference row, bool asked, bool replace);
    void fill(const Load& load);
    void bringRule(std::string_view name, const std::string& why);
    std::string textAt(const Place& place) const;
    /// Makes a change, and notes what it does to a cell.
    void adjust(const Place& place, std::string why, const std::function<void()>& change,
                CopyStep step = CopyStep::Converted);
    void warn(const Place& place, std::string text);

    // fit_monster.cpp
    const std::vector<const Monster*>& peersAt(int level);
    int usualLevelAt(int depth);
    void fitMonster(const Load& load);
    void fitExperience(const Load& load, Monster& monster);
    void fitHabitat(const Load& load, Monster& monster);
    void fitLevel(const Load& load, Monster& monster);
    void compareHealth(const Load& load, const Monster& monster);
    void fitBlows(const Load& load, Monster& monster);
    void fitTemper(const Load& load, Monster& monster);
    void fitRemains(const Load& load, Monster& monster);
    void compareBlows(const Load& load, const Monster& monster);
    void fitSave(const Load& load);
    void fitBlowKind(const Load& load);
    void freeCode(const Load& load);

    // fit_item.cpp
    ClassId classFor(const ItemKind& kind);
    ClassId classOfPieces(const ItemKind& kind);
    void fitClass(const Load& load);
    void fitItem(const Load& load);
    void fitWeight(const Load& load, ItemKind& kind);
    void fitArmor(const Load& load, ItemKind& kind);
    void fitChance(const Load& load, ItemKind& kind);
    void bringLook(const ItemKind& source, const ItemKind& kind);
    void bringKey(Action action);

    // caveats.cpp
    void addCaveats(const Load& load);
    void noteRoles(const Load& load);

    const Pack& from_;
    const Pack before_; ///< What `to_` was, whose rows show what is usual there.
    Pack& to_;
    Habitats homes_{from_};
    Habitats newHomes_{before_};
    DepthScale depths_{before_, from_};
    std::map<int, std::vector<const Monster*>> peers_; ///< By level, as they are needed.
    std::map<int, int> usualLevels_;                   ///< By depth, likewise.
    std::vector<int> rewards_;                         ///< Of all monsters, in order, once they are needed.
    std::vector<int> newRewards_;
    std::map<std::pair<TableId, int>, int> ids_;
    std::vector<Load> loads_;
    std::set<std::pair<TableId, int>> copies_; ///< The rows of `to_` that those are loaded into.
    std::map<ClassId, double> newShares_;      ///< Of all items, for each class that had none to draw.
    std::vector<CopyNote> notes_;
};

} // namespace yendor
