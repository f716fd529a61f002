#pragma once

#include "engine/input/recall/recall.h"
#include "engine/play/percept.h"

namespace yendor {

/// How far things have gone between the hero and one monster. Each stage is counted once.
enum class Acquaintance : std::uint8_t { None, Met, Fought, Killed };

/// Watches one game through the hero's senses, and notes what each kind of monster shows of itself.
class Onlooker {
public:
    using Acquaintances = std::map<CreatureId, Acquaintance>;

    /// What has been noted since it was last forgotten.
    struct News {
        Recall notes;
        Acquaintances acquaintances;

        bool empty() const { return notes.kinds().empty() && acquaintances.empty(); }
    };

    /// Starts from what is known already, and takes in what is in view.
    Onlooker(const HeroView& view, Recall known, const Acquaintances& acquaintances);

    /// The view is of the game after the command. `killer` is what a dead hero is told it died of.
    void observe(const HeroView& view, std::span<const Percept> percepts, std::string_view killer);
    /// The game has gone back, or on, to another moment.
    void lookAfresh(const HeroView& view);

    const Recall& recall() const { return recall_; }
    const News& news() const { return news_; }
    void forgetNews() { news_ = {}; }

private:
    struct Foe {
        Acquaintance stage = Acquaintance::None;
        /// What the hero's blows on it should have come to, if it has had no other harm.
        std::optional<double> damage = {};
        int moves = 0; ///< The turns on which it has been seen to move, and to stay away though awake.
        int waits = 0;
    };

    /// What one monster did to the hero during a command.
    struct Onslaught {
        MonsterId kind;
        int blows = 0;
        int inMelee = 0;
        int fromAfar = 0;
        bool casting = false;
    };

    /// One command's percepts, as far as they have been read.
    struct Bout {
        std::map<CreatureId, Onslaught> onslaughts;
        Party culprit; ///< Whoever is likeliest to be behind what happens next.
        std::vector<MonsterId> slain;
    };

    void note(const Pack& pack, MonsterId kind, const NoteKey& key, int value = 1);
    void advance(const HeroView& view, const Party& monster, Acquaintance stage);
    void noteAttack(const HeroView& view, const Percept& percept, Bout& bout);
    void noteWound(const HeroView& view, const Percept& percept, Bout& bout);
    void noteSigns(const Pack& pack, const Percept& percept, const Party& culprit);
    void noteRounds(const HeroView& view, const Bout& bout);
    void noteWays(const HeroView& view, const SensedMonster& before, const SensedMonster& now);
    void lookAround(const HeroView& view);

    Recall recall_;
    News news_;
    std::map<CreatureId, Foe> foes_;
    bool mourned_ = false; ///< A death that is taken back may come again.
    // As things stood before the command.
    std::vector<SensedMonster> monsters_;
    int turn_ = 0;
    int experience_ = 0;
};

} // namespace yendor
