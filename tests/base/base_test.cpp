#include "engine/base/cbor.h"
#include "engine/base/error.h"
#include "engine/base/random.h"
#include "engine/base/shared.h"
#include "engine/base/text.h"

#include <QTest>

#include <limits>

using namespace yendor;

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void diceKeepTheirText() {
        for (const char* text :
             {"2d4", "1d8+3", "1d6-1", "5", "-3..-1", "1d8+17..20", "Ld4", "2Ld8+1", "0d0"})
            QCOMPARE(toText(parseDice(text).value_or(Dice::exactly(99))), text);
    }

    void diceKnowTheirRange() {
        const Dice dice = parseDice("Ld8+1..2").value_or(Dice{});
        QCOMPARE(dice.lowest(3), 4);
        QCOMPARE(dice.highest(3), 26);
    }

    void wordsAreNotDice() {
        for (const char* text : {"", "d", "d6", "1d", "drain", "1d6+", "1..", "1d-6", "1.5"})
            QVERIFY2(!parseDice(text), text);
    }

    void diceBeyondTheLimitAreRefused() {
        QVERIFY(parseDice("1000d1000"));
        QVERIFY_THROWS_EXCEPTION(Error, parseDice("1001d6"));
        QVERIFY_THROWS_EXCEPTION(Error, parseDice("1d99999999999"));
        QVERIFY_THROWS_EXCEPTION(Error, parseDice("99999999999999999999999d6"));
        QVERIFY_THROWS_EXCEPTION(Error, parseDice("5..2"));
    }

    void ratiosKeepTheirText() {
        for (const char* text : {"35%", "1/3", "-1/2", "2"})
            QCOMPARE(toText(parseRatio(text).value_or(Ratio{})), text);
        QVERIFY_THROWS_EXCEPTION(Error, parseRatio("1/0"));
    }

    void drawsAreEven() {
        Random random = Random::stream(1, "test");
        std::array<int, 6> counts{};
        for (int i = 0; i < 60'000; ++i)
            ++counts.at(static_cast<std::size_t>(random.below(6)));
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 400); // 4.4 standard deviations
    }

    void streamsDifferByEveryKey() {
        QVERIFY(Random::stream(1, "a", {1, 2}) == Random::stream(1, "a", {1, 2}));
        QVERIFY(Random::stream(1, "a", {1, 2}) != Random::stream(2, "a", {1, 2}));
        QVERIFY(Random::stream(1, "a", {1, 2}) != Random::stream(1, "b", {1, 2}));
        QVERIFY(Random::stream(1, "a", {1, 2}) != Random::stream(1, "a", {2, 1}));
    }

    void certainRollsDrawNothing() {
        Random random{7};
        Roller roll(random);
        QVERIFY(roll.chance(always, "yes"));
        QVERIFY(!roll.chance({}, "no"));
        QCOMPARE(roll.dice(Dice::exactly(4), "four"), 4);
        QCOMPARE(roll.rate({-2, 1}, "minus two"), -2);
        QCOMPARE(random.state, 7U);
    }

    void aTraceRecordsRollsWithoutChangingThem() {
        Random plain{7};
        Random traced{7};
        Trace trace;
        const int result = Roller(traced, &trace).between(3, 9, "bite");
        QCOMPARE(Roller(plain).between(3, 9, "bite"), result);
        QCOMPARE(trace.size(), 1U);
        QCOMPARE(trace[0].purpose, "bite");
        QCOMPARE(trace[0].formula, "3..9");
        QCOMPARE(trace[0].result, result);
    }

    void utf8SurvivesAndEscapesDoNot() {
        QCOMPARE(toUtf8(fromUtf8("Zoë € 🐉")), "Zoë € 🐉");
        QCOMPARE(fromUtf8("Zoë € 🐉").size(), 7U);
        QCOMPARE(printable("a\x1b[2J\xff"), "a\uFFFD[2J\uFFFD");
    }

    void nothingThatSteersAScreenIsPrintable() {
        // NUL, line feed, escape, delete, the C1 escape, a line separator, an override and an isolate.
        for (const char32_t steering :
             std::to_array<char32_t>({0, 0xA, 0x1B, 0x7F, 0x9B, 0x2028, 0x202E, 0x2067}))
            QCOMPARE(printable("a" + toUtf8(steering) + "b"), "a\uFFFDb");
        // The C1 escape as a bare byte and in an overlong form, a surrogate, and a character cut short.
        for (const std::string malformed : {"\x9b", "\xe0\x82\x9b", "\xed\xa0\x80", "\xe2\x82"}) {
            QCOMPARE(printable(malformed + "[2J"), "\uFFFD[2J");
            QCOMPARE(wellFormed("\n" + malformed), "\n\uFFFD");
            QCOMPARE(characterCount(malformed + "é"), 2U);
        }
        QCOMPARE(printable("{0} <b>Zoë</b> %s"), "{0} <b>Zoë</b> %s");
    }

    void whatIsReplacedIsNotSearchedAgain() {
        QCOMPARE(replaced("aXaa", "a", "aa"), "aaXaaaa");
        QCOMPARE(replaced("\r\r\n\n", "\r\n", "\n"), "\r\n\n");
    }

    void cborMatchesTheStandardsExamples() {
        CborWriter writer;
        writer.beginMap();
        writer.text("a");
        writer.integer(-1000);
        writer.text("b");
        writer.flag(true);
        writer.endMap();
        QCOMPARE(QByteArray::fromStdString(writer.take()).toHex(), "bf61613903e76162f5ff");
    }

    void cborReadsBackAndRefusesCutInput() {
        CborWriter writer;
        writer.natural(std::numeric_limits<std::uint64_t>::max());
        const std::string bytes = writer.take();
        QCOMPARE(CborReader(bytes).natural(), std::numeric_limits<std::uint64_t>::max());
        QVERIFY_THROWS_EXCEPTION(Error, CborReader(bytes).integer());
        QVERIFY_THROWS_EXCEPTION(Error, CborReader(std::string_view(bytes).substr(0, 5)).natural());
    }

    void aSharedValueIsCopiedOnlyWhenEdited() {
        const Shared<int> original(1);
        Shared<int> copy = original;
        QCOMPARE(&*copy, &*original);
        int computed = 0;
        const auto digest = [&](int value) {
            ++computed;
            return static_cast<std::uint64_t>(value);
        };
        QCOMPARE(original.digest(digest), copy.digest(digest));
        QCOMPARE(computed, 1);
        copy.edit() = 2;
        QCOMPARE(*original, 1);
        QCOMPARE(copy.digest(digest), 2U);
    }
};

QTEST_APPLESS_MAIN(BaseTest)
#include "base_test.moc"
