#include "app/window/settings/settings_panel.h"
#include "editor/lab/lab_workspace.h"
#include "editor/saves/saves_workspace.h"
#include "editor/theme/theme.h"
#include "engine/store/pack_file.h"
#include "tests/support/packs.h"
#include "tests/window/audit.h"
#include "tests/window/pack_desk.h"
#include "tests/window/reader.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QHelpEvent>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>
#include <QTextEdit>
#include <QToolTip>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// A way out of the folder, a picture, places for an argument, and a mnemonic. It is short enough for a name.
constexpr std::string_view bait = "../../<img src=/x>%1{}&Z";
/// Links in HTML and in Markdown, a picture in Markdown, and a terminal's escape.
constexpr std::string_view moreBait = "<a href=file:///x>![](/x)[a](file:///x)\x1b[31m ";

/// A built-in pack with bait at the start of every text, and a scenario in which the hero walks east to die.
Pack baitedPack(const std::string& base) {
    const Pack& model = *builtInPack(base);
    Pack pack = *changedPack(
        base, fmt::format("[rules]\nmonster_hits_hero = 1d20 >= 1\n"
                          "[monster {0}]\nattacks = bite 900\ntraits =\nhit_points = 900\n"
                          "[level 900: lair]\nrole = scenario\nwanderers = no\nstart = 1,1\n"
                          "goal = survive\ngoal_turns = 900\nthings = 7,1 monster #{0}; 2,1 item #{1}\n"
                          "map =\n  | ---------\n  | |.......|\n  | |.......|\n  | ---------\n",
                          model.monsters.row(0).id.value, model.items.row(0).id.value));
    for (const TableSchema* const table : allTables()) {
        for (const Column& column : table->columns()) {
            const bool drawing = table->id() == TableId::Levels && column.name == "map";
            if (drawing || (column.type != CellType::Text && column.type != CellType::Lines))
                continue;
            for (std::size_t row = 0; row < table->size(pack); ++row)
                table->setCell(pack, row, column,
                               fmt::format("{}{}{}", bait, moreBait, table->cell(pack, row, column)));
        }
    }
    return pack;
}

/// Looks for any sign that Qt, or the window, has taken the bait.
class Inspection {
public:
    explicit Inspection(QWidget& window) {
        // Whatever paints rich text by itself asks for the picture.
        QTextDocument::setDefaultResourceProvider([this](const QUrl& url) {
            faults_ << "Something fetches " + url.toString();
            return QVariant();
        });
        window.grab();
        for (QWidget* const widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
            if (widget->isVisible() || widget->inherits("QMenu"))
                look(*widget);
        }
        QTextDocument::setDefaultResourceProvider({});
    }

    const QStringList& faults() const { return faults_; }
    /// Whether the bait was on show at all.
    bool sawBait() const { return sawBait_; }

private:
    void look(QWidget& widget) {
        if (const auto* const label = qobject_cast<QLabel*>(&widget))
            label->textFormat() == Qt::PlainText ? plain(widget, label->text())
                                                 : rich(widget, "text", label->text());
        if (const auto* const button = qobject_cast<QAbstractButton*>(&widget))
            withMnemonic(widget, button->text());
        if (const auto* const text = qobject_cast<QTextEdit*>(&widget))
            document(widget, *text->document());
        if (const auto* const text = qobject_cast<QPlainTextEdit*>(&widget))
            document(widget, *text->document());
        if (const auto* const chart = qobject_cast<QGraphicsView*>(&widget))
            scene(*chart);
        if (const auto* const view = qobject_cast<QAbstractItemView*>(&widget))
            items(*view);
        if (const auto* const tabs = qobject_cast<QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab)
                withMnemonic(widget, tabs->tabText(tab));
        }
        for (const QAction* const entry : widget.actions())
            withMnemonic(widget, entry->text());
        rich(widget, "tooltip", widget.toolTip() + widget.whatsThis());
        if (widget.isVisible() && widget.toolTip().isEmpty() && widget.findChild<QWidget*>() == nullptr)
            hover(widget);
    }

    void plain(const QWidget& widget, const QString& text) {
        static const QRegularExpression filledIn("src=/x>(%1\\{[^}…]|%1[^{…]|[^%…])");
        sawBait_ = sawBait_ || text.contains("<img");
        if (text.simplified().contains(filledIn) && !text.contains("src=/x>\n"))
            faults_ << labelOf(&widget) + " fills in a pack's %1 or {}: " + text.left(80);
    }

    void rich(const QWidget& widget, const char* part, const QString& text) {
        if (text.contains("<img") || text.contains("href=file:///x>"))
            faults_ << QString("%1 has markup in its %2").arg(labelOf(&widget), part);
    }

    void withMnemonic(const QWidget& widget, QString text) {
        plain(widget, text);
        if (text.remove("&&").contains("&Z"))
            faults_ << labelOf(&widget) + " takes a mnemonic from a pack";
    }

    void document(const QWidget& widget, const QTextDocument& text) {
        plain(widget, text.toPlainText());
        for (const QTextFormat& format : text.allFormats()) {
            if (format.toImageFormat().name().endsWith("/x") ||
                format.toCharFormat().anchorHref().contains("/x"))
                faults_ << labelOf(&widget) + " has a pack's picture or link";
        }
    }

    void scene(const QGraphicsView& chart) {
        for (const QGraphicsItem* const item : chart.items()) {
            rich(chart, "tooltip", item->toolTip());
            if (const auto* const text = qobject_cast<const QGraphicsTextItem*>(item->toGraphicsObject()))
                document(chart, *text->document());
        }
    }

    void items(const QAbstractItemView& view) {
        constexpr int mostRows = 8;
        const QAbstractItemModel& model = *view.model();
        for (int column = 0; model.hasIndex(0, column); ++column) {
            rich(view, "heading's tooltip",
                 model.headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString());
            for (int row = 0; row < std::min(model.rowCount(), mostRows); ++row) {
                plain(view, model.index(row, column).data().toString());
                rich(view, "row's tooltip", model.index(row, column).data(Qt::ToolTipRole).toString());
            }
        }
    }

    /// A widget that is painted by hand makes up its tooltip as it is asked.
    void hover(QWidget& widget) {
        for (const QPoint at : {QPoint(8, 8), QPoint(widget.width() / 4, 30), widget.rect().center()}) {
            if (widget.hasMouseTracking()) {
                QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, {}, {});
                QApplication::sendEvent(&widget, &move);
            }
            QHelpEvent help(QEvent::ToolTip, at, widget.mapToGlobal(at));
            if (QApplication::sendEvent(&widget, &help) && help.isAccepted())
                rich(widget, "tooltip", QToolTip::text());
        }
    }

    QStringList faults_;
    bool sawBait_ = false;
};

/// Someone who has been sent a baited pack, and goes through all that the window can show of it.
class Tour {
public:
    explicit Tour(const std::string& base) : pack_(std::make_shared<Pack>(baitedPack(base))) {
        fs::create_directories(file_.parent_path());
        writePackFile(*pack_, file_);
    }

    const Audit& audit() const { return audit_; }
    const Home& home() const { return home_; }
    /// Whether any of the pack's text has been on show since the last call. If not, nothing has been proved.
    bool takeSighting() { return std::exchange(sawBait_, false); }

    void receiveIt() {
        audit_.open([&] { desk_.window().open(file_); });
        QVERIFY2(!desk_.shows("packObstacle"), qPrintable(desk_.label("packObstacle")));
        audit_.open([&] { desk_.press(Qt::Key_Escape); });
        VERIFY_SHOWS(desk_, "scenarioBriefing", "<img");
        audit_.open([&] { desk_.click("begin"); }); // The game, or with races the making of a hero.
    }

    void playItsDungeon() {
        begin({});
        for (const Action action : {Action::Help, Action::Discoveries, Action::Equipment, Action::ListSpells,
                                    Action::Overview, Action::Drop}) {
            seeAction(action);
        }
        audit_.open([&] { desk_.press(Qt::Key_F1); });
        VERIFY_HAS(desk_.find<QTextEdit>("helpPage").toPlainText(), "[a](file:///x)");
        desk_.press(Qt::Key_Comma, Qt::ControlModifier);
        audit_.seeTabs(*desk_.find<SettingsPanel>().findChild<QTabBar*>());
        desk_.press(Qt::Key_Escape);
        desk_.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        audit_.open([&] { desk_.type("img"); });
        desk_.press(Qt::Key_Escape);
        desk_.perform(Action::Quit);
        audit_.open([&] { desk_.type("y"); });
        audit_.open([&] { desk_.click("allScores"); });
        desk_.press(Qt::Key_Escape);
    }

    void visitItsShop() {
        const Game town(pack_, {.seed = 1});
        GameState state = town.state();
        const Grid<TerrainId>& cells = state.level->map->terrain;
        cells.bounds().forEach([&](Point at) {
            if (cells[at] == pack_->buildings.row(0).door)
                state.hero.at = at;
        });
        desk_.play(Game(pack_, state));
        audit_.open([&] { desk_.type("."); });
        QVERIFY(desk_.shows("counter"));
    }

    void dieInIt() {
        begin(LevelPlanId{900});
        for (const Action action : {Action::NextTarget, Action::Recall, Action::History, Action::Journal})
            seeAction(action);
        desk_.clickRow("pack", "<img");
        QWidget* const deeds = QApplication::activePopupWidget();
        QVERIFY(deeds != nullptr);
        QCOMPARE(Inspection(*deeds).faults(), QStringList());
        deeds->close();
        desk_.activate();
        desk_.press(Qt::Key_F9);
        audit_.open([&] { desk_.press(Qt::Key_F9); });
        for (int step = 0; step < 100 && desk_.view().status() == Status::Playing; ++step)
            desk_.press(Qt::Key_Right);
        QCOMPARE(desk_.view().status(), Status::Dead);
        audit_.see();
    }

    void lookBack() {
        desk_.click("lookBack");
        OpenSave& save = desk_.window().saves().save();
        VERIFY_SOON(save.isOpen() && save.verdict());
        save.setKnowledge(Knowledge::Everything);
        audit_.see();
        audit_.seeTabs(desk_.find<QTabBar>("inspectorTabs"));
        audit_.openEveryDialog();
    }

    void editIt() {
        desk_.window().workshop().edit(file_);
        for (const Qt::Key tab : {Qt::Key_5, Qt::Key_3, Qt::Key_2}) {
            audit_.open([&] { desk_.control(tab); });
            auto* const tables = desk_.tables()->findChild<QListWidget*>("tableList");
            for (int row = tables != nullptr ? tables->count() : 0; row-- > 0;) {
                tables->setCurrentRow(row);
                audit_.see();
            }
        }
        audit_.open([&] { desk_.press(Qt::Key_F5); });
        audit_.open([&] { desk_.control(Qt::Key_4); });
        audit_.open([&] { desk_.control(Qt::Key_L, Qt::ShiftModifier); });
    }

    void openTheEditorsDialogs() {
        desk_.document().reveal({TableId::Levels, 900});
        audit_.openEveryDialog();
        desk_.control(Qt::Key_2);
        audit_.openEveryDialog();
        audit_.open([&] { desk_.window().workshop().compare(); });
        desk_.document().edit("edit", {}, [](Pack& pack) { pack.about.version += '2'; });
        audit_.open([&] { desk_.window().close(); }); // It asks about that edit.
    }

    void studyIt() {
        desk_.control(Qt::Key_7);
        desk_.find<QSpinBox>("labGames").setValue(2);
        desk_.press(Qt::Key_F5);
        VERIFY_SOON(desk_.find<LabWorkspace>().runner().state() == StudyRunner::State::Finished);
        audit_.seeTabs(desk_.find<QTabBar>("labPages"));
    }

private:
    void begin(LevelPlanId level) {
        const Shelf shelf = home_.shelf();
        audit_.open([&] {
            desk_.window().play().play(
                shelf.begin(pack_, 1, {.heroName = std::string(bait), .level = level}));
        });
        QCOMPARE(desk_.session().path().parent_path(), shelf.savesFolder());
    }

    void seeAction(Action action) {
        if (!desk_.session().keymap().offers(action))
            return;
        audit_.open([&] { desk_.perform(action); });
        desk_.press(Qt::Key_Escape);
    }

    Home home_;
    std::shared_ptr<const Pack> pack_;
    fs::path file_ = home_.folder() / "inbox" / "<img src=x>&Z.ypack";
    PackDesk desk_{home_};
    bool sawBait_ = false;
    Audit audit_{desk_, [this](QWidget& window) {
                     const Inspection inspection(window);
                     sawBait_ = sawBait_ || inspection.sawBait();
                     return inspection.faults();
                 }};
};

} // namespace

/// A stranger's pack or save can hold any text. The window must show it as it is, and act on none of it.
class MarkupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void theInspectionFindsWhatIsWrong() {
        const QString text = toQt(bait);
        QWidget window;
        auto* const column = new QVBoxLayout(&window);
        auto* const list = new QListWidget;
        auto* const page = new QTextEdit;
        (new QListWidgetItem("row", list))->setToolTip(text);
        page->setHtml(toQt(moreBait) + "link");
        for (QWidget* const widget :
             std::array<QWidget*, 5>{new QLabel(text), new QPushButton(text), list, page,
                                     theme::label(text.arg("filled"), theme::font(), theme::text)})
            column->addWidget(widget);
        window.show();
        const QString faults = Inspection(window).faults().join('\n');
        for (const char* const fault :
             {"QLabel has markup in its text", "QPushButton takes a mnemonic", "row's tooltip",
              "QTextEdit has a pack's picture or link", "fills in", "Something fetches /x"})
            VERIFY_HAS(faults, fault);
    }

    /// Between them they have rows in every table.
    void noTextOfAPackIsActedOn_data() {
        QTest::addColumn<QString>("base");
        for (const char* const base : {"hack", "imoria", "crown"})
            QTest::newRow(base) << base;
    }

    void noTextOfAPackIsActedOn() {
        QFETCH(const QString, base);
        Tour tour(base.toStdString());
        std::vector stages{&Tour::receiveIt, &Tour::playItsDungeon, &Tour::dieInIt, &Tour::lookBack,
                           &Tour::editIt};
        if (base == "imoria")
            stages.insert(stages.begin() + 1, &Tour::visitItsShop);
        if (base == "hack")
            stages.insert(stages.end(), {&Tour::studyIt, &Tour::openTheEditorsDialogs});
        for (const auto stage : stages) {
            (tour.*stage)();
            if (QTest::currentTestFailed())
                return;
            QVERIFY(tour.takeSighting());
        }
        VERIFY_FAULTLESS(tour.audit());

        // Two folders up from the saves is beside the data folder, where only the settings belong.
        for (const fs::path& entry : fs::directory_iterator(tour.home().folder().parent_path()))
            QVERIFY2(entry == tour.home().folder() || entry.filename() == "config",
                     qPrintable(pathText(entry)));
    }
};

QTEST_MAIN(MarkupTest)
#include "markup_test.moc"
