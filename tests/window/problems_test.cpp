#include "tests/window/pack_desk.h"

#include <QLabel>
#include <QListView>

using namespace yendor;
using namespace yendor::test;

namespace {

QListView& dockOf(PackDesk& desk) {
    return *desk.window().workshop().editor()->findChild<QListView*>("problems");
}

void doubleClickProblem(PackDesk& desk, qsizetype line) {
    const QListView& list = dockOf(desk);
    const QPoint at = list.visualRect(list.model()->index(static_cast<int>(line), 0)).center();
    QTest::mouseDClick(desk.window().windowHandle(), Qt::LeftButton, {},
                       list.viewport()->mapTo(&desk.window(), at));
    desk.activate();
}

struct Typing {
    TableId table;
    const char* row;
    const char* column;
    const char* text;
};

} // namespace

Q_DECLARE_METATYPE(Typing)

/// The Problems dock.
class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aProblemShowsWhileItIsTypedAndLeadsToItsCellAfterReopening_data() {
        QTest::addColumn<Typing>("typing");
        QTest::addColumn<QString>("says");
        QTest::newRow("a class's chances")
            << Typing{TableId::Items, "confusion", "chance", "17"} << "potion chances add up to 110";
        QTest::newRow("the classes' chances")
            << Typing{TableId::Classes, "potion", "chance", "99"} << "The chances add up to";
        QTest::newRow("a game that cannot be won")
            << Typing{TableId::Items, "Amulet of Yendor", "placed_from", "0"} << "cannot be won";
        QTest::newRow("a monster that never appears")
            << Typing{TableId::Monsters, "troll", "depths", ""} << "never appears";
        QTest::newRow("a reference to nothing")
            << Typing{TableId::Monsters, "troll", "on_death", "summon #999"} << "no monster #999";
    }

    void aProblemShowsWhileItIsTypedAndLeadsToItsCellAfterReopening() {
        QFETCH(const Typing, typing);
        QFETCH(const QString, says);
        const Author author;
        const Dialogs none;
        QStringList problems;
        Place place;
        {
            PackDesk desk(author, author.file());
            QCOMPARE(desk.problems(), QStringList());
            place = placeOf(desk.pack(), typing.table, typing.row, typing.column);
            desk.typeOver(place, typing.text);
            problems = desk.problems();
            QVERIFY2(problems.value(0).contains(says), qPrintable(problems.join('\n')));
            desk.save();
        }
        PackDesk desk(author, author.file());
        desk.control(Qt::Key_5);
        QCOMPARE(desk.problems(), problems);
        doubleClickProblem(desk, 0);
        QCOMPARE(desk.place(), place);
    }

    void aDepthWithNoMonsterIsReachedAndMendedFromTheKeyboard() {
        const Author author;
        PackDesk desk(author, author.file());
        desk.document().reveal(placeOf(desk.pack(), TableId::Monsters, "troll", "depths"));
        desk.control(Qt::Key_Space);
        desk.type("2..");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.problems().size(), 1);
        QVERIFY(desk.problems().front().endsWith("No monster appears at depth 1."));

        desk.control(Qt::Key_3);
        desk.press(Qt::Key_F8);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.place().column, "depths");
        desk.type("1..");
        QCOMPARE(desk.problems(), QStringList());
    }

    void theCellIsShownThoughAFilterHidesIt() {
        const Author author;
        PackDesk desk(author, author.file());
        desk.setCell(TableId::Monsters, "troll", "on_death", "summon #999");
        desk.control(Qt::Key_F);
        desk.type("emu");
        QCOMPARE(desk.problems().size(), 1);
        VERIFY_SHOWS(desk, "problemsHeading", "1 error blocks play");
        doubleClickProblem(desk, 0);
        QCOMPARE(desk.place(), placeOf(desk.pack(), TableId::Monsters, "troll", "on_death"));
    }
};

QTEST_MAIN(ProblemsTest)
#include "problems_test.moc"
