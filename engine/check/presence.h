#pragma once

#include "engine/content/schema.h"

#include <map>
#include <set>
#include <unordered_set>

namespace yendor {

/// The rows that some game could meet: those that the generator, a hero or a drawn level provides, and all
/// that they in turn summon, drop or inflict.
class Presence {
public:
    /// Which drawn levels count.
    enum class Levels : std::uint8_t { All, InDungeon };

    /// For a hero who goes no farther than a depth.
    Presence(const Pack& pack, int bottom, Levels levels = Levels::All);

    template <TableId Table, typename Rep>
    bool has(RowId<Table, Rep> id) const {
        return found_.contains(keyOf({Table, id.value}));
    }

private:
    static std::int64_t keyOf(Reference row) {
        return std::int64_t{row.id} << 8U | static_cast<int>(row.table);
    }

    void addLevel(const LevelPlan& level, int depth);
    void addGenerated(int bottom);
    void addMonsters();
    void addSentFor(int bottom);
    void addKindred(KindredId kindred);
    void addItems(int bottom);
    void addFeatures(int bottom);
    void addRealms(int bottom);
    void addRoom(const SpecialRoom& room);
    void addSpec(const ItemSpec& spec);
    void addClass(ClassId itemClass);
    void add(Reference row);
    template <TableId Table, typename Rep>
    void add(RowId<Table, Rep> id) {
        add({Table, id.value});
    }
    void follow(Reference row);
    void follow(const Effects& effects);
    void followKin(Reference row);

    const Pack* pack_;
    std::unordered_set<std::int64_t> found_;
    std::vector<Reference> unfollowed_;
    int deepestDrawn_; ///< The deepest depth that a random monster is drawn for.
    std::set<ClassId> classesAskedFor_;
    std::multimap<ClassId, ItemKindId> drawable_; ///< The kinds that a draw from each class can give.
    std::multimap<int, MonsterId> companions_;    ///< By the id of the kind that they accompany.
};

} // namespace yendor
