#pragma once

#include "engine/play/senses.h"

namespace yendor {

class Pathfinder;

/// How much a monster in view should worry a hero who is walking or resting.
enum class Menace : std::uint8_t {
    None,
    Idle,   ///< Asleep, rooted, harmless or cut off.
    Abroad, ///< Awake, and some way off.
    Near,
};

/// Whether a monster is asleep, or of a kind that does not walk.
bool staysPut(const SensedMonster& monster, const Pack& pack);

/// Keeps track of the enemies that the player has been told of, so that each is news only once, and again
/// if it grows more dangerous.
class Lookout {
public:
    struct Report {
        Menace worst = Menace::None; ///< Of all that are in view.
        std::string news = {};       ///< "an orc comes into view"; empty if there is none.
    };

    /// During a walk.
    Report scan(const HeroView& view, Pathfinder& paths);
    /// Before exploring or resting: why not, as a sentence; empty if there is no reason. Only an enemy that
    /// is near is objected to twice.
    std::string objection(const HeroView& view, Pathfinder& paths, bool resting);

private:
    struct Enemy {
        CreatureId id;
        MonsterId kind;
        Point at;
        Menace menace = Menace::None;
        Menace told = Menace::None;
        Menace waived = Menace::None; ///< The player may go on in spite of this much.
        int seenOn = 0;
        std::optional<int> nearSince; ///< The turn from which it has been near, but not beside the hero.
        bool inView = false;
        bool awake = false;
        bool woke = false;
    };

    /// Brings the list up to date, with the worst of those in view first.
    void update(const HeroView& view, Pathfinder& paths);
    Enemy& enrol(const SensedMonster& monster, Menace menace, const Pack& pack);

    std::vector<Enemy> enemies_;
};

} // namespace yendor
