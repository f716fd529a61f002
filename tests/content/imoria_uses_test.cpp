// Each of Imoria's spells and usable items is tried where it has something to work on. The game must then
// differ from one in which that spell or item has no powers.
#include "engine/world/prowess.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::uint64_t seeds = 20;

/// Nothing here moves or strikes, so a use that only draws dice changes nothing.
Stage laboratory() {
    return buildStage("imoria",
                      "[rules] wanderer_chance = 0\n"
                      "[rules] stray_chance = 0\n"
                      "[monster: ox] traits = stationary, beast, evil, hurt by light, hurt by erosion\n"
                      "[monster: ox] hit_points = 5000\n"
                      "[monster: ox] speed = 1\n"
                      "[monster: spook] traits = stationary, undead, invisible\n"
                      "[monster: spook] hit_points = 5000\n"
                      "[monster: spook] speed = 1\n"
                      "[monster: spook] sleep = 500\n"
                      "map\n"
                      "    ##########\n"
                      "    #--------#\n"
                      "    #|@O.TGP&#\n"
                      "    #|S.....|#\n"
                      "    #--------#\n"
                      "    ##########\n"
                      "where O monster ox awake\n"
                      "where S monster spook\n"
                      "where T random trap\n"
                      "where G item gold piece x9\n"
                      "where P item dagger\n"
                      "dark @\n");
}

Powers idlePowers() {
    return {{.effects = {{.word = EffectWord::Say, .text = "Nothing."}}}};
}

/// The hero of a role, in want of every cure and every kind of knowledge.
class Needy {
public:
    Needy(const Stage& stage, HeroId role)
        : pack_(*stage.pack),
          state_(Game(stage.pack, NewGame{.seed = 1, .hero = role, .level = stage.level, .heroLevel = 40})
                     .state()) {
        Creature& hero = state_.hero;
        hero.level = 60; // So that a class which comes late to its spells has them all.
        hero.hp = hero.maxHp / 2;
        hero.gained.push_back({TraitWord::Stealth, 0, {20, 1}});
        for (StatValue& stat : hero.stats)
            stat = {stat.stat, 17, 18};
        for (const Condition& condition : pack_.conditions) {
            if (condition.name == "afraid" || condition.name == "poisoned" || condition.name == "stiffening")
                hero.conditions.push_back({condition.id, 150});
        }
        for (Item& item : hero.items) {
            item.cursed = pack_.slots[item.slot].role == SlotRole::Armor;
            if (pack_.items[item.kind].fuel > 0)
                item.kind = itemKindNamed(pack_, "lantern");
        }
        give(itemKindNamed(pack_, "ring/protection"));
        for (Creature& monster : state_.level.edit().monsters)
            monster.hp /= 2;
        refresh(pack_, hero);
        hero.mana = mostManaOf(pack_, hero) - 1;
    }

    /// One of a kind that the hero knows, though not its own pluses.
    ItemId give(ItemKindId kind) {
        state_.lore.edit().edit(kind).known = true;
        const auto id = newId<ItemId>(state_);
        state_.hero.items.push_back({.id = id,
                                     .kind = kind,
                                     .charges = pack_.items[kind].charges.highest(),
                                     .letter = static_cast<int>(state_.hero.items.size())});
        return id;
    }

    const GameState& state() const { return state_; }

private:
    const Pack& pack_;
    GameState state_;
};

/// The state that a command leaves, apart from its dice. Throws Error if it is refused, or that is unsound.
GameState after(const std::shared_ptr<const Pack>& pack, const GameState& start, const Command& command,
                std::uint64_t seed) {
    Game game(pack, start);
    game.reseed(seed);
    if (const Outcome outcome = game.apply(command); !outcome.accepted())
        fail("{}", outcome.refusal);
    if (const std::string broken = brokenInvariant(*pack, game.state()); !broken.empty())
        fail("{}", broken);
    GameState state = game.state();
    state.random = start.random;
    return state;
}

/// Why a command is no use, whether aimed at the monster or at the wall; empty if it is of some.
std::string faultOf(const Stage& stage, const Pack& powerless, const GameState& start, Command command) {
    const auto control = std::make_shared<const Pack>(powerless);
    bool differs = false;
    try {
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            command.direction = seed % 4 == 0 ? Direction::North : Direction::East;
            differs =
                after(stage.pack, start, command, seed) != after(control, start, command, seed) || differs;
        }
    } catch (const Error& error) {
        return error.what();
    }
    return differs ? "" : "it does nothing";
}

} // namespace

class ImoriaUsesTest : public QObject {
    Q_OBJECT

    Stage stage_;

private Q_SLOTS:
    void initTestCase() { stage_ = laboratory(); }

    void everySpellDoesSomething() {
        std::string faults;
        for (const Spell& spell : stage_.pack->spells) {
            Pack powerless = *stage_.pack;
            powerless.spells.edit(spell.id).powers = idlePowers();
            for (const HeroId role : spell.casters) {
                Needy needy(stage_, role);
                if (spell.book)
                    needy.give(spell.book);
                const std::string fault =
                    faultOf(stage_, powerless, needy.state(), {.kind = CommandKind::Cast, .spell = spell.id});
                faults += fault.empty() ? "" : spell.name + ": " + fault + '\n';
            }
        }
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void everyUsableItemDoesSomething() {
        std::string faults;
        for (const ItemKind& kind : stage_.pack->items) {
            if (stage_.pack->classOf(kind.id).use == Use::None)
                continue;
            Pack powerless = *stage_.pack;
            ItemKind& dud = powerless.items.edit(kind.id);
            dud.use = idlePowers();
            dud.nutrition = kind.use.empty() ? 0 : kind.nutrition;
            Needy needy(stage_, stage_.pack->heroes.row(2).id);
            const Command use{.kind = CommandKind::Use, .item = needy.give(kind.id)};
            const std::string fault = faultOf(stage_, powerless, needy.state(), use);
            faults += fault.empty() ? "" : kind.name + ": " + fault + '\n';
        }
        QVERIFY2(faults.empty(), faults.c_str());
    }
};

QTEST_GUILESS_MAIN(ImoriaUsesTest)
#include "imoria_uses_test.moc"
