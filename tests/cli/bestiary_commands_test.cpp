// Other games' monster files, through the real program.

#include "tests/cli/program.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

class BestiaryCommandsTest : public QObject, private ProgramRunner {
    Q_OBJECT

    const QString files_ = YENDOR_SOURCE_DIR "/tests/formats/bestiaries/";

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<Folder>();
        QCOMPARE(yendor("pack new my.ypack --from imoria").status, 0);
    }

    void aFileIsImportedEditedPlayedAndWrittenBack() {
        const std::string original = bytesOf((files_ + "monsters.dat").toStdString());
        QCOMPARE(yendor("pack import my.ypack monsters --replace", {files_ + "monsters.dat"}).status, 0);
        const Result clean = yendor("pack export my.ypack monsters - --format imoria");
        QCOMPARE(clean.out + clean.errors, original);
        QCOMPARE(yendor("run --pack my.ypack --seed 1 --keys ssss").status, 0);

        QCOMPARE(yendor("pack set my.ypack monsters doorkeeper cmove=30300 carry=5").status, 0);
        const QJsonValue row = named(yendor("pack show my.ypack monsters --json").json(), "Doorkeeper");
        QCOMPARE(row["cmove"].toString(), "00030300");
        QVERIFY(row["traits"].toString().contains("invisible"));
        const Result lossy = yendor("pack export my.ypack monsters out.dat --json");
        VERIFY_SAYS(lossy.errors, "out.dat, line 76: Doorkeeper: these fields have no line");
        QCOMPARE(lossy.json()["warnings"][0]["line"].toInt(), 76);
        QCOMPARE(bytesOf(file("out.dat")), replaced(original, "\n00020300", "\n00030300"));
    }

    void anAddedBlowIsAPlainOne() {
        QCOMPARE(yendor("pack import my.ypack monsters --replace", {files_ + "monsters.dat"}).status, 0);
        QCOMPARE(yendor("pack set my.ypack monsters doorkeeper attacks= damage=2d6/1d4").status, 0);
        const QJsonValue row = named(yendor("pack show my.ypack monsters --json").json(), "Doorkeeper");
        QCOMPARE(row["attacks"].toString(), "hit 2d6 as plain; hit 1d4 as plain");
    }

    void aFileThatMayBeCutIsImportedWithAWarning() {
        const std::string original = bytesOf((files_ + "monsters.dat").toStdString());
        writeBytes(file("cut.dat"), original.substr(0, original.find("\n--- ")));
        const Result cut = yendor("pack import my.ypack monsters cut.dat --replace");
        QCOMPARE(cut.status, 0);
        VERIFY_SAYS(cut.errors, "the last line has no line end");
        VERIFY_SAYS(cut.errors, "the game cannot be won");
    }

    void aSummonerFightsItsDuelsAlone() {
        const QStringList fields{"attacks=", "spells=summon demon", "cast_odds=1", "hit_points=50d8"};
        QCOMPARE(yendor("pack import my.ypack monsters", {files_ + "monsters.dat"}).status, 0);
        QCOMPARE(yendor("pack set my.ypack monsters doorkeeper", fields).status, 0);
        const auto duel = yendor("duel --pack my.ypack --monster doorkeeper --fights 20 --json").json();
        QCOMPARE(duel["hero_wins"].toInt() + duel["draws"].toInt(), 20);
    }

    void angbandsLossesAreListedForEachMonster() {
        const Result result =
            yendor("pack import my.ypack monsters --json --format angband", {files_ + "monster.txt"});
        VERIFY_SAYS(result.errors, "dropped spells: BO_COLD (1)");
        const QJsonArray listed = result.json()["adaptations"].toArray();
        QVERIFY(std::any_of(listed.begin(), listed.end(), [](const QJsonValue& each) {
            return each["monster"] == "frost toad" && each["how"] == "dropped" && each["what"] == "BO_COLD";
        }));
    }

    void aRefusalChangesNothing() {
        writeBytes(file("other.dat"), "Bog Lurcher\n12\n18\n");
        const Contents before = folder_->contents();
        const Result other = yendor("pack import my.ypack monsters other.dat --replace");
        QCOMPARE(other.status, 1);
        VERIFY_SAYS(other.errors, "other.dat, line 1, value \"Bog Lurcher\": record 1");
        writeBytes(file("other.dat"), "{\"Bog Lurcher\", 0x0012000AL, 0x00000000L},\n");
        VERIFY_SAYS(yendor("pack import my.ypack monsters other.dat").errors, "another Moria's");
        writeBytes(file("other.dat"), "Bog Lurcher\n12\n18\n");
        VERIFY_SAYS(yendor("pack import my.ypack items", {files_ + "monsters.dat"}).errors,
                    "only into the table monsters");
        VERIFY_SAYS(yendor("pack export my.ypack items out.dat").errors, "holds only monsters");
        QVERIFY(folder_->contents() == before);
    }
};

QTEST_GUILESS_MAIN(BestiaryCommandsTest)
#include "bestiary_commands_test.moc"
