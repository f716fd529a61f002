#include "engine/lab/openings.h"

#include "engine/inspect/changes.h"
#include "engine/play/hero_view.h"
#include "engine/world/naming.h"

#include <set>

namespace yendor {
namespace {

std::vector<Direction> linesOfFire(const Game& game) {
    const Level& level = *game.state().level;
    std::vector<Direction> ways;
    for (const Direction way : allDirections) {
        Point cell = game.state().hero.at + stepOf(way);
        while (terrainAt(game.pack(), *level.map, cell).walkable && level.monsterAt(cell) == nullptr)
            cell = cell + stepOf(way);
        if (level.monsterAt(cell) != nullptr)
            ways.push_back(way);
    }
    return ways;
}

void addUsesOf(const Item& item, const Game& game, std::span<const Direction> ways,
               std::vector<Command>& commands) {
    const ItemKind& kind = game.pack().items[item.kind];
    const Use use = game.pack().classOf(item.kind).use;
    const bool aimed = use == Use::Zap && std::ranges::any_of(kind.use, [](const Power& power) {
                           return wordOf(power.delivery).aimed ||
                                  std::ranges::count(power.effects, EffectWord::Melt, &Effect::word) > 0;
                       });
    if (use != Use::None && !aimed)
        commands.push_back({CommandKind::Use, Direction::None, item.id});
    for (const Direction way : ways) {
        if (aimed)
            commands.push_back({CommandKind::Use, way, item.id});
        if (!kind.thrown.empty() && !item.slot)
            commands.push_back({CommandKind::Throw, way, item.id});
    }
    if (item.slot)
        commands.push_back({CommandKind::Unequip, Direction::None, item.id});
    else if (std::ranges::any_of(game.pack().slots,
                                 [&](const Slot& slot) { return suits(game.pack(), slot, item.kind); }))
        commands.push_back({CommandKind::Equip, Direction::None, item.id});
    if (contains(kind.traits, TraitWord::Scares))
        commands.push_back({CommandKind::Drop, Direction::None, item.id});
}

void addSpells(const Game& game, std::span<const Direction> ways, std::vector<Command>& commands) {
    constexpr std::array unaimed{Direction::None};
    for (const SpellEntry& spell : HeroView(game).spells()) {
        if (!spell.known || !spell.whyNot.empty())
            continue;
        for (const Direction way : spell.aimed ? ways : std::span<const Direction>(unaimed))
            commands.push_back({.kind = CommandKind::Cast, .direction = way, .spell = spell.id});
    }
}

std::vector<Command> commandsWorthTrying(const Game& game) {
    const GameState& state = game.state();
    std::vector<Command> commands{{CommandKind::Rest}, {CommandKind::Search}};
    for (const Direction way : allDirections) {
        if (canStep(game.pack(), *state.level->map, state.hero.at, state.hero.at + stepOf(way)))
            commands.push_back({CommandKind::Step, way});
        const Terrain& beside = terrainAt(game.pack(), *state.level->map, state.hero.at + stepOf(way));
        if (beside.opens || beside.closes)
            commands.push_back({beside.opens ? CommandKind::Open : CommandKind::Close, way});
    }
    if (terrainAt(game.pack(), *state.level->map, state.hero.at).stairs)
        commands.push_back({CommandKind::Descend});
    const std::vector<Direction> ways = linesOfFire(game);
    for (const Item& item : state.hero.items)
        addUsesOf(item, game, ways, commands);
    addSpells(game, ways, commands);
    return commands;
}

/// None where any answer will do.
std::vector<Command> answersWorthTrying(const Game& asking) {
    std::vector<Command> answers;
    if (asking.state().question.kind == QuestionKind::Aim) {
        for (const Direction way : linesOfFire(asking))
            answers.push_back({CommandKind::Answer, way});
    } else if (asking.state().question.kind == QuestionKind::Genocide) {
        std::set<MonsterId> kinds;
        for (const Creature& monster : asking.state().level->monsters)
            kinds.insert(monster.kind);
        for (const MonsterId kind : kinds)
            answers.push_back({.kind = CommandKind::Answer, .monster = kind});
    }
    return answers;
}

} // namespace

std::vector<OpeningMove> movesWorthTrying(const Game& game) {
    std::vector<OpeningMove> moves;
    for (const Command& command : commandsWorthTrying(game)) {
        Game after = game;
        if (!after.apply(command).accepted())
            continue;
        const std::vector<Command> answers = answersWorthTrying(after);
        if (answers.empty())
            moves.push_back({command});
        for (const Command& answer : answers)
            moves.push_back({command, answer});
    }
    return moves;
}

std::string describe(const OpeningMove& move, const Game& before) {
    const Command& command = move.command;
    const GameState& state = before.state();
    std::string text = describe(command, before);
    // Looks differ from game to game.
    if (const Item* const item = findItem(state.hero.items, command.item))
        text = replaced(text, kindName(before.pack(), *state.lore, item->kind),
                        trueKindName(before.pack(), *state.lore, item->kind));
    if (command.kind == CommandKind::Step &&
        state.level->monsterAt(state.hero.at + stepOf(command.direction)) != nullptr)
        text = fmt::format("attack or step {}", nameOf(command.direction));
    if (move.answer)
        text += ", and " + describe(*move.answer, before);
    return capitalized(text);
}

} // namespace yendor
