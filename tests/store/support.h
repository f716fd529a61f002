#pragma once

#include "engine/store/disk.h"
#include "engine/store/session.h"

#include <functional>
#include <map>

namespace yendor::test {

/// The bytes of every file in a folder, by name.
using Contents = std::map<std::string, std::string>;

/// A temporary folder whose name has everything that trips up a path.
class Folder {
public:
    Folder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    Contents contents() const;
    /// "a.ysave b.ysave".
    std::string names() const;

private:
    ScratchFolder scratch_;
    std::filesystem::path path_;
};

/// Copies the files of one of `tests/fixtures` into a folder, as a user's own.
void copyFixtures(std::string_view format, const std::filesystem::path& folder);

std::string bytesOf(const std::filesystem::path& path);
/// Writes into the file that is there, as `cp` does.
void writeBytes(const std::filesystem::path& path, std::string_view bytes);

/// Runs SQL as any other tool would, and gives the last statement's cells, joined by spaces.
std::string sql(const std::filesystem::path& path, const std::string& statements);

/// The sentence that a call throws; empty if it throws none.
std::string errorOf(const std::function<void()>& call);

/// Rogue with a hero who survives whatever the keys do, and a drawn level, `cell`, with stairs beside them.
std::shared_ptr<const Pack> sturdyPack();
std::unique_ptr<Session> sturdyGame(const std::filesystem::path& path, std::uint64_t seed = 7);

/// Presses keys, waiting for each run or count to end.
void type(Session& session, std::string_view keys);
/// Keys that wander and use things, never quit, and leave no prompt open.
std::string randomKeys(std::uint64_t seed, int count);

/// While it lives, this process and its children can write no file beyond a size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::uint64_t size);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    std::uint64_t before_ = 0;
};

} // namespace yendor::test

/// Verifies that a text holds a phrase, and shows the text if it does not.
#define VERIFY_SAYS(text, phrase)                                                                            \
    do {                                                                                                     \
        const std::string& said = (text);                                                                    \
        QVERIFY2(said.find(phrase) != std::string::npos, ('[' + said + ']').c_str());                        \
    } while (false)
