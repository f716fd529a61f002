#pragma once

#include "engine/content/schema.h"
#include "tests/support/monkey.h"

namespace yendor::test {

/// A column, with its table.
using TableColumn = std::pair<const TableSchema*, const Column*>;

/// Makes packs that nobody would, and plays them.
///
/// Each is a built-in pack with rows added or taken away, and with random values from anywhere in their
/// columns' ranges. All that it knows of a field comes from the field's description, so a new one is tried
/// with no change here. The changes that `checkPack` finds errors in are taken back, and the rest must play.
class ArbitraryPacks {
public:
    /// Throws Error, naming the fault and listing the changes, if play goes wrong.
    void play(std::uint64_t seed);
    /// Plays a pack for each column that none has varied yet. Lists those for which it finds none with no
    /// errors.
    std::string varyTheRest();

    /// The packs that kept some changes, and in which a game began.
    int played() const { return played_; }
    const Coverage& coverage() const { return coverage_; }

private:
    /// False if no change was kept, or no game began.
    bool tryOut(const Pack& base, std::span<const TableColumn> fields, Random& random);

    Coverage coverage_;
    std::set<const Column*> varied_;
    int played_ = 0;
};

} // namespace yendor::test
