// Other games' files of monsters: Imoria's monsters.dat with its words of flags, and Angband's.
#include "engine/content/pack_text.h"
#include "engine/formats/assignments.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/bestiaries/imoria_record.h"
#include "engine/formats/tables/json_tables.h"
#include "engine/lab/duel.h"
#include "engine/store/pack_file.h"
#include "tests/formats/bestiaries.h"
#include "tests/store/support.h"

using namespace yendor;
using namespace yendor::test;

namespace {

const TableSchema& monsters() {
    return schemaOf(TableId::Monsters);
}

std::string ownText() {
    return readImportFile(ownBestiaries / "monsters.dat");
}

Import importedText(const std::string& text, const Pack& pack = imoria(),
                    Unmatched unmatched = Unmatched::Remove) {
    return importBestiary(pack, {text}, BestiaryFormat::Imoria, unmatched);
}

Pack ownPack() {
    return importedText(ownText()).pack;
}

Pack with(const Pack& pack, std::size_t row, const std::vector<Assignment>& assignments) {
    const Import result = assign(pack, monsters(), row, assignments);
    if (result.failed())
        throw Error(remarksOf(result));
    return result.pack;
}

/// Our own file with one line, from 1, replaced by any number of them.
std::string withLine(std::size_t number, std::string_view lines) {
    const std::string original = ownText();
    std::string text;
    std::size_t at = 0;
    for (const std::string_view line : split(trimmed(original), '\n'))
        text += ++at == number ? std::string(lines) : std::string(line) + '\n';
    return text;
}

/// "33: 19" for each line of the second text that differs.
std::string changedLines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> was = split(before, '\n');
    const std::vector<std::string_view> now = split(after, '\n');
    std::string changes = was.size() == now.size() ? "" : "another length";
    for (std::size_t line = 0; line < std::min(was.size(), now.size()); ++line) {
        if (was[line] != now[line])
            appendListed(changes, fmt::format("{}: {}", line + 1, now[line]));
    }
    return changes;
}

/// Through each form in which a pack is kept.
Pack stored(const Pack& pack) {
    const Pack fromText = parsePackText(std::array{PackSource{"pack.txt", packText(pack)}}, {});
    return packFromImage(packImage(packFromJson(packJson(fromText), "pack.json")), "pack");
}

Import importedAngband(const std::string& text, const std::filesystem::path& folder = ownBestiaries) {
    return importBestiary(imoria(), bestiarySourceOf(folder / "monster.txt", text), BestiaryFormat::Angband,
                          Unmatched::Remove);
}

std::string ownAngband() {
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

class BestiariesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRecordBecomesNamedTraitsAndBlows() {
        const Pack pack = ownPack();
        QCOMPARE(errorsIn(pack), "");
        QCOMPARE(cellOf(pack, 2, "traits"), "erratic 20%, drowns, opens doors, carries objects, drops 60%, "
                                            "flounders 1/2, evil, hurt by fire, warm");
        QCOMPARE(cellOf(pack, 2, "attacks"), "claw 1d4 x2 as plain; bite 1d6 as poisonous");
        QCOMPARE(cellOf(pack, 2, "spells"), "blink, confusion");
        const Monster& lurcher = pack.monsters.row(2);
        QCOMPARE((std::array{lurcher.noticeRange, lurcher.armor, lurcher.sleep, lurcher.experience,
                             lurcher.speed, lurcher.level, lurcher.castOdds}),
                 (std::array{12, 18, 40, 35, 1, 9, 6}));
        QCOMPARE(cellOf(pack, 1, "attacks"), "");
        QCOMPARE(cellOf(pack, 4, "hoard"), "7d2");
        QCOMPARE(cellOf(pack, 4, "cast_inverted"), "yes");
    }

    void namesAndPlacesGiveTraitsAndColours() {
        const Pack pack = ownPack();
        VERIFY_SAYS(cellOf(pack, 0, "traits"), "avenges 250");
        QCOMPARE(cellOf(pack, 4, "traits"), "evil, hardy, channels lightning 32");
        QCOMPARE(cellOf(pack, 4, "color"), "white");
        QCOMPARE(cellOf(pack, 6, "color"), "red");
        for (std::size_t row = 0; row < pack.monsters.size(); ++row)
            QCOMPARE(contains(pack.monsters.row(row).traits, TraitWord::Boss), row >= 5);
        const Pack part = importedText(ownText().substr(0, ownText().find("--- 006"))).pack;
        QVERIFY(!contains(part.monsters.row(4).traits, TraitWord::Boss));
    }

    void eachBitIsSetAndClearedAlone() {
        Monster blank;
        setFlags(imoria(), blank, FlagWord::Move, 0);
        for (const auto& word : words<FlagWord>) {
            for (int place = 0; place < 4 * word.digits; ++place) {
                const std::uint32_t mask = 1U << place;
                const bool documented = std::ranges::any_of(documentedBits, [&](const FlagBit& bit) {
                    return bit.word == word.value && bit.mask == mask;
                });
                Monster monster = blank;
                setFlags(imoria(), monster, word.value, mask);
                QCOMPARE(flagsOf(imoria(), monster, word.value), mask);
                QCOMPARE(monster.fileRecord.empty(), documented);
                setFlags(imoria(), monster, word.value, 0);
                QVERIFY(monster == blank);
            }
        }
    }

    void odditiesSurviveEveryFormOfPack() {
        const Import import = importedText(ownText());
        VERIFY_SAYS(remarksOf(import), "line 46: attack type 42 is unknown");
        VERIFY_SAYS(remarksOf(import), "description 21 is unknown");
        QCOMPARE(changedLines(ownText(), imoriaTextOf(stored(import.pack))), "");
        QCOMPARE(lossesOf(import.pack), "");
        QVERIFY(importedText(ownText(), import.pack).pack == import.pack);
        for (const Derived derived : {Derived::Omitted, Derived::Included})
            QCOMPARE(changesOf(imported(import.pack, TableId::Monsters,
                                        tableJson(import.pack, monsters(), derived))),
                     "");
    }

    void anEditChangesOnlyItsLine() {
        const Pack pack = ownPack();
        const auto after = [&](std::size_t row, const Assignment& edit) {
            return changedLines(ownText(), imoriaTextOf(with(pack, row, {edit})));
        };
        QCOMPARE(after(2, {"armor", "19"}), "33: 19");
        QCOMPARE(after(2, {"damage", "1d4/1d4/2d6"}), "43: 1 3 2-1d4|14 2 2d6");
        QCOMPARE(after(3, {"cast_odds", "5"}), "51: 10040005");
        QCOMPARE(after(3, {"attack_string", "42 21 1d7"}), "58: 42 21 1d7");
        QCOMPARE(after(1, {"cdefense", "8F1"}), "22: 08F1");
        QCOMPARE(after(1, {"cmove", "1"}), "20: 00000001");
        QCOMPARE(after(1, {"color", "red"}), "");
    }

    void aWordLeavesWhatItCannotSay() {
        const Pack pack = with(ownPack(), 3,
                               {{"traits", "immune fire, erratic 1/5, evil"},
                                {"attacks", "bite 1d4 as plain + drain strength"},
                                {"cmove", "0x10302"},
                                {"cdefense", "1"},
                                {"attack string", "1 2 3-1d8|5 8 2d2"}});
        QCOMPARE(cellOf(pack, 3, "traits"), "immune fire, erratic 1/5, invisible, dragon");
        QCOMPARE(cellOf(pack, 3, "attacks"), "bite 1d8 x3 as plain + drain strength; huff 2d2 as fiery");
        VERIFY_SAYS(errorOf([&] { with(pack, 3, {{"cdefense", "10000"}}); }), "at most 4 hex digits");
        VERIFY_SAYS(errorOf([&] { with(pack, 3, {{"attack_string", "77 1 1d4"}}); }),
                    "no blow with the code 77");
        VERIFY_SAYS(errorOf([&] { with(*builtInPack("hack"), 3, {{"cmove", "1"}}); }), "made from imoria");
    }

    void aSheetCanGiveTheWords() {
        const Pack pack = ownPack();
        QCOMPARE(changesOf(imported(pack, TableId::Monsters, "name,cdefense\nDoorkeeper,5005\n")),
                 "Doorkeeper traits=opens doors, evil, resolute, hardy, boss, dragon");
        VERIFY_SAYS(
            remarksOf(imported(pack, TableId::Monsters, "name,traits,cdefense\nDoorkeeper,warm,5005\n")),
            "other cells say otherwise");
    }

    void aNameMatchesWithoutItsStraySpaces() {
        QCOMPARE(
            changesOf(imported(ownPack(), TableId::Monsters, "name\tarmor\nSign Marked \"mud\", wet\t3\n")),
            "Sign Marked \"mud\",  wet  armor=3");
    }

    void anExportSaysWhatItCannotHold_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* field, const char* value, const char* says) {
            QTest::addRow("%s=%s", field, value) << field << value << says;
        };
        row("traits", "immune fire, evil",
            "line 50: Bog Lurcher: these traits have no bit, and are left out: immune fire");
        row("traits", "flounders 1/3", "traits that it lacks here: flounders 1/4");
        row("traits", "boss", "bosses are the last two records");
        row("attacks", "bite 1d4 as plain + drain strength", "is written as 1 2 1d4");
        row("attacks", "gaze + damage 1d4", "is not a blow");
        row("attack_string", "1 1 2-10d10|1 2 2-10d10|1 3 2-10d10",
            "35 characters of attacks are written, but Imoria reads only 34");
        row("name", "Bog Lurcher of the Far Marsh", "reads only 26");
        row("name", "Town Wizard", "traits that it lacks here: avenges 1000");
        row("glyph", "é", "only ASCII");
        row("armor", "128", "holds only 0 to 127");
        row("notice_range", "0", "no limit here");
        row("hit_points", "2d8+5", "are written as 4d6");
        row("hoard", "3", "written as 2d2");
        row("cast_odds", "16", "written as 15");
        row("spells", "blink, blink", "has no bit of its own");
        row("on_death", "damage 1d4", "left out: on_death");
        row("level", "8", "needs them in order");
    }

    void anExportSaysWhatItCannotHold() {
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, says);
        const Pack pack = with(ownPack(), 3, {{field.toStdString(), value.toStdString()}});
        VERIFY_SAYS(lossesOf(pack), says.toStdString());
        QVERIFY(!importedText(imoriaTextOf(pack)).failed());
    }

    void anotherGamesMonstersAreExportedWithWarnings() {
        const Pack& hack = *builtInPack("hack");
        VERIFY_SAYS(lossesOf(hack), "not of Imoria's kind");
        QCOMPARE(importedText(imoriaTextOf(hack)).pack.monsters.size(), hack.monsters.size());
    }

    void theBuiltInBestiaryIsAFileThatImoriaCouldHold() {
        QCOMPARE(lossesOf(imoria()), "");
        Pack empty = imoria();
        empty.monsters = {};
        const Pack back = importedText(imoriaTextOf(imoria()), empty).pack;
        QCOMPARE(back.monsters.size(), imoria().monsters.size());
        for (std::size_t row = 0; row < back.monsters.size(); ++row) {
            const Monster& own = imoria().monsters.row(row);
            Monster read = back.monsters.row(row);
            QVERIFY2(std::ranges::is_permutation(read.traits, own.traits, meanTheSame) &&
                         std::ranges::is_permutation(read.spells, own.spells),
                     own.name.c_str());
            std::tie(read.id, read.color, read.naming, read.traits, read.spells, read.fileRecord) =
                std::tie(own.id, own.color, own.naming, own.traits, own.spells, own.fileRecord);
            QVERIFY2(read == own, own.name.c_str());
        }
    }

    void withoutReplacingTheRecordsMergeInOrder() {
        const Import import =
            importedText(ownText().substr(0, ownText().find("--- 006")), imoria(), Unmatched::Keep);
        VERIFY_SAYS(remarksOf(import), "merged with");
        QCOMPARE(import.pack.monsters.size(), imoria().monsters.size() + 4);
        QCOMPARE(lossesOf(import.pack), "");
    }

    void aMergedRecordMovesToItsNewLevel() {
        const std::string guard = ownText().substr(0, ownText().find("--- 002"));
        const Pack pack = importedText(replaced(guard, "\n0 \n", "\n20\n"), ownPack(), Unmatched::Keep).pack;
        QCOMPARE(cellOf(pack, 3, "name"), "Town Guard");
        QCOMPARE(lossesOf(pack), "");
        QCOMPARE(changedLines(ownText(), imoriaTextOf(importedText(ownText(), pack, Unmatched::Keep).pack)),
                 "");
    }

    void otherLineEndsAndMarksChangeNothing() {
        const std::string text = ownText();
        const Pack clean = ownPack();
        for (const std::string& variant : {replaced(text, "\n", "\r\n") + "\r\n", "\uFEFF" + text,
                                           text + "\n \n", text + "\x1A", text.substr(0, text.size() - 1)}) {
            QVERIFY(detectBestiary(variant) == BestiaryFormat::Imoria);
            QVERIFY(importedText(variant).pack == clean);
        }
    }

    void aBadFileIsRefusedByRecordAndLine() {
        const auto refusal = [](const std::string& text) {
            const Import import = importedText(text);
            return import.failed() && import.pack == imoria() ? remarksOf(import) : "taken";
        };
        VERIFY_SAYS(refusal(withLine(15, "")),
                    "line 15, value \"--- 002 ---\": record 1 (Town Guard): its magic resistance");
        VERIFY_SAYS(refusal(withLine(15, "")), "it has 14 lines where Imoria has 15");
        VERIFY_SAYS(refusal(withLine(30, "0\n3\n")), "line 31, value \"3\": record 2");
        VERIFY_SAYS(refusal(withLine(30, "0\n3\n")), "it has 16 lines");
        VERIFY_SAYS(refusal(withLine(37, "00002024\n")),
                    "line 37, value \"00002024\": record 3 (Bog Lurcher): its CDEFENSE");
        VERIFY_SAYS(refusal(withLine(35, "0502024G\n")), "only the hex digits");
        VERIFY_SAYS(refusal(withLine(43, "1 3 2d4 14 2 1d6\n")), "with | between attacks");
        VERIFY_SAYS(refusal(withLine(42, "9999d9\n")), "beyond the limit");
        VERIFY_SAYS(refusal(ownText().substr(0, ownText().find("Doorkeeper"))),
                    "line 78, value \"90\": record 6: the file is cut short");
        VERIFY_SAYS(refusal("{\"Bog Lurcher\", 0x0012000AL, 0x00000000L, 0x2034},\n"), "another Moria");
        VERIFY_SAYS(refusal("\n"), "it is empty");
        for (std::size_t line = 1; line <= 7 * recordLength; ++line)
            VERIFY_SAYS(refusal(withLine(line, "")), ": record ");
    }

    void aPackThatLacksTheRowsIsToldWhatToDo() {
        VERIFY_SAYS(remarksOf(importedText(ownText(), *builtInPack("rogue-5.3"))), "--from imoria");
        Pack pack = imoria();
        pack.spells.remove(schemaOf(TableId::Spells).rowNamed(pack, "fire breath"));
        const Import import = importedText(ownText(), pack);
        VERIFY_SAYS(remarksOf(import), "line 91: Cinder King: SPELL 800000 needs a spell with the code 24");
        QVERIFY(import.pack == pack);
    }

    void theRealFileComesBackByteForByte() {
        const std::filesystem::path path = sampleBestiary("imoria/monsters.dat");
        if (path.empty())
            QSKIP("YENDOR_SAMPLES has no imoria/monsters.dat.");
        const Pack pack = stored(importedBestiary(path).pack);
        QCOMPARE(pack.monsters.size(), 415U);
        QCOMPARE(errorsIn(pack), "");
        QCOMPARE(lossesOf(pack), "");
        QCOMPARE(changedLines(readImportFile(path), imoriaTextOf(pack)), "");
        QCOMPARE(changedLines(readImportFile(path), imoriaTextOf(with(pack, 319, {{"armor", "99"}}))),
                 "4788: 99");
    }

    void eachRealCreatureFightsADuel() {
        const std::filesystem::path path = sampleBestiary("imoria/monsters.dat");
        if (path.empty())
            QSKIP("YENDOR_SAMPLES has no imoria/monsters.dat.");
        const auto pack = std::make_shared<const Pack>(importedBestiary(path).pack);
        int strikers = 0;
        for (const Monster& monster : pack->monsters) {
            const DuelTally tally =
                fight(pack, {monster.id, {.level = std::clamp(monster.level, 1, 40)}, 4}, {}, 1);
            QCOMPARE(tally.fights, 4);
            strikers += tally.monsterBlows > 0 ? 1 : 0;
        }
        QVERIFY2(strikers > 300, qPrintable(QString::number(strikers)));
    }

    // Angband's monster.txt, with its monster_base.txt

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
        const Import import = importedAngband(ownAngband());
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
        const std::string text = "\uFEFF" + replaced(ownAngband(), "\n", "\r\n") + "\r\n";
        QVERIFY(detectBestiary(text) == BestiaryFormat::Angband);
        QVERIFY(detectBestiary(replaced(ownAngband(), "\n", "\r")) == BestiaryFormat::Angband);
        QVERIFY(importedAngband(text).pack == importedAngband(ownAngband()).pack);
    }

    void aBadAngbandFileIsRefusedByRecordAndLine() {
        const auto refusal = [](const std::string& text) {
            const Import import = importedAngband(text);
            return import.failed() && import.pack == imoria() ? remarksOf(import) : "taken";
        };
        VERIFY_SAYS(remarksOf(importedAngband(ownAngband(), ownBestiaries / "..")),
                    "needs Angband's monster_base.txt in the same folder");
        VERIFY_SAYS(refusal(replaced(ownAngband(), "base:toad", "base:newt")),
                    "line 30, value \"base:newt\": record 4 (frost toad): monster_base.txt has no such base");
        VERIFY_SAYS(refusal(replaced(ownAngband(), "speed:120", "speed:fast")),
                    "speed must be a whole number");
        VERIFY_SAYS(refusal(replaced(ownAngband(), "2d4", "2d")), "a blow looks like");
        VERIFY_SAYS(refusal(ownAngband() + "\nname:newt\n"), "may be cut short");
        VERIFY_SAYS(refusal(ownAngband() + "hit-po"), "a key, a colon and a value");
        VERIFY_SAYS(refusal("V:3.0.6\nN:1:newt\nG:R:y\n"), "older Angband");
        VERIFY_SAYS(refusal(readImportFile(ownBestiaries / "monster_base.txt")),
                    "import the monster.txt beside it");
    }

    void theRealAngbandFileFightsAndIsExported() {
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

QTEST_GUILESS_MAIN(BestiariesTest)
#include "bestiaries_test.moc"
