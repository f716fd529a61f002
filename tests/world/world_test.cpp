#include "engine/play/game.h"
#include "engine/world/naming.h"
#include "engine/world/sight.h"
#include "engine/world/snapshot.h"
#include "tests/support/packs.h"

#include <QTest>

#include <map>

using namespace yendor;

namespace {

using Parts = std::map<Digest, std::string>;

Digest store(const GameState& state, Parts& parts) {
    return forEachPart(
        state, [&](Digest digest, const PartEncoder& encode) { parts.try_emplace(digest, encode()); });
}

QString whyUnreadable(const Pack& pack, Digest root, const Parts& parts) {
    try {
        readState(pack, root, [&](Digest digest) { return parts.at(digest); });
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

Game newGame(const std::string& changes = {}) {
    return {test::changedPack("rogue-5.3", changes), {.seed = 5, .depth = 12}};
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStateStoppedInAMonstersMoveReadsBackAndPlaysOn() {
        Game game(test::changedPack("rogue-5.3",
                                    "[monster: emu]\nattacks = level + genocide + damage 3 save magic\n"
                                    "[level: pen]\nmap = .....\nthings = 4,0 monster emu awake"),
                  {.level = {1}});
        game.apply({CommandKind::Rest});
        QCOMPARE(game.state().question.kind, QuestionKind::Genocide);
        QVERIFY(!game.state().agenda.empty());

        Parts parts;
        const Digest root = store(game.state(), parts);
        Game resumed(game.sharedPack(),
                     readState(game.pack(), root, [&](Digest digest) { return parts.at(digest); }));
        QVERIFY(resumed.state() == game.state());
        QVERIFY(resumed.apply({CommandKind::Answer}).events == game.apply({CommandKind::Answer}).events);
        QCOMPARE(digestOf(resumed.state()), digestOf(game.state()));
    }

    void aCopyIsUntouchedByPlayAndSharesWhatDidNotChange() {
        Game game = newGame();
        const Game copy = game;
        Parts parts;
        const Digest before = store(game.state(), parts);
        const std::size_t whole = parts.size();
        game.apply({CommandKind::Rest});
        QVERIFY(store(game.state(), parts) != before);
        QVERIFY(parts.size() <= whole + 2);
        QCOMPARE(digestOf(copy.state()), before);
        QCOMPARE(&*copy.state().level->map, &*game.state().level->map);
    }

    void fieldsAtTheirDefaultAreLeftOut() {
        GameState state = newGame().state();
        Parts parts;
        QVERIFY(parts[store(state, parts)].find("helpless_turns") == std::string::npos);
        state.helplessTurns = 1;
        QVERIFY(parts[store(state, parts)].find("helpless_turns") != std::string::npos);
    }

    void aChangedPartIsNoticed() {
        const Game game = newGame();
        Parts sound;
        const Digest root = store(game.state(), sound);
        for (const auto& part : sound) {
            Parts parts = sound;
            parts[part.first].pop_back();
            QVERIFY(whyUnreadable(game.pack(), root, parts).contains("does not match its digest"));
        }
    }

    void anUnsoundStateIsRefusedByItsFault() {
        const std::vector<std::pair<const char*, void (*)(GameState&)>> faults{
            {"stands where none can", [](GameState& state) { state.hero.at = {0, 0}; }},
            {"out of range", [](GameState& state) { state.hero.at = {9000, 0}; }},
            {"turn is out of range", [](GameState& state) { state.phase = 99; }},
            {"letter", [](GameState& state) { state.hero.items[0].letter = mostLetters; }},
            {"used twice", [](GameState& state) { state.hero.items[0].id = state.hero.items[1].id; }},
            {"no known kind", [](GameState& state) { state.hero.items[0].kind = {9999}; }},
            {"differ in size", [](GameState& state) { state.level.edit().memory = {}; }},
            {"does not exist", [](GameState& state) { state.level.edit().map.edit().regions.clear(); }},
            {"share a cell", [](GameState& state) { state.level.edit().monsters.at(0).at = state.hero.at; }},
            {"left over", [](GameState& state) { state.agenda.emplace_back(); }},
            {"lies where none can",
             [](GameState& state) { state.level.edit().items.at(0).at = state.level->items.at(1).at; }},
            {"no known monster", [](GameState& state) { state.hero.items[0].of = {999}; }},
            {"no head", [](GameState& state) { state.level.edit().monsters.at(0).partOf = state.hero.id; }},
            {"no head",
             [](GameState& state) {
                 state.level.edit().monsters.at(0).partOf = state.level->monsters[0].id;
             }},
            {"inside nothing", [](GameState& state) { state.hero.swallowed = 1; }},
            {"shop is in a room", [](GameState& state) { state.level.edit().shop = {{7}, {999}}; }},
            {"shop's door", [](GameState& state) { state.level.edit().shop.door = {200, 1}; }},
            {"guard's corridor", [](GameState& state) { state.level.edit().escort.breaches = {{{200, 1}}}; }},
            {"writing is off", [](GameState& state) { state.level.edit().writings = {{{200, 1}, "x"}}; }},
            {"scent is off", [](GameState& state) { state.level.edit().scent = {{1, 200}}; }},
            {"labor", [](GameState& state) { state.labor = {.depth = 12, .at = {200, 1}}; }},
            {"lack a ball or a chain", [](GameState& state) { state.fetters.ball = {1}; }},
            {"price", [](GameState& state) { state.bill = {{state.hero.items[0], -1}}; }},
            {"in no container", [](GameState& state) { state.packed = {{newId<ItemId>(state), {101}}}; }},
            {"nested too deep",
             [](GameState& state) {
                 const auto id = newId<ItemId>(state);
                 state.packed = {{.id = id, .kind = {101}, .inside = id}};
             }},
        };
        const Game game = newGame();
        for (const auto& [fault, spoil] : faults) {
            GameState state = game.state();
            spoil(state);
            Parts parts;
            const QString why = whyUnreadable(game.pack(), store(state, parts), parts);
            QVERIFY2(why.contains(fault), qPrintable(why + " / " + fault));
        }
    }

    void pilesDebtsAndLostContainersAreSound() {
        const Game game = newGame("[rules]\nitems_pile = yes");
        GameState state = game.state();
        state.level.edit().items.at(0).at = state.level->items.at(1).at;
        state.bill = {{state.hero.items[0], 5}};
        state.packed = {{.id = newId<ItemId>(state), .kind = {101}, .inside = {9999}}};
        Parts parts;
        QCOMPARE(whyUnreadable(game.pack(), store(state, parts), parts), "");
    }

    void anIndexFindsWhatASearchWouldAsItsListGrows() {
        const Rect map{0, 0, 8, 6};
        Random random = Random::stream(1, "traps");
        std::vector<Trap> traps;
        ByCell byCell(traps, map);
        const auto anyCell = [&] { return Point{random.below(map.width()), random.below(map.height())}; };
        for (int round = 0; round < 400; ++round) {
            traps.push_back({.at = anyCell(), .found = random.below(3) == 0});
            const Point cell = anyCell();
            QCOMPARE(byCell.find(cell), thingAt(traps, cell));
            const auto first = std::ranges::find(traps, Trap{.at = cell, .found = true});
            QCOMPARE(byCell.find(cell, [](const Trap& trap) { return trap.found; }),
                     first != traps.end() ? &*first : nullptr);
        }
    }

    void aSightingReplacesOnlyItsOwnSortAndKeepsItsPlaceIfUnchanged() {
        Level level = *newGame().state().level;
        const Sighting item{.at = {1, 1}, .looks = {.item = {1}}};
        const Sighting other{.at = {1, 1}, .looks = {.item = {2}}};
        const Sighting glimpse{.at = {1, 1}, .creature = {7}};
        const Sighting magic{.at = {2, 1}};
        level.memory.edit().sightings = {item, glimpse, magic};
        const Level before = level;
        rememberAll(level, std::array{magic, item});
        QCOMPARE(&*level.memory, &*before.memory);
        rememberAll(level, std::array{other, item, glimpse});
        QVERIFY(level.memory->sightings == (std::vector{glimpse, magic, item}));
        remember(level, other);
        QVERIFY(level.memory->sightings == (std::vector{glimpse, magic, other}));
    }

    void aRoomFullOfPilesIsRememberedByTheTopOfEach() {
        const Game game(test::changedPack("rogue-5.3", "[rules]\nitems_pile = yes\n[level: store]\nmap =\n"
                                                       "  | ..........\n  | ..........\n  | .........."),
                        {.level = {1}});
        Level level = *game.state().level;
        const Rect map = level.map->terrain.bounds();
        for (const ItemKindId kind : {ItemKindId{1}, ItemKindId{2}})
            map.forEach([&](Point cell) { level.items.push_back({.kind = kind, .at = cell}); });
        std::vector<Sighting> tops;
        map.forEach([&](Point cell) { tops.push_back({.at = cell, .looks = {.item = {2}}}); });
        lookAround(game.pack(), game.state(), level, Change::Objects);
        QVERIFY(level.memory->sightings == tops);

        level.items.pop_back();
        QCOMPARE(topItem(game.pack(), game.state().hero, level, tops.back().at)->kind, ItemKindId{1});
        tops.back().looks.item = {1};
        lookAround(game.pack(), game.state(), level, Change::Objects);
        QVERIFY(level.memory->sightings == tops);
    }

    void itemsAreNamedAsFarAsTheyAreKnown() {
        const Game game =
            newGame("[appearance: colours]\nlooks = \"{name} orange\"\n[remove appearance: metals]\n"
                    "[appearance: woods]\nlooks = elm");
        const Pack& pack = game.pack();
        Lore lore = *game.state().lore;
        const ItemKindId confusion{101};
        const ItemKindId light{701};
        QCOMPARE(itemPhrase(pack, lore, {.kind = confusion, .count = 2}), "2 {name} orange potions");
        lore.edit(light).nickname = "lamp?";
        QCOMPARE(itemPhrase(pack, lore, {.kind = light, .charges = 1}), "an elm staff called lamp?");
        QCOMPARE(trueItemName(pack, lore, {.kind = light, .charges = 1}), "staff of light (1 charge)");
        lore.edit(confusion).known = true;
        QCOMPARE(itemPhrase(pack, lore, {.kind = confusion}), "a potion of confusion");
        QCOMPARE(itemPhrase(pack, lore, {.kind = {413}, .count = 9, .plus = -1}), "9 shuriken");
        QCOMPARE(itemPhrase(pack, lore, {.kind = {401}, .plus = -1, .known = true}), "a -1,+0 mace");
        QCOMPARE(itemPhrase(pack, lore, {.kind = {508}, .plus = 2, .known = true}), "+2 plate mail");
        QCOMPARE(trueItemName(pack, lore, {.kind = {608}}), "ring of adornment");
        QCOMPARE(itemPhrase(pack, lore, {.kind = {801}}), "the Amulet of Yendor");
    }
};

QTEST_APPLESS_MAIN(WorldTest)
#include "world_test.moc"
