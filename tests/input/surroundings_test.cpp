#include "engine/input/describe/surroundings.h"
#include "engine/store/session.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

#define VERIFY_SAYS(text, phrase) QVERIFY2((text).contains(phrase), qPrintable(text))

namespace {

QString described(const Game& game, const Recall& recall = {}) {
    QStringList sentences;
    for (const std::string& sentence : describeSurroundings(HeroView(game), recall))
        sentences << QString::fromStdString(sentence);
    return sentences.join('\n');
}

Game begun(const std::string& setUp, const std::string& pack = "rogue-5.3") {
    return buildStage(pack, setUp).begin();
}

/// A lit room with one door, and beyond it whatever `hidden` puts at X and Y.
Game hall(const std::string& hidden) {
    return begun(R"(map
    --------
    |..P...|      -----
    |.@..T.+######+.X.|
    |....%Y|      -----
    --------
where T monster troll
where P item potion/healing
)" + hidden);
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void offsets() {
        QCOMPARE(offsetText({5, 5}, {7, 2}), "3 north, 2 east");
        QCOMPARE(offsetText({5, 5}, {4, 5}), "1 west");
        QCOMPARE(offsetText({5, 5}, {5, 9}), "4 south");
        QCOMPARE(offsetText({5, 5}, {5, 5}), "here");
    }

    void aRoomIsToldMostUrgentFirst() {
        const QString text = described(hall("where X item mace\nwhere Y on .\n"));
        qsizetype last = -1;
        for (const char* const phrase :
             {"You have 12 of 12 hit points.", "Troll, 3 east: asleep.", "6 wide and 3 long",
              "Ways out: door, 5 east.", "Clear ground: 1 north; 5 east; 1 south; 1 west.",
              "potion, 1 north, 1 east", "1 south, 3 east.", "Unexplored ground begins at 5 east"}) {
            VERIFY_SAYS(text.mid(last + 1), phrase);
            last = text.indexOf(phrase, last + 1);
        }
    }

    void whatIsHiddenChangesNothing() {
        const QString plain = described(hall("where X on .\nwhere Y on .\n"));
        QCOMPARE(described(hall("where X monster dragon\nwhere Y trap bear trap\n")), plain);
        QCOMPARE(described(hall("where X item potion/poison\nwhere Y on .\n")), plain);
        QVERIFY(!plain.contains("healing"));
        QVERIFY(described(hall("where X on .\nwhere Y monster dragon\n")) != plain);
    }

    void recallGivesItsVerdict() {
        const Game game = begun("room @..T\nwhere T monster troll");
        QVERIFY(!described(game).contains("kill you"));
        Recall recall;
        recall.note(HeroView(game).monsters().front().monster, {Note::WorstMelee}, 7);
        VERIFY_SAYS(described(game, recall), "It could kill you in 2 rounds.");
    }

    void aCrowdIsCounted() {
        const QString text =
            described(begun("room @TTTTTTTTTTTTPPPPPPPPP\nwhere T monster troll\nwhere P item mace"));
        QCOMPARE(text.count("Troll, "), 4);
        VERIFY_SAYS(text, "There are 8 more enemies.");
        VERIFY_SAYS(text, "; and 5 more.");
        VERIFY_SAYS(text, "You can reach no unexplored ground.");
    }

    void theBlindAreToldOfNoEnemy() {
        const QString text = described(begun("room @..T\nwhere T monster troll\nhero traits = blind"));
        VERIFY_SAYS(text, "No enemy is in view.");
        QVERIFY(!text.contains("Troll"));
    }

    void itIsFreeInEveryPack() {
        for (const char* const name : {"rogue-3.6", "rogue-5.3", "hack", "imoria", "crown"}) {
            const auto session = Session::begin(builtInPack(name), {.seed = 3}, {});
            const Digest before = session->digest();
            const std::size_t count = session->messageCount();
            session->perform(Action::Surroundings);
            QVERIFY(session->digest() == before);
            QVERIFY(session->messageCount() >= count + 5);
            QVERIFY(session->messages()[count].text.starts_with("You have "));
        }
    }
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
