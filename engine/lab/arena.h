#pragma once

#include "engine/lab/contender.h"
#include "engine/lab/outfit.h"
#include "engine/play/game.h"

namespace yendor {

/// One lit room with no way out, in which a hero meets one awake monster, as it is at its first depth.
/// The monster is hostile, the hero has no pet, and nothing wanders in. One that lives in water has a pool.
/// Making one deals the items' looks; staging a fight in it is cheap.
class Arena {
public:
    enum class Layout : std::uint8_t {
        Ring, ///< Small, with the two face to face, and a hero who never hungers.
        Hall, ///< With room to throw, zap and run, and a monster that may carry an item.
    };

    /// The pack must have no errors, and must have the monster.
    Arena(std::shared_ptr<const Pack> pack, MonsterId monster, Contender contender, Layout layout,
          std::uint64_t seed);

    struct Bout {
        Game game;
        CreatureId monster;
        std::vector<Event> opening; ///< What happened before the hero could act.
    };
    /// Rolls up both fighters afresh.
    Bout stage(Random luck) const;

private:
    std::shared_ptr<const Pack> pack_;
    MonsterId monster_;
    Contender contender_;
    Outfit outfit_;
    Layout layout_;
    GameState empty_;
};

} // namespace yendor
