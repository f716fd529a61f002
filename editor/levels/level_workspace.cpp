#include "editor/levels/level_workspace.h"

#include "editor/base/accessible.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/document/problems_panel.h"
#include "editor/forms/field.h"
#include "editor/frame/commands.h"
#include "editor/frame/panels.h"
#include "editor/levels/dungeon_form.h"
#include "editor/levels/level_commands.h"
#include "editor/levels/level_form.h"
#include "editor/levels/level_lists.h"
#include "editor/levels/palette.h"
#include "editor/plan/plan_form.h"
#include "editor/plan/plan_page.h"
#include "editor/theme/theme.h"
#include "editor/transfer/level_transfer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoView>

namespace yendor {
namespace {

constexpr int listsWidth = 224;
constexpr double listsShare = 0.27;
constexpr int formWidth = 310;
constexpr int narrowestForm = 270;
constexpr int formShare = 3;
constexpr int footShare = 5;
constexpr int problemsHeight = 110;
constexpr int historyHeight = 130;
constexpr int canvasMargin = 12;
constexpr double naturalCellWidth = 16; ///< What the status line calls 100%.

QWidget* darkPanel() {
    auto* panel = new QWidget;
    panel->setAutoFillBackground(true);
    panel->setBackgroundRole(QPalette::Base);
    return panel;
}

QPushButton* toolButton(QAction* action) {
    QPushButton* const button = buttonFor(action);
    theme::makeCompact(button, 9);
    theme::style(button, "QPushButton { font-weight: normal; }");
    button->setEnabled(action->isEnabled());
    return button;
}

/// "troll on floor, dark, out of reach".
QString contentsOf(const OpenLevel& level, const Drawing& drawing, Point cell) {
    const Terrain* const terrain = TerrainKey(level.pack())[drawing.symbols.at(cell)];
    QString text = terrain != nullptr ? translatedName(terrain->name) : tr("unknown symbol");
    if (const std::optional<Ink> top =
            isOccupied(drawing, cell) ? inkAt(level.pack(), drawing, cell) : std::nullopt)
        text = tr("%1 on %2").arg(translatedName(figureOf(level.pack(), *top).name), text);
    QStringList facts{text};
    if (takesLight(terrain))
        facts << (drawing.lighting[cell] == Lighting::Lit ? tr("lit") : tr("dark"));
    if (level.access().at(cell) == Access::CutOff)
        facts << tr("out of reach");
    return facts.join(", ");
}

} // namespace

LevelWorkspace::LevelWorkspace(PackDocument& document)
    : level_(document), pen_(level_), plan_(document), canvas_(new LevelCanvas(level_, pen_)),
      commands_(new LevelCommands(level_, pen_, *this, *canvas_)), lists_(new LevelLists(level_)),
      palette_(new Palette(level_, pen_)), levelForm_(new LevelForm(level_, pen_)),
      dungeonForm_(new DungeonForm(level_)), planPage_(new PlanPage(plan_, *this)),
      planForm_(new PlanForm(plan_)), problems_(new ProblemsPanel(document)), status_(new StatusLine),
      middle_(new QStackedWidget), forms_(new QTabWidget) {
    status_->setObjectName("levelStatus");
    buildLayout();
    extendViewMenu();
    connectParts();
    connectGraph();
    exposeCanvas();
    theme::follow(this, [this] { shareRoom(); });
}

/// The widgets refer to the level and the pen, which would otherwise go first.
LevelWorkspace::~LevelWorkspace() {
    for (const QObject* part : findChildren<QObject*>() + QObjectList{&level_, &pen_, &plan_})
        part->disconnect(this);
    level_.document().disconnect(this);
    level_.document().history().disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QList<QMenu*> LevelWorkspace::menus() const {
    QList<QMenu*> menus = commands_->menus();
    menus.insert(menus.size() - 1, planPage_->menu()); // View stays last.
    return menus;
}

QWidget* LevelWorkspace::buildToolbar() {
    QLayout* const buttons = flowLayout(5);
    for (const ToolWord& word : toolWords()) {
        QAction* const action = commands_->action(word.tool);
        QPushButton* const button = toolButton(action);
        button->setText(button->text() + ' ' + action->shortcut().toString());
        button->setToolTip(tr(word.hint));
        button->setCheckable(true);
        const auto showChoice = [button, action] {
            button->setChecked(action->isChecked());
            theme::setPrimary(button, action->isChecked());
        };
        showChoice();
        connect(action, &QAction::toggled, button, showChoice);
        connect(button, &QPushButton::clicked, button, showChoice);
        buttons->addWidget(button);
        // With no level, the advice on what to do needs the room.
        if (!action->isEnabled())
            button->hide();
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    for (const char* name : {"generateLevel", "importLevels"})
        buttons->addWidget(toolButton(commands_->action(name)));
    auto* toolbar = new QWidget;
    toolbar->setLayout(buttons);
    return toolbar;
}

QWidget* LevelWorkspace::buildEmptyPage() {
    auto* page = new QWidget;
    page->setObjectName("noLevel");

    QLabel* const words =
        theme::label(tr("This pack has no drawn levels yet.\n\nStart from an empty map or a generated one, "
                        "or import maps made for Angband, Crawl, NetHack, Tiled or REXPaint."),
                     theme::font(), theme::muted);
    words->setAlignment(Qt::AlignCenter);
    words->setWordWrap(true);
    QPushButton* const start = theme::button("firstLevel", tr("Draw a level  Ins"), true);
    connect(start, &QPushButton::clicked, commands_->action("newLevel"), &QAction::trigger);
    start->setAccessibleDescription(words->text());
    page->setFocusProxy(start);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(theme::margin);
    column->addStretch();
    column->addWidget(words);
    column->addWidget(start, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

QWidget* LevelWorkspace::buildLeftSide() {
    auto* side = new QWidget;
    side->setFixedWidth(listsWidth);
    QVBoxLayout* const column = columnIn(side);
    column->addWidget(lists_);
    column->addWidget(palette_, 1);
    column->addStretch();
    return side;
}

QWidget* LevelWorkspace::buildRightSide() {
    forms_->setObjectName("levelForms");
    forms_->setDocumentMode(true);
    forms_->tabBar()->setDrawBase(false);
    theme::style(forms_->tabBar(), "QTabBar::tab { padding: 8px 10px; }");
    forms_->tabBar()->setAccessibleName(tr("Side forms"));
    forms_->addTab(levelForm_, tr("Level"));
    forms_->addTab(dungeonForm_, tr("Dungeon"));
    forms_->addTab(planForm_, tr("Gates"));

    auto* steps = new QUndoView(&level_.document().history());
    steps->setObjectName("history");
    steps->setAccessibleName(tr("History"));
    steps->setEmptyLabel(tr("as opened"));
    steps->setFocusPolicy(Qt::TabFocus);
    steps->setUniformItemSizes(true);
    steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    theme::style(steps, "QListView { color: @muted; padding: 2px 12px; }");
    auto* history = new QWidget;
    QVBoxLayout* const column = columnIn(history);
    column->addWidget(form::sectionHeading(tr("History")));
    column->addWidget(steps);

    return splitterOf(Qt::Vertical, "historySplitter", forms_, history, historyHeight);
}

void LevelWorkspace::buildLayout() {
    middle_->addWidget(buildEmptyPage());
    middle_->addWidget(canvas_);
    middle_->addWidget(planPage_);
    QWidget* const table = darkPanel();
    auto* column = new QVBoxLayout(table);
    column->setContentsMargins(canvasMargin, 10, canvasMargin, canvasMargin);
    column->setSpacing(10);
    column->addWidget(toolbar_ = buildToolbar());
    column->addWidget(middle_, 1);

    QSplitter* const centre = splitterOf(Qt::Vertical, "problemsSplitter", table, problems_, problemsHeight);
    formSplitter_ = splitterOf(Qt::Horizontal, "levelFormSplitter", centre, buildRightSide(), formWidth);
    auto* row = new QHBoxLayout;
    row->addWidget(buildLeftSide());
    row->addWidget(formSplitter_, 1);
    QVBoxLayout* const whole = columnIn(this);
    whole->addLayout(row, 1);
    whole->addWidget(status_);
}

void LevelWorkspace::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

/// Large text widens the sides only as far as leaves room for the map.
void LevelWorkspace::shareRoom() {
    const int lists = std::clamp(qRound(width() * listsShare),
                                 std::min(listsWidth, theme::scaled(listsWidth)), theme::scaled(listsWidth));
    lists_->parentWidget()->setFixedWidth(lists);
    // A pack of many levels would otherwise leave the palette one row.
    lists_->setMaximumHeight(showsGraph() ? QWIDGETSIZE_MAX : height() * 2 / 5);
    formSplitter_->widget(1)->setMinimumWidth(
        std::clamp(width() / formShare, std::min(narrowestForm, theme::scaled(narrowestForm)),
                   theme::scaled(narrowestForm)));
    restrain(*formSplitter_, width() - lists, theme::scaled(formWidth), formShare);
    for (const auto& [side, most] : {std::pair(0, problemsHeight), {1, historyHeight}})
        restrain(*qobject_cast<QSplitter*>(formSplitter_->widget(side)), height(), theme::scaled(most),
                 footShare);
}

void LevelWorkspace::extendViewMenu() {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& key,
                            const std::function<void()>& act) {
        addCommand(level_.document(), *this, commands_->viewMenu(), name, text, key, act);
    };
    add("goToPalette", tr("&Search the palette"), Qt::CTRL | Qt::Key_F, [this] {
        if (showsGraph())
            returnToMap();
        palette_->focusSearch();
    });
    add("goToPlan", tr("&Dungeon plan"), Qt::CTRL | Qt::Key_L, [this] { lists_->focusPlan(); });
    add("goToLevelForm", tr("Side &form, or back to the map"), Qt::Key_F6, [this] {
        if (!forms_->isAncestorOf(focusWidget()))
            form().focusField({});
        else if (showsGraph())
            setFocus();
        else
            returnToMap();
    });
    add("goToLevelProblems", tr("&Problems"), Qt::Key_F8, [this] { problems_->setFocus(); });
}

/// The map is read out a cell at a time, as the cursor moves.
void LevelWorkspace::exposeCanvas() {
    const auto atCursor = [this] {
        const Point cell = pen_.cursor();
        if (!pen_.shown().symbols.contains(cell))
            return QString();
        const QString words = tr("%1 at %2, %3")
                                  .arg(contentsOf(level_, pen_.shown(), cell), QString::number(cell.x),
                                       QString::number(cell.y));
        const std::optional<Rect> box = pen_.box();
        return box ? tr("%1. %2 by %3 cells are marked")
                         .arg(words, QString::number(box->width()), QString::number(box->height()))
                   : words;
    };
    expose(canvas_, {.role = QAccessible::Canvas, .description = atCursor});
    connect(&pen_, &Pen::moved, this, [this, atCursor] {
        if (readerActive() && canvas_->hasFocus())
            announce(canvas_, atCursor());
    });
    connect(&pen_, &Pen::equipped, this, [this] {
        if (readerActive())
            announce(canvas_, commands_->action(pen_.tool())->iconText());
    });
}

bool LevelWorkspace::showsGraph() const {
    return &form() == planForm_;
}

void LevelWorkspace::showGraph() {
    forms_->setCurrentWidget(planForm_);
}

void LevelWorkspace::showPage() {
    const bool hadKeyboard = middle_->isAncestorOf(focusWidget());
    forms_->setTabEnabled(forms_->indexOf(levelForm_), static_cast<bool>(level_.id()));
    middle_->setCurrentIndex(showsGraph() ? middle_->indexOf(planPage_) : level_.id() ? 1 : 0);
    toolbar_->setHidden(showsGraph());
    palette_->setHidden(showsGraph());
    qobject_cast<QBoxLayout*>(lists_->parentWidget()->layout())
        ->setStretchFactor(lists_, showsGraph() ? 1 : 0);
    shareRoom();
    setFocusProxy(middle_->currentWidget());
    if (hadKeyboard)
        setFocus();
}

void LevelWorkspace::connectGraph() {
    const auto begin = [this] {
        if (!level_.document().pack().gates.empty())
            showGraph();
        else if (showsGraph())
            forms_->setCurrentIndex(level_.id() ? 0 : 1);
    };
    const auto enter = [this] {
        showGraph();
        setFocus();
    };
    connect(&level_.document(), &PackDocument::replaced, this, begin);
    connect(planPage_, &PlanPage::wanted, this, enter);
    connect(lists_, &LevelLists::graphAsked, this, enter);
    connect(planForm_, &SideForm::leaveAsked, this, enter);
    connect(lists_, &LevelLists::realmChosen, this, [this](RealmId realm) {
        plan_.select({TableId::Realms, realm.value});
        showGraph();
    });
    connect(planPage_, &PlanPage::formAsked, planForm_, [this] { planForm_->focusField({}); });
    connect(planPage_, &PlanPage::refused, this, [this](const QString& why) {
        refusal_ = why;
        describe();
    });
    connect(planPage_, &PlanPage::hintChanged, this, [this] {
        refusal_.clear();
        describe();
    });
    begin();
}

void LevelWorkspace::connectParts() {
    const auto markTier = [this] {
        const Place& selected = plan_.selection();
        lists_->highlight(&form() == dungeonForm_ ? std::optional(dungeonForm_->tier()) : std::nullopt,
                          RealmId{showsGraph() && selected.table == TableId::Realms ? selected.row : 0});
    };
    showPage();
    connect(&level_, &OpenLevel::opened, this, &LevelWorkspace::showPage);
    connect(forms_, &QTabWidget::currentChanged, this, &LevelWorkspace::showPage);
    connect(forms_, &QTabWidget::currentChanged, this, &LevelWorkspace::describe);
    connect(&plan_, &OpenPlan::changed, this, markTier);
    connect(forms_, &QTabWidget::currentChanged, this, markTier);
    connect(dungeonForm_, &DungeonForm::tierChanged, this, markTier);
    connect(lists_, &LevelLists::tierChosen, this, &LevelWorkspace::showTier);
    connect(lists_, &LevelLists::levelChosen, this, &LevelWorkspace::showLevel);
    connect(lists_, &LevelLists::newAsked, commands_->action("newLevel"), &QAction::trigger);
    connect(lists_, &LevelLists::done, this, &LevelWorkspace::returnToMap);
    connect(palette_, &Palette::done, this, &LevelWorkspace::returnToMap);
    connect(levelForm_, &SideForm::leaveAsked, this, &LevelWorkspace::returnToMap);
    connect(dungeonForm_, &SideForm::leaveAsked, this, &LevelWorkspace::returnToMap);
    connect(levelForm_, &LevelForm::resizeAsked, commands_->action("resize"), &QAction::trigger);
    connect(levelForm_, &LevelForm::solveAsked, commands_->action("solve"), &QAction::trigger);
    connect(levelForm_, &LevelForm::placingAsked, commands_->action("place"), &QAction::trigger);
    connect(commands_, &LevelCommands::levelReady, this, &LevelWorkspace::returnToMap);
    connect(commands_, &LevelCommands::placed, this, &LevelWorkspace::showStretch);
    connect(commands_, &LevelCommands::playFromCursorAsked, this,
            [this] { Q_EMIT playtestAsked({TableId::Levels, level_.id().value, "map", pen_.cursor()}); });

    connect(&pen_, &Pen::refused, this, [this](const QString& why) {
        refusal_ = why + '.';
        describe();
    });
    connect(&pen_, &Pen::moved, this, [this] {
        if (canvas_->hasFocus())
            forms_->setCurrentWidget(levelForm_);
        describe();
    });
    const auto moveOn = [this] {
        refusal_.clear();
        describe();
    };
    connect(&pen_, &Pen::equipped, this, moveOn);
    connect(&level_, &OpenLevel::changed, this, moveOn);
    connect(canvas_, &MapCanvas::hoverChanged, this, moveOn);
    connect(canvas_, &MapCanvas::moved, this, [this, last = 0.0]() mutable {
        if (const double cell = canvas_->rectOf({}).width(); std::exchange(last, cell) != cell)
            describe();
    });
    connect(&level_.document().history(), &QUndoStack::indexChanged, this, &LevelWorkspace::describe);
    describe();
}

SideForm& LevelWorkspace::form() const {
    return *qobject_cast<SideForm*>(forms_->currentWidget());
}

Place LevelWorkspace::place() const {
    if (showsGraph())
        return plan_.selection();
    if (&form() == levelForm_)
        return {TableId::Levels, level_.id().value};
    return {TableId::Plan, dungeonForm_->tier().stretch.value};
}

bool LevelWorkspace::isEditing(const Place& place) const {
    if (place.table == TableId::Rules)
        return dungeonForm_->hasRule(place.column) || PlanForm::hasRule(place.column);
    return place.table == TableId::Levels || place.table == TableId::Plan || place.table == TableId::Realms ||
           place.table == TableId::Gates;
}

void LevelWorkspace::goTo(const Place& place) {
    const bool inForm = forms_->isAncestorOf(focusWidget());
    const bool fromProblems = problems_->isAncestorOf(focusWidget());
    if (place.table == TableId::Levels) {
        showLevel(LevelPlanId{place.row});
        if (place.at)
            canvas_->goTo(*place.at);
    } else if (place.table == TableId::Realms || place.table == TableId::Gates || place.depth > 0) {
        plan_.select(place);
        showGraph();
    } else if (place.table == TableId::Rules && PlanForm::hasRule(place.column) &&
               (showsGraph() || !dungeonForm_->hasRule(place.column))) {
        plan_.selectStop(0);
        showGraph();
    } else {
        showStretch(place.table == TableId::Plan ? StretchId{place.row} : StretchId{});
    }
    // An undo from within a form leaves the user there.
    if (inForm && !place.at)
        return;
    setFocus();
    if (fromProblems && !place.at && place.column != "map" && place.column != "start")
        form().focusField(place.column);
}

void LevelWorkspace::import(const std::filesystem::path& path) {
    commands_->receive(importLevelFile(window(), level_.document(), path));
}

void LevelWorkspace::showLevel(LevelPlanId id) {
    if (id != level_.id() && level_.pack().levels.contains(id))
        level_.open(id);
    if (level_.id())
        forms_->setCurrentWidget(levelForm_);
}

void LevelWorkspace::showTier(const Tier& tier) {
    const std::vector<LevelPlanId> levels = level_.pack().plan[tier.stretch].levels;
    if (!levels.empty() && std::ranges::count(levels, level_.id()) == 0)
        level_.open(levels.front());
    dungeonForm_->showTier(tier);
    forms_->setCurrentWidget(dungeonForm_);
}

/// Without such a line, the form keeps the depths that it has.
void LevelWorkspace::showStretch(StretchId stretch) {
    if (level_.pack().plan.contains(stretch))
        showTier({level_.pack().plan[stretch].depths, stretch});
    else
        forms_->setCurrentWidget(dungeonForm_);
}

void LevelWorkspace::returnToMap() {
    showLevel(level_.id());
    setFocus();
}

void LevelWorkspace::describe() {
    const Drawing& drawing = pen_.shown();
    const Point cell = canvas_->attention();
    QStringList counts;
    if (drawing.symbols.contains(cell)) {
        counts << QString("%1, %2   %3")
                      .arg(QString::number(cell.x), QString::number(cell.y),
                           contentsOf(level_, drawing, cell))
               << QString("%1 × %2").arg(drawing.size().x).arg(drawing.size().y)
               << QString("%1%").arg(qRound(100 * canvas_->rectOf(cell).width() / naturalCellWidth));
    }
    if (showsGraph())
        counts = planPage_->counts();
    if (const QUndoStack& history = level_.document().history(); history.canUndo())
        counts << tr("Undo: %1").arg(history.undoText());
    const QString hint = pen_.isStamping()
                             ? tr("Click, or press Space, to put it down. X, Y and Z flip and rotate it.")
                             : tr(toolWords()[static_cast<std::size_t>(pen_.tool())].hint);
    if (refusal_.isEmpty())
        status_->say(counts, showsGraph() ? planPage_->hint() : level_.id() ? hint : QString(), theme::muted);
    else
        status_->say(counts, refusal_, theme::red);
}

} // namespace yendor
