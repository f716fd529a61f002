#pragma once

#include <cstdint>

namespace yendor::test {

/// While it lives, SQLite's files are opened through a layer that can fail any write, flush, truncation or
/// deletion. Close them before it goes.
class FaultyDisk {
public:
    enum class Fault : std::uint8_t {
        Once,   ///< One step fails.
        Torn,   ///< The same, but a write gets half its bytes out.
        FromOn, ///< That step and all later ones fail, as on a full disk.
    };

    FaultyDisk();
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;
    ~FaultyDisk();

    /// Counts from 0, from now.
    void failAt(int step, Fault fault);
    /// Lets everything succeed again, and says whether anything had failed.
    bool mend();
    /// Whether SQLite asked for its last deletion to reach the disk.
    static bool lastDeletionWasFlushed();

    enum class Verdict : std::uint8_t { Succeed, Fail, Tear, Full };
    Verdict nextStep();

private:
    int steps_ = 0;
    int failing_ = -1;
    Fault fault_ = Fault::Once;
};

} // namespace yendor::test
