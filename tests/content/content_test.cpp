#include "engine/content/pack_text.h"
#include "engine/content/reference.h"
#include "engine/content/schema.h"
#include "tests/support/packs.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>
#include <sstream>

using namespace yendor;

namespace {

QString errorFrom(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

/// Sets a cell of a table's first row and reads it back.
std::string rewritten(Pack& pack, TableId id, std::string_view field, std::string_view text) {
    const TableSchema& table = schemaOf(id);
    table.setCell(pack, 0, *table.column(field), text);
    return table.cell(pack, 0, *table.column(field));
}

/// Sets a cell of a table's first row to its own text.
void rewrite(Pack& pack, TableId id, std::string_view field) {
    rewritten(pack, id, field, schemaOf(id).cell(pack, 0, *schemaOf(id).column(field)));
}

bool readsBack(Pack& pack, const Powers& attacks) {
    pack.monsters.row(0).attacks = attacks;
    rewrite(pack, TableId::Monsters, "attacks");
    return pack.monsters.row(0).attacks == attacks;
}

template <typename Entry>
Options optionsOf(const Entry& entry) {
    Options all;
    for (const Word<Option>& option : words<Option>) {
        if (accepts(entry, option.value))
            all.add(option.value);
    }
    return all;
}

void copyCells(const Pack& from, Pack& to, bool early) {
    for (const TableSchema* table : allTables()) {
        for (std::size_t row = 0; row < table->size(from); ++row) {
            for (const Column& column : table->columns()) {
                if (table->fillsEarly(column) == early)
                    table->setCell(to, row, column, table->cell(from, row, column));
            }
        }
    }
}

} // namespace

class ContentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCellOfEveryPackReadsBackFromItsText() {
        for (const char* name : test::gamePackNames) {
            const Pack& original = *test::builtInPack(name);
            Pack copy;
            for (const TableSchema* table : allTables()) {
                for (std::size_t row = 0; !table->single() && row < table->size(original); ++row)
                    table->add(copy, table->idAt(original, row), table->nameAt(original, row));
            }
            copyCells(original, copy, true);
            copyCells(original, copy, false);
            QVERIFY2(copy == original, name);
        }
    }

    void everyColumnHasHelpAndItsOwnName() {
        for (const TableSchema* table : allTables()) {
            for (const Column& column : table->columns()) {
                QVERIFY(column.explanation.ends_with('.'));
                QCOMPARE(table->column(column.name), &column);
            }
        }
    }

    void theReferencePageIsCurrent() {
        const char* const path = YENDOR_SOURCE_DIR "/docs/reference.md";
        if (qEnvironmentVariableIsSet("YENDOR_REWRITE"))
            std::ofstream(path) << referencePage();
        std::ostringstream page;
        page << std::ifstream(path).rdbuf();
        QVERIFY2(page.str() == referencePage(), "run YENDOR_REWRITE=1 build/tests/content/content_test");
    }

    void attacksKeepTheirText() {
        Pack pack = *test::builtInPack("rogue-5.3");
        for (const char* text : {
                 "claw 1d6 x2; sting 2d4 + drain strength 33%",
                 "blow 1d4",
                 "bolt range 6 1/5 save magic + damage 6d6 as fire (strength, weapon plus)",
                 "gaze unless blind or hallucinating (awake) + inflict confused 19..20",
                 "self 2% + teleport + else say \"\\\"Oh\\\"; well, a\\\\b\"",
                 "touch + summon troll or emu + then identify + drop item ring/see invisible",
                 "heal Ld8 bonus 1 (generous); level + wake 0/1",
                 "#99 1d2 + inflict #77",
             })
            QCOMPARE(rewritten(pack, TableId::Monsters, "attacks", text), text);
    }

    void everyWordReadsBackWithEachOfItsOptions() {
        Pack pack = *test::builtInPack("hack");
        pack.kindreds.add({.name = "vermin"});
        for (const EffectEntry& entry : words<EffectWord>) {
            Effect effect{.word = entry.value, .bonus = entry.takesBonus ? -2 : 0};
            if (entry.subjects != Need::No)
                effect.subjects = {schemaOf(entry.subjectTable).idAt(pack, 0)};
            if (entry.amount != Need::No)
                effect.amount = Dice::of(2, 3);
            if (entry.amount != Need::No)
                effect.terms = {{Gauge::Level}, {Gauge::HitPoints, {1, 3}, {2, 1}}};
            effect.guard = {.unless = {TraitWord::Gloved},
                            .only = {TraitWord::Undead, TraitWord::SecondSight}};
            effect.options = optionsOf(entry);
            QVERIFY2(readsBack(pack, {{.effects = {effect}}}), entry.name.data());
        }
        for (const DeliveryEntry& entry : words<Delivery>) {
            const Power power{
                .delivery = entry.value, .range = 6, .options = optionsOf(entry), .farthest = 13};
            QVERIFY2(readsBack(pack, {power}), entry.name.data());
        }
        for (const TraitEntry& entry : words<TraitWord>) {
            const Traits traits{{entry.value, entry.subject ? schemaOf(*entry.subject).idAt(pack, 0) : 0,
                                 entry.amount == TraitAmount::None ? Ratio{} : Ratio{2, 1}}};
            pack.monsters.row(0).traits = traits;
            rewrite(pack, TableId::Monsters, "traits");
            QVERIFY2(pack.monsters.row(0).traits == traits, entry.name.data());
        }
    }

    /// Such a pack's file has the verb with no quotes, since it was no other word when that was written.
    void aVerbNamedLikeALaterWordIsStillAVerb() {
        std::vector<std::string> names{"burn badly"};
        for (const EffectEntry& entry :
             std::span(words<EffectWord>).subspan(static_cast<std::size_t>(EffectWord::Invoke)))
            names.emplace_back(entry.name);
        names.insert(names.end(), {"beam", "ricochet", "view", "earshot", "ball", "breath", "if", "any"});
        Pack pack = *test::builtInPack("rogue-5.3");
        for (const std::string& name : names) {
            const VerbId verb = pack.verbs.add({.name = name}).id;
            rewritten(pack, TableId::Monsters, "attacks", name + " 1d6 x2 + rust");
            const Powers blow{
                {Delivery::Blow, verb, Dice::of(1, 6), 2, 0, {}, {}, {{.word = EffectWord::Rust}}}};
            QVERIFY2(pack.monsters.row(0).attacks == blow && readsBack(pack, blow), name.c_str());
        }
        for (const char* const text :
             {"self + toughen 1d6", "self + dig 8 + slay", "slay 1/2", "burn scroll", "beam range 6 + slay"})
            QCOMPARE(rewritten(pack, TableId::Monsters, "attacks", text), text);
        pack.verbs.add({.name = "heal"});
        rewritten(pack, TableId::Monsters, "attacks", "heal 2d4");
        QCOMPARE(pack.monsters.row(0).attacks.at(0).delivery, Delivery::Self);
    }

    void soIsAnyOtherRow() {
        Pack pack = *test::builtInPack("rogue-5.3");
        const ClassId traps = pack.classes.add({.name = "traps"}).id;
        const MonsterId iffy = pack.monsters.add({.name = "if"}).id;
        rewritten(pack, TableId::Monsters, "attacks", "detect traps + summon if unless blind");
        const Effects old{
            {.word = EffectWord::Detect, .subjects = {traps.value}},
            {.word = EffectWord::Summon, .subjects = {iffy.value}, .guard = {.unless = {TraitWord::Blind}}}};
        QVERIFY(pack.monsters.row(0).attacks.at(0).effects == old && readsBack(pack, {{.effects = old}}));
        QVERIFY(readsBack(
            pack, {{.effects = {{.word = EffectWord::DetectTraps},
                                {.word = EffectWord::Summon, .guard = {.only = {TraitWord::Blind}}}}}}));

        for (const char* const name : {"any potion", "any"}) {
            const ItemKindId odd = pack.items.add({.name = name, .itemClass = traps}).id;
            rewritten(pack, TableId::Heroes, "kit", fmt::format("{} x2", name));
            QCOMPARE(pack.heroes.row(0).kit.at(0).kind, odd);
            const std::vector<ItemSpec> kit{{.anyOf = pack.items[{101}].itemClass, .chance = {1, 4}},
                                            {.kind = odd}};
            pack.heroes.row(0).kit = kit;
            rewrite(pack, TableId::Heroes, "kit");
            QVERIFY2(pack.heroes.row(0).kit == kit, name);
        }
    }

    void aNameIsQuotedOnlyWhereMoreWordsCouldExtendIt() {
        Pack pack = *test::builtInPack("rogue-5.2");
        QCOMPARE(rewritten(pack, TableId::Items, "launcher", "crossbow"), "crossbow");
        QCOMPARE(rewritten(pack, TableId::Heroes, "kit", "crossbow known"), "\"crossbow\" known");
    }

    void caseAndSpacingDoNotMatter() {
        Pack pack = *test::builtInPack("rogue-5.3");
        QCOMPARE(rewritten(pack, TableId::Monsters, "attacks", "  CLAW  1D6 ;Bite 1d2 + Drain   Level;"),
                 "claw 1d6; bite 1d2 + drain level");
        QCOMPARE(rewritten(pack, TableId::Monsters, "attacks", "2d4"), "blow 2d4");
    }

    void awkwardNamesReadBack() {
        for (const char* name :
             {"level", "save me", "a, b", "#2", "say \"hi\"", "élan", "3 wishes", "strength", ""}) {
            Pack pack = *test::builtInPack("rogue-5.3");
            const StatId stat = pack.stats.add({.name = name}).id;
            const Powers attacks{{.effects = {{.word = EffectWord::Drain, .subjects = {stat.value}}}}};
            pack.monsters.row(0).attacks = attacks;
            const TableSchema& table = schemaOf(TableId::Monsters);
            rewritten(pack, TableId::Monsters, "attacks", table.cell(pack, 0, *table.column("attacks")));
            QVERIFY2(pack.monsters.row(0).attacks == attacks, name);
        }
    }

    void aListOfRowsReadsBackWithNoRowInIt() {
        Pack pack = *test::builtInPack("rogue-5.3");
        for (const char* text : {"#0", "#0, potion", "potion, #0, ring", "potion, #0"})
            QCOMPARE(rewritten(pack, TableId::Elements, "ruins", text), text);
    }

    void aListOfRowsMayHaveGaps() {
        Pack pack = *test::builtInPack("rogue-5.3");
        QCOMPARE(rewritten(pack, TableId::Elements, "ruins", ", potion,, ring,,"), "potion, ring");
    }

    void aBadCellSaysWhyAndChangesNothing_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("range") << "level" << "-1" << "from 0 to 1000";
        QTest::newRow("huge") << "experience" << "99999999999999999999" << "a whole number";
        QTest::newRow("dice limit") << "attacks" << "claw 1001d6" << "limit of 1000d1000";
        QTest::newRow("no effect") << "attacks" << "claw 1d6 + explode" << "at 'explode', expected an effect";
        QTest::newRow("no row") << "attacks" << "inflict joy" << "one of the pack's conditions";
        QTest::newRow("option") << "attacks" << "rust (flash)" << "'flash' does not go with 'rust'";
        QTest::newRow("chance") << "attacks" << "rust 101%" << "from 0% to 100%";
        QTest::newRow("quote") << "attacks" << "say \"oh" << "closing quote";
        QTest::newRow("ambiguous") << "on_death" << "drop item see invisible" << "use one of #105, #607";
        QTest::newRow("trailing") << "depths" << "1..3 4" << "nothing more";
        QTest::newRow("backwards") << "depths" << "5..3" << "such as 13..22";
        QTest::newRow("glyph") << "glyph" << "AB" << "one visible character";
        QTest::newRow("colour") << "color" << "#12345g" << "a colour";
        QTest::newRow("two lines") << "name" << "a\nb" << "one line";
        QTest::newRow("long list") << "traits" << QString("mean,").repeated(33) << "limit of 32";
    }

    void aBadCellSaysWhyAndChangesNothing() {
        QFETCH(const QString, field);
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        Pack pack = *test::builtInPack("rogue-5.3");
        const QString error =
            errorFrom([&] { rewritten(pack, TableId::Monsters, field.toStdString(), text.toStdString()); });
        QVERIFY2(error.contains(cause), qPrintable(error));
        QVERIFY(pack == *test::builtInPack("rogue-5.3"));
    }

    void aModListsOnlyItsDifferences() {
        const auto mod =
            test::changedPack("rogue-5.3", "[monster: TROLL]\nlevel = 9\n[remove monster: emu]\n"
                                           "[monster: grue]\nattacks = bite 9d9\n  | + vanish\n");
        const Pack& base = *test::builtInPack("rogue-5.3");
        Monster troll = base.monsters[{20}];
        troll.level = 9;
        QVERIFY(mod->monsters[{20}] == troll);
        QVERIFY(!mod->monsters.contains({5}));
        QCOMPARE(mod->monsters[{27}].name, "grue");
        QCOMPARE(mod->monsters[{27}].attacks.at(0).effects.size(), 1U);
        QVERIFY(mod->items == base.items);
    }

    void everyBadLineIsReportedWithItsPlace() {
        const QString error = errorFrom([] {
            test::changedPack("rogue-5.3",
                              "stray\n[monster: emu]\nlevle = 2\nlevel = many\n[beast 1]\nx = y\n[item 5]");
        });
        QStringList lines = error.split('\n');
        lines.sort();
        QCOMPARE(lines,
                 (QStringList{"changes:1: this line is under no heading",
                              "changes:3: monsters has no field 'levle'",
                              "changes:4: level: at 'many', expected a whole number from 0 to 1000",
                              "changes:5: [beast 1] names no table", "changes:7: the pack has no item 5"}));
    }

    void textSavedOnWindowsGivesTheSamePack() {
        const std::string text = "[level: cell]\nmap =\n| ---\n| |.|\n|\n|  --\nstart = 1,1\n";
        const auto clean = test::changedPack("rogue-5.3", text);
        QCOMPARE(clean->levels.row(0).map, "---\n|.|\n\n --");
        QVERIFY(*test::changedPack("rogue-5.3", "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n")) == *clean);
    }

    void aPackThatIsItsOwnBaseIsRefused() {
        const QTemporaryDir folder;
        const std::filesystem::path loop = std::filesystem::path(folder.path().toStdString()) / "loop";
        std::filesystem::create_directory(loop);
        std::ofstream(loop / "about.txt") << "[about]\nbase = loop\n";
        QVERIFY(errorFrom([&] { readPackFolder(loop); }).contains("limit of 32"));
    }

    void textBeyondALimitIsReadNoFurther() {
        const auto refusalOf = [](const char* opening, const char* line, std::size_t times) {
            return errorFrom([&] {
                test::changedPack("rogue-5.3", opening + replaced(std::string(times, '.'), ".", line) + "[]");
            });
        };
        QCOMPARE(refusalOf("", "[monster: m]\n", mostRows + 1),
                 "changes:100001: a table holds at most 100000 rows");
        QCOMPARE(refusalOf("[rules]\n", "town = no\n", 10'001),
                 "changes:10002: a heading has at most 10000 fields under it");
        const QStringList faults = refusalOf("", "stray\n", 5000).split('\n');
        QCOMPARE(faults.size(), 1001);
        QCOMPARE(faults.back(), "the text is read no further after 1000 faults");
    }

    void aMapBeyondTheLimitIsRefusedUnlessItWasStored() {
        Pack pack = *test::changedPack("rogue-5.3", "[level: cell]\nmap = .");
        const auto setMap = [&](const std::string& text) {
            return errorFrom([&] { rewritten(pack, TableId::Levels, "map", text); });
        };
        const std::string widest = replaced(std::string(longestMapSide, '.'), ".", "≈");
        QCOMPARE(setMap(widest + "\r\n" + std::string(longestMapSide - 2, '\n')), "");
        const Pack before = pack;
        QCOMPARE(setMap(widest + "."), "the map is beyond the limit of 512 x 512");
        QCOMPARE(setMap(std::string(longestMapSide, '\n')), "the map is beyond the limit of 512 x 512");
        QVERIFY(pack == before);

        const TableSchema& levels = schemaOf(TableId::Levels);
        levels.restoreCell(pack, 0, *levels.column("map"), widest + ".");
        QCOMPARE(pack.levels.row(0).map, widest + ".");
    }

    void malformedBytesDoNotSurviveInAPhrase() {
        Pack pack = *test::builtInPack("rogue-5.3");
        rewritten(pack, TableId::Monsters, "on_death", "say \"a\xffz\"");
        QCOMPARE(pack.monsters.row(0).onDeath.at(0).text, "a\uFFFDz");
    }

    void onlySoManyNamesakesAreListed() {
        Pack pack;
        for (int i = 0; i < 60; ++i)
            pack.monsters.add({.name = "twin"});
        QVERIFY(errorFrom([&] {
                    schemaOf(TableId::Monsters).rowNamed(pack, "twin");
                }).endsWith("#50 and 10 more"));
    }
};

QTEST_APPLESS_MAIN(ContentTest)
#include "content_test.moc"
