#include "tests/support/monkey.h"

#include "engine/play/counter.h"
#include "engine/play/narrator.h"
#include "engine/play/summary.h"
#include "engine/play/turn/scene.h"
#include "engine/world/naming.h"
#include "engine/world/sight.h"
#include "engine/world/snapshot.h"

#include <pcg_random.hpp>

namespace yendor::test {
namespace {

/// The last thing that a command does can tell of every monster, after the limit has been reached.
constexpr std::size_t mostEvents = 2 * work::most / work::event;
/// Each of those events can come of a few rolls of the most dice.
constexpr std::uint64_t mostDraws = std::uint64_t{4} * mostDice * mostEvents;

/// How many numbers a stream has given between two of its states.
std::uint64_t drawsBetween(Random earlier, Random later) {
    struct Generator : pcg32_oneseq {
        explicit Generator(Random random) { state_ = random.state; }
    };
    return Generator(later) - Generator(earlier);
}

void require(bool holds, std::string_view otherwise) {
    if (!holds)
        throw Error(std::string(otherwise));
}

} // namespace

Monkey::Monkey(Game game, Coverage& coverage)
    : game_(std::move(game)), random_(Random::stream(game_.state().seed, "monkey")), coverage_(&coverage) {}

void Monkey::play(int commands) {
    const int begun = game_.state().turn;
    while (commands > 0 && game_.state().status == Status::Playing && !stranded_) {
        if (!game_.pack().gates.empty() && !twin_ && oneIn(60))
            leapToWayOut();
        const std::optional<Command> command = chooseCommand();
        if (!command)
            continue;
        --commands;
        try {
            apply(*command);
        } catch (const std::exception& error) {
            fail("seed {}, turn {}, after '{}': {}", game_.state().seed, game_.state().turn, toText(*command),
                 error.what());
        }
    }
    coverage_->turns += game_.state().turn - begun;
    require(!twin_ || digestOf(twin_->state()) == digestOf(game_.state()),
            "the resumed game ended differently");
    require(summarize(game_).turns == game_.state().turn, "the summary has the wrong turn");
}

std::optional<Command> Monkey::chooseCommand() {
    const HeroView view(game_);
    if (controller_.busy(view) && !oneIn(20))
        return controller_.next(view);
    const bool onStairs = game_.pack().terrain[view.cell(view.position()).terrain].stairs ||
                          thingAt(game_.state().level->gates, view.position()) != nullptr;
    // The first stairs lead out, which would end most games as they begin.
    if (onStairs && game_.pack().rules.levelsPersist && oneIn(game_.state().level->depth > 1 ? 2 : 20)) {
        controller_ = {};
        return Command{oneIn(2) ? CommandKind::Ascend : CommandKind::Descend};
    }
    if (const std::optional<Command> deal =
            game_.pack().rules.town && !oneIn(4) ? anyDeal(view) : std::nullopt) {
        controller_ = {};
        return deal;
    }
    if (oneIn(game_.state().question ? 4 : wildness)) {
        controller_ = {};
        return wildCommand();
    }
    std::optional<Command> command = controller_.press(chooseKey(view), view).command;
    // Most games should end some other way.
    return command && command->kind == CommandKind::Quit && !oneIn(50) ? std::nullopt : command;
}

std::optional<Command> Monkey::anyDeal(const HeroView& view) {
    const std::optional<Trade> trade = view.trade();
    if (!trade)
        return std::nullopt;
    if (!trade->favors.empty() && oneIn(3))
        return Command{anyOf(trade->favors).command};
    const bool buys = oneIn(2);
    const std::vector<Quote>& quotes = buys ? trade->stock : trade->bids;
    if (quotes.empty())
        return std::nullopt;
    return Command{.kind = buys ? CommandKind::Buy : CommandKind::Sell,
                   .item = anyOf(quotes).item,
                   .count = random_.below(4)};
}

Key Monkey::chooseKey(const HeroView& view) {
    if (oneIn(15))
        return {.code = static_cast<char32_t>(random_.below(128)), .repeat = oneIn(4)};
    const Prompt prompt = controller_.prompt(view);
    if (const Item* const item =
            prompt.items.empty() ? nullptr : findItem(game_.state().hero.items, anyOf(prompt.items));
        item != nullptr && !oneIn(20))
        return {letterOf(*item)};
    if (!prompt.choices.empty())
        return {anyOf(prompt.choices).key};
    if (prompt.kind == PromptKind::Text || prompt.kind == PromptKind::Symbol)
        return {oneIn(3) ? Key::enter : U'é'};
    if (prompt.kind == PromptKind::Direction || !oneIn(3))
        return {.direction = anyOf(allDirections), .run = oneIn(3), .careful = oneIn(10)};
    if (game_.pack().keys.empty())
        return {Key::enter};
    const std::vector<KeyCode>& keys = anyOf(game_.pack().keys).keys;
    return {keys.empty() ? Key::enter : anyOf(keys).code};
}

void Monkey::leapToWayOut() {
    GameState state = game_.state();
    const Level& level = *state.level;
    std::vector<Point> ways;
    level.map->terrain.bounds().forEach([&](Point cell) {
        const bool leadsOut =
            terrainAt(game_.pack(), *level.map, cell).stairs || thingAt(level.gates, cell) != nullptr;
        if (leadsOut && terrainAt(game_.pack(), *level.map, cell).walkable &&
            level.monsterAt(cell) == nullptr)
            ways.push_back(cell);
    });
    if (ways.empty() || state.question || state.hero.heldBy || state.fetters.ball)
        return;
    state.hero.at = anyOf(ways);
    lookAround(game_.pack(), state, state.level.edit(), Change::Everything);
    game_ = Game(game_.sharedPack(), std::move(state));
}

Command Monkey::wildCommand() {
    const std::vector<Item>& carried = game_.state().hero.items;
    const CommandKind kind =
        game_.state().question && oneIn(2) ? CommandKind::Answer : anyOf(words<CommandKind>).value;
    const auto anyItem = [&] {
        const std::vector<Item>& items = oneIn(8)   ? game_.state().packed
                                         : oneIn(8) ? game_.state().level->items
                                                    : carried;
        return items.empty() || oneIn(4) ? ItemId{random_.below(300) - 1} : anyOf(items).id;
    };
    const Point near = game_.state().hero.at + Point{random_.below(21) - 10, random_.below(11) - 5};
    const std::string noise(static_cast<std::size_t>(random_.below(60)), oneIn(4) ? '\n' : 'x');
    return {.kind = kind == CommandKind::Quit ? CommandKind::Descend : kind,
            .direction = anyOf(words<Direction>).value,
            .item = anyItem(),
            .slot = {random_.below(10) - 1},
            .monster = {random_.below(70) - 1},
            .preference = anyOf(words<Preference>).value,
            .text = oneIn(2)                                 ? noise
                    : oneIn(3) || game_.pack().items.empty() ? game_.pack().rules.wardWord
                                                             : anyOf(game_.pack().items).name,
            .down = oneIn(6),
            .other = anyItem(),
            .at = oneIn(4) ? std::nullopt : std::optional(near),
            .count = oneIn(2) ? 0 : random_.below(40) - 2,
            .spell = kind == CommandKind::Cast ? anySpell() : SpellId{}};
}

SpellId Monkey::anySpell() {
    const std::vector<SpellEntry> spells = HeroView(game_).spells();
    return spells.empty() || oneIn(8) ? SpellId{random_.below(200) - 1} : anyOf(spells).id;
}

void Monkey::apply(const Command& command) {
    const GameState before = game_.state();
    Outcome outcome;
    try {
        outcome = game_.apply(command);
    } catch (const Error&) {
        if (!forgivesUnmadeLevels)
            throw;
        game_ = Game(game_.sharedPack(), before);
        stranded_ = true;
        return;
    }
    controller_.observe(outcome, HeroView(game_));
    if (!outcome.accepted()) {
        ++coverage_->refusals;
        require(game_.state() == before && outcome.events.empty(), "a refused command changed the game");
        return;
    }
    const std::uint64_t draws = drawsBetween(before.random, game_.state().random);
    require(outcome.events.size() <= mostEvents && draws <= mostDraws, "one command did too much");
    coverage_->draws += static_cast<std::int64_t>(draws);
    coverage_->events += std::ssize(outcome.events);
    const std::string broken = brokenInvariant(game_.pack(), game_.state());
    require(broken.empty(), broken);
    for (const Message& message : narrate(game_, outcome.events))
        require(!message.text.empty(), "a message is empty");
    record(outcome);
    coverage_->crossings += before.level->realm != game_.state().level->realm ? 1 : 0;

    if (twin_) {
        require(twin_->apply(parseCommand(toText(command))).events == outcome.events,
                "the resumed game had other events");
        if (oneIn(40)) {
            require(digestOf(twin_->state()) == digestOf(game_.state()),
                    "the resumed game has another digest");
            twin_.reset();
        }
    } else if (oneIn(game_.state().question ? 3 : 200)) {
        resumeTwin();
        lookAtEverything();
    }
}

void Monkey::resumeTwin() {
    std::map<Digest, std::string> parts;
    const Digest root = forEachPart(
        game_.state(), [&](Digest digest, const PartEncoder& encode) { parts[digest] = encode(); });
    twin_.emplace(game_.sharedPack(),
                  readState(game_.pack(), root, [&](Digest digest) { return parts.at(digest); }));
    require(twin_->state() == game_.state(), "a snapshot lost something");
    ++coverage_->resumes;
    coverage_->resumesWithKeptLevels += keptLevelsOf(game_.state()).empty() ? 0 : 1;
    coverage_->resumesWithPursuers += pursuersOf(game_.state()).empty() ? 0 : 1;
    coverage_->resumesInQuestions += game_.state().question ? 1 : 0;
}

void Monkey::record(const Outcome& outcome) {
    coverage_->deepest = std::max(coverage_->deepest, game_.state().deepest);
    for (const Event& event : outcome.events) {
        coverage_->happened.add(event.kind);
        coverage_->goalsMet += event.kind == EventKind::GoalMet ? 1 : 0;
        coverage_->wins += event.kind == EventKind::Won ? 1 : 0;
        if (event.kind == EventKind::Used || event.kind == EventKind::Equipped)
            coverage_->used.insert(event.item.kind);
        if (event.kind == EventKind::Hit && event.actor.hero)
            coverage_->fought.insert(event.target.kind);
    }
}

void Monkey::lookAtEverything() const {
    const HeroView view(game_);
    require(std::ssize(view.mapRows()) == view.bounds().height(), "the map has the wrong height");
    std::set<int> letters;
    for (const Item& item : game_.state().hero.items)
        letters.insert(item.letter);
    require(view.inventory().size() == letters.size(), "the inventory misses something");
    require(!view.statusLine().empty(), "the status line is empty");
    for (const Thing& thing : view.things())
        require(view.bounds().contains(thing.at) && !thing.name.empty(),
                "a thing is nameless or off the map");
    if (const std::optional<Counter> counter = view.counter())
        require(!counter->name.empty(), "a building has no name");
    for (const Discovery& discovery : view.discoveries())
        require(!discovery.name.empty() || !discovery.nickname.empty(), "a discovery says nothing");
}

} // namespace yendor::test
