// `yendor sim`, through the real program.

#include "engine/store/pack_file.h"
#include "tests/cli/program.h"
#include "tests/lab/short_games.h"
#include "tests/support/patience.h"

#include <QStandardPaths>
#include <QTest>

using namespace yendor;
using namespace yendor::test;

class SimTest : public QObject, private ProgramRunner {
    Q_OBJECT

    Result sim(const QString& more) const { return yendor("sim --json --pack my.ypack " + more); }
    int gamesIn(const QString& name) const {
        return yendor("sim show --json " + name).json()["games"].toInt();
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<Folder>();
        writePackFile(*shortGames(), file("my.ypack"));
    }

    void resultsHaveTheirKeysWhateverTheJobs() {
        const Result one = sim("--seeds 5..34 --jobs 1");
        QCOMPARE(one.status, 0);
        QCOMPARE(one.errors, "");
        QCOMPARE(sim("--seeds 5..34 --jobs 3").out, one.out);
        QCOMPARE(sim("--seeds 5..34 --out a.ysim").out, one.out);
        QCOMPARE(one.json()["games"].toInt(), 30);
        int seed = 5;
        int turns = 0;
        for (const QJsonValue result : one.json()["results"].toArray()) {
            QVERIFY(has(result, QJsonValue::Double, "seed depth turns"));
            QVERIFY(has(result, QJsonValue::String, "outcome killer"));
            QCOMPARE(result["seed"].toInt(), seed++);
            turns += result["turns"].toInt();
        }
        QCOMPARE(one.json()["turns"].toInt(), turns);
        QVERIFY(has(one.json()["figures"]["wins"], QJsonValue::Double, "value low high"));
        VERIFY_SAYS(yendor("sim show a.ysim").out, "The commonest death is by a hobgoblin");
        QCOMPARE(gamesIn("a.ysim --seeds 30..99"), 5);
        QCOMPARE(yendor("sim show a.ysim --json --seeds 99").json()["results"], QJsonArray());
    }

    void aKilledRunContinues() {
        QProcess process;
        start(process, "sim --pack my.ypack --seeds 1..10000000 --jobs 1 --out a.ysim");
        VERIFY_SOON(gamesIn("a.ysim") > 0);
        QCOMPARE(sim("--seeds 1 --out a.ysim").status, 1); // One writer at a time.
        process.kill();
        process.waitForFinished();

        const QString seeds = QString("--seeds 1..%1").arg(gamesIn("a.ysim") + 10);
        QCOMPARE(sim(seeds + " --out a.ysim").out, sim(seeds).out);
        // What the file has is not played again.
        sql(file("a.ysim"), "UPDATE games SET turns = 7 WHERE seed = 1");
        QCOMPARE(sim("--seeds 1 --out a.ysim").json()["turns"].toInt(), 7);
    }

    void aStudySpreadsUnderGnuParallel() {
        const QString parallel = QStandardPaths::findExecutable("parallel");
        if (parallel.isEmpty())
            QSKIP("GNU parallel is not installed.");
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const ScratchFolder home;
        environment.insert("HOME", QString::fromStdString(home.path()));
        environment.insert("PATH", YENDOR_BUILD_DIR ":" + environment.value("PATH"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(folder_->path()));
        process.start(parallel,
                      QString("yendor sim --pack my.ypack --seeds {}0..{}9 --jobs 1 --out part-{}.ysim "
                              "::: 1 2 3")
                          .split(' '));
        QVERIFY(process.waitForFinished(patienceMs()));
        QVERIFY2(process.exitCode() == 0, process.readAllStandardError());

        const Result merged = yendor("sim merge all.ysim part-3.ysim part-1.ysim part-2.ysim --json");
        QCOMPARE(merged.json()["added"].toInt(), 30);
        QCOMPARE(yendor("sim show all.ysim --json").out, sim("--seeds 10..39").out);
    }

    void filesOfAnotherPackOrKindAreRefusedAndLeftAlone() {
        QCOMPARE(sim("--seeds 1..2 --out a.ysim").status, 0);
        QCOMPARE(yendor("pack set my.ypack monsters troll level=2").status, 0);
        QCOMPARE(sim("--seeds 3..4 --out b.ysim").status, 0);
        writeBytes(file("notes.txt"), "my notes");
        const Contents before = folder_->contents();
        for (const auto& [words, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--pack my.ypack --seeds 1..4 --out a.ysim", "The packs differ"},
                 {"merge all.ysim a.ysim b.ysim", "The packs differ"},
                 {"merge all.ysim a.ysim missing.ysim", "missing.ysim"},
                 {"--pack my.ypack --seeds 1 --out my.ypack", "is a Yendor pack, not a results file"},
                 {"--pack my.ypack --seeds 1 --out notes.txt", "is not a Yendor results file"},
                 {"--pack my.ypack --seeds 1 --saves notes.txt", "notes.txt"},
                 {"--pack my.ypack --seeds 1 --out=", "--out needs a name"},
                 {"--pack my.ypack --seeds 1 --jobs 0", "is not a number of jobs"},
                 {"--pack my.ypack --seeds 9..1", "the smaller comes first"}}) {
            const Result result = yendor(QString("sim ") + words);
            VERIFY_SAYS(result.errors, cause);
            QCOMPARE(result.status, 1);
            QVERIFY(folder_->contents() == before);
        }
        for (const char* words :
             {"sim", "sim --pack my.ypack", "sim merge a.ysim", "sim --jobs 2 show a.ysim"})
            QCOMPARE(yendor(words).status, 2);
    }

    void savesHoldTheGamesThatWereReported() {
        QCOMPARE(sim("--seeds 1..2 --out a.ysim").status, 0);
        const QJsonValue result = sim("--seeds 1..3 --out a.ysim --saves kept/games").json()["results"][1];
        QCOMPARE(filesIn(file("kept/games"), ".ysave").size(), 3U);
        const QJsonDocument save = yendor("save show kept/games/seed-2.ysave --json").json();
        QCOMPARE(save["turn"], result["turns"]);
        QCOMPARE(save["status"], result["outcome"]);
        QCOMPARE(yendor("save verify kept/games/seed-2.ysave").status, 0);
    }

    void packsAreCompared() {
        const QJsonDocument harder = yendor("sim compare rogue-5.3 my.ypack --seeds 1..25 --json").json();
        QCOMPARE(harder["verdict"].toString(), "harder");
        QVERIFY(harder["changes"][0]["difference"]["high"].toDouble() < 0);
        VERIFY_SAYS(yendor("sim compare my.ypack my.ypack --seeds 1..5").out, "No difference");
    }
};

QTEST_GUILESS_MAIN(SimTest)
#include "sim_test.moc"
