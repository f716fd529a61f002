#include "engine/store/pack_file.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"
#include "tests/window/pack_desk.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

void setAbout(const fs::path& file, const std::string& field, const std::string& value) {
    sql(file, fmt::format("UPDATE about SET value = '{}' WHERE name = '{}'", value, field));
}

QStringList othersListed(const PackDesk& desk) {
    return desk.packsListed().mid(std::ssize(gamePackNames) + 2); // And the tutorial and the puzzles.
}

} // namespace

/// Receiving a pack as one file.
class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aPackIsIntroducedInPlainTextAndPlayedWithOneKey() {
        const Author author;
        setAbout(author.file(), "title", "<b>Trolls</b> & [*]");
        setAbout(author.file(), "author", "<i>Ada</i>");
        setAbout(author.file(), "introduction", "<h1>Mind the bridge.</h1>");
        const std::string before = bytesOf(author.file());
        Dialogs dialogs;
        PackDesk desk(author);
        dialogs.expectFileDialog(author.file());
        desk.control(Qt::Key_O);
        QCOMPARE(desk.label("packTitle"), "<b>Trolls</b> & [*]");
        VERIFY_SHOWS(desk, "packCredits", "<i>Ada</i>");
        QCOMPARE(desk.find<QPlainTextEdit>("packIntroduction").toPlainText(), "<h1>Mind the bridge.</h1>");
        for (const QLabel* label : desk.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().pack().about.title, "<b>Trolls</b> & [*]");
        QVERIFY(bytesOf(author.file()) == before);
        QCOMPARE(std::distance(fs::directory_iterator(author.documents()), {}), 1);
    }

    void itIsListedOnceAndOutlastsItsFile() {
        const Author author;
        {
            PackDesk desk(author);
            const fs::path again = author.documents() / "trolls (1).ypack";
            fs::copy_file(author.file(), again);
            for (const fs::path& file : {author.file(), author.file(), again})
                desk.drop(file, desk.window());
            desk.press(Qt::Key_Escape);
            QCOMPARE(othersListed(desk), QStringList{"Trolls"});
        }
        fs::remove_all(author.documents());
        PackDesk desk(author);
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.view().pack().about.title, "Trolls");
    }

    void savingACopyLeavesTheOriginalListed() {
        const Author author;
        PackDesk desk(author, author.file());
        Dialogs dialogs;
        desk.setTrollLevel(7);
        desk.save();
        dialogs.expectFileDialog(author.documents() / "copy.ypack");
        desk.control(Qt::Key_S, Qt::ShiftModifier);
        desk.control(Qt::Key_1);
        QCOMPARE(othersListed(desk), QStringList({"Trolls", "Trolls"}));
    }

    void removingItFromTheListDestroysNothing() {
        const Author author;
        PackDesk desk(author);
        QVERIFY(!desk.shows("removePack"));
        for (const bool fileRemains : {true, false}) {
            desk.drop(author.file(), desk.window());
            QVERIFY(fileRemains || fs::remove(author.file()));
            desk.press(Qt::Key_Escape);
            desk.press(Qt::Key_End);
            desk.answer("removePack");
            QCOMPARE(othersListed(desk), QStringList());
            QCOMPARE(readPackAbout(fileRemains ? author.file() : author.kept().at(0)).title, "Trolls");
        }
    }

    void aGameWaitsBehindTheIntroduction() {
        const Author author;
        Desk desk(author, hallPack());
        desk.window().open(author.file());
        desk.activate();
        desk.type("l");
        desk.press(Qt::Key_Escape);
        desk.type("j");
        QCOMPARE(desk.view().position(), (Point{3, 4}));
    }

    void aPackFromANewerReleaseSaysSo() {
        const Author author;
        sql(author.file(), "PRAGMA user_version = 99");
        const std::string before = bytesOf(author.file());
        PackDesk desk(author);
        desk.drop(author.file(), desk.window());
        VERIFY_SHOWS(desk, "packObstacle", "trolls.ypack\" needs a newer Yendor");
        QVERIFY(!desk.shows("playPack") && !desk.shows("editOpenedPack"));
        desk.press(Qt::Key_Return);
        QCOMPARE(othersListed(desk), QStringList());

        desk.control(Qt::Key_2);
        desk.drop(author.file(), desk.window());
        VERIFY_SHOWS(desk, "packFailure", "needs a newer Yendor");
        QVERIFY(bytesOf(author.file()) == before);
    }

    void aPackWithAnErrorCanBeEditedButNotPlayed() {
        const Author author;
        sql(author.file(), "UPDATE monsters SET on_death = 'summon #999' WHERE name = 'troll'");
        PackDesk desk(author);
        desk.drop(author.file(), desk.window());
        VERIFY_SHOWS(desk, "packObstacle", "troll, on_death");
        QVERIFY(!desk.find<QPushButton>("playPack").isEnabled());
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.file(), author.file());
        QCOMPARE(desk.problems().size(), 1);
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
