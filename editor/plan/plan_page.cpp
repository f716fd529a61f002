#include "editor/plan/plan_page.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/frame/commands.h"
#include "editor/frame/panels.h"
#include "editor/plan/graph_view.h"
#include "editor/plan/level_preview.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScrollArea>
#include <QSplitter>

namespace yendor {
namespace {

constexpr int previewHeight = 250;
constexpr int shortestPreview = 110;
constexpr int roomForBoth = 300; ///< On a shorter page, the graph has it all.
constexpr int seedWidth = 64;
constexpr int wayfarerWidth = 176;

QWidget* labelled(const QString& words, QWidget* control) {
    theme::fixHeight(control, theme::controlHeight);
    control->setAccessibleName(words);
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(theme::label(words, theme::font(12), theme::muted));
    row->addWidget(control);
    return pair;
}

} // namespace

PlanPage::PlanPage(OpenPlan& plan, QWidget& workspace)
    : plan_(&plan), view_(new GraphView(plan)), menu_(new QMenu(tr("&Gates"), &workspace)),
      wayfarer_(new QComboBox), seed_(new QLineEdit) {
    buildMenu(workspace);
    auto* scroller = new QScrollArea;
    scroller->setWidget(view_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    QVBoxLayout* const column = columnIn(this, 4);
    column->addWidget(buildToolbar());
    column->addWidget(
        splitterOf(Qt::Vertical, "previewSplitter", scroller, new LevelPreview(plan), previewHeight), 1);
    setFocusProxy(view_);

    connect(view_, &GraphView::attended, scroller,
            [scroller](QPoint at) { scroller->ensureVisible(at.x(), at.y()); });
    connect(view_, &GraphView::formAsked, this, &PlanPage::formAsked);
    connect(view_, &GraphView::refused, this, &PlanPage::refused);
    connect(view_, &GraphView::looseEndChanged, this, &PlanPage::hintChanged);
    connect(&plan, &OpenPlan::changed, this, &PlanPage::refresh);
    refresh();
}

void PlanPage::buildMenu(QWidget& workspace) {
    PackDocument& document = plan_->document();
    addCommand(document, workspace, *menu_, "showGraph", tr("&Show the graph"),
               Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { Q_EMIT wanted(); });
    menu_->addSeparator();
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
        QAction* const command = addCommand(document, workspace, *menu_, name, text, key, [this, act] {
            Q_EMIT wanted();
            act();
        });
        confine(*command, workspace, *view_);
        return command;
    };
    add("newRealm", tr("&New realm"), Qt::Key_N, [this] { plan_->addRealm(); });
    add("newGate", tr("New &gate"), Qt::Key_G, [this] { view_->beginGate(); });
    add("nextGate", tr("Select ne&xt gate"), Qt::Key_Space, [this] { view_->selectNextGate(); });
    add("moveGateStart", tr("Move its s&tart"), Qt::Key_BracketLeft,
        [this] { view_->beginReconnecting(true); });
    add("moveGateEnd", tr("Move its &end"), Qt::Key_BracketRight,
        [this] { view_->beginReconnecting(false); });
    // The map has a command on this key, so the graph reads it itself.
    QAction* const remove =
        add("deleteFromPlan", tr("&Delete\tDel"), {}, [this] { plan_->removeSelected(); });
    connect(view_, &GraphView::removalAsked, remove, &QAction::trigger);
    menu_->addSeparator();
    add("nextWayfarer", tr("Next t&raveller"), Qt::Key_W,
        [this] { chooseWayfarer((wayfarer_->currentIndex() + 1) % wayfarer_->count()); });
    add("nextSeed", tr("Next g&ame"), Qt::Key_V, [this] { plan_->setSeed(plan_->seed() + 1); });
}

QWidget* PlanPage::buildToolbar() {
    QLayout* const tools = flowLayout(5);
    const auto addButton = [&](const char* name, const QString& words) {
        const QList<QAction*> commands = menu_->actions();
        QAction* const action = *std::ranges::find(commands, name, &QObject::objectName);
        QPushButton* const button = buttonFor(action);
        button->setText(words);
        theme::makeCompact(button, 9);
        tools->addWidget(button);
    };
    addButton("newRealm", tr("Realm N"));
    addButton("newGate", tr("Gate G"));
    addButton("deleteFromPlan", tr("Delete"));

    wayfarer_->setObjectName("wayfarer");
    theme::fixWidth(wayfarer_, wayfarerWidth);
    followKeys(wayfarer_, [this] { wayfarer_->setToolTip(keyInForce(*this, Qt::Key_W)); });
    connect(wayfarer_, &QComboBox::activated, this, &PlanPage::chooseWayfarer);
    tools->addWidget(labelled(tr("Ways for"), wayfarer_));

    seed_->setObjectName("planSeed");
    theme::fixWidth(seed_, seedWidth);
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed_));
    connect(seed_, &QLineEdit::textEdited, this,
            [this](const QString& text) { plan_->setSeed(text.toULongLong()); });
    connect(seed_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    tools->addWidget(labelled(tr("Seed"), seed_));
    addButton("nextSeed", tr("Next V"));

    auto* toolbar = new QWidget;
    toolbar->setLayout(tools);
    return toolbar;
}

void PlanPage::chooseWayfarer(int index) {
    plan_->setWayfarer(wayfarersOf(plan_->pack()).at(static_cast<std::size_t>(index)));
}

void PlanPage::refresh() {
    wayfarer_->clear();
    for (const Wayfarer each : wayfarersOf(plan_->pack())) {
        wayfarer_->addItem(translatedName(titleOf(plan_->pack(), each)));
        if (each == plan_->wayfarer())
            wayfarer_->setCurrentIndex(wayfarer_->count() - 1);
    }
    if (seed_->text().toULongLong() != plan_->seed())
        seed_->setText(QString::number(plan_->seed()));
    shareRoom();
    Q_EMIT hintChanged();
}

void PlanPage::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

void PlanPage::showEvent(QShowEvent* /*event*/) {
    shareRoom();
}

/// The preview gives way to the graph.
void PlanPage::shareRoom() {
    auto* const splitter = findChild<QSplitter*>();
    splitter->widget(1)->setHidden(height() < theme::scaled(roomForBoth));
    const QList<int> sizes = splitter->sizes();
    if (const int more = std::min(view_->minimumHeight() - sizes[0], sizes[1] - shortestPreview);
        more > 0 && isVisible())
        splitter->setSizes({sizes[0] + more, sizes[1] - more});
}

QStringList PlanPage::counts() const {
    const Pack& pack = plan_->pack();
    return {trn("%n realm", "%n realms", std::ssize(pack.realms)),
            trn("%n gate", "%n gates", std::ssize(pack.gates))};
}

QString PlanPage::hint() const {
    if (view_->hasLooseEnd())
        return tr("Choose a place with the arrows and Enter, or with the mouse. Escape gives up.");
    if (plan_->gate())
        return tr("Drag an end, or press [ or ], to reconnect it. %1 plays from this gate.")
            .arg(keyOrEntry(*this, Qt::Key_F5));
    if (plan_->pack().realms.empty())
        return tr("%1 adds a realm beyond the last depth, with a gate to it from here.")
            .arg(keyOrEntry(*this, Qt::Key_N));
    return tr("Drag to another place for a gate. Space selects its gates. %1 plays here.")
        .arg(keyOrEntry(*this, Qt::Key_F5));
}

} // namespace yendor
