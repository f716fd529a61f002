#include "engine/store/pack_file.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"
#include "tests/window/pack_desk.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* builtInFile = YENDOR_BUILD_DIR "/packs/rogue-5.3.ypack";

void chooseModel(Dialogs& dialogs, const QString& title) {
    dialogs.expect([title](const QDialog& dialog) {
        auto* const list = dialog.findChild<QListWidget*>("models");
        QTest::keyClicks(list, title);
        QTest::keyClick(list, Qt::Key_Return);
    });
}

/// The keys and the underlined letters that two entries of the menus share.
QStringList clashesIn(const QList<QAction*>& entries, QSet<QString>& keys) {
    QStringList clashes;
    QSet<QString> letters;
    const auto claim = [&](QSet<QString>& taken, const QKeySequence& key, const QAction* entry) {
        if (!key.isEmpty() && taken.contains(key.toString()))
            clashes << entry->text();
        taken.insert(key.toString());
    };
    for (const QAction* entry : entries) {
        claim(letters, QKeySequence::mnemonic(entry->text()), entry);
        for (const QKeySequence& key : entry->shortcuts())
            claim(keys, key, entry);
        if (entry->menu() != nullptr)
            clashes << clashesIn(entry->menu()->actions(), keys);
    }
    return clashes;
}

} // namespace

/// Making, opening, saving and closing the one pack that the editors share.
class DocumentTest : public QObject {
    Q_OBJECT

    Q_INVOKABLE void noteAddress(const QUrl& address) { address_ = address; }
    QUrl address_;

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void editingABuiltInPackMakesACopyThatCanBePlayed() {
        const Home home;
        const std::string original = bytesOf(builtInFile);
        Dialogs dialogs;
        PackDesk desk(home);
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Down);
        desk.answer("editPack");
        QCOMPARE(desk.title(), "My Rogue 5.3 — Yendor");
        desk.setTrollLevel(9);
        QCOMPARE(desk.title(), "My Rogue 5.3 • — Yendor");
        dialogs.expectFileDialog();
        desk.save();
        QCOMPARE(desk.file(), home.shelf().packs().ownFolder() / "my-rogue-5.3.ypack");
        QCOMPARE(desk.title(), "my-rogue-5.3.ypack — Yendor");
        QVERIFY(readPackAbout(desk.file()).id != builtInPack("rogue-5.3")->about.id);
        QVERIFY(bytesOf(builtInFile) == original);

        desk.control(Qt::Key_1);
        desk.press(Qt::Key_Return);
        QCOMPARE(trollLevel(desk.view().pack()), 9);
    }

    void theEditorsFollowTheChosenPackUntilItIsEdited() {
        const Home home;
        const Dialogs none;
        PackDesk desk(home);
        const auto lookAtNext = [&] {
            desk.control(Qt::Key_1);
            desk.press(Qt::Key_Down);
            desk.control(Qt::Key_2);
        };
        desk.control(Qt::Key_2);
        QCOMPARE(desk.pack().about.title, "My Rogue 3.6");
        lookAtNext();
        QCOMPARE(desk.pack().about.title, "My Rogue 5.2");
        desk.setTrollLevel(9);
        lookAtNext();
        QCOMPARE(desk.pack().about.title, "My Rogue 5.2");
        QCOMPARE(trollLevel(desk.pack()), 9);
    }

    void aGameWaitsWhileItsPackIsEdited() {
        const Home home;
        Desk desk(home, hallPack());
        desk.type("l");
        desk.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(desk.window().workshop().document().pack().levels.size(), 1U);
        desk.type("lll");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_1, Qt::ControlModifier);
        desk.type("j");
        QCOMPARE(desk.view().position(), (Point{4, 4}));
        QVERIFY(desk.view().pack() == *hallPack());
    }

    void theStartPageOffersToSaveEditsThatAGameWouldLack() {
        const Author author;
        PackDesk desk(author, author.file());
        desk.setTrollLevel(9);
        desk.control(Qt::Key_1);
        VERIFY_SHOWS(desk, "unsavedEdits", "trolls.ypack");
        desk.answer("saveEdits");
        QVERIFY(!desk.shows("unsavedEdits"));
        desk.press(Qt::Key_Return);
        QCOMPARE(trollLevel(desk.view().pack()), 9);
    }

    void aNewPackIsACopyOfAnyOther() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author);
        chooseModel(dialogs, "Another");
        dialogs.expectFileDialog(author.file());
        desk.control(Qt::Key_N);
        QCOMPARE(desk.title(), "My Trolls — Yendor");
        QVERIFY(desk.file().empty());
        QVERIFY(desk.pack().about.id != readPackAbout(author.file()).id);

        chooseModel(dialogs, "Rogue 5.2");
        desk.control(Qt::Key_N);
        QVERIFY(desk.pack().monsters == builtInPack("rogue-5.2")->monsters);
        QCOMPARE(desk.place().table, TableId::Monsters);
    }

    void saveAsLeavesTheOldFileAndAsksBeforeItReplacesOne() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        desk.setTrollLevel(9);
        dialogs.expectFileDialog(author.documents() / "trolls-1.2");
        desk.control(Qt::Key_S, Qt::ShiftModifier);
        QCOMPARE(desk.file(), author.documents() / "trolls-1.2.ypack");
        QCOMPARE(trollLevel(desk.file()), 9);
        QCOMPARE(trollLevel(author.file()), 6);

        for (const auto& [reply, level] : {std::pair("Cancel", 6), std::pair("Replace", 9)}) {
            dialogs.expectFileDialog(author.documents() / "trolls");
            dialogs.expectQuestion(reply);
            desk.control(Qt::Key_S, Qt::ShiftModifier);
            QCOMPARE(trollLevel(author.file()), level);
        }
    }

    void nothingIsSavedAmongTheBuiltInPacks() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        const fs::path among = fs::path(builtInFile).replace_filename("mine.ypack");
        dialogs.expectFileDialog(among);
        desk.control(Qt::Key_S, Qt::ShiftModifier);
        VERIFY_SHOWS(desk, "packFailure", "among the built-in packs");
        QVERIFY(!fs::exists(among));
    }

    void openedFilesAreRecentInEveryWindow() {
        const Author author;
        const fs::path other = author.documents() / "R&D.ypack";
        fs::copy_file(author.file(), other);
        Dialogs dialogs;
        {
            PackDesk first(author, author.file());
            dialogs.expectFileDialog(other);
            first.control(Qt::Key_O);
            QCOMPARE(first.file(), other);
        }
        PackDesk desk(author);
        desk.control(Qt::Key_2);
        const auto openRecent = [&](const QString& number) {
            desk.press(Qt::Key_F, Qt::AltModifier);
            desk.type("r" + number);
            desk.activate();
        };
        openRecent("2");
        QCOMPARE(desk.file(), author.file());
        fs::remove(other);
        openRecent("2");
        VERIFY_SHOWS(desk, "openFailure", "R&D.ypack\" does not exist");
        QCOMPARE(desk.file(), author.file());
    }

    void aFileDroppedAnywhereIsOpened() {
        const Author author;
        PackDesk desk(author);
        QVERIFY(desk.drop(author.file(), desk.find<QLineEdit>("name")));
        QCOMPARE(desk.label("packTitle"), "Trolls");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.find<QLineEdit>("name").text(), "");

        desk.control(Qt::Key_2);
        QVERIFY(desk.drop(builtInFile, desk.find<QLineEdit>("filter")));
        QCOMPARE(desk.title(), "My Rogue 5.3 — Yendor");
        QCOMPARE(desk.find<QLineEdit>("filter").text(), "");
        QVERIFY(desk.drop(YENDOR_SOURCE_DIR "/resources/packs/rogue-5.2", desk.window()));
        QVERIFY(desk.pack().monsters == builtInPack("rogue-5.2")->monsters);

        const fs::path game = author.shelf().begin(hallPack(), 1, {.heroName = "Ada"})->path();
        QVERIFY(desk.drop(game, desk.window()));
        QCOMPARE(desk.view().sheet().name, "Ada");
        QVERIFY(desk.shows("map"));
    }

    void aDroppedTableGoesIntoTheTableInView() {
        const Author author;
        const fs::path table = author.documents() / "levels.csv";
        writeBytes(table, "name,level\ntroll,11\n");
        Dialogs dialogs;
        PackDesk desk(author);
        desk.drop(table, desk.window());
        VERIFY_SHOWS(desk, "openFailure", "drop the file on an editor");
        desk.control(Qt::Key_2);
        dialogs.expect([](const QDialog& dialog) {
            auto* const accept = dialog.findChild<QPushButton*>("importAccept");
            VERIFY_SOON(accept->isEnabled());
            QTest::mouseClick(accept, Qt::LeftButton);
        });
        desk.drop(table, desk.window());
        COMPARE_SOON(trollLevel(desk.pack()), 11);
    }

    void nothingIsDroppedBehindADialog() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        dialogs.expect([&](QDialog& dialog) {
            QVERIFY(!desk.drop(builtInFile, desk.window()));
            dialog.reject();
        });
        desk.control(Qt::Key_N);
        QCOMPARE(desk.file(), author.file());
    }

    void theFileMenuLeadsToThePacksFolder() {
        const Author author;
        PackDesk desk(author, author.file());
        QDesktopServices::setUrlHandler("file", this, "noteAddress");
        desk.press(Qt::Key_F, Qt::AltModifier);
        desk.type("l");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(toPath(address_.toLocalFile()), author.documents());
    }

    void savingNoChangeLeavesTheFileAlone() {
        const Author author;
        const std::optional<FileIdentity> before = identityOf(author.file());
        PackDesk desk(author, author.file());
        desk.save();
        QVERIFY(identityOf(author.file()) == before);
    }

    void oneHistoryRunsThroughEveryTabAndPastASave() {
        const Author author;
        PackDesk desk(author, author.file());
        const Pack original = desk.pack();
        desk.setTrollLevel(12);
        desk.setCell(TableId::Items, "mace", "worth", "345");
        desk.save();
        desk.setCell(TableId::About, "", "author", "Ada");
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.title(), "trolls.ypack — Yendor");
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.place(), placeOf(original, TableId::Items, "mace", "worth"));
        desk.control(Qt::Key_Z);
        QCOMPARE(desk.place(), placeOf(original, TableId::Monsters, "troll", "level"));
        QVERIFY(desk.pack() == original);
        QCOMPARE(desk.title(), "trolls.ypack • — Yendor");
    }

    void textStillBeingTypedIsSaved() {
        const Author author;
        PackDesk desk(author, author.file());
        desk.typeOver(placeOf(desk.pack(), TableId::Monsters, "troll", "level"), "14");
        desk.save();
        QCOMPARE(trollLevel(author.file()), 14);

        desk.press(Qt::Key_F6);
        QVERIFY(desk.find<QWidget>("form").isAncestorOf(QApplication::focusWidget()));
        desk.control(Qt::Key_A);
        desk.type("15");
        desk.save();
        QCOMPARE(trollLevel(author.file()), 15);
    }

    void textThatIsNotValidHoldsUpTheSaveAndSaysWhy() {
        const Author author;
        PackDesk desk(author, author.file());
        desk.typeOver(placeOf(desk.pack(), TableId::Monsters, "troll", "level"), "1x");
        desk.save();
        QVERIFY(desk.shows("cellFault"));
        QCOMPARE(trollLevel(author.file()), 6);
        desk.press(Qt::Key_Backspace);
        desk.save();
        QCOMPARE(trollLevel(author.file()), 1);
    }

    void closingAsksAboutUnsavedWork_data() {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<int>("level");
        QTest::newRow("save") << "Save" << true << 9;
        QTest::newRow("discard") << "Discard" << true << 6;
        QTest::newRow("cancel") << "Cancel" << false << 6;
    }

    void closingAsksAboutUnsavedWork() {
        QFETCH(const QString, reply);
        QFETCH(const bool, closes);
        const Author author;
        Dialogs dialogs;
        {
            PackDesk desk(author, author.file());
            desk.typeOver(placeOf(desk.pack(), TableId::Monsters, "troll", "level"), "9");
            dialogs.expectQuestion(reply);
            desk.control(Qt::Key_W);
            QCOMPARE(dialogs.asked(), "“trolls.ypack” has work that is not saved.");
            QCOMPARE(desk.window().isVisible(), !closes);
        }
        QTEST(trollLevel(author.file()), "level");
        QCOMPARE(PackDesk(author).shows("recovery"), !closes);
    }

    void aSaveThatIsCancelledOrFailsKeepsTheWindowOpen() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author);
        desk.control(Qt::Key_2);
        desk.setTrollLevel(9);
        dialogs.expectQuestion("Save as");
        dialogs.expectAndEscape();
        desk.control(Qt::Key_W);
        QVERIFY(desk.window().isVisible());

        dialogs.expectQuestion("Save as");
        dialogs.expectFileDialog(fs::path(builtInFile).replace_filename("mine.ypack"));
        desk.control(Qt::Key_W);
        QVERIFY(desk.window().isVisible());
        QCOMPARE(trollLevel(desk.pack()), 9);
    }

    void openingAsksOnlyOnceTheOtherFileIsKnownToBeGood() {
        const Author author;
        const fs::path junk = author.documents() / "junk.ypack";
        writeBytes(junk, "Dear diary,\n");
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        desk.setTrollLevel(9);
        desk.drop(junk, desk.window());
        VERIFY_SHOWS(desk, "packFailure", "junk.ypack\" is not a Yendor pack");
        dialogs.expectQuestion("Cancel");
        desk.drop(builtInFile, desk.window());
        QCOMPARE(trollLevel(desk.pack()), 9);
        dialogs.expectQuestion("Save");
        desk.drop(builtInFile, desk.window());
        QCOMPARE(trollLevel(desk.pack()), 6);
        QCOMPARE(trollLevel(author.file()), 9);
    }

    void noTwoEntriesOfTheEditorsMenusShareAKey() {
        const Home home;
        PackDesk desk(home);
        for (const Qt::Key tab : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_7}) {
            desk.control(tab);
            QSet<QString> keys;
            QCOMPARE(clashesIn(desk.window().menuBar()->actions(), keys).join(", "), "");
        }
    }

    void helpListsTheKeysOfEveryMenu() {
        const Home home;
        PackDesk desk(home);
        desk.control(Qt::Key_2);
        desk.press(Qt::Key_F1);
        QCOMPARE(desk.find<QTextBrowser>("helpPage").verticalScrollBar()->value(), 0);
        const QString page = desk.find<QTextBrowser>("helpPage").toPlainText();
        for (const char* line : {"Ctrl+S\nSave", "Ctrl+Z\nUndo", "F8\nProblems", "F5\nPlay this"})
            QVERIFY2(page.contains(line), line);
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
