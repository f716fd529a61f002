#pragma once

#include "engine/input/activities/lookout.h"

namespace yendor {

/// Why exploring leaves a thing where it lies.
enum class Leaving : std::uint8_t {
    None,
    Unseen, ///< It was on the map before these bearings were taken.
    Own,    ///< The hero has had it, and let it go.
    Passed, ///< The hero has stood on it, and not taken it.
    NoRoom,
};

/// What exploring will do only when it is asked again.
enum class Resort : std::uint8_t { None, Force, Wade, Push, Revisit, Search };

/// What a player would bear in mind about a level, beyond what the map shows: where the hero has been, the
/// rock and dark floor that leave no mark, and what has been tried in vain. It is all gathered from a
/// HeroView, is no part of the game, and starts afresh on each level.
class Bearings {
public:
    struct Note {
        TerrainId glimpsed; ///< What was seen here, if the map does not keep it.
        std::uint8_t searches = 0;
        Leaving left = Leaving::None;
        bool charted : 1 = false; ///< A survey has found it known.
        bool beside : 1 = false;  ///< It has been seen from next to it.
        bool hearsay : 1 = false; ///< It was on the map before the hero was seen to come near.
        bool trodden : 1 = false; ///< The hero has looked round from it.
        bool defiant : 1 = false; ///< A shut way that many tries have not opened.
        bool futile : 1 = false;  ///< It could not be reached, or what is on it would not move.
    };

    /// A creature that was last seen staying where it is.
    struct Sitter {
        CreatureId id;
        Point at;
        std::string name; ///< "an orc".
        bool hostile = true;
    };

    /// What a survey has found that no earlier one did.
    struct News {
        bool ground = false;
        std::optional<Point> way = {}; ///< Stairs or a gate.
        std::vector<SensedObject> objects = {};
    };

    /// After every command. It looks only at the cells round the hero.
    void watch(const Outcome& outcome, const HeroView& view);
    /// Before a walk: takes in the whole map, so that nothing on it is news.
    void takeStock(const HeroView& view);
    /// After each step of a walk: takes in what is in sight.
    News survey(const HeroView& view);

    /// Blank beyond the edge.
    Note note(Point cell) const { return notes_.at(cell); }
    Note& edit(Point cell) { return notes_[cell]; }
    /// As it is remembered or was glimpsed; unset if it is unknown.
    TerrainId terrainAt(const Senses& senses, Point cell) const {
        const TerrainId remembered = senses.remembered(cell);
        return remembered ? remembered : note(cell).glimpsed;
    }
    /// Whether a cell was known once, and has faded from the map.
    bool isForgotten(const Senses& senses, Point cell) const {
        return !terrainAt(senses, cell) && (note(cell).charted || note(cell).beside);
    }
    bool leaves(const Senses& senses, Point object) const;

    const std::vector<Sitter>& sitters() const { return sitters_; }
    void addSitter(const SensedMonster& monster, const HeroView& view);
    /// The keeper of a bridge who has asked for a toll, and not had it.
    CreatureId creditor() const { return creditor_; }

    /// Whether the player was last offered this, and so by asking again has accepted it.
    bool offer(Resort resort) { return std::exchange(offered_, resort) == resort && resort != Resort::None; }
    void accept(Resort resort);
    bool wades() const { return wades_; }
    bool pushes() const { return pushes_; }

    Lookout lookout;

private:
    void begin(const HeroView& view);
    bool isOf(const HeroView& view) const {
        return depth_ == view.depth() && notes_.bounds() == view.bounds();
    }
    void glance(const HeroView& view);
    void noteHearsay(const HeroView& view);
    void noteDeed(const Event& event, const HeroView& view);
    void noteObjects(const HeroView& view, News& news);
    void noteSitters(const HeroView& view);
    void chart(const HeroView& view, Rect cells, News& news);

    int depth_ = 0;
    Grid<Note> notes_;
    std::vector<Sitter> sitters_;
    std::vector<ItemKindId> shot_; ///< The kinds of weapon that have been thrown, and so are wanted back.
    CreatureId creditor_;
    int fullLoad_ = 0; ///< With the next, how things stood when there was last no room.
    int fullSpare_ = 0;
    Resort offered_ = Resort::None;
    bool wades_ = false;
    bool pushes_ = false;
};

/// Whether the hero has eyes, and no light to see even the next cell by.
bool isInTheDark(const HeroView& view);

} // namespace yendor
