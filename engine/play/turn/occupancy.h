#pragma once

#include "engine/world/level.h"

/// Finding what is in a cell without looking through every list.
namespace yendor {

/// Quick answers to the commonest question of a turn: is anything in this cell?
///
/// Monsters and items are kept in lists, and monsters ask about a dozen cells for each step of the hero's.
/// So before they move, the level is surveyed, and each thing marks its cell in a small table. Cells share
/// entries, so a mark means "look in the list" and only a blank is certain. A crowd would fill that table,
/// and gets an exact index as well. Until a survey, the lists answer.
class Occupancy {
public:
    void survey(const Level& level);
    /// Call when the level is replaced, or its list of monsters is rearranged.
    void forget() {
        marks_.reset();
        crowd_.reset();
    }

    // Every change of place has to be noted, which `Scene` sees to.

    void noteItem(Point cell) {
        if (marks_)
            (*marks_)[entryOf(cell)].item = true;
    }
    void noteNewcomer(const Level& level, const Creature& monster);
    /// Call before the monster's own place changes.
    void noteMove(const Level& level, const Creature& monster, Point to) {
        if (marks_) {
            (*marks_)[entryOf(monster.at)].removeMonster();
            (*marks_)[entryOf(to)].addMonster();
        }
        if (crowd_)
            moveIn(*crowd_, level, monster, to);
    }

    bool mayHoldItem(Point cell) const { return !marks_ || (*marks_)[entryOf(cell)].item; }
    Creature* monsterAt(Level& level, Point cell) const {
        if (marks_ && (*marks_)[entryOf(cell)].monsters == 0)
            return nullptr;
        return crowd_ ? findIn(*crowd_, level, cell) : level.monsterAt(cell);
    }

private:
    struct Mark {
        /// A count that has got to this stays there.
        static constexpr std::uint8_t many = 255;

        void addMonster() { monsters = monsters == many ? many : static_cast<std::uint8_t>(monsters + 1); }
        void removeMonster() { monsters = monsters == many ? many : static_cast<std::uint8_t>(monsters - 1); }

        std::uint8_t monsters;
        bool item;
    };
    /// One more than the index of each cell's monster.
    using Crowd = Grid<std::uint32_t>;

    /// No two cells of a block of 23 by 11, which is most rooms, share an entry.
    static std::uint8_t entryOf(Point cell) { return static_cast<std::uint8_t>(cell.x + 23 * cell.y); }
    static Creature* findIn(const Crowd& crowd, Level& level, Point cell);
    static void moveIn(Crowd& crowd, const Level& level, const Creature& monster, Point to);

    std::optional<Crowd> crowd_;
    std::optional<std::array<Mark, 256>> marks_;
};

} // namespace yendor
