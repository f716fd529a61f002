#include "tests/play/victories.h"

#include "tests/support/packs.h"

namespace yendor::test {
namespace {

/// In the order of `allDirections`.
constexpr std::string_view letters = "hjklyubn";
constexpr std::string_view seedWord = "seed ";

bool isWalk(const Command& command) {
    return command == Command{CommandKind::StepOver, command.direction};
}

} // namespace

std::string toText(const Record& record) {
    std::string text = fmt::format("{}{}\n", seedWord, record.seed);
    const auto end = record.commands.end();
    for (auto first = record.commands.begin(); first != end; text += '\n') {
        if (isWalk(*first)) {
            for (; first != end && isWalk(*first); ++first)
                text += letters[static_cast<std::size_t>(std::ranges::find(allDirections, first->direction) -
                                                         allDirections.begin())];
            continue;
        }
        const auto last = std::find_if(first, end, [&](const Command& each) { return each != *first; });
        text += last - first > 1 ? fmt::format("{} {}", last - first, toText(*first)) : toText(*first);
        first = last;
    }
    return text;
}

Record parseRecord(std::string_view text) {
    Record record;
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view word = line.substr(0, line.find(' '));
        if (line.starts_with(seedWord)) {
            record.seed = parseNumber<std::uint64_t>(line.substr(seedWord.size())).value_or(0);
        } else if (line.find_first_not_of(letters) == std::string_view::npos) {
            for (const char letter : line)
                record.commands.push_back({CommandKind::StepOver, allDirections.at(letters.find(letter))});
        } else if (const std::optional<std::size_t> count = parseNumber<std::size_t>(word)) {
            record.commands.insert(record.commands.end(), *count, parseCommand(line.substr(word.size() + 1)));
        } else {
            record.commands.push_back(parseCommand(line));
        }
    }
    return record;
}

Game rogueChampion() {
    constexpr auto champion = R"(
        [hero 1]
        level = 15
        hit_points = 2000
        kit = food ration x12; plate mail +14 known equipped; two handed sword +10 +20 known equipped
    )";
    return {changedPack("rogue-5.3", champion), NewGame{.seed = 1984}};
}

Game hackVeteran(std::uint64_t seed) {
    const auto pack = builtInPack("hack");
    return {pack,
            NewGame{.seed = seed, .heroLevel = static_cast<int>(pack->rules.experienceLevels.size()) + 1}};
}

Game imoriaChampion(std::uint64_t seed) {
    static const auto pack = changedPack("imoria", R"([hero: champion]
level = 40
hit_points = 6000
armor = 0
speed = 120
food = 7500
fight = 10
save = 100
stats = strength 118, intelligence 18, wisdom 18, dexterity 118, constitution 118, charisma 18
attacks = hit 1d1 x2
traits = ascends, sees invisible, immune paralysis, immune fear, immune stone, quick 1, shines 2, protection 80
kit = longsword +60 known equipped; food ration x20 known; gold piece x2000
)");
    return {pack, NewGame{.seed = seed, .hero = pack->heroes.row(pack->heroes.size() - 1).id}};
}

Game imoriaChampionsReturn(std::uint64_t seed) {
    constexpr int depthsToGo = 3;
    const Game fresh = imoriaChampion(seed);
    GameState state = fresh.state();
    state.deepest = fresh.pack().rules.bossDepth - depthsToGo;
    return {fresh.sharedPack(), std::move(state)};
}

Game crownSellsword(std::uint64_t seed) {
    return {builtInPack("crown"), NewGame{.seed = seed}};
}

} // namespace yendor::test
