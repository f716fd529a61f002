#pragma once

#include "tests/store/support.h"

/// A file of each kind, and every way that there is to open it.
namespace yendor::test {

// The pack has the name that it would in a draft, so that its folder is one.
inline constexpr const char* packName = "edited.ypack";
inline constexpr const char* saveName = "a.ysave";
inline constexpr const char* oldSaveName = "old.ysave";
inline constexpr const char* profileName = "profile.yprofile";
inline constexpr const char* resultsName = "a.ysim";
inline constexpr std::array everyName{packName, saveName, oldSaveName, profileName, resultsName};

/// A sound file under each of those names, and the rest of the draft.
Contents soundFiles();

/// Opens one of them in each way, reading first and then writing, and gives each refusal, or an empty text.
/// Anything but Error escapes, and so fails the test.
std::vector<std::string> refusalsOf(const std::filesystem::path& path);

} // namespace yendor::test
