// What Qt asks of models, threads and text, and what the editors rely on it for.
#include "editor/base/worker.h"
#include "editor/lab/lab_workspace.h"
#include "editor/lab/sorted_table.h"
#include "tests/support/packs.h"
#include "tests/window/audit.h"
#include "tests/window/saves_desk.h"
#include "tests/window/table_desk.h"

#include <QAbstractItemModelTester>
#include <QSpinBox>
#include <QTabBar>
#include <QThread>
#include <QWindow>

#include <semaphore>

using namespace yendor;
using namespace yendor::test;

namespace {

/// One with no Q_OBJECT goes by the name of its abstract base. Qt's own do not all survive a tester.
bool isOurs(const QAbstractItemModel& model) {
    const QString name = model.metaObject()->className();
    return name.startsWith("yendor") || name.startsWith("QAbstract");
}

/// Gives each model in a window a tester, which fails the test at any later breach too.
QStringList watchModels(QWidget& window) {
    QStringList faults;
    for (const QAbstractItemView* const view : window.findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* const model = view->model();
        if (model == nullptr || !isOurs(*model) || model->findChild<QAbstractItemModelTester*>() != nullptr)
            continue;
        new QAbstractItemModelTester(model, model);
        if (model->data({}, Qt::DisplayRole).isValid())
            faults << view->objectName() + " has data for no index";
    }
    return faults;
}

bool isWatched(const Desk& desk, const QString& view) {
    return desk.find<QAbstractItemView>(view).model()->findChild<QAbstractItemModelTester*>() != nullptr;
}

} // namespace

class QtContractsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void theTablesModelsKeepTheirContract() {
        const Home home;
        TableDesk desk(home);
        Audit audit(desk, watchModels);
        audit.see();
        QVERIFY(isWatched(desk, "monstersTable") && isWatched(desk, "problems"));
        desk.clickHeader("level");
        desk.filter("level > 5");
        desk.clickOn("troll", "level");
        desk.enter("9");
        desk.control(Qt::Key_D);
        desk.control(Qt::Key_Z);
        audit.openEveryDialog();
        desk.clickOn("troll", "glyph");
        desk.press(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(watchModels(desk.window()).isEmpty() && isWatched(desk, "choices"));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        desk.activate();
        desk.control(Qt::Key_5);
        audit.see();
        desk.filter("hunger");
        desk.control(Qt::Key_4);
        audit.see();
        QVERIFY(isWatched(desk, "rulesTable") && isWatched(desk, "palette"));
        QVERIFY(audit.dialogs().contains("importDialog"));
        VERIFY_FAULTLESS(audit);
    }

    void theInspectorsAndTheLabsModelsKeepTheirContract() {
        const Home home;
        playInto(home, "Rodney", "sssl");
        SavesDesk desk(home);
        Audit audit(desk, watchModels);
        audit.seeTabs(desk.find<QTabBar>("inspectorTabs"));
        QVERIFY(isWatched(desk, "changes") && isWatched(desk, "saveLog"));
        desk.press(Qt::Key_Home);
        desk.control(Qt::Key_7);
        audit.see();
        desk.find<QSpinBox>("labGames").setValue(2);
        desk.press(Qt::Key_F5);
        VERIFY_SOON(desk.find<LabWorkspace>().runner().state() == StudyRunner::State::Finished);
        audit.seeTabs(desk.find<QTabBar>("labPages"));
        QVERIFY(isWatched(desk, "figures"));
        QCOMPARE(desk.find<SortedTable>("games").model()->rowCount(), 2);
        VERIFY_FAULTLESS(audit);
    }

    void aWorkerFinishesOnlyItsLatestRequest() {
        std::binary_semaphore begun(0);
        QList<int> finished;
        Worker worker;
        const auto finish = [&](int result) {
            finished << (QThread::currentThread() == thread() ? result : -1);
        };
        worker.run(
            [&](const std::stop_token& /*stop*/) {
                begun.release();
                return 1;
            },
            finish);
        begun.acquire();
        worker.run([](const std::stop_token& /*stop*/) { return 2; }, finish);
        COMPARE_SOON(finished, QList{2});
    }

    void aResultIsDroppedWithItsWorker() {
        std::binary_semaphore begun(0);
        bool finished = false;
        {
            Worker worker;
            worker.run(
                [&](const std::stop_token& /*stop*/) {
                    begun.release();
                    return true;
                },
                [&](bool result) { finished = result; });
            begun.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(!finished);
    }

    void aDocumentSaysNothingAsItGoes() {
        int told = 0;
        {
            PackDocument document;
            document.reset(builtInPack("rogue-5.3"));
            document.edit("one\ntwo", {}, [](Pack& pack) { pack.about.title = "Other"; });
            QCOMPARE(document.history().undoText(), "one two");
            connect(&document.history(), &QUndoStack::indexChanged, this, [&] { ++told; });
        }
        QCOMPARE(told, 0);
    }

    void aNameIsOneShortLine() {
        QVERIFY(!nameText("one\ntwo").contains('\n'));
        const QString cut = nameText(fmt::format("{:a<{}}🐉{:b<100000}", "", longestShownName - 1, ""));
        QCOMPARE(cut, QString(longestShownName - 1, 'a') + "…");
        QVERIFY(plainToolTip(QString(100'000, 'a')).size() < longestNote + 100);
        QCOMPARE(withoutMnemonics("a&b\tc"), "a&&b c");
    }

    void aTitleKeepsQtsPlaceholder() {
        QWidget window;
        window.setWindowTitle(plainWindowTitle("a[*]b"));
        window.show();
        QCOMPARE(window.windowHandle()->title(), "a[*]b");
    }

    void aPathKeepsItsLetters() {
        const std::filesystem::path path = std::filesystem::path(u8"Zoë") / u8"竜🐉.ypack";
        QCOMPARE(fileNameText(path), "竜🐉.ypack");
        QVERIFY(toPath(pathText(path)) == path);
    }
};

QTEST_MAIN(QtContractsTest)
#include "qt_contracts_test.moc"
