// Angband's monster.txt, with its monster_base.txt.
#include "engine/formats/bestiaries/imoria_attacks.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/lab/duel.h"
#include "tests/formats/bestiaries.h"
#include "tests/store/support.h"

using namespace yendor;
using namespace yendor::test;

namespace {

Import importedText(const std::string& text, const std::filesystem::path& folder = ownBestiaries) {
    return importBestiary(imoria(), bestiarySourceOf(folder / "monster.txt", text), BestiaryFormat::Angband,
                          Unmatched::Remove);
}

std::string ownText() {
    return readImportFile(ownBestiaries / "monster.txt");
}

/// "00000308 00400014 0002 1 3 2-1d3".
std::string codesOf(const Pack& pack, std::size_t row) {
    std::string text;
    for (const ImoriaField& field : imoriaFields)
        appendListed(text, imoriaFieldText(pack, pack.monsters.row(row), field.name), " ");
    return text;
}

} // namespace

class AngbandFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMonsterTakesItsBaseAndImoriasScales() {
        const Pack pack = importedBestiary(ownBestiaries / "monster.txt").pack;
        QCOMPARE(errorsIn(pack), "");
        QCOMPARE(pack.monsters.size(), 3U);
        QCOMPARE(codesOf(pack, 0), "00020300 00000000 2000 99 14 0d0|12 5 0d0");
        QCOMPARE(codesOf(pack, 1), "00000308 00400014 0002 1 3 2-1d3|7 2 2d4");
        QCOMPARE(codesOf(pack, 2), "A9020300 00000000 2004 1 1 20d10");
        std::string toad;
        for (const char* column :
             {"name", "glyph", "color", "level", "hit_points", "armor", "speed", "notice_range", "sleep"})
            appendListed(toad, cellOf(pack, 1, column));
        QCOMPARE(toad, "frost toad, R, cyan, 1, 6d8, 19, 2, 20, 150");
        QCOMPARE(cellOf(pack, 2, "naming"), "proper");
        QVERIFY(contains(pack.monsters.row(2).traits, TraitWord::Boss));
    }

    void hitDiceKeepTheMean() {
        for (const int mean : {1, 2, 7, 27, 353, 997, 8000, 20'000}) {
            const Dice dice = plainDice(Dice::exactly(mean), 1);
            QCOMPARE(dice.lowest() + dice.highest(), 2 * mean);
            QCOMPARE(dice, Dice::of(dice.count, dice.sides));
        }
    }

    void whatIsLostIsListed() {
        const Import import = importedText(ownText());
        QCOMPARE(std::ranges::count(import.adaptations,
                                    Adaptation{"frost toad", 29, Adapted::Dropped, "spells", "BO_COLD"}),
                 1);
        VERIFY_SAYS(remarksOf(import), "dropped flags: IM_COLD (1)");
        VERIFY_SAYS(remarksOf(import), "dropped lines: desc (1), rarity (1)");
        VERIFY_SAYS(remarksOf(import), "approximated blow effects: SHATTER (1) as a plain blow");
        VERIFY_SAYS(remarksOf(import), "dropped records: <player>");
        VERIFY_SAYS(lossesOf(import.pack), "holds only 0 to 127");
    }

    void windowsLineEndsChangeNothing() {
        const std::string text = "\uFEFF" + replaced(ownText(), "\n", "\r\n") + "\r\n";
        QVERIFY(detectBestiary(text) == BestiaryFormat::Angband);
        QVERIFY(detectBestiary(replaced(ownText(), "\n", "\r")) == BestiaryFormat::Angband);
        QVERIFY(importedText(text).pack == importedText(ownText()).pack);
    }

    void aBadFileIsRefusedByRecordAndLine() {
        const auto refusal = [](const std::string& text) {
            const Import import = importedText(text);
            return import.failed() && import.pack == imoria() ? remarksOf(import) : "taken";
        };
        VERIFY_SAYS(remarksOf(importedText(ownText(), ownBestiaries / "..")),
                    "needs Angband's monster_base.txt in the same folder");
        VERIFY_SAYS(refusal(replaced(ownText(), "base:toad", "base:newt")),
                    "line 30, value \"base:newt\": record 4 (frost toad): monster_base.txt has no such base");
        VERIFY_SAYS(refusal(replaced(ownText(), "speed:120", "speed:fast")), "speed must be a whole number");
        VERIFY_SAYS(refusal(replaced(ownText(), "2d4", "2d")), "a blow looks like");
        VERIFY_SAYS(refusal(ownText() + "\nname:newt\n"), "may be cut short");
        VERIFY_SAYS(refusal(ownText() + "hit-po"), "a key, a colon and a value");
        VERIFY_SAYS(refusal("V:3.0.6\nN:1:newt\nG:R:y\n"), "older Angband");
        VERIFY_SAYS(refusal(readImportFile(ownBestiaries / "monster_base.txt")),
                    "import the monster.txt beside it");
    }

    void theRealFileFightsAndIsExported() {
        const std::filesystem::path path = sampleBestiary("angband/monster.txt");
        if (path.empty())
            QSKIP("YENDOR_SAMPLES has no angband/monster.txt.");
        const auto pack = std::make_shared<const Pack>(importedBestiary(path).pack);
        QCOMPARE(pack->monsters.size(), 623U);
        QCOMPARE(errorsIn(*pack), "");
        const std::size_t spider = schemaOf(TableId::Monsters).rowNamed(*pack, "cave spider");
        QCOMPARE(cellOf(*pack, spider, "glyph") + cellOf(*pack, spider, "hit_points"), "S2d6");
        QCOMPARE(cellOf(*pack, spider, "attacks"), "bite 1d4 as plain");
        for (const Monster& monster : pack->monsters) {
            QCOMPARE(contains(monster.traits, TraitWord::WinsGame), monster.name.starts_with("Morgoth"));
            QCOMPARE(fight(pack, {.monster = monster.id, .fights = 1}, {}, 1).fights, 1);
        }
        const std::string text = imoriaTextOf(*pack);
        const Import back = importBestiary(imoria(), {text}, BestiaryFormat::Imoria, Unmatched::Remove);
        QCOMPARE(back.pack.monsters.size(), 623U);
        for (std::size_t row = 0; row < pack->monsters.size(); ++row)
            QCOMPARE(codesOf(back.pack, row), codesOf(*pack, row));
    }
};

QTEST_GUILESS_MAIN(AngbandFileTest)
#include "angband_file_test.moc"
