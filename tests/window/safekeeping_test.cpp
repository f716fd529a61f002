#include "engine/store/pack_file.h"
#include "tests/store/support.h"
#include "tests/window/pack_desk.h"

#include <QProcess>

#include <csignal>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// How another program gives the troll a new level.
using Meddling = void (*)(const fs::path& file, int level);

void update(const fs::path& file, int level) {
    sql(file, fmt::format("UPDATE monsters SET level = {} WHERE name = 'troll'", level));
}

std::string bytesWith(const fs::path& file, int level) {
    const Folder folder;
    writeBytes(folder / "copy", bytesOf(file));
    update(folder / "copy", level);
    return bytesOf(folder / "copy");
}

void overwriteKeepingTheTime(const fs::path& file, int level) {
    const auto time = fs::last_write_time(file);
    writeBytes(file, bytesWith(file, level));
    fs::last_write_time(file, time);
}

void renameOver(const fs::path& file, int level) {
    const fs::path next = fs::path(file) += ".next";
    writeBytes(next, bytesWith(file, level));
    fs::rename(next, file);
}

void replaceTheFolder(const fs::path& file, int level) {
    const std::string bytes = bytesWith(file, level);
    fs::remove_all(file.parent_path());
    QTest::qWait(200);
    fs::create_directory(file.parent_path());
    writeBytes(file, bytes);
}

void updateThroughALog(const fs::path& file, int level) {
    sql(file, "PRAGMA journal_mode = WAL");
    update(file, level);
}

std::vector<int> keptLevels(const Author& author) {
    std::vector<int> levels;
    for (const fs::path& file : author.kept())
        levels.push_back(trollLevel(file));
    std::ranges::sort(levels);
    return levels;
}

void setWritable(const fs::path& path, bool writable) {
    fs::permissions(path, writable ? fs::perms::owner_write : fs::perms{0222},
                    writable ? fs::perm_options::add : fs::perm_options::remove);
}

/// Leaves the troll at this level in a window that is never closed.
void abandonWork(const Author& author, int level) {
    PackDesk(author, author.file()).setTrollLevel(level);
}

constexpr const char* doomedVariable = "YENDOR_DOOMED_HOME";

/// What this program does when a test runs it in order to kill it: it types, waits for the draft, and dies.
void editAndDie(const fs::path& data) {
    const Author author;
    fs::create_directories(data);
    fs::create_directory_symlink(data, author.folder());
    PackDesk desk(author);
    desk.control(Qt::Key_2);
    desk.typeOver(placeOf(desk.pack(), TableId::Monsters, "troll", "level"), "7");
    VERIFY_SOON(std::ranges::any_of(filesIn(data / "unsaved", ""), [](const fs::path& draft) {
        return fs::exists(draft / "edited.ypack");
    }));
    fs::remove_all(author.folder().parent_path());
    std::ignore = std::raise(SIGKILL);
}

} // namespace

Q_DECLARE_METATYPE(Meddling)

/// No version of a pack is lost to a crash, another program, another window or a disk.
class SafekeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QVERIFY2(dressApplication(), "the DejaVu fonts did not load");
        if (qEnvironmentVariableIsSet(doomedVariable)) {
            editAndDie(toPath(qEnvironmentVariable(doomedVariable)));
            QFAIL("It should be dead");
        }
    }

    void workIsOfferedBackAfterAKill() {
        const Home home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedVariable, pathText(home.folder()));
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {});
        QVERIFY(doomed.waitForFinished(patienceMs()));
        QCOMPARE(doomed.exitStatus(), QProcess::CrashExit);

        PackDesk desk(home);
        VERIFY_SHOWS(desk, "recovery", "unsaved work on “My Rogue 3.6”");
        desk.answer("recover");
        QCOMPARE(trollLevel(desk.pack()), 7);
        QCOMPARE(desk.place(), placeOf(desk.pack(), TableId::Monsters, "troll", "level"));
        QVERIFY(!desk.shows("recovery") && desk.document().isModified());
    }

    void recoveredWorkOutlastsASecondCrashAndGoesOnceSaved() {
        const Author author;
        abandonWork(author, 9);
        PackDesk(author).answer("recover");
        {
            PackDesk desk(author);
            desk.answer("recover");
            QCOMPARE(desk.title(), "trolls.ypack • — Yendor");
            QVERIFY(!desk.shows("recovery") && !desk.shows("packDispute"));
            QCOMPARE(trollLevel(author.file()), 6);
            desk.save();
            QCOMPARE(trollLevel(author.file()), 9);
        }
        QVERIFY(!PackDesk(author).shows("recovery"));
    }

    void noAnswerToTheOfferDestroysWork() {
        const Author author;
        abandonWork(author, 8);
        abandonWork(author, 9);
        PackDesk desk(author);
        desk.answer("recoverLater");
        desk.answer("discardDraft");
        QVERIFY(!desk.shows("recovery"));
        QCOMPARE(keptLevels(author), std::vector{8});
        desk.choose("Recover");
        desk.answer("recover");
        QCOMPARE(trollLevel(desk.pack()), 9);
    }

    void recoveryDoesNotOverwriteWhatWasSavedSince() {
        const Author author;
        abandonWork(author, 9);
        update(author.file(), 3);
        PackDesk desk(author);
        desk.answer("recover");
        desk.save();
        VERIFY_SHOWS(desk, "packDispute", "Not saved");
        QCOMPARE(trollLevel(author.file()), 3);
        QCOMPARE(trollLevel(desk.pack()), 9);
    }

    void aLogoutAsksNothingAndKeepsWhatIsBeingTyped() {
        const Author author;
        const Dialogs none;
        {
            PackDesk desk(author, author.file());
            desk.typeOver(placeOf(desk.pack(), TableId::Monsters, "troll", "level"), "9");
            desk.window().expectNoAnswers();
            QVERIFY(desk.window().close());
        }
        PackDesk desk(author);
        desk.answer("recover");
        QCOMPARE(trollLevel(desk.pack()), 9);
    }

    void aLogoutDuringTheQuestionStillClosesTheWindow() {
        const Author author;
        Dialogs dialogs;
        {
            PackDesk desk(author, author.file());
            desk.setTrollLevel(9);
            dialogs.expect([&](QDialog& question) {
                desk.window().expectNoAnswers();
                question.close();
            });
            QVERIFY(desk.window().close());
        }
        QVERIFY(PackDesk(author).shows("recovery"));
    }

    void anotherProgramsChangeIsNoticedEveryTime_data() {
        QTest::addColumn<Meddling>("meddle");
        QTest::newRow("SQL") << &update;
        QTest::newRow("SQL with a log") << &updateThroughALog;
        QTest::newRow("same size and time") << &overwriteKeepingTheTime;
        QTest::newRow("renamed over") << &renameOver;
        QTest::newRow("folder replaced") << &replaceTheFolder;
    }

    void anotherProgramsChangeIsNoticedEveryTime() {
        QFETCH(const Meddling, meddle);
        const Author author;
        PackDesk desk(author, author.file());
        for (const int theirs : {10, 20}) {
            meddle(author.file(), theirs);
            VERIFY_SOON(desk.shows("takeTheirs"));
            desk.answer("takeTheirs");
            QCOMPARE(trollLevel(desk.pack()), theirs);
            QVERIFY(!desk.shows("packDispute") && !desk.document().isModified());

            desk.setTrollLevel(theirs + 1);
            meddle(author.file(), theirs + 2);
            VERIFY_SOON(desk.shows("takeTheirs"));
            desk.answer("keepMine");
            QCOMPARE(trollLevel(author.file()), theirs + 1);
            QVERIFY(!desk.shows("packDispute"));
        }
        QCOMPARE(keptLevels(author), (std::vector{6, 11, 12, 22}));
    }

    void savingBeforeTheChangeIsNoticedOverwritesNothing() {
        const Author author;
        PackDesk desk(author, author.file());
        desk.setTrollLevel(9);
        overwriteKeepingTheTime(author.file(), 3);
        desk.save();
        VERIFY_SHOWS(desk, "packDispute", "Not saved. Another program has changed \"trolls.ypack\"");
        QCOMPARE(trollLevel(author.file()), 3);

        desk.answer("takeTheirs");
        QCOMPARE(keptLevels(author), std::vector{9});
        desk.control(Qt::Key_Z);
        QCOMPARE(trollLevel(desk.pack()), 9);
    }

    void ourOwnSavesAndEmptyChangesAreNotNews() {
        const Author author;
        PackDesk desk(author, author.file());
        for (const int level : {7, 8, 9}) {
            desk.setTrollLevel(level);
            desk.save();
            sql(author.file(), "PRAGMA page_size = 8192; VACUUM");
            QTest::qWait(200);
            QVERIFY(!desk.shows("packDispute"));
            QCOMPARE(trollLevel(author.file()), level);
        }
        QVERIFY(author.kept().empty());
    }

    void aDeletedFileCanBePutBack() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        for (int time = 0; time < 2; ++time) {
            fs::remove(author.file());
            VERIFY_SHOWS(desk, "packDispute", "moved or deleted");
            dialogs.expectQuestion("Cancel");
            desk.control(Qt::Key_W);
            QVERIFY(dialogs.asked().contains("no longer holds the version"));
            desk.answer("keepMine");
            QVERIFY(readPackFile(author.file()) == desk.pack());
            QVERIFY(!desk.shows("packDispute"));
        }
    }

    void aFileReplacedByAnythingElseIsLeftAlone() {
        const Author author;
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        desk.setTrollLevel(9);
        writeBytes(author.file(), "Dear diary,\n");
        VERIFY_SHOWS(desk, "packDispute", "is not a Yendor pack");
        desk.save();
        dialogs.expectFileDialog();
        desk.answer("saveAs");
        QCOMPARE(trollLevel(author.documents() / "trolls 2.ypack"), 9);
        QCOMPARE(bytesOf(author.file()), "Dear diary,\n");
        QVERIFY(!desk.shows("packDispute") && !desk.shows("packLock"));
    }

    void aSaveReplacesTheWholeFileThroughALink() {
        const Author author;
        const fs::path link = author.documents() / "link.ypack";
        const fs::path old = author.documents() / "old.ypack";
        fs::create_symlink(author.file(), link);
        fs::create_hard_link(author.file(), old);
        fs::permissions(author.file(), fs::perms{0640});
        PackDesk desk(author, link);
        desk.setTrollLevel(9);
        desk.save();
        QVERIFY(fs::is_symlink(link));
        QCOMPARE(trollLevel(author.file()), 9);
        QCOMPARE(fs::status(author.file()).permissions(), fs::perms{0640});
        // No byte of the old version was touched, so no crash could have left half of each.
        QCOMPARE(trollLevel(old), 6);
    }

    void aFullDiskLosesNeitherVersion() {
        const Author author;
        PackDesk desk(author, author.file());
        const std::string before = bytesOf(author.file());
        {
            const FullDisk disk(4096);
            desk.setTrollLevel(9);
            desk.save();
            std::ignore = QTest::qWaitFor([&] { return desk.shows("draftFailure"); }, patienceMs());
        }
        VERIFY_SHOWS(desk, "packFailure", "trolls.ypack\" cannot be written");
        VERIFY_SHOWS(desk, "draftFailure", "would not survive a crash");
        QVERIFY(bytesOf(author.file()) == before);
        QCOMPARE(std::distance(fs::directory_iterator(author.documents()), {}), 1);

        desk.save();
        QCOMPARE(trollLevel(author.file()), 9);
        QVERIFY(!desk.shows("packFailure") && !desk.shows("draftFailure"));
    }

    void whatIsReadOnlyCanBeEditedAndSavedElsewhere_data() {
        QTest::addColumn<bool>("folder");
        QTest::newRow("file") << false;
        QTest::newRow("folder") << true;
    }

    void whatIsReadOnlyCanBeEditedAndSavedElsewhere() {
        QFETCH(const bool, folder);
        const Author author;
        const fs::path guarded = folder ? author.documents() : author.file();
        setWritable(guarded, false);
        Dialogs dialogs;
        PackDesk desk(author, author.file());
        desk.setTrollLevel(9);
        VERIFY_SHOWS(desk, "packLock", "read-only");
        desk.save();
        VERIFY_SHOWS(desk, "packFailure", "Not saved");
        QVERIFY(!desk.shows("packLock"));
        dialogs.expectFileDialog();
        desk.answer("saveAs");
        setWritable(guarded, true);
        QCOMPARE(desk.file().parent_path(), folder ? author.shelf().packs().ownFolder() : author.documents());
        QCOMPARE(trollLevel(desk.file()), 9);
        QCOMPARE(trollLevel(author.file()), 6);
        QVERIFY(!desk.shows("packLock") && !desk.shows("packFailure"));
    }

    void twoWindowsOnOnePackTakeTurns() {
        const Author author;
        PackDesk first(author, author.file());
        first.setTrollLevel(8);
        first.window().workshop().keeper().keepForNextTime();
        PackDesk second(author, author.file());
        QVERIFY(!second.shows("recovery"));
        VERIFY_SHOWS(second, "packLock", "unsaved edits in another window");
        second.setTrollLevel(9);
        second.save();
        VERIFY_SHOWS(second, "packFailure", "another window");
        QCOMPARE(trollLevel(author.file()), 6);

        first.activate();
        first.save();
        QCOMPARE(trollLevel(author.file()), 8);
        second.activate();
        VERIFY_SOON(second.shows("takeTheirs"));
        second.answer("keepMine");
        QCOMPARE(trollLevel(author.file()), 9);
        QCOMPARE(keptLevels(author), std::vector{8});
        VERIFY_SOON(first.shows("takeTheirs"));
    }

    void cellsThatCannotBeReadAreShownAndTheirFileIsKept() {
        const Author author;
        sql(author.file(), "UPDATE monsters SET attacks = 'claw lots' WHERE name = 'troll'");
        const std::string before = bytesOf(author.file());
        PackDesk desk(author, author.file());
        VERIFY_SHOWS(desk, "packBadCells", "troll, attacks");
        desk.answer("nextBadCell");
        QCOMPARE(desk.place(), placeOf(desk.pack(), TableId::Monsters, "troll", "attacks"));
        desk.type("claw 1d9");
        desk.save();
        QVERIFY(readPackFile(author.file()) == desk.pack());
        QVERIFY(bytesOf(author.kept().at(0)) == before);
    }
};

QTEST_MAIN(SafekeepingTest)
#include "safekeeping_test.moc"
