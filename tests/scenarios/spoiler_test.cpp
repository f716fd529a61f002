#include "tests/support/packs.h"

#include <QTest>

#include <map>
#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

struct SpoilerRow {
    const char* name;
    char32_t symbol;
    int level;
    int move;
    int armor;
    const char* damage;
    int experience;
};

/// The figures of Bruce Holloway's Hack spoiler of March 1986.
constexpr auto spoiler = std::to_array<SpoilerRow>({
    {"giant ant", U'A', 3, 18, 3, "1d6", 16},
    {"bat", U'B', 1, 22, 8, "1d4", 2},
    {"centaur", U'C', 4, 18, 4, "1d6", 17},
    {"dragon", U'D', 10, 9, -1, "3d10/1d8/1d8", 257},
    {"floating eye", U'E', 2, 1, 9, "0d0", 5},
    {"freezing sphere", U'F', 2, 13, 4, "0d0", 5},
    {"gnome", U'G', 1, 6, 5, "1d6", 2},
    {"hobgoblin", U'H', 1, 9, 5, "1d8", 2},
    {"stalker", U'I', 8, 12, 3, "4d4", 131},
    {"jackal", U'J', 0, 12, 7, "1d2", 1},
    {"kobold", U'K', 1, 6, 7, "1d4", 2},
    {"leprechaun", U'L', 5, 15, 8, "1d2", 26},
    {"mimic", U'M', 7, 3, 7, "3d4", 100},
    {"nymph", U'N', 6, 12, 9, "1d2", 37},
    {"orc", U'O', 2, 9, 6, "1d8", 5},
    {"purple worm", U'P', 15, 9, 6, "2d4", 411},
    {"quasit", U'Q', 3, 15, 3, "1d2/1d2", 10},
    {"rust monster", U'R', 10, 18, 3, "0d0", 171},
    {"snake", U'S', 4, 15, 3, "1d6", 25},
    {"troll", U'T', 7, 12, 4, "1d6/1d6", 114},
    {"umber hulk", U'U', 9, 6, 2, "3d4/3d4", 169},
    {"vampire", U'V', 8, 12, 1, "1d6", 199},
    {"wraith", U'W', 5, 12, 5, "1d6", 36},
    {"xorn", U'X', 8, 9, -2, "1d5/1d5/1d5", 149},
    {"yeti", U'Y', 5, 15, 6, "1d6", 26},
    {"zombie", U'Z', 2, 6, 8, "1d8", 5},
    {"acid blob", U'a', 2, 3, 8, "0d0", 9},
    {"giant beetle", U'b', 4, 6, 4, "3d4", 17},
    {"cockatrice", U'c', 4, 6, 6, "1d3", 25},
    {"little dog", U'd', 2, 18, 6, "1d6", 5},
    {"dog", U'd', 4, 16, 5, "1d6", 17},
    {"large dog", U'd', 6, 15, 4, "2d4", 37},
    {"ettin", U'e', 10, 12, 3, "3d6", 241},
    {"fog cloud", U'f', 3, 1, 0, "1d6", 24},
    {"gelatinous cube", U'g', 4, 6, 8, "2d4", 17},
    {"homunculus", U'h', 2, 6, 6, "1d3", 5},
    {"imp", U'i', 2, 6, 2, "1d4", 15},
    {"jaguar", U'j', 4, 15, 6, "1d3/1d3", 17},
    {"killer bee", U'k', 4, 14, 4, "1d4", 17},
    {"leocrotta", U'l', 6, 18, 4, "3d6", 37},
    {"minotaur", U'm', 15, 15, 6, "4d8", 276},
    {"nurse", U'n', 11, 6, 0, "2d6/2d6", 208},
    {"owlbear", U'o', 5, 12, 5, "1d6", 26},
    {"piercer", U'p', 3, 1, 3, "2d6", 10},
    {"quivering blob", U'q', 3, 1, 8, "1d8", 10},
    {"giant rat", U'r', 0, 12, 7, "1d3", 1},
    {"scorpion", U's', 5, 15, 3, "1d8/1d8", 36},
    {"tengu", U't', 5, 13, 5, "1d7", 26},
    {"unicorn", U'u', 8, 24, 5, "1d10", 115},
    {"violet fungi", U'v', 3, 1, 7, "1d4", 10},
    {"long worm", U'w', 8, 3, 5, "1d4", 115},
    {"xan", U'x', 7, 18, -2, "2", 118},
    {"yellow light", U'y', 3, 15, 0, "0d0", 24},
    {"zruty", U'z', 9, 8, 3, "3d6", 132},
    {"chameleon", U':', 6, 5, 6, "4d2", 49},
    {"lurker above", U'\'', 10, 3, 3, "0d0", 151},
    {"trapper", U',', 12, 3, 3, "0d0", 303},
    {"demon", U'&', 10, 12, -4, "2d6/2d6/1d3/1d3/1d4", 263},
    {"shopkeeper", U'@', 10, 18, 0, "4d8", 165},
    {"ghost", U' ', 10, 3, -5, "1d1", 265},
});
static_assert(spoiler.size() == 60);

/// The glyphs of the monsters that pass a test, each once, in the order of their codes.
template <typename Test>
QString glyphsWhere(const Test& test) {
    std::set<char32_t> glyphs;
    for (const Monster& monster : builtInPack("hack")->monsters) {
        if (test(monster))
            glyphs.insert(monster.glyph);
    }
    return QString::fromStdU32String({glyphs.begin(), glyphs.end()});
}

QString glyphsWith(TraitWord trait) {
    return glyphsWhere([&](const Monster& monster) { return contains(monster.traits, trait); });
}

} // namespace

class SpoilerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMonsterHasItsFigures_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < spoiler.size(); ++index)
            QTest::newRow(spoiler.at(index).name) << index;
    }

    void aMonsterHasItsFigures() {
        QFETCH(const std::size_t, index);
        const SpoilerRow& row = spoiler.at(index);
        const Pack& pack = *builtInPack("hack");
        const auto monster = std::ranges::find(pack.monsters, std::string(row.name), &Monster::name);
        QVERIFY(monster != pack.monsters.end());
        QCOMPARE(monster->glyph, row.symbol);
        QCOMPARE(monster->level, row.level);
        QCOMPARE(monster->speed, row.move);
        QCOMPARE(monster->armor, row.armor);
        QCOMPARE(QString::fromStdString(damageText(monster->attacks)), row.damage);
        QCOMPARE(monster->experience, row.experience);
    }

    void traitsGoBySymbol() {
        QCOMPARE(glyphsWith(TraitWord::Large), "&',CDIPSTUYbdeglmnosw");
        QCOMPARE(glyphsWith(TraitWord::Follows), " &,TVWZi");
        QCOMPARE(glyphsWith(TraitWord::Undead), " VWZ");
        QCOMPARE(glyphsWith(TraitWord::Levitates), " &'BEfkwy");
        QCOMPARE(glyphsWith(TraitWord::Tracks), "@abcdefghijklmnopqrstuvwxyz");
        QCOMPARE(glyphsWith(TraitWord::Collects), "DLOu");
        QCOMPARE(glyphsWith(TraitWord::Hides), "Ss");
    }

    void nutritionGoesBySymbol() {
        const std::map<int, QString> glyphs{{0, " &',:;"},     {10, "EFWbfiky"}, {30, "ABZacer"},
                                            {100, "GJKSgqsv"}, {200, "HOQdhp"},  {300, "jtux"},
                                            {400, "@ILMNTVn"}, {500, "CRUlw"},   {600, "z"},
                                            {700, "PXYmo"},    {1500, "D"}};
        for (const auto& row : glyphs)
            QCOMPARE(glyphsWhere([&](const Monster& each) { return each.nutrition == row.first; }),
                     row.second);
    }

    void ranksFollowTheOrderOfGeneration() {
        QString order;
        for (int rank = 1; rank <= 60; ++rank)
            order += glyphsWhere([&](const Monster& monster) { return monster.rank == rank; });
        QCOMPARE(order, "BGHJKLraEhiOyZAfNpQqvbCcgjkSFoRstWwdlMTuYIUVXxz:De'n,P&");
    }

    void onlyTheGuardAndTheEelAreAdded() {
        QStringList added;
        for (const Monster& monster : builtInPack("hack")->monsters) {
            if (std::ranges::none_of(spoiler,
                                     [&](const SpoilerRow& row) { return monster.name == row.name; }))
                added << QString::fromStdString(monster.name);
        }
        QCOMPARE(added, QStringList({"guard", "giant eel"}));
    }
};

QTEST_APPLESS_MAIN(SpoilerTest)
#include "spoiler_test.moc"
