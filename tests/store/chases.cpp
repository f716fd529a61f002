#include "tests/store/chases.h"

#include "engine/play/hero_view.h"
#include "engine/play/travel/wayfinding.h"
#include "tests/store/hack_games.h"
#include "tests/support/packs.h"

namespace yendor::test {
namespace {

std::shared_ptr<const Pack> harmlessPack() {
    Pack pack = *changedPack("crown", "[hero 1]\nhit_points = 1000000\nattacks = hit 0\nkit =\ntraits = "
                                      "shines 2, nourished\n[rules]\nrecruit_chance = 1/4\n");
    const VerbId verb = pack.verbs.row(0).id;
    for (std::size_t row = 0; row < pack.monsters.size(); ++row) {
        Monster& kind = pack.monsters.row(row);
        kind.attacks = {{.delivery = Delivery::Blow, .verb = verb, .damage = Dice::of(1, 2)}};
        kind.spells.clear();
        kind.carry = 0;
        kind.onTouch = kind.onStruck = kind.onAmbush = {};
        std::erase_if(kind.traits, [](const Trait& trait) { return trait.word == TraitWord::CarriesMagic; });
    }
    for (std::size_t row = 0; row < pack.items.size(); ++row)
        pack.items.row(row).use.clear();
    for (std::size_t row = 0; row < pack.traps.size(); ++row)
        pack.traps.row(row).effects.clear();
    for (std::size_t row = 0; row < pack.terrain.size(); ++row)
        pack.terrain.row(row).effects.clear();
    for (std::size_t row = 0; row < pack.realms.size(); ++row)
        pack.realms.row(row).hazard.clear();
    return std::make_shared<Pack>(std::move(pack));
}

/// Goes on by the gate or the stairs, as if the hero had walked to them.
void travel(Game& game, bool byGate, bool onward) {
    const Level& level = *game.state().level;
    const auto gate = std::ranges::find(level.gates, onward, &GateEnd::onward);
    const std::optional<Point> way =
        byGate && gate != level.gates.end() ? gate->at : wayOff(game.pack(), level, onward);
    if (!way)
        fail("Depth {} has no way {}.", level.depth, onward ? "on" : "back");
    game = altered(game, [cell = *way](GameState& state) {
        if (Creature* const squatter = state.level.edit().monsterAt(cell))
            squatter->at = state.hero.at;
        state.hero.at = cell;
    });
    if (const Outcome outcome = game.apply({onward ? CommandKind::Descend : CommandKind::Ascend});
        !outcome.accepted())
        throw Error(outcome.refusal);
}

} // namespace

Game fullChase(std::uint64_t seed, int depth) {
    static const std::shared_ptr<const Pack> pack = harmlessPack();
    Game game(pack, {.seed = seed});
    const auto here = [&] { return game.state().level->depth; };
    while (here() < pack->rules.lastDepth)
        travel(game, false, true);
    while (game.state().level->gates.empty())
        travel(game, false, false);
    while (here() < farthestDepth(*pack))
        travel(game, true, true);
    game = altered(game, [&](GameState& state) { give(*pack, state, "Crown of Yendor"); });
    game.apply({CommandKind::Search});
    while (game.state().level->realm)
        travel(game, true, false);
    while (here() > depth)
        travel(game, false, false);
    return game;
}

Command anyStep(const Game& game, Random& random) {
    if (game.state().question)
        return {CommandKind::Answer};
    return {HeroView(game).helpless() ? CommandKind::Endure : CommandKind::StepOver,
            Roller(random).pick(allDirections, "heading")};
}

} // namespace yendor::test
