#pragma once

#include "engine/formats/remark.h"

#include <map>
#include <set>

/// Angband 4.2's monster.txt and monster_base.txt, in their own terms.
namespace yendor::angband {

struct RaceBlow {
    std::string method;
    std::string effect; ///< May be empty.
    Dice dice;
};

/// A monster with what its base gives it, or a base.
struct MonsterRace {
    int line = 0;
    std::string name;
    std::string base = {};
    char32_t glyph = 0;
    std::string color = {};
    std::map<std::string, int, std::less<>> numbers = {}; ///< By key.
    std::vector<RaceBlow> blows = {};
    std::set<std::string, std::less<>> flags = {};
    std::set<std::string, std::less<>> spells = {};
    std::set<std::string, std::less<>> otherKeys = {};

    int number(std::string_view key, int otherwise = 0) const {
        const auto found = numbers.find(key);
        return found != numbers.end() ? found->second : otherwise;
    }
};

struct RaceFile {
    std::vector<MonsterRace> races;
    std::optional<Remark> fault; ///< The first, at which reading stopped.
};

/// `bases` is null for the file of bases itself.
RaceFile parseRaces(std::string_view text, const std::vector<MonsterRace>* bases);

} // namespace yendor::angband
