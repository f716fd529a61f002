#include "editor/base/qt_text.h"
#include "editor/canvas/map_canvas.h"
#include "editor/theme/theme.h"
#include "editor/transfer/level_transfer.h"
#include "editor/transfer/transfer.h"
#include "engine/store/exchange.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/support/patience.h"
#include "tests/window/dialogs.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

using namespace yendor;

namespace {

/// A window with Rogue 5.3 open, for the dialogs to open over.
struct Bench {
    Bench() {
        document.reset(test::builtInPack("rogue-5.3"));
        window.resize(1440, 860);
        window.show();
    }

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        auto* found = window.findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("There is no widget named '%s'", qPrintable(name));
        return *found;
    }
    void click(const QString& name) const {
        QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton, {}, {8, 8});
    }
    QString text(const QString& label) const { return find<QLabel>(label).text(); }

    QString advice() const { return find<QTableView>("differences").accessibleDescription(); }

    void exportTo(const QString& format, const QString& path) {
        exportTable(&window, document, TableId::Monsters);
        click(format);
        click("exportAccept");
        auto& name = find<QLineEdit>("fileNameEdit");
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    }
    void correctToken(int row, const QString& meaning) const {
        auto& legend = find<QTreeWidget>("legend");
        legend.setCurrentItem(legend.topLevelItem(row));
        QTest::keyClick(&legend, Qt::Key_Return);
        QWidget* const editor = legend.indexWidget(legend.model()->index(row, 2));
        QTest::keyClicks(editor, meaning);
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
    }
    bool isExporting() const { return window.findChild<QDialog*>("exportDialog") != nullptr; }

    /// A line for each row of a view, with bars between its cells.
    QStringList rowsOf(const QString& view) const {
        const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; model.index(row, column).isValid(); ++column)
                cells << model.index(row, column).data().toString();
            lines << cells.join('|');
        }
        return lines;
    }

    const Monster& monster(std::string_view name) const {
        return document.pack().monsters.row(schemaOf(TableId::Monsters).rowNamed(document.pack(), name));
    }

    QTemporaryDir folder;
    PackDocument document;
    QWidget window;
};

} // namespace

class TransferTest : public QObject {
    Q_OBJECT

    QTemporaryDir settings_;

private Q_SLOTS:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path());
        theme::apply(*qApp);
    }

    void aPastedTableIsPreviewedCorrectedAndImportedAsOneStep() {
        Bench bench;
        QApplication::clipboard()->setText("Name\tLvl\tToughness\ntroll\t7\t-2\nimp\t2\t5\n");
        importTable(&bench.window, bench.document, TableId::Monsters);
        QVERIFY(!bench.find<QPushButton>("importAccept").isEnabled());
        bench.click("importPaste");
        COMPARE_SOON(bench.text("importSummary"), "1 row added, 1 changed.");
        QCOMPARE(bench.rowsOf("importRemarks").filter("Toughness").size(), 1);

        QTest::keyClicks(&bench.find<QComboBox>("importField2"), "Arm");
        COMPARE_SOON(bench.rowsOf("differences"),
                     QStringList({"changed|monsters|troll|Level|6|7", "changed|monsters|troll|Armour|4|-2",
                                  "added|monsters|imp|glyph = I; level = 2; armor = 5||"}));
        QVERIFY(!bench.document.isModified());
        QTest::keyClick(bench.find<QDialog>("importDialog").focusWidget(), Qt::Key_Return);
        QCOMPARE(bench.monster("troll").armor, -2);
        QCOMPARE(bench.monster("imp").level, 2);
        bench.document.history().undo();
        QVERIFY(!bench.document.isModified());
    }

    void aSpoilersLoneCodeIsAskedAbout() {
        Bench bench;
        importText(
            &bench.window, bench.document, TableId::Monsters,
            "Monster Symbol Level Move Ac Damage Eat Attack XP\nWug w 1 9 5 1d4 X 3\nZub z 1 9 5 1d4 FZ 3\n");
        COMPARE_SOON(bench.rowsOf("importCodes"), QStringList({"Line 2: wug|X|"}));
        QVERIFY(bench.find<QRadioButton>("importCode2.eat").isChecked());
        QVERIFY(bench.rowsOf("differences").join('\n').contains("eaten = raise level"));
        bench.click("importCode2.attack");
        VERIFY_SOON(bench.rowsOf("differences").join('\n').contains("invoke back claws"));
        bench.click("importAccept");
        QVERIFY(bench.monster("wug").eaten.empty());
        QCOMPARE(bench.monster("wug").attacks.at(0).effects.size(), 1U);
    }

    void aMonsterOfAnotherPackIsPreviewedAndCopiedAsOneStep() {
        Bench bench;
        copyFromPack(&bench.window, bench.document, TableId::Monsters,
                     {{"Missing", toPath(bench.folder.filePath("no.ypack"))},
                      {"Hack", YENDOR_BUILD_DIR "/packs/hack.ypack"}});
        VERIFY_SOON(bench.text("copyAdvice").contains("no.ypack"));
        QTest::keyClick(&bench.find<QComboBox>("copySource"), Qt::Key_Down);
        VERIFY_SOON(!bench.rowsOf("copyRows").isEmpty());
        QVERIFY(!bench.find<QPushButton>("copyAccept").isEnabled());
        QTest::keyClicks(&bench.find<QLineEdit>("copyFilter"), "cockat");
        VERIFY_SOON(bench.rowsOf("copyNotes").value(1).startsWith("converted||Speed|6|67|"));
        QCOMPARE(bench.rowsOf("copyNotes").filter("brought|condition petrifying").size(), 1);
        QCOMPARE(bench.rowsOf("copyNotes").filter("nothing leaves a corpse").size(), 1);
        bench.click("copyCorpses");
        COMPARE_SOON(bench.rowsOf("copyNotes").filter("brought|item food/corpse").size(), 1);
        QVERIFY(!bench.document.isModified());
        QTest::keyClick(&bench.find<QLineEdit>("copyFilter"), Qt::Key_Return);
        QCOMPARE(bench.monster("cockatrice").speed, 67);
        QVERIFY(bench.document.pack().rules.corpseItem);
        bench.document.history().undo();
        QVERIFY(!bench.document.isModified());
    }

    void mapsArePickedCorrectedAndImportedAsOneStep() {
        Bench bench;
        test::Dialogs dialogs;
        const std::filesystem::path legend = toPath(bench.folder.filePath("my.legend"));
        const QString crawl = "NAME: one\nMAP\n.\nENDMAP\nNAME: two\n: lua()\nMAP\n..ww.\nENDMAP\n";
        dialogs.expect([&](QDialog& /*dialog*/) {
            QCOMPARE(bench.rowsOf("importMaps"), QStringList({"one", "two"}));
            auto& maps = bench.find<QListWidget>("importMaps");
            QTest::keyClick(&maps, Qt::Key_Space);
            QTest::keyClick(&maps, Qt::Key_Down);
            QCOMPARE(bench.text("levelImportSummary"), "1 level to add.");
            QCOMPARE(bench.rowsOf("legend"), QStringList({".|3|floor", "w|2|floor"}));
            QCOMPARE(bench.rowsOf("importOmissions").filter(QRegularExpression("Lua|water")).size(), 2);

            const QImage before = bench.find<QWidget>("importCanvas").grab().toImage();
            bench.correctToken(1, "monster quokka");
            QVERIFY(bench.text("levelImportSummary").contains("quokka"));
            bench.correctToken(1, "floor; monster troll");
            bench.find<QTreeWidget>("legend").clearSelection();
            QCOMPARE(bench.rowsOf("legend").last(), "w|2|floor; monster troll");
            QCOMPARE(bench.rowsOf("importOmissions").size(), 1);
            QVERIFY(bench.find<QWidget>("importCanvas").grab().toImage() != before);

            bench.click("levelImportAccept");
        });
        const std::vector<LevelPlanId> levels = importLevelText(&bench.window, bench.document, crawl);
        QCOMPARE(levels.size(), 1U);
        QCOMPARE(bench.document.pack().levels[levels.front()].things.size(), 2U);
        bench.document.history().undo();
        QVERIFY(!bench.document.isModified());

        dialogs.expect([&](QDialog& /*dialog*/) {
            bench.find<QListWidget>("importMaps").setCurrentRow(1);
            QCOMPARE(bench.rowsOf("legend").last(), "w|2|floor; monster troll");
            dialogs.expectFileDialog(legend);
            bench.click("importSaveLegend");
            bench.click("levelImportCancel");
        });
        QVERIFY(importLevelText(&bench.window, bench.document, crawl).empty());
        QCOMPARE(readLegend(legend, bench.document.pack()),
                 (Legend{"dcss", {{"w", "floor; monster troll"}}}));
    }

    void tokensArePickedOnTheMapAndCorrectedTogether() {
        Bench bench;
        test::Dialogs dialogs;
        dialogs.expect([&](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowExposed(&dialog));
            auto& canvas = bench.find<MapCanvas>("importCanvas");
            QVERIFY(QRectF(canvas.rect()).contains(canvas.rectOf({0, 0}) | canvas.rectOf({199, 0})));
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.rectOf({198, 0}).center().toPoint());
            QCOMPARE(canvas.marks(), (std::vector<Mark>{{{198, 0}, true}}));

            auto& legend = bench.find<QTreeWidget>("legend");
            const auto clickMeaning = [&](int row, Qt::KeyboardModifiers keys) {
                QTest::mouseClick(legend.viewport(), Qt::LeftButton, keys,
                                  legend.visualRect(legend.model()->index(row, 2)).center());
            };
            clickMeaning(2, Qt::ControlModifier);
            clickMeaning(1, {});
            QWidget* const editor = legend.indexWidget(legend.model()->index(1, 2));
            QVERIFY(editor != nullptr);
            QTest::keyClicks(editor, "stairs");
            QTest::keyClick(editor, Qt::Key_Return);
            COMPARE_SOON(bench.rowsOf("legend"), QStringList({".|198|floor", "¿|1|stairs", "¬|1|stairs"}));
            bench.click("levelImportCancel");
        });
        importLevelText(&bench.window, bench.document, QString(198, '.') + "¿¬");
    }

    void anExportedLevelIsKnownAgainAndADamagedOneIsExplained() {
        Bench bench;
        test::Dialogs dialogs;
        const auto agree = [&](QDialog& /*dialog*/) { bench.click("levelImportAccept"); };
        for (int paste = 0; paste < 2; ++paste) {
            dialogs.expect(agree);
            importLevelText(&bench.window, bench.document, "-----\n|@T%|\n-----\n");
        }
        const Pack before = bench.document.pack();
        QCOMPARE(before.levels.size(), 2U);
        const std::filesystem::path path = toPath(bench.folder.filePath("out.tmx"));
        dialogs.expectFileDialog(path);
        exportLevel(&bench.window, bench.document, before.levels.row(1).id);
        QVERIFY(holdsMaps(path) && !holdsMaps(toPath(bench.folder.filePath("out-tiles.png"))));
        bench.document.history().undo();
        dialogs.expectFileDialog(path);
        dialogs.expect(agree);
        QCOMPARE(importLevels(&bench.window, bench.document).size(), 1U);
        QVERIFY(bench.document.pack() == before);

        std::filesystem::resize_file(path, 600);
        dialogs.expectQuestion("OK");
        QVERIFY(importLevelFile(&bench.window, bench.document, path).empty());
        QVERIFY(dialogs.asked().contains("out.tmx: line"));
        std::filesystem::resize_file(path, 2); // Too little to show what it was.
        dialogs.expectQuestion("OK");
        QVERIFY(importLevelFile(&bench.window, bench.document, path).empty());
    }

    void replacingPreviewsWhatWouldGo() {
        Bench bench;
        importText(&bench.window, bench.document, TableId::Monsters, "name,level\ntroll,6\n");
        COMPARE_SOON(bench.advice(), "It would change nothing.");
        bench.click("importReplace");
        COMPARE_SOON(bench.text("importSummary"), "25 rows removed.");
        bench.click("importCancel");
        QVERIFY(!bench.document.isModified());
    }

    void everyBadRowIsListedAndNothingCanBeImported() {
        Bench bench;
        importText(&bench.window, bench.document, TableId::Monsters,
                   "name,level\ntroll,1.5\nbat,2\nemu,#NAME?\n");
        COMPARE_SOON(bench.text("importSummary"), "2 errors, so nothing can be imported.");
        const QStringList remarks = bench.rowsOf("importRemarks");
        QVERIFY2(remarks.value(0).contains("Line 2") && remarks.value(1).contains("Line 4"),
                 qPrintable(remarks.join('\n')));
        QVERIFY(!bench.find<QPushButton>("importAccept").isEnabled());
    }

    void aMissingFileIsNamed() {
        Bench bench;
        importFile(&bench.window, bench.document, TableId::Items, toPath(bench.folder.filePath("gone.csv")));
        COMPARE_SOON(bench.text("importSummary"), "Nothing can be imported.");
        QVERIFY(bench.advice().contains("gone.csv"));
    }

    void anExportedPackComesBackAsOneStep() {
        Bench bench;
        const QString path = bench.folder.filePath("mine.txt");
        bench.exportTo("exportPack.text", path);
        VERIFY_SOON(!bench.isExporting());

        bench.document.setCells(std::array{CellEdit{{TableId::Rules, 0, "pack_limit"}, "9"}});
        importPack(&bench.window, bench.document, PackLibrary(YENDOR_BUILD_DIR "/packs"), toPath(path));
        COMPARE_SOON(bench.rowsOf("differences"), QStringList{"changed|rules||Pack limit|9|23"});
        bench.click("importAccept");
        QVERIFY(!bench.document.isModified());
        QCOMPARE(bench.document.history().count(), 2);
    }

    void aFolderThatIsInUseGetsANewOneInside() {
        Bench bench;
        QVERIFY(QDir(bench.folder.path()).mkdir("letters"));
        bench.exportTo("exportPack.folder", bench.folder.path());
        VERIFY_SOON(!bench.isExporting());
        QVERIFY(readPackText(toPath(bench.folder.filePath("rogue-5.3")), PackLibrary({})) ==
                bench.document.pack());
    }

    void imoriasFileGoesInAndOut() {
        Bench bench;
        bench.document.reset(test::builtInPack("imoria"));
        const std::filesystem::path source = YENDOR_SOURCE_DIR "/tests/formats/bestiaries/monsters.dat";
        QVERIFY(holdsMonsters(source));
        importFile(&bench.window, bench.document, TableId::Monsters, source);
        COMPARE_SOON(bench.rowsOf("importRemarks").filter("merged").size(), 1);
        bench.click("importReplace");
        VERIFY_SOON(bench.text("importSummary").contains("removed"));
        bench.click("importAccept");
        const Place carry{TableId::Monsters, bench.monster("Doorkeeper").id.value, "carry"};
        bench.document.setCells(std::array{CellEdit{carry, "5"}});

        const QString path = bench.folder.filePath("out.dat");
        bench.exportTo("exportTable.imoria", path);
        QCOMPARE(bench.rowsOf("exportLosses"),
                 QStringList{"Doorkeeper: these fields have no line, and are left out: carry"});
        VERIFY_SOON(!bench.isExporting());
        QCOMPARE(readImportFile(toPath(path)), readImportFile(source));
    }

    void anExportThatFailsSaysWhy() {
        Bench bench;
        bench.exportTo("exportTable.csv", bench.folder.filePath("mine.xlsx"));
        VERIFY_SOON(bench.text("exportNote").contains("workbook"));
        QVERIFY(bench.find<QPushButton>("exportAccept").isEnabled());
    }

    void packsAreComparedFieldByField() {
        Bench bench;
        const std::filesystem::path other = toPath(bench.folder.filePath("other.ypack"));
        writePackFile(*test::changedPack("rogue-5.3", "[monster: bat]\narmor = 1\n[remove monster: emu]"),
                      other);
        const Place trollLevel{TableId::Monsters, bench.monster("troll").id.value, "level"};
        bench.document.setCells(std::array{CellEdit{trollLevel, "9"}});
        comparePacks(&bench.window, bench.document, {{"Other", other}, {"Missing", other.string() + "x"}});
        COMPARE_SOON(bench.rowsOf("differences"), QStringList{"changed|monsters|troll|Level|6|9"});

        auto& before = bench.find<QComboBox>("compareBefore");
        QTest::keyClick(&before, Qt::Key_Down);
        COMPARE_SOON(bench.text("compareSummary"), "1 row added, 2 changed.");
        QTest::keyClick(&before, Qt::Key_Down);
        VERIFY_SOON(bench.advice().contains("other.ypackx"));
        QTest::keyClick(&before, Qt::Key_Up);
        QTest::keyClicks(&bench.find<QLineEdit>("compareFilter"), "troll lev");
        COMPARE_SOON(bench.rowsOf("differences").size(), 1);

        Place shown;
        connect(&bench.document, &PackDocument::placeWanted, this,
                [&](const Place& place) { shown = place; });
        auto& view = bench.find<QTableView>("differences");
        QTest::keyClick(&view, Qt::Key_Down);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(shown, trollLevel);
    }
};

QTEST_MAIN(TransferTest)
#include "transfer_test.moc"
