#include "tests/scenarios/records.h"
#include "tests/scenarios/scenario.h"
#include "tests/scenarios/vocabulary.h"
#include "tests/support/originals.h"

#include <QDir>
#include <QTest>

#include <fmt/format.h>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

/// Every scenario starts with the lines of the file of this name.
constexpr auto propsFile = "props.txt";

std::vector<Line> linesOf(const QFileInfo& source) {
    QFile file(source.filePath());
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        fail("{} cannot be read", source.filePath().toStdString());
    return readLines(file.readAll().toStdString(), source.fileName().toStdString());
}

/// After props.txt, a file called NAME_anything.txt starts with the lines of NAME_props.txt.
std::vector<Line> propsFor(const QFileInfo& file) {
    std::vector<Line> lines = linesOf(QFileInfo(file.dir(), propsFile));
    const QFileInfo own(file.dir(), file.fileName().section('_', 0, 0) + '_' + propsFile);
    if (own.exists())
        std::ranges::move(linesOf(own), std::back_inserter(lines));
    return lines;
}

/// Only files whose name has `wanted` in it are read.
void readFolder(const QDir& folder, const QString& wanted, std::vector<Scenario>& scenarios) {
    for (const QFileInfo& file : folder.entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        if (!file.fileName().contains(wanted))
            continue;
        std::vector<Line> lines = propsFor(file);
        std::ranges::move(linesOf(file), std::back_inserter(lines));
        std::ranges::move(readScenarios(lines), std::back_inserter(scenarios));
    }
}

Stage stageOf(const Scenario& scenario, const std::string& pack) {
    const std::vector<Line> lines = linesFor(scenario, pack);
    return withRecords(buildStage(pack, lines), lines);
}

/// The stage on which a word of the vocabulary, or a code of Imoria's, does nothing.
Stage stageWithout(const std::string& word, Scenario scenario, const std::string& pack) {
    if (documentedCodes().contains(word)) {
        eraseCode(scenario.lines, word);
        return stageOf(scenario, pack);
    }
    if (!vocabulary().contains(word))
        fail("'{}' is neither a word of the vocabulary nor a code", word);
    Stage stage = stageOf(scenario, pack);
    stage.pack = std::make_shared<Pack>(without(*stage.pack, vocabulary().at(word)));
    return stage;
}

/// The failure of a scenario given as text, in one pack.
std::string failureOf(const std::string& text) {
    const Scenario scenario = readScenarios(readLines("scenario Sample\nroom @.\n" + text, "sample")).at(0);
    return firstFailure(scenario, "rogue-5.3", stageOf(scenario, "rogue-5.3"));
}

} // namespace

class ScenariosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        readFolder(QDir(YENDOR_SOURCE_DIR "/tests/scenarios/rules"), qEnvironmentVariable("YENDOR_SCENARIOS"),
                   scenarios_);
        QVERIFY(!scenarios_.empty());
    }

    void holds_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < scenarios_.size(); ++index)
            QTest::newRow(scenarios_[index].title.c_str()) << index;
    }

    void holds() {
        QFETCH(const std::size_t, index);
        const Scenario& scenario = scenarios_[index];
        for (const std::string& pack : scenario.packs) {
            try {
                const std::string failure = firstFailure(scenario, pack, stageOf(scenario, pack));
                QVERIFY2(failure.empty(), fmt::format("in {}, {}", pack, failure).c_str());
            } catch (const Error& error) {
                QFAIL(fmt::format("in {}, {}", pack, error.what()).c_str());
            }
        }
    }

    void failsWithoutItsWord_data() {
        QTest::addColumn<std::size_t>("index");
        QTest::addColumn<QString>("word");
        if (std::ranges::all_of(scenarios_, [](const Scenario& each) { return each.proves.empty(); }))
            QSKIP("The files that were read prove no word.");
        for (std::size_t index = 0; index < scenarios_.size(); ++index) {
            for (const std::string& word : scenarios_[index].proves)
                QTest::addRow("%s: %s", word.c_str(), scenarios_[index].title.c_str())
                    << index << QString::fromStdString(word);
        }
    }

    void failsWithoutItsWord() {
        QFETCH(const std::size_t, index);
        QFETCH(const QString, word);
        const Scenario& scenario = scenarios_[index];
        const auto failsIn = [&](const std::string& pack) {
            return !firstFailure(scenario, pack, stageWithout(word.toStdString(), scenario, pack)).empty();
        };
        try {
            QVERIFY2(std::ranges::any_of(scenario.packs, failsIn), "it still holds with the word stripped");
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }

    void everyWordHasAScenario() {
        if (qEnvironmentVariableIsSet("YENDOR_SCENARIOS"))
            QSKIP("Only some files were read.");
        std::set<std::string> names;
        for (const auto& [name, word] : vocabulary())
            names.insert(name);
        QCOMPARE(unproved(names), "");
    }

    void everyCodeOfImoriasHasAScenario() {
        if (qEnvironmentVariableIsSet("YENDOR_SCENARIOS"))
            QSKIP("Only some files were read.");
        QCOMPARE(unproved(documentedCodes()), "");
    }

    void thoseAreTheCodesInImoriasDocument() {
        const std::string document = replaced(test::originalDocument("imoria-monsters.txt"), "\r", "");
        if (document.empty())
            QSKIP("The document is not beside YENDOR_SAMPLES.");
        QCOMPARE(fmt::format("{}", fmt::join(codesIn(document), "; ")),
                 fmt::format("{}", fmt::join(documentedCodes(), "; ")));
    }

    void theRunnerRejectsFalseClaims() {
        QCOMPARE(failureOf("expect hp = 12"), "");
        QCOMPARE(failureOf("cases\n    5 | -7\nbaseline\nset hp = $1\nmean change in hp = $2"), "");
        QCOMPARE(
            failureOf("kit mace\nset plus of mace = 2\nkeys dal\nexpect mentions of +2 = 0\n"
                      "expect mentions of You drop = 1\nexpect pile of @ = mace\nexpect pile of here = none"),
            "");
        for (const char* claim :
             {"expect hp = 11", "expect hp = 1..11", "expect hp > 12", "sometimes hp < 12",
              "odds 90% hp = 12", "spans hp = 12..13", "mean hp = 12.1",
              "baseline\nset hp = 5\nexpect change in hp = 7", "cases\n    11\nexpect hp = $1",
              "given hp = 1\nexpect hp = 12", "screen\n    |.@|"})
            QVERIFY2(!failureOf(claim).empty(), claim);
        for (const char* faulty :
             {"keys s", "expect charm = 1", "expect hp of T = 1", "expect hp", "expect change in hp = 0",
              "mean hp = many", "set stance = sulky\nexpect hp = 12", "set shop = @\nexpect hp = 12",
              "expcet hp = 1\nexpect hp = 12", "without kit\nexpect hp = 12"})
            QVERIFY_THROWS_EXCEPTION(Error, failureOf(faulty));
    }

private:
    /// Those of some words that no scenario proves, as a list.
    std::string unproved(std::set<std::string> words) const {
        for (const Scenario& scenario : scenarios_) {
            for (const std::string& word : scenario.proves)
                words.erase(word);
        }
        return fmt::format("{}", fmt::join(words, "; "));
    }

    std::vector<Scenario> scenarios_;
};

QTEST_APPLESS_MAIN(ScenariosTest)
#include "scenarios_test.moc"
