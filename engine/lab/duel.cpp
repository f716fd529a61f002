#include "engine/lab/duel.h"

#include "engine/base/parallel.h"
#include "engine/lab/arena.h"
#include "engine/play/effects/conditions.h"

#include <mutex>

namespace yendor {
namespace {

/// The fights that share one deal of the items' looks, and that a thread takes at a time.
constexpr int batchSize = 250;
/// Questions take no time, and a pack can ask them without end.
constexpr int mostCommands = 10 * longestDuel;

/// Plays the hero's side of one fight, and keeps the count.
class Referee {
public:
    Referee(Arena::Bout& bout, DuelTally& tally)
        : game_(bout.game), state_(game_.state()), monster_(bout.monster), tally_(tally) {
        watch(bout.opening);
    }

    void see() {
        int rounds = 0;
        for (int commands = 0; commands < mostCommands && state_.status == Status::Playing; ++commands) {
            const Creature* const foe = find(monster_);
            if (!state_.question && (foe == nullptr || ++rounds > longestDuel))
                break;
            watch(game_.apply(state_.question ? Command{CommandKind::Answer} : attack(*foe)).events);
        }
        ++tally_.fights;
        if (state_.status != Status::Dead && !isDoomed())
            ++(slain_ ? tally_.heroWins : tally_.draws);
    }

private:
    /// A hero who only strikes will find no cure.
    bool isDoomed() const {
        return std::ranges::any_of(state_.hero.conditions, [&](const Affliction& each) {
            return game_.pack().conditions[each.condition].fatal;
        });
    }

    const Creature* find(CreatureId id) const {
        const std::vector<Creature>& monsters = state_.level->monsters;
        const auto found = std::ranges::find(monsters, id, &Creature::id);
        return found != monsters.end() ? &*found : nullptr;
    }

    /// The hero knows where the monster is, seen or not, but must first deal with whatever has a grip.
    Command attack(const Creature& foe) const {
        if (heroIsHelpless(game_.pack(), state_))
            return {CommandKind::Endure};
        // A step that the hero dares not take would use no time, and the fear would never pass.
        if (state_.hero.has(TraitWord::Cowed))
            return {CommandKind::Search};
        const Creature* const holder = find(state_.hero.heldBy);
        const Point way = (holder != nullptr ? holder->at : foe.at) - state_.hero.at;
        // From inside a monster, any way will do.
        return {CommandKind::Step, directionOf(way == Point{} ? Point{1, 0} : way)};
    }

    void watch(const std::vector<Event>& events) {
        for (const Event& event : events) {
            const bool ends = event.kind == EventKind::Killed || event.kind == EventKind::Dissolved;
            slain_ = slain_ || (ends && event.target.id == monster_);
            if (event.kind != EventKind::Hit && event.kind != EventKind::Missed)
                continue;
            const int hits = event.kind == EventKind::Hit ? 1 : 0;
            if (event.actor.hero && event.target.id == monster_) {
                ++tally_.heroBlows;
                tally_.heroHits += hits;
            } else if (event.actor.id == monster_ && event.target.hero) {
                ++tally_.monsterBlows;
                tally_.monsterHits += hits;
            }
        }
    }

    Game& game_;
    const GameState& state_;
    CreatureId monster_;
    DuelTally& tally_;
    bool slain_ = false;
};

DuelTally fightBatch(const std::shared_ptr<const Pack>& pack, const Duel& duel, int batch,
                     const std::stop_token& stop) {
    const Arena arena(pack, duel.monster, duel.contender, Arena::Layout::Ring,
                      Random::stream(duel.seed, "arena", {batch}).state);
    const int count = std::min(batchSize, duel.fights - batch * batchSize);
    DuelTally tally;
    for (int i = 0; i < count && !stop.stop_requested(); ++i) {
        Arena::Bout bout = arena.stage(Random::stream(duel.seed, "duel", {batch, i}));
        Referee(bout, tally).see();
    }
    return tally;
}

} // namespace

DuelTally& DuelTally::operator+=(const DuelTally& other) {
    fights += other.fights;
    heroWins += other.heroWins;
    draws += other.draws;
    heroBlows += other.heroBlows;
    heroHits += other.heroHits;
    monsterBlows += other.monsterBlows;
    monsterHits += other.monsterHits;
    return *this;
}

DuelTally fight(const std::shared_ptr<const Pack>& pack, const Duel& duel, const std::stop_token& stop,
                unsigned threads) {
    const int batches = duel.fights > 0 ? (duel.fights - 1) / batchSize + 1 : 0;
    DuelTally total;
    std::mutex adding;
    forEachIndex(batches, threads, stop, [&](std::int64_t batch) {
        // A count of its own, or every fight would write to one that the other threads share.
        const std::shared_ptr<const Pack> own(std::make_shared<char>(), pack.get());
        const DuelTally tally = fightBatch(own, duel, static_cast<int>(batch), stop);
        const std::scoped_lock lock(adding);
        total += tally;
    });
    return total;
}

} // namespace yendor
