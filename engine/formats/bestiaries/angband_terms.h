#pragma once

#include "engine/formats/bestiaries/imoria_flags.h"

/// The words of Angband 4.2's monster.txt that have a counterpart in Imoria. Any other is dropped.
namespace yendor::angband {

/// A blow's method or effect, and its description or type.
struct CodeTerm {
    std::string_view name;
    int code;
    std::string_view loosely = {}; ///< What it becomes, if that is not the same thing.
};

inline constexpr auto methods = std::to_array<CodeTerm>({
    {"HIT", 1},           {"BITE", 2},          {"CLAW", 3},
    {"STING", 4},         {"TOUCH", 5},         {"KICK", 6},
    {"GAZE", 7},          {"SPIT", 9},          {"WAIL", 10},
    {"CRAWL", 12},        {"SPORE", 13},        {"BEG", 14},
    {"CRUSH", 16},        {"DROOL", 18},        {"INSULT", 19},
    {"PUNCH", 1, "hit"},  {"MOAN", 10, "wail"}, {"ENGULF", 11, "embrace"},
    {"BUTT", 25, "gore"},
});

inline constexpr std::string_view drainByDice = "a drain of experience by the blow's dice";

inline constexpr auto effects = std::to_array<CodeTerm>({
    {"NONE", 99},
    {"HURT", 1},
    {"LOSE_STR", 2},
    {"CONFUSE", 3},
    {"TERRIFY", 4},
    {"FIRE", 5},
    {"ACID", 6},
    {"COLD", 7},
    {"ELEC", 8},
    {"BLIND", 10},
    {"PARALYZE", 11},
    {"EAT_GOLD", 12},
    {"EAT_ITEM", 13},
    {"POISON", 14},
    {"LOSE_DEX", 15},
    {"LOSE_CON", 16},
    {"LOSE_INT", 17},
    {"LOSE_WIS", 18},
    {"DISENCHANT", 21},
    {"EAT_FOOD", 22},
    {"EAT_LIGHT", 23},
    {"DRAIN_CHARGES", 24},
    {"SHATTER", 1, "a plain blow"},
    {"LOSE_ALL", 2, "a drain of strength"},
    {"HALLU", 3, "confusion"},
    {"EXP_10", 19, drainByDice},
    {"EXP_20", 19, drainByDice},
    {"EXP_40", 19, drainByDice},
    {"EXP_80", 19, drainByDice},
    {"BLACK_BREATH", 19, drainByDice},
});

/// The types whose dice do no damage.
inline constexpr auto harmlessTypes = std::to_array({12, 13, 21, 22, 23, 24});

/// A flag or a spell, and the name of its bit in `documentedBits`.
struct BitTerm {
    std::string_view name;
    std::string_view bit;
    bool exact = true;
};

inline constexpr auto flags = std::to_array<BitTerm>({
    {"NEVER_MOVE", "moves only to attack"},
    {"INVISIBLE", "invisible"},
    {"OPEN_DOOR", "opens doors"},
    {"PASS_WALL", "passes walls"},
    {"KILL_WALL", "passes walls", false},
    {"SMASH_WALL", "passes walls", false},
    {"MOVE_BODY", "passes creatures"},
    {"KILL_BODY", "passes creatures", false},
    {"TAKE_ITEM", "picks up objects"},
    {"KILL_ITEM", "picks up objects", false},
    {"MULTIPLY", "breeds"},
    {"DRAGON", "dragon"},
    {"ANIMAL", "beast"},
    {"EVIL", "evil"},
    {"UNDEAD", "undead"},
    {"DEMON", "demon"},
    {"HURT_COLD", "hurt by frost"},
    {"HURT_FIRE", "hurt by fire"},
    {"HURT_LIGHT", "hurt by light"},
    {"HURT_ROCK", "hurt by stone to mud"},
    {"NO_SLEEP", "no charm or sleep"},
    {"NO_CONF", "no charm or sleep", false},
    {"REGENERATE", "regenerates"},
});

inline constexpr auto spells = std::to_array<BitTerm>({
    {"BLINK", "blink"},
    {"TPORT", "far teleport"},
    {"TELE_TO", "pull the hero"},
    {"WOUND", "light wound", false},
    {"HOLD", "hold person"},
    {"BLIND", "blindness"},
    {"CONF", "confusion"},
    {"SCARE", "fear"},
    {"SLOW", "slow person"},
    {"DRAIN_MANA", "drain mana"},
    {"S_MONSTER", "summon monster"},
    {"S_MONSTERS", "summon monster", false},
    {"S_UNDEAD", "summon undead"},
    {"S_HI_UNDEAD", "summon undead", false},
    {"S_WRAITH", "summon undead", false},
    {"S_DEMON", "summon demon"},
    {"S_HI_DEMON", "summon demon", false},
    {"BR_NETH", "shadow breath", false},
    {"BR_ELEC", "lightning breath"},
    {"BR_POIS", "gas breath"},
    {"BR_ACID", "acid breath"},
    {"BR_COLD", "frost breath"},
    {"BR_FIRE", "fire breath"},
});

/// A flag for drops, and how many it gives on average, in hundredths.
inline constexpr auto drops = std::to_array<CodeTerm>({
    {"DROP_20", 20},
    {"DROP_40", 40},
    {"DROP_60", 60},
    {"DROP_1", 100},
    {"DROP_2", 200},
    {"DROP_3", 300},
    {"DROP_4", 400},
});

/// The speeds that are Imoria's steps from -1 up.
inline constexpr auto speeds = std::to_array({90, 100, 110, 120, 130, 144});

struct ColorTerm {
    std::string_view name; ///< Its letter.
    std::uint32_t rgb;     ///< Lightened to show on the map's dark ground.
};

inline constexpr auto colors = std::to_array<ColorTerm>({
    {"d", 0x4A5266}, {"w", 0xDFE3EA}, {"s", 0x9AA3B2}, {"o", 0xF29E4C}, {"r", 0xD9503F}, {"g", 0x4FA85A},
    {"b", 0x5584E8}, {"u", 0xA3703F}, {"D", 0x66708A}, {"W", 0xBFC6D2}, {"P", 0xD9A0F5}, {"y", 0xF2D45C},
    {"R", 0xEF6A5F}, {"G", 0x7BC87F}, {"B", 0x7FD8F0}, {"U", 0xC08F5E}, {"p", 0xA868D8}, {"v", 0xB88CF0},
    {"t", 0x35A89A}, {"m", 0x8F8A5A}, {"Y", 0xF7EBA0}, {"i", 0xE860B0}, {"T", 0x4FC7B8}, {"V", 0xCDB8F7},
    {"I", 0xF08CC0}, {"M", 0xC4B43C}, {"z", 0x8FA8C8}, {"Z", 0x6FA8F5},
});

template <typename Term, std::size_t Size>
const Term* termNamed(const std::array<Term, Size>& terms, std::string_view name) {
    const auto* const found = std::ranges::find(terms, name, &Term::name);
    return found != terms.end() ? found : nullptr;
}

} // namespace yendor::angband
