// The built-in puzzles against the magazine's print, and played to both ends.

#include "engine/check/pack_check.h"
#include "engine/play/summary.h"
#include "engine/store/pack_file.h"
#include "engine/world/naming.h"
#include "tests/store/support.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

const std::shared_ptr<const Pack>& puzzles() {
    static const auto pack =
        std::make_shared<const Pack>(readPackFile(YENDOR_BUILD_DIR "/packs/puzzles.ypack"));
    return pack;
}

Game puzzle(std::string_view name, std::uint64_t seed = 1) {
    const auto level = std::ranges::find(puzzles()->levels, name, &LevelPlan::name);
    return {puzzles(), {.seed = seed, .level = level->id}};
}

/// The whole truth, with traps under the magazine's symbols.
std::string asPrinted(const Game& game) {
    const Pack& pack = game.pack();
    const Level& level = *game.state().level;
    const std::map<std::string, char> trapSymbols{
        {"sleeping gas trap", '$'}, {"teleport trap", '~'}, {"bear trap", '}'}};
    const Rect bounds = level.map->terrain.bounds();
    Grid<char32_t> glyphs(bounds.width(), bounds.height());
    bounds.forEach([&](Point at) { glyphs[at] = pack.terrain[level.map->terrain[at]].glyph; });
    for (const auto& trap : level.traps)
        glyphs[trap.at] = static_cast<char32_t>(trapSymbols.at(pack.traps[trap.kind].name));
    for (const Creature& monster : level.monsters)
        glyphs[monster.at] = pack.monsters[monster.kind].glyph;
    glyphs[game.state().hero.at] = U'@';
    std::string text;
    bounds.forEach([&](Point at) { text += toUtf8(glyphs[at]) + (at.x == bounds.right ? "\n" : ""); });
    return text;
}

/// The glyphs of the monsters that the hero knows of, sorted.
std::string monstersShown(const Game& game) {
    std::u32string glyphs;
    for (const Thing& thing : HeroView(game).things()) {
        if (thing.kind == ThingKind::Monster)
            glyphs += thing.glyph;
    }
    std::ranges::sort(glyphs);
    return toUtf8(glyphs);
}

std::string kitOf(const Game& game) {
    std::string text;
    for (const PackEntry& entry : HeroView(game).inventory())
        text += fmt::format("{}. {}{}\n", toUtf8(entry.letter), entry.name,
                            entry.nickname.empty() ? "" : " called " + entry.nickname);
    return text;
}

std::string lookOf(const Game& game, char letter) {
    const auto item = std::ranges::find(game.state().hero.items, letter - 'a', &Item::letter);
    return lookName(game.pack(), *game.state().lore, item->kind);
}

Status outcomeOf(std::string_view name, std::uint64_t seed, std::string_view keys) {
    const auto session = Session::begin(puzzle(name, seed), {});
    type(*session, keys);
    return session->view().status();
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePackHasNoProblems() { QVERIFY(checkPack(*puzzles()).empty()); }

    void theFirstIsAsPrinted() {
        const Game game = puzzle("surrounded");
        QCOMPARE(asPrinted(game), "---------------------\n"
                                  "|.$.................|\n"
                                  "|.%~.....NNL........|\n"
                                  "|.}......N@U........|\n"
                                  "|........XFE........|\n"
                                  "|...................|\n"
                                  "---------------------\n");
        QCOMPARE(kitOf(game), "a. wand of polymorph (5 charges)\n"
                              "b. scroll of monster confusion\n"
                              "c. potion of gain strength\n"
                              "d. wand of fire (4 charges)\n"
                              "e. +4,+5 two handed sword\n");
        QCOMPARE(lookOf(game, 'a'), "oak wand");
        QCOMPARE(lookOf(game, 'c'), "red potion");
        QCOMPARE(lookOf(game, 'd'), "ironwood wand");
    }

    void theSecondIsAsPrinted() {
        const Game game = puzzle("corridor");
        QCOMPARE(asPrinted(game), "########xe@RUt##########\n");
        QCOMPARE(HeroView(game).mapRows().at(0), "########xe@RUt##########");
        QCOMPARE(kitOf(game), "a. +3,+6 mace\n"
                              "b. +3,+2 short bow\n"
                              "c. 25 +1,+0 arrows\n"
                              "d. -2 plate mail\n"
                              "e. maple staff called Teleport to\n"
                              "f. potion of blindness\n"
                              "g. milky potion called Cripple\n"
                              "h. scroll of creation\n");
    }

    void theThirdIsAsPrinted() {
        const Game game = puzzle("impossible");
        QCOMPARE(asPrinted(game), "---------------\n"
                                  "|...IIIII.....|\n"
                                  "|...URLNI.....|\n"
                                  "|...UW@EU.....|\n"
                                  "|...UPFDU.....|\n"
                                  "---------------\n");
        QCOMPARE(monstersShown(game), "DEFLNPRUUUUUW");
        QCOMPARE(kitOf(game), "a. +7,+5 two handed sword\n"
                              "b. +8 splint mail\n"
                              "c. wand of light (10 charges)\n"
                              "d. 10 food rations\n"
                              "e. staff of drain life (3 charges)\n"
                              "f. staff of slow monster (3 charges)\n"
                              "g. 2 scrolls of genocide\n"
                              "h. 3 potions of restore strength\n");
        const HeroSheet hero = HeroView(game).sheet();
        QCOMPARE(fmt::format("{}/{} {}({}) {}", hero.level, hero.experience, hero.hp, hero.maxHp,
                             hero.stats.at(0).text),
                 "10/3000 78(78) 18/78");
    }

    void theEndListsAKitByLetterToo() {
        const Game game = puzzle("surrounded");
        std::u32string letters;
        for (const auto& possession : summarize(game).possessions)
            letters += possession.letter;
        QCOMPARE(toUtf8(letters), "abcde");
    }

    void eachRewardsThought_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("plan");
        QTest::addColumn<QString>("rush");
        QTest::newRow("1") << "surrounded" << 3 << "pjayyyhhhhhb" << "yyyhhhhhb";
        QTest::newRow("2") << "corridor" << 1 << "qf" + QString(40, 'h') << QString(40, 'h');
        QTest::newRow("3") << "impossible" << 5 << "rgPrgUjpyfpjfplf" + QString(20, 'l') << QString(20, 'l');
    }

    void eachRewardsThought() {
        QFETCH(const QString, level);
        QFETCH(const int, seed);
        QFETCH(const QString, plan);
        QFETCH(const QString, rush);
        const auto outcome = [&](const QString& keys, int dice) {
            return outcomeOf(level.toStdString(), static_cast<std::uint64_t>(dice), keys.toStdString());
        };
        QCOMPARE(outcome(plan, seed), Status::Won);
        QCOMPARE(outcome(rush, seed), Status::Dead);

        const auto wins = [&](const QString& keys) {
            int count = 0;
            for (int dice = 1; dice <= 200; ++dice)
                count += outcome(keys, dice) == Status::Won ? 1 : 0;
            return count;
        };
        const int planned = wins(plan);
        const int rushed = wins(rush);
        qInfo("Of 200 seeds, the plan wins %d and the rush %d", planned, rushed);
        QVERIFY(rushed <= 30 && planned >= std::max(50, 2 * rushed) && planned <= 170);
    }

    void eitherEndOfTheCorridorWins() {
        for (const int end : {0, 23}) {
            const Game game(puzzles(), {.level = LevelPlanId{2}, .at = Point{end == 0 ? 1 : 22, 0}});
            const auto session = Session::begin(game, {});
            type(*session, end == 0 ? "h" : "l");
            QCOMPARE(session->view().status(), Status::Won);
        }
    }
};

QTEST_APPLESS_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
