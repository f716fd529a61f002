#include "engine/store/salvage.h"

#include "engine/store/compression.h"
#include "engine/store/looking.h"
#include "engine/store/pack_file.h"
#include "engine/store/rebuilding.h"

namespace yendor {
namespace {

constexpr std::size_t mostHolesNamed = 5;

PacksByNumber soundPacksIn(const Remains& remains) {
    PacksByNumber packs;
    Decompressor frames;
    for (const auto& [number, row] : remains.packs) {
        try {
            auto pack = std::make_shared<const Pack>(packFromImage(frames.decompress(row.frame), "It"));
            requirePlayable(*pack, "It");
            packs[number] = std::move(pack);
        } catch (const std::runtime_error&) { // Ours, or SQLite's.
                                              // A stand-in may do.
        }
    }
    return packs;
}

/// Those that may be a pack which the remains lack. Their own serve where only a pack's number is spoilt.
std::vector<std::shared_ptr<const Pack>>
candidatesFor(const Remains& remains, const PacksByNumber& packs,
              std::span<const std::shared_ptr<const Pack>> standIns) {
    const auto lacks = [&](const Checkpoint& state) { return !packs.contains(state.pack); };
    std::vector<std::shared_ptr<const Pack>> candidates;
    if (!packs.empty() && std::ranges::none_of(remains.heads, lacks) &&
        std::ranges::none_of(remains.checkpoints, [&](const auto& row) { return lacks(row.second); }))
        return candidates;
    for (const auto& [number, pack] : packs)
        candidates.push_back(std::make_shared<const Pack>(*pack));
    for (const std::shared_ptr<const Pack>& pack : standIns) {
        const auto isNamed = [&](const auto& row) { return row.second.id == pack->about.id; };
        if ((remains.packs.empty() || std::ranges::any_of(remains.packs, isNamed)) &&
            !hasErrors(checkPack(*pack)))
            candidates.push_back(pack);
    }
    return candidates;
}

/// The last turn that the remains tell of, if that is beyond the one reached.
std::optional<int> lastTurnLost(const Remains& remains, const Rebuilt& rebuilt) {
    if (!remains.heads.empty()) {
        const Checkpoint& head = remains.heads.back();
        return head.command > rebuilt.lastCommand && head.turn >= rebuilt.lastTurn &&
                       head.digest != rebuilt.digest
                   ? std::optional(head.turn)
                   : std::nullopt;
    }
    if (remains.commands.empty() || remains.commands.rbegin()->first <= rebuilt.lastCommand)
        return std::nullopt;
    return std::max(remains.commands.rbegin()->second.turn, rebuilt.lastTurn);
}

std::vector<std::string> lossesOf(const Remains& remains, const Rebuilt& rebuilt) {
    std::vector<std::string> losses;
    if (const std::optional<int> last = lastTurnLost(remains, rebuilt))
        losses.push_back(*last > rebuilt.lastTurn
                             ? fmt::format("It had reached turn {}, so it has lost {}.", *last,
                                           counted(*last - rebuilt.lastTurn, "turn"))
                             : "What was done later in that turn is lost.");
    else if (remains.heads.empty())
        losses.emplace_back("The file no longer says how far it had gone, so later turns may be lost.");
    if (rebuilt.startLost)
        losses.push_back(fmt::format("Its history before turn {} is lost.", rebuilt.firstTurn));
    std::string holes;
    for (const auto& [from, to] :
         std::span(rebuilt.holes).first(std::min(rebuilt.holes.size(), mostHolesNamed)))
        appendListed(holes, fmt::format("from turn {} to turn {}", from, to));
    if (rebuilt.holes.size() > mostHolesNamed)
        appendListed(holes, fmt::format("and in {} more places", rebuilt.holes.size() - mostHolesNamed));
    if (!holes.empty())
        losses.push_back(fmt::format("Its history is lost {}, but not what came of those moves.", holes));
    return losses;
}

std::string accountOf(const Remains& remains, const Rebuilt& rebuilt, const Pack* standIn) {
    std::vector<std::string> sentences = lossesOf(remains, rebuilt);
    if (sentences.empty())
        sentences.emplace_back("No turn is lost.");
    if (standIn != nullptr)
        sentences.push_back(
            fmt::format("Its copy of the pack was ruined; \"{}\" replays it, and takes its place.",
                        printable(standIn->about.title)));
    if (remains.id.empty())
        sentences.emplace_back("Its id was lost, so it has a new one.");
    if (remains.marksLost)
        sentences.emplace_back("Any marks that it had, as of a practice game or a fork, may be lost.");
    if (remains.foreignLog)
        sentences.emplace_back("The -wal file beside it is another game's, and was not used.");
    std::string account = fmt::format("The game is recovered to turn {}.", rebuilt.lastTurn);
    for (const std::string& sentence : sentences)
        account += ' ' + sentence;
    return account;
}

[[noreturn]] void refuse(const std::filesystem::path& path, const Remains& remains,
                         const PacksByNumber& packs) {
    if (remains.heads.empty() && remains.commands.empty() && remains.parts.empty())
        fail("{} cannot be recovered: nothing of a saved game is left in it.", shown(path));
    if (packs.empty())
        fail("{} cannot be recovered: its copy of the pack is ruined, and it replays under no pack that is "
             "installed.",
             shown(path));
    fail("{} cannot be recovered: no turn in it is sound.", shown(path));
}

} // namespace

Salvage salvageSave(const std::filesystem::path& damaged, const std::filesystem::path& out,
                    std::span<const std::shared_ptr<const Pack>> standIns) {
    if (identityOf(out))
        fail("{} already exists, and will not be overwritten.", shown(out));
    const Remains remains = remainsOf(damaged);
    const std::string id = remains.id.empty() ? uniqueId() : remains.id;
    const PacksByNumber packs = soundPacksIn(remains);
    std::optional<Rebuilt> best;
    std::shared_ptr<const Pack> standIn;
    reading(saveKind, shown(damaged), [&] {
        best = rebuild(remains, id, packs, nullptr);
        for (const std::shared_ptr<const Pack>& candidate : candidatesFor(remains, packs, standIns)) {
            std::optional<Rebuilt> other = rebuild(remains, id, packs, candidate);
            if (other && (!best || std::tie(other->lastCommand, other->replayed) >
                                       std::tie(best->lastCommand, best->replayed))) {
                best = std::move(other);
                standIn = std::ranges::count(standIns, candidate) > 0 ? candidate : nullptr;
            }
        }
    });
    if (!best)
        refuse(damaged, remains, packs);
    DiskFile::create(out, best->image);
    return {best->lastTurn, accountOf(remains, *best, standIn.get())};
}

} // namespace yendor
