#pragma once

#include "engine/check/pack_check.h"
#include "engine/copying/copy.h"
#include "engine/formats/export.h"
#include "engine/formats/import.h"
#include "engine/input/prompt.h"
#include "engine/lab/duel.h"
#include "engine/lab/solver.h"
#include "engine/play/journal.h"
#include "engine/play/narrator.h"
#include "engine/play/summary.h"
#include "engine/store/history.h"
#include "engine/store/library.h"
#include "engine/store/salvage.h"
#include "engine/world/snapshot.h"

namespace yendor::cli {

/// A game as its hero knows it.
struct GameReport {
    HeroView view;
    std::uint64_t seed = 0;
    Digest digest = 0;
    std::span<const Message> log;      ///< What a save holds.
    std::span<const Message> messages; ///< The same with refusals and notices.
    Prompt prompt;
    std::optional<Summary> summary;
    GameMarks marks;
    bool journal = false;                   ///< It has been asked for.
    std::span<const Pursuer> pursuers = {}; ///< The hero does not know these, so play leaves them out.
};

/// Writes results to standard output, for people or for programs.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    virtual ~Output() = default;

    virtual void game(const GameReport& report) = 0;
    /// A failure is explained on standard error as well, by the caller.
    virtual void verdict(const History& history, const Verdict& verdict) = 0;
    virtual void recovered(const Salvage& salvage, const std::string& file) = 0;
    /// One of a list, which may be too long to hold.
    virtual void level(const Game& game, bool first, bool last) = 0;
    virtual void packs(std::span<const PackListing> packs) = 0;
    virtual void table(const Pack& pack, const TableSchema& table) = 0;
    /// Errors are explained on standard error as well, by the caller.
    virtual void problems(const Pack& pack, std::span<const Problem> problems) = 0;
    virtual void differences(std::span<const Difference> differences) = 0;
    /// What a command did to a pack, or would do. Warnings go to standard error as well, by the caller.
    virtual void changes(const Import& outcome, bool applied) = 0;
    /// The same for a copy between packs, with each of its steps.
    virtual void copied(const Import& outcome, std::span<const CopyNote> notes, bool applied) = 0;
    virtual void created(const Pack& pack, const std::string& file) = 0;
    /// `table` is null for the whole pack. The losses go to standard error as well, by the caller.
    virtual void exported(const Pack& pack, const TableSchema* table, const std::string& file, Format format,
                          std::span<const Remark> losses) = 0;
    /// The maps or pictures of levels.
    virtual void exportedLevels(std::span<const std::filesystem::path> files, std::string_view format) = 0;
    virtual void opening(const LevelPlan& level, const Opening& opening) = 0;
    virtual void duel(const Pack& pack, const Duel& duel, const DuelTally& tally) = 0;
};

std::unique_ptr<Output> textOutput();
std::unique_ptr<Output> jsonOutput();

/// A maze stands where a room would, and counts as one.
inline std::ptrdiff_t roomCount(const Level& level) {
    return std::ranges::count_if(level.map->regions,
                                 [](const Region& r) { return r.kind != RegionKind::Passage; });
}

} // namespace yendor::cli
