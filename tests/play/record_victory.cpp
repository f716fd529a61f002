// Plays the champion's game to a win and writes down the keys. It reads the true map, which the replay
// cannot.
#include "engine/world/naming.h"
#include "tests/play/victory.h"
#include "tests/support/player.h"

#include <queue>

#include <fstream>

using namespace yendor;
using namespace yendor::test;

namespace {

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

} // namespace

int main() try {
    Player player(championsGame());
    std::string keys;
    while (player.view().status() == Status::Playing && keys.size() < mostKeys) {
        const std::string chosen = chooseKeys(player.game);
        player.type(chosen);
        keys += chosen;
    }
    if (player.view().status() != Status::Won)
        fail("the champion did not win, and stopped on depth {} at turn {}", player.view().depth(),
             player.view().turn());
    std::ofstream file(victoryKeysFile);
    for (std::size_t at = 0; at < keys.size(); at += lineLength)
        file << keys.substr(at, lineLength) << '\n';
    if (!file.flush())
        fail("{} cannot be written", victoryKeysFile);
    fmt::print("Won in {} turns and {} keys.\n", player.view().turn(), keys.size());
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
