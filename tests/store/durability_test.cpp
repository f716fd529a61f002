// No turn that was shown is lost: to a kill at any moment, or to a failure at any step of a write.

#include "engine/store/save_writer.h"
#include "tests/store/faulty_disk.h"
#include "tests/store/saves.h"

#include <QTest>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;
using Fault = FaultyDisk::Fault;

namespace {

/// What a player has been shown, in memory that outlasts the player's process.
class Witness {
public:
    Witness()
        : shown_(new(::mmap(nullptr, sizeof(*shown_), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1,
                            0)) std::atomic<Digest>) {}
    Witness(const Witness&) = delete;
    Witness& operator=(const Witness&) = delete;
    ~Witness() { ::munmap(shown_, sizeof(*shown_)); }

    void see(Digest digest) { shown_->store(digest); }
    Digest last() const { return shown_->load(); }

private:
    std::atomic<Digest>* shown_;
};

/// Resumes, plays, settles and closes, over and over.
[[noreturn]] void playForEver(const fs::path& save, std::uint64_t seed, Witness& witness) {
    errorOf([&] {
        for (std::uint64_t sitting = seed * 1000;; ++sitting) {
            const auto session = Session::resume(save);
            int keys = 0;
            for (const char key : randomKeys(sitting, 25)) {
                session->press({.code = static_cast<char32_t>(key)});
                for (witness.see(session->digest()); session->busy(); witness.see(session->digest()))
                    session->advance();
                if (++keys % 16 == 0)
                    session->settle();
            }
        }
    });
    ::_exit(1);
}

/// Kills it after so many of its commands have been shown, and a little longer.
bool killPlayer(const fs::path& save, std::uint64_t seed, Witness& witness) {
    const pid_t player = ::fork();
    if (player == 0)
        playForEver(save, seed, witness);
    Random random = Random::stream(seed, "kill");
    int status = 0;
    Digest seen = witness.last();
    for (int changes = random.below(3) * random.below(30); changes > 0;) {
        if (::waitpid(player, &status, WNOHANG) != 0)
            return false;
        std::this_thread::sleep_for(std::chrono::microseconds(50));
        const Digest now = witness.last();
        changes -= std::exchange(seen, now) != now ? 1 : 0;
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(8000)));
    ::kill(player, SIGKILL);
    ::waitpid(player, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

/// Whether a save ends at a state, or one command later.
bool holds(const fs::path& save, Digest shown) {
    const History history(save);
    const std::int64_t last = history.lastCommand();
    return digestOf(history.gameAt(last).state()) == shown ||
           (last > 0 && digestOf(history.gameAt(last - 1).state()) == shown);
}

void addFaults() {
    QTest::addColumn<Fault>("fault");
    QTest::newRow("once") << Fault::Once;
    QTest::newRow("torn") << Fault::Torn;
    QTest::newRow("full") << Fault::FromOn;
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoHundredKillsLoseNothing() {
        const Folder folder;
        Witness witness;
        int withLog = 0;
        for (std::uint64_t kill = 0; kill < 200; ++kill) {
            const fs::path save = folder / fmt::format("{}.ysave", kill / 10);
            witness.see(kill % 10 == 0 ? sturdyGame(save, kill)->digest() : digestIn(save));
            QVERIFY(killPlayer(save, kill, witness));
            withLog += fs::exists(fs::path(save) += walSuffix) ? 1 : 0;
            QCOMPARE(flawIn(save), "");
            QVERIFY2(holds(save, witness.last()), QByteArray::number(static_cast<int>(kill)));
        }
        QVERIFY(withLog > 50);
    }

    void aFailureAtAnyStepLosesNothing_data() { addFaults(); }

    /// The steps are those of a sitting's first commit, with its checkpoint; of settling; of a later commit;
    /// of taking a move back; and of closing.
    void aFailureAtAnyStepLosesNothing() {
        QFETCH(const Fault, fault);
        const Folder folder;
        wanderingGame(folder / "start.ysave", 10, {GameMark::Practice});
        FaultyDisk disk;
        int step = 0;
        for (bool failed = true; failed; ++step) {
            const Folder here;
            const fs::path save = here / "a.ysave";
            fs::copy_file(folder / "start.ysave", save);
            auto session = Session::resume(save);
            disk.failAt(step, fault);
            type(*session, "s");
            session->settle();
            type(*session, "s");
            session->takeBack();
            const Digest shown = session->digest();
            const bool stopped = !session->saveFailure().empty();
            if (stopped)
                copyAsKilled(save, here / "killed.ysave");
            else
                session.reset();
            failed = disk.mend();
            if (stopped) {
                QVERIFY(holds(here / "killed.ysave", shown));
                QCOMPARE(flawIn(here / "killed.ysave"), "");
                QVERIFY2(session->retrySave(), session->saveFailure().c_str());
            } else {
                session = Session::resume(save);
            }
            QCOMPARE(digestIn(save), shown);
            type(*session, "s");
            const Digest later = session->digest();
            session.reset();
            QVERIFY(later != shown && digestIn(save) == later);
            QCOMPARE(flawIn(save), "");
        }
        QVERIFY(step > 50);
    }

    void norDoesOneWithARollbackJournal_data() { addFaults(); }

    void norDoesOneWithARollbackJournal() {
        QFETCH(const Fault, fault);
        const Folder folder;
        sturdyGame(folder / "start.ysave");
        const Game before = readSave(folder / "start.ysave").game;
        Game after = before;
        after.apply({CommandKind::Rest});
        FaultyDisk disk;
        int step = 0;
        for (bool failed = true; failed; ++step) {
            const Folder here;
            const fs::path save = here / "a.ysave";
            fs::copy_file(folder / "start.ysave", save);
            SaveWriter writer(DiskFile::openToWrite(save), Journal::Rollback);
            const auto commit = [&] { writer.commit(1, {CommandKind::Rest}, after, {}); };
            disk.failAt(step, fault);
            const std::string failure = errorOf(commit);
            failed = disk.mend();
            if (!failure.empty()) {
                QCOMPARE(digestIn(save), digestOf(before.state()));
                QCOMPARE(errorOf(commit), "");
            }
            QCOMPARE(digestIn(save), digestOf(after.state()));
            QCOMPARE(flawIn(save), "");
        }
        QVERIFY(step > 15);
    }

    void norDoesOneWhileMigrating_data() { addFaults(); }

    void norDoesOneWhileMigrating() {
        QFETCH(const Fault, fault);
        FaultyDisk disk;
        int step = 0;
        for (bool failed = true; failed; step += 5) {
            const Folder folder;
            copyFixtures("format-1", folder.path());
            const fs::path save = folder / "playing.ysave";
            const Digest digest = digestIn(save);
            disk.failAt(step + static_cast<int>(fault), fault);
            errorOf([&] { Session::resume(save); });
            failed = disk.mend();
            QCOMPARE(Session::resume(save)->digest(), digest);
            QCOMPARE(flawIn(save), "");
            QCOMPARE(digestIn(folder / "playing.ysave.format-1.bak"), digest);
            QCOMPARE(sql(folder / "playing.ysave.format-1.bak", "PRAGMA user_version"), "1");
        }
        QVERIFY(step > 30);
    }

    void aCommitThroughARollbackJournalOutlastsAPowerCut() {
        const Folder folder;
        sturdyGame(folder / "a.ysave");
        const FaultyDisk disk;
        SaveWriter(DiskFile::openToWrite(folder / "a.ysave"), Journal::Rollback).addMark(GameMark::Assisted);
        QVERIFY(FaultyDisk::lastDeletionWasFlushed());
    }

    void settlingReachesTheDiskEvenBehindAReader() {
        const Folder folder;
        FaultyDisk disk;
        const auto session = sturdyGame(folder / "a.ysave");
        SQLite::Database reader((folder / "a.ysave").string());
        reader.exec("BEGIN; SELECT * FROM hero");
        type(*session, "s");
        session->settle(); // From here on a checkpoint has nothing that it may move.
        type(*session, "s");
        disk.failAt(0, Fault::Once);
        session->settle();
        QVERIFY(disk.mend());
        VERIFY_SAYS(session->saveFailure(), "the disk is full or failing");
    }

    void aDiskThatFillsAtAnySizeLosesNothing() {
        for (std::uint64_t room = 10'000; room < 400'000; room += 23'456) {
            const Folder folder;
            const fs::path save = folder / "a.ysave";
            auto session = sturdyGame(save);
            Digest shown = 0;
            std::string failure;
            {
                const FullDisk disk(room);
                type(*session, randomKeys(room, 200));
                failure = session->saveFailure();
                shown = session->digest();
                session.reset();
            }
            VERIFY_SAYS(failure, "the disk is full");
            QCOMPARE(Session::resume(save)->digest(), shown);
            QCOMPARE(flawIn(save), "");
        }
    }
};

QTEST_APPLESS_MAIN(DurabilityTest)
#include "durability_test.moc"
