// The inspector on the parts of a state that Rogue never uses.

#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/draw/planning.h"
#include "engine/inspect/changes.h"
#include "engine/inspect/excerpt.h"
#include "engine/inspect/meddling.h"
#include "engine/inspect/repacking.h"
#include "engine/world/snapshot.h"
#include "tests/inspect/refusal.h"
#include "tests/store/hack_games.h"
#include "tests/support/monkey.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

const std::shared_ptr<const Pack>& hack() {
    static const std::shared_ptr<const Pack> pack = hauntedPack();
    return pack;
}

/// In debt to a shop on depth 3, with one of everything.
const Game& busy() {
    static const Game game = altered(inDebt(gameWithShop(hack(), 3)), [](GameState& state) {
        const Pack& pack = *hack();
        stash(pack, state, "worm tooth", give(pack, state, "ice box").id);
        const ItemId corpse = give(pack, state, pack.items[pack.rules.corpseItem].name).id;
        findItem(state.hero.items, corpse)->of = pack.monsters.row(0).id;
        shackle(pack, state);
        summonWorm(pack, state);
        state.labor = {
            LaborKind::Hewing, give(pack, state, "pick-axe").id, 3, state.hero.at, true, 30, 250, true};
        Level& level = state.level.edit();
        level.writings = {{level.shop.door, "No credit", Script::Carved}};
        std::ranges::find(level.monsters, Stance::Tame, &Creature::stance)->name = "Rex";
    });
    return game;
}

std::string corpseName() {
    return fmt::format("{} {}", hack()->monsters.row(0).name, hack()->items[hack()->rules.corpseItem].name);
}

std::optional<Subject> subjectOf(const Game& game, std::string_view name,
                                 Knowledge knowledge = Knowledge::Everything) {
    const Dossier dossier = dossierOf(game, knowledge);
    const auto found = std::ranges::find(dossier.subjects, name, &Subject::name);
    return found != dossier.subjects.end() ? std::optional(*found) : std::nullopt;
}

SubjectKey keyOf(const Game& game, std::string_view name) {
    return subjectOf(game, name).value_or(Subject{}).key;
}

/// "gone" if there is no such thing, and "unlisted" if the fact is missing or dormant.
std::string factOf(const Game& game, std::string_view name, std::string_view fact,
                   Knowledge knowledge = Knowledge::Everything) {
    const std::optional<Subject> subject = subjectOf(game, name, knowledge);
    if (!subject)
        return "gone";
    const Fact* const found = subject->fact(fact);
    return found != nullptr && !found->dormant ? found->text : "unlisted";
}

std::shared_ptr<const Pack> lacking(TableId table, std::string_view row) {
    auto pack = std::make_shared<Pack>(*hack());
    const TableSchema& schema = schemaOf(table);
    removeRows(*pack, schema, std::array{schema.idAt(*pack, schema.rowNamed(*pack, row))});
    return pack;
}

QString faultInPlay(const Game& game) {
    return refusalOf([&] {
        Coverage coverage;
        Monkey(game, coverage).play(100);
    });
}

} // namespace

class InspectHackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPartIsListed() {
        const Game& game = busy();
        const GameState& state = game.state();
        const HeroSheet sheet = HeroView(game).sheet();
        QCOMPARE(factOf(game, "little dog called Rex", "stance"), "tame");
        QCOMPARE(factOf(game, "Ann", "luck"), "0");
        QCOMPARE(factOf(game, "Ann", "weight carried"), std::to_string(sheet.burden));
        QCOMPARE(factOf(game, "Ann", "debt"), std::to_string(sheet.debt));
        QCOMPARE(factOf(game, "ice box", "weight"), "44");
        QCOMPARE(factOf(game, "worm tooth", "where"), "in ice box");
        QCOMPARE(factOf(game, corpseName(), "corpse of"), hack()->monsters.row(0).name);
        QCOMPARE(factOf(game, "long worm's tail", "part of"), factOf(game, "long worm", "id"));
        QCOMPARE(factOf(game, "writing", "text"), "No credit");
        QCOMPARE(factOf(game, "game", "shop keeper"), factOf(game, "shopkeeper", "id"));
        QCOMPARE(factOf(game, "game", "fetters ball"), factOf(game, "iron ball", "id"));
        QCOMPARE(factOf(game, "game", "labor effort"), "30");
        const Dossier dossier = dossierOf(game, Knowledge::Everything);
        QCOMPARE(dossier.find({Topic::Debt, state.bill.at(0).item.id.value})->fact("price")->text,
                 std::to_string(state.bill[0].price));
        QVERIFY(factOf(descended(gameWithShop(hack(), 3)), "depth 3", "monsters").find("shopkeeper") !=
                std::string::npos);
    }

    void rogueIsNotClutteredWithThem() {
        const Game game(builtInPack("rogue-5.3"), {});
        for (const char* const fact : {"stance", "debt", "weight carried", "swallowed"})
            QCOMPARE(factOf(game, "Rodney", fact), "unlisted");
        QCOMPARE(factOf(game, "game", "shop stolen"), "unlisted");
        QCOMPARE(factOf(game, "mace", "died on turn"), "unlisted");
    }

    void theHeroKnowsTheLoadAndTheDebtButNoSecret() {
        const Game& game = busy();
        QCOMPARE(factOf(game, "Ann", "debt", Knowledge::Hero), factOf(game, "Ann", "debt"));
        QCOMPARE(factOf(game, "Ann", "weight carried", Knowledge::Hero),
                 factOf(game, "Ann", "weight carried"));
        Game other = withFact(game, {Topic::Hero}, "luck", "-7");
        other = withFact(other, keyOf(other, "worm tooth"), "plus", "3");
        other = withFact(other, keyOf(other, corpseName()), "died on turn", "-90");
        other = withFact(other, keyOf(other, "shopkeeper"), "gold", "5");
        other = without(other, keyOf(other, "writing"));
        const Game looked = withFact(game, {Topic::Hero}, "luck", "0");
        QVERIFY(dossierOf(other, Knowledge::Hero) == dossierOf(looked, Knowledge::Hero));
    }

    void aPurchaseShowsInWhatChanged() {
        const Game before = gameWithShop(hack(), 3);
        std::string lines;
        for (const Shift& shift : shiftsBetween(dossierOf(before, Knowledge::Everything),
                                                dossierOf(inDebt(before), Knowledge::Everything)))
            lines += fmt::format("{}: {} > {}\n", shift.label, shift.before, shift.after);
        for (const char* const part : {"debt: 0 > ", "weight carried: ", "unpaid: no > yes", ":  > bill, "})
            QVERIFY2(lines.find(part) != std::string::npos, lines.c_str());
    }

    void newCommandsReadWell() {
        const Game& game = busy();
        const ItemId box{keyOf(game, "ice box").id};
        const ItemId pick{keyOf(game, "pick-axe").id};
        const std::vector<std::pair<Command, std::string>> readings{
            {{.kind = CommandKind::Stash, .item = pick, .other = box}, "stash pick-axe in ice box"},
            {{.kind = CommandKind::Unpack, .item = {keyOf(game, "worm tooth").id}}, "unpack worm tooth"},
            {{.kind = CommandKind::Use, .item = pick, .down = true}, "apply pick-axe down"},
            {{.kind = CommandKind::Use, .item = {keyOf(game, corpseName()).id}}, "eat " + corpseName()},
            {{.kind = CommandKind::Engrave, .item = pick, .text = "x"}, "engrave with pick-axe \"x\""},
            {{.kind = CommandKind::NameMonster, .text = "Rex", .at = Point{3, 4}},
             "name monster at 3,4 \"Rex\""},
            {{.kind = CommandKind::DropGold, .count = 50}, "drop gold 50"},
            {{.kind = CommandKind::Labor}, "go on digging"}};
        for (const auto& [command, reading] : readings)
            QCOMPARE(describe(command, game), reading);
    }

    void everyEditableFactReadsBackAsItself() {
        const Game game = withFact(busy(), {Topic::Hero}, "luck", "0");
        for (const char* const name :
             {"Ann", "little dog called Rex", "long worm's tail", "worm tooth", "ice box"}) {
            const Subject subject = subjectOf(game, name).value_or(Subject{});
            QVERIFY(subject.facts.size() > 10);
            for (const Fact& fact : subject.facts) {
                if (fact.editable)
                    QVERIFY2(subjectOf(withFact(game, subject.key, fact.name, fact.text), name) == subject,
                             fact.name.c_str());
            }
        }
    }

    void whatDependedOnARemovedThingEnds() {
        const Game& game = busy();
        const auto lessOne = [&](std::string_view name) { return without(game, keyOf(game, name)); };
        QCOMPARE(factOf(lessOne("long worm"), "long worm's tail", "id"), "gone");
        QVERIFY(refusalOf([&] { lessOne("long worm's tail"); }).contains("with its head"));
        QCOMPARE(factOf(lessOne("worm tooth"), "ice box", "weight"), "40");
        QCOMPARE(factOf(lessOne("ice box"), "worm tooth", "id"), "gone");
        QCOMPARE(lessOne("iron ball").state().fetters, Fetters{});
        QCOMPARE(lessOne("pick-axe").state().labor, Labor{});
        for (const Game& free :
             {lessOne("shopkeeper"), without(game, {Topic::Debt, game.state().bill[0].item.id.value})})
            QVERIFY(free.state().bill.empty() &&
                    std::ranges::none_of(free.state().hero.items, &Item::unpaid));
        QCOMPARE(factOf(withFact(game, keyOf(game, "worm tooth"), "count", "3"), "ice box", "weight"), "52");
        for (const char* const name : {"long worm", "ice box", "iron chain", "pick-axe", "shopkeeper"})
            QCOMPARE(faultInPlay(lessOne(name)), "");
    }

    void theSamePackChangesNothingAndNewIdsAreFollowed() {
        const Game game = withFact(busy(), {Topic::Hero}, "luck", "0");
        const Repacked same = repack(game, std::make_shared<Pack>(*hack()));
        QCOMPARE(digestOf(same.game.state()), digestOf(game.state()));
        QVERIFY(same.notes.empty());

        auto pack = std::make_shared<Pack>(*hack());
        pack->rooms = {};
        for (SpecialRoom room : hack()->rooms) {
            room.id.value += 100;
            pack->rooms.add(room);
        }
        const GameState moved = repack(game, pack).game.state();
        QVERIFY((*moved.level->map)[moved.level->shop.room].use.value > 100 && !moved.bill.empty());
    }

    void whatLostItsRowIsGone() {
        const auto under = [](TableId table, std::string_view row) {
            return repack(busy(), lacking(table, row)).game;
        };
        QCOMPARE(factOf(under(TableId::Monsters, hack()->monsters.row(0).name), corpseName(), "id"), "gone");
        QCOMPARE(factOf(under(TableId::Items, "worm tooth"), "ice box", "weight"), "40");
        QCOMPARE(under(TableId::Items, "iron chain").state().fetters, Fetters{});
        const Level& level = *busy().state().level;
        for (const Game& shopless :
             {under(TableId::Monsters, "shopkeeper"),
              under(TableId::Rooms, hack()->rooms[(*level.map)[level.shop.room].use].name)})
            QVERIFY(!shopless.state().level->shop && shopless.state().bill.empty());
        const GameState reshaped = under(TableId::Terrain, "stairs up").state();
        QVERIFY((*reshaped.level->map)[reshaped.level->shop.room].use && !reshaped.bill.empty());
    }

    void aSecretWayThatLostItsRowIsOpen() {
        const auto idOf = [](std::string_view name) {
            return std::ranges::find(hack()->terrain, name, &Terrain::name)->id;
        };
        const auto& cells = busy().state().level->map->terrain;
        std::optional<Point> way;
        cells.bounds().forEach([&](Point cell) { way = cells[cell] == idOf("corridor") ? cell : way; });
        const Game game = altered(busy(), [&](GameState& state) {
            state.level.edit().map.edit().terrain[way.value()] = idOf("secret corridor");
        });
        const Repacked opened = repack(game, lacking(TableId::Terrain, "secret corridor"));
        QVERIFY(opened.game.state().level->map->terrain[way.value()] == idOf("corridor"));
        QCOMPARE(opened.notes.at(0), "The new pack has no secret corridor, so corridor takes its place.");
    }

    void hackGoesOnUnderRogueAndRogueUnderHack() {
        QCOMPARE(faultInPlay(repack(busy(), builtInPack("rogue-5.3")).game), "");
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Game deep =
                descended(Game(hack(), {.seed = seed, .depth = 1 + (4 * static_cast<int>(seed))}), 3);
            QCOMPARE(faultInPlay(repack(deep, builtInPack("rogue-3.6")).game), "");
            QCOMPARE(faultInPlay(repack(Game(builtInPack("rogue-5.3"), {.seed = seed}), hack()).game), "");
        }
    }

    void pilesAreSpreadWhereItemsDoNotPile() {
        const Repacked spread = repack(busy(), hauntedPack("items_pile = no\n"));
        QCOMPARE(spread.game.state().level->items.size(), busy().state().level->items.size());
        QVERIFY(factOf(spread.game, "iron ball", "place") != factOf(spread.game, "iron chain", "place"));
    }

    void aLevelBecomesAScenario() {
        for (const Game& game :
             {busy(), Game(hack(), {.seed = 4, .depth = 12}), Game(hack(), {.seed = 5, .depth = 29})}) {
            auto pack = std::make_shared<Pack>(game.pack());
            const LevelPlanId level = addLevel(*pack, scenarioOf(game));
            const std::vector<Problem> problems = checkPack(*pack);
            QCOMPARE(hasErrors(problems) ? toText(*pack, problems.front()) : "", "");
            QVERIFY(Game(pack, {.level = level}).state().level->map->terrain ==
                    game.state().level->map->terrain);
        }
    }
};

QTEST_APPLESS_MAIN(InspectHackTest)
#include "inspect_hack_test.moc"
