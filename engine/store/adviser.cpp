#include "engine/store/adviser.h"

#include "engine/bot/autoplay.h"
#include "engine/store/chronicle.h"
#include "engine/store/looking.h"

namespace yendor {
namespace {

/// Whether the commands lead from one checkpoint to the other.
bool watch(Bot& player, const Chronicle& chronicle, const Checkpoint& from, const Checkpoint& until) {
    try {
        Game game = chronicle.gameAt(from);
        for (std::int64_t number = from.command + 1; number <= until.command; ++number) {
            const Command command = parseCommand(chronicle.entry(number).text);
            if (command.kind == CommandKind::Haunt)
                return false; // The player has already seen the level that gave way.
            const Outcome outcome = game.apply(command);
            if (game.state().mayBeHaunted && number < until.command && chronicle.entry(number + 1).isHaunt())
                Chronicle::replay(game, chronicle.entry(++number));
            inform(player, game, command, outcome);
        }
        return digestOf(game.state()) == until.digest;
    } catch (const Error&) { // An edit is no command, and nor is damage.
        return false;
    }
}

} // namespace

Bot adviserFor(const History& history, const std::stop_token& stop) {
    const std::shared_ptr<const Pack>& pack = history.latest().game.sharedPack();
    const Bot fresh(pack);
    Bot player = fresh;
    reading(saveKind, shown(history.path()), [&] {
        Chronicle chronicle(history.database(), shown(history.path()));
        chronicle.lend(chronicle.head().pack, pack);
        const std::vector<Checkpoint> all = chronicle.checkpoints();
        for (std::size_t next = 1; next < all.size() && !stop.stop_requested(); ++next) {
            if (all[next - 1].pack != chronicle.head().pack ||
                !watch(player, chronicle, all[next - 1], all[next]))
                player = fresh;
        }
    });
    return player;
}

} // namespace yendor
