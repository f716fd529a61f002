#pragma once

#include "engine/generate/spawn.h"
#include "engine/play/counter.h"
#include "engine/play/narrator.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

namespace yendor::test {

/// A rich hero alone in Imoria's town. Every command must leave a sound state.
class TownVisit {
public:
    static constexpr int purse = 1'000'000;

    /// `changes` is pack text.
    explicit TownVisit(const std::string& changes = "", std::uint64_t seed = 1)
        : TownVisit(packWith(changes), seed) {}
    TownVisit(std::shared_ptr<const Pack> shared, std::uint64_t seed)
        : game(std::move(shared), NewGame{.seed = seed}) {
        change([](GameState& state) {
            state.level.edit().monsters.clear();
            state.hero.gold = purse;
            state.reputation = 0;
        });
    }

    static std::shared_ptr<const Pack> packWith(const std::string& changes) {
        return changedPack("imoria", "[rules]\nwanderer_chance = 0\n" + changes);
    }

    const Pack& pack() const { return game.pack(); }
    const GameState& state() const { return game.state(); }
    const Creature& hero() const { return state().hero; }
    HeroView view() const { return HeroView(game); }
    Trade trade() const { return view().trade().value_or(Trade{}); }

    template <typename Change>
    void change(const Change& edit) {
        GameState edited = game.state();
        edit(edited);
        refresh(pack(), edited.hero);
        game = Game(game.sharedPack(), std::move(edited));
    }

    Outcome play(const Command& command) {
        Outcome outcome = game.apply(command);
        if (const std::string broken = brokenInvariant(pack(), state()); !broken.empty())
            fail("{}", broken);
        messages.clear();
        for (const Message& message : narrate(game, outcome.events))
            messages += message.text + '\n';
        return outcome;
    }

    Point find(TerrainId terrain) const {
        std::optional<Point> found;
        state().level->map->terrain.bounds().forEach([&](Point cell) {
            if (state().level->map->terrain[cell] == terrain)
                found = cell;
        });
        if (!found)
            fail("the level has no {}", pack().terrain[terrain].name);
        return *found;
    }

    void standOn(TerrainId terrain) {
        change([at = find(terrain)](GameState& edited) {
            std::erase_if(edited.level.edit().monsters, [&](const Creature& each) { return each.at == at; });
            edited.hero.at = at;
        });
    }

    /// Steps onto a building's door from its path.
    void enter(std::string_view name) {
        const auto building = std::ranges::find(pack().buildings, name, &Building::name);
        if (building == pack().buildings.end())
            fail("there is no {}", name);
        const Point door = find(building->door);
        const bool facesSouth = terrainAt(pack(), *state().level->map, door + Point{0, 1}).walkable;
        outward_ = {0, facesSouth ? 1 : -1};
        change([&](GameState& edited) { edited.hero.at = door + outward_; });
        play({CommandKind::Step, directionOf(-outward_)});
    }
    void leave() { play({CommandKind::Step, directionOf(outward_)}); }

    /// It is not identified.
    ItemId give(std::string_view name, int plus = 0) {
        ItemId id;
        change([&](GameState& edited) {
            id = newId<ItemId>(edited);
            const int letter = static_cast<int>(edited.hero.items.size()) + 20;
            edited.hero.items.push_back(
                {.id = id, .kind = itemKindNamed(pack(), name), .plus = plus, .letter = letter});
        });
        return id;
    }

    Quote onSale(std::string_view name) const {
        return quoteIn(trade().stock, &Quote::kind, itemKindNamed(pack(), name));
    }
    Quote bidOn(ItemId item) const { return quoteIn(trade().bids, &Quote::item, item); }

    /// Sets a helpless one east of the hero, and strikes until it is dead.
    void slay(MonsterId kind) {
        change([&](GameState& edited) {
            Spawner spawn(pack(), edited, Roller(edited.random));
            Creature victim = spawn.monster(kind, 0, edited.hero.at + stepOf(Direction::East));
            victim.hp = 1;
            victim.armor = 0;
            victim.conditions.push_back(
                {std::ranges::find(pack().conditions, "paralysed", &Condition::name)->id});
            refresh(pack(), victim);
            edited.level.edit().monsters = {victim};
        });
        for (int blows = 0; blows < 200 && !state().level->monsters.empty(); ++blows)
            play({CommandKind::Step, Direction::East});
    }

    bool heard(std::string_view words) const { return messages.find(words) != std::string::npos; }

    Game game;
    std::string messages; ///< Of the last command.

private:
    template <typename Key>
    static Quote quoteIn(const std::vector<Quote>& quotes, Key Quote::* member, Key key) {
        const auto found = std::ranges::find(quotes, key, member);
        return found != quotes.end() ? *found : Quote{};
    }

    Point outward_;
};

} // namespace yendor::test
