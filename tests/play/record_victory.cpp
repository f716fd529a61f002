// Remakes one of the recorded wins: `record_victory rogue`, `hack`, `imoria` or `crown`.
#include "engine/bot/autoplay.h"
#include "engine/world/naming.h"
#include "tests/play/victories.h"
#include "tests/support/player.h"

#include <queue>

#include <fstream>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::uint64_t lastSeed = 500;
constexpr std::size_t mostKeys = 50'000;
constexpr std::size_t lineLength = 100;

bool hasAmulet(const Game& game) {
    return game.state().hero.has(TraitWord::Ascends);
}

Point goalOf(const Game& game) {
    const Level& level = *game.state().level;
    for (const Item& item : level.items) {
        if (contains(game.pack().items[item.kind].traits, TraitWord::Ascends))
            return item.at;
    }
    Point stairs;
    level.map->terrain.bounds().forEach([&](Point cell) {
        if (terrainAt(game.pack(), *level.map, cell).stairs)
            stairs = cell;
    });
    return stairs;
}

/// The next cell on a shortest way to the goal, secret ways included; nothing if there is no way.
std::optional<Point> nextCell(const Game& game, Point goal, bool overTraps) {
    const Level& level = *game.state().level;
    const auto isOpen = [&](Point cell) {
        const Terrain& terrain = terrainAt(game.pack(), *level.map, cell);
        return terrain.walkable || terrain.hides;
    };
    const auto isPlain = [&](Point cell) { return terrainAt(game.pack(), *level.map, cell).walkable; };
    Grid<std::uint8_t> reached(level.map->terrain.width(), level.map->terrain.height());
    std::queue<Point> frontier({goal});
    for (; !frontier.empty(); frontier.pop()) {
        const Point cell = frontier.front();
        for (const Point step : allSteps) {
            const Point from = cell + step;
            const bool straight = step.x == 0 || step.y == 0;
            if (!(straight ? isOpen(from) : stepIsOpen(cell, from, isPlain)) || reached[from] != 0)
                continue;
            if (from == game.state().hero.at)
                return cell;
            reached[from] = 1;
            if (overTraps || level.trapAt(from) == nullptr)
                frontier.push(from);
        }
    }
    return std::nullopt;
}

std::string keyOf(const Game& game, Action action, Direction direction = Direction::None) {
    return toUtf8(Keymap(game.pack()).keyFor({action, direction}).value_or(KeyCode{}).code);
}

std::string chooseKeys(const Game& game) {
    const Pack& pack = game.pack();
    const Creature& hero = game.state().hero;
    const Level& level = *game.state().level;
    const auto stepTo = [&](Point cell) { return keyOf(game, Action::Step, directionOf(cell - hero.at)); };

    const auto isFood = [&](const Item& item) { return pack.classOf(item.kind).use == Use::Eat; };
    if (const auto food = std::ranges::find_if(hero.items, isFood);
        food != hero.items.end() && hero.food < pack.rules.hungryBelow)
        return keyOf(game, Action::Eat) + toUtf8(letterOf(*food));
    for (const Creature& monster : level.monsters) {
        if (monster.active && adjacent(monster.at, hero.at) && canStep(pack, *level.map, hero.at, monster.at))
            return stepTo(monster.at);
    }
    const Point goal = goalOf(game);
    if (goal == hero.at)
        return keyOf(game, hasAmulet(game) ? Action::Ascend : Action::Descend);
    const Point next = nextCell(game, goal, false).value_or(nextCell(game, goal, true).value_or(goal));
    if (terrainAt(pack, *level.map, next).hides)
        return keyOf(game, Action::Search);
    // Room is kept in the pack for the Amulet.
    const bool unwanted = next != goal && level.itemAt(next) != nullptr &&
                          HeroView(game).sheet().load + 1 >= pack.rules.packLimit;
    return (unwanted ? keyOf(game, Action::StepOver) : "") + stepTo(next);
}

void writeFile(const std::string& path, const std::string& text) {
    if (std::ofstream file(path); !(file << text).flush())
        fail("{} cannot be written", path);
}

/// The keys are chosen from the true map, which the replay cannot read.
void recordRogue() {
    Player player(rogueChampion());
    std::string keys;
    while (player.view().status() == Status::Playing && keys.size() < mostKeys) {
        const std::string chosen = chooseKeys(player.game);
        player.type(chosen);
        keys += chosen;
    }
    if (player.view().status() != Status::Won)
        fail("the champion did not win, and stopped on depth {} at turn {}", player.view().depth(),
             player.view().turn());
    std::string text;
    for (std::size_t at = 0; at < keys.size(); at += lineLength)
        text += keys.substr(at, lineLength) + '\n';
    writeFile(rogueKeysFile, text);
    fmt::print("Won in {} turns and {} keys.\n", player.view().turn(), keys.size());
}

std::optional<Record> winOf(Game game) {
    Bot player(game.sharedPack());
    Record record{game.state().seed, {}};
    const GameEnd end = playOut(game, player, [&](const Game&, const Decision& decision, const Outcome&) {
        record.commands.push_back(decision.command);
        return true;
    });
    return end == GameEnd::Won ? std::optional(std::move(record)) : std::nullopt;
}

/// Has the auto-player play seed after seed, and writes down the shortest of its first few wins.
void recordShortest(const RecordedWin& win) {
    std::optional<Record> best;
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= lastSeed && wins < win.winsCompared; ++seed) {
        std::optional<Record> record = winOf(win.begin(seed));
        wins += record ? 1 : 0;
        if (record && (!best || record->commands.size() < best->commands.size()))
            best = std::move(record);
    }
    if (!best)
        fail("the auto-player won on none of the first {} seeds", lastSeed);
    const std::string text = toText(*best);
    if (parseRecord(text) != *best)
        fail("the record of seed {} does not read back as it was played", best->seed);
    writeFile(win.file(), text);
    fmt::print("Won seed {} in {} commands.\n", best->seed, best->commands.size());
}

} // namespace

int main(int argc, char** argv) try {
    const std::string_view pack = argc == 2 ? argv[1] : "";
    constexpr std::array wins{hackWin, imoriaWin, crownWin};
    if (const auto* const win = std::ranges::find(wins, pack, &RecordedWin::pack); win != wins.end())
        recordShortest(*win);
    else if (pack == "rogue")
        recordRogue();
    else
        fail("usage: record_victory rogue|hack|imoria|crown");
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
