// Imoria's words of flags and its attack string, in the monster form.
#include "editor/theme/theme.h"
#include "engine/formats/bestiaries/imoria_flags.h"
#include "tests/editor/forms_desk.h"

#include <QCheckBox>

namespace yendor::test {
namespace {

struct NewtDesk : FormDesk {
    NewtDesk()
        : FormDesk(changedPack(
              "imoria", "[monster: test newt]\ntraits = evil, immune fire\nattacks = bite 1d4 as plain\n"
                        "[monster: test eft]\ntraits = invisible\n")) {
        show(TableId::Monsters, {"test newt"});
    }
};

} // namespace

class ImoriaPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { theme::apply(*qApp); }

    void onlyAPackOfImoriasKindHasIt() {
        NewtDesk desk;
        QCOMPARE(desk.text("cdefense"), "0004");
        desk.document.reset(builtInPack("rogue-5.3"));
        desk.show(TableId::Monsters, {"troll"});
        QVERIFY(desk.find("cdefense") == nullptr);
    }

    void theWordsFollowTheNamedCells() {
        NewtDesk desk;
        desk.pick("traits.add", "breeds");
        QCOMPARE(desk.text("cmove"), "00200300");
        desk.setCell("spells", "blink, fire breath");
        desk.setCell("attacks", "claw 1d6 x2 as plain; sting 2d4 as fumbling");
        QCOMPARE(desk.text("spell"), "00800010");
        QCOMPARE(desk.text("attack_string"), "1 3 2-1d6|15 4 2d4");
    }

    void aTypedWordIsOneStepAndLeavesNoTrace() {
        NewtDesk desk;
        // On the way, it spells bits that mean nothing.
        desk.type("cmove", "20020042");
        QCOMPARE(desk.cell("traits"), "evil, immune fire, erratic 20%, drowns, opens doors, flounders 0");
        QCOMPARE(desk.cell("hoard"), "2d2");
        QCOMPARE(desk.cell("file_record"), "");
        QCOMPARE(desk.document.history().undoText(), "set CMOVE of test newt");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text("cmove"), "00000300");
        QVERIFY(!desk.document.isModified());

        desk.type("attack_string", "1 3 2-1d6|15 4 2d4");
        QCOMPARE(desk.cell("attacks"), "claw 1d6 x2 as plain; sting 2d4 as fumbling");
        QCOMPARE(desk.steps(), 1);
    }

    void badTextIsExplainedAndChangesNothing() {
        NewtDesk desk;
        desk.type("spell", "12G");
        QVERIFY(desk.note("spell", "errors").contains("hex digits"));
        QVERIFY(!desk.document.isModified());
        QVERIFY(!desk.document.finishTyping());
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.text("spell"), "00000000");
        desk.type("attack_string", "1 77 1d4");
        QVERIFY(desk.note("attack_string", "errors").contains("no verb with the code 77"));
    }

    void everyBitHasANamedControl() {
        NewtDesk desk;
        for (const auto& word : words<FlagWord>) {
            desk.type(toQt(word.name), "0");
            desk.click(toQt(word.name) + ".flags");
        }
        for (const FlagBit& bit : documentedBits) {
            const std::uint32_t number = bit.word == FlagWord::Move ? wrongElementBits : castOddsBits;
            if (bit.word != FlagWord::Defense && (bit.mask & number) != 0)
                continue;
            const QString path = toQt(fmt::format("{}.{:X}", nameOf(bit.word), bit.mask));
            desk.click(path);
            QCOMPARE(desk.text(toQt(nameOf(bit.word))), toQt(flagsText(bit.word, bit.mask)));
            QVERIFY(desk.control<QCheckBox>(path).isChecked());
            desk.click(path);
        }
        desk.pick("cmove.300", "half");
        QCOMPARE(desk.cell("traits"), "immune fire, flounders 1/2");
        desk.type("spell.F", "12");
        QCOMPARE(desk.text("spell"), "0000000C");
    }

    void aBoxChangesOneBitOfEachChosenRow() {
        NewtDesk desk;
        const int eft = desk.show(TableId::Monsters, {"test eft"});
        desk.show(TableId::Monsters, {"test newt", "test eft"});
        desk.click("cmove.flags");
        desk.click("cmove.200000");
        QCOMPARE(desk.cell("traits"), "evil, immune fire, breeds");
        QCOMPARE(desk.cell("traits", eft), "invisible, breeds");
        QCOMPARE(desk.steps(), 1);
    }
};

} // namespace yendor::test

QTEST_MAIN(yendor::test::ImoriaPanelTest)
#include "imoria_panel_test.moc"
