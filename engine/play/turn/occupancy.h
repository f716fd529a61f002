#pragma once

#include "engine/world/level.h"

/// Finding what is in a cell without looking through every list.
namespace yendor {

/// Quick answers to the commonest question of a turn: is anything in this cell?
///
/// Monsters and items are kept in lists, and monsters ask about a dozen cells for each step of the hero's.
/// So before they move, the level is surveyed, and each thing marks its cell in a small table. Cells share
/// entries and no mark is taken back, so a mark means "look in the list" and only a blank is certain.
/// A crowd would fill that table, and gets an exact index as well. Until a survey, the lists answer.
class Occupancy {
public:
    void survey(const Level& level);
    /// Call when the level is replaced, or its list of monsters is rearranged.
    void forget();

    /// Every change of place has to be noted, which `Scene` sees to.
    void noteItem(Point cell) { marks_[entryOf(cell)].item = true; }
    void noteNewcomer(const Level& level, const Creature& monster);
    /// Call before the monster's own place changes.
    void noteMove(const Level& level, const Creature& monster, Point to) {
        marks_[entryOf(to)].monster = true;
        if (crowd_.width() > 0)
            moveInCrowd(level, monster, to);
    }

    bool mayHoldItem(Point cell) const { return marks_[entryOf(cell)].item || !surveyed_; }
    Creature* monsterAt(Level& level, Point cell) const {
        if (!marks_[entryOf(cell)].monster && surveyed_)
            return nullptr;
        return crowd_.width() == 0 ? level.monsterAt(cell) : monsterInCrowd(level, cell);
    }

private:
    struct Marks {
        bool monster = false;
        bool item = false;
    };

    /// No two cells of a block of 23 by 11, which is most rooms, share an entry.
    static std::uint8_t entryOf(Point cell) { return static_cast<std::uint8_t>(cell.x + 23 * cell.y); }

    Creature* monsterInCrowd(Level& level, Point cell) const;
    void moveInCrowd(const Level& level, const Creature& monster, Point to);

    bool surveyed_ = false;
    std::array<Marks, 256> marks_{};
    /// One more than the index of each cell's monster. Empty unless there is a crowd.
    Grid<std::uint32_t> crowd_;
};

} // namespace yendor
