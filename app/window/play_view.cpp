#include "app/window/play_view.h"

#include "app/window/goal_bar.h"
#include "app/window/hero_lists.h"
#include "app/window/hero_panel.h"
#include "app/window/journal_panel.h"
#include "app/window/listings.h"
#include "app/window/message_log.h"
#include "app/window/prompt_bar.h"
#include "editor/canvas/level_chart.h"
#include "editor/canvas/theme.h"
#include "editor/qt_text.h"
#include "engine/input/information.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QStatusBar>

namespace yendor {
namespace {

constexpr const char* classicSetting = "play/classic";
constexpr const char* zoomSetting = "play/zoom";
/// A level that is larger either way cannot be read as a whole, so the map follows the hero.
constexpr Point largestFramed{120, 60};

bool roams(const HeroView& view) {
    return view.bounds().width() > largestFramed.x || view.bounds().height() > largestFramed.y;
}

QString hints(const Pack& pack) {
    const std::optional<KeyCode> help = keyFor(pack, {Action::Help});
    const std::optional<KeyCode> overview = keyFor(pack, {Action::Overview});
    const std::optional<KeyCode> journal = keyFor(pack, {Action::Journal});
    return (help ? toQt(toText(*help)) : "F1") + "  keys        " +
           (overview ? toQt(toText(*overview)) + "  whole level        " : "") +
           (journal ? toQt(toText(*journal)) + "  journal        " : "") +
           "F2  look        F4  unknown items        F9  hint        + −  zoom";
}

} // namespace

PlayView::PlayView(const Session& session, std::initializer_list<QWidget*> banners, QString epilogue)
    : session_(&session), epilogue_(std::move(epilogue)), goalBar_(new GoalBar), map_(new MapCanvas),
      overview_(new LevelChart), chart_(new LevelChart), promptBar_(new PromptBar), hero_(new HeroPanel),
      list_(new RowList), inView_(new RowList), counter_(new RowList), log_(new MessageLog),
      saveState_(theme::label("", theme::font(12), theme::muted)),
      levelName_(theme::label("", theme::font(12), theme::text)),
      quest_(theme::label("", theme::font(12), theme::muted)), viewMenu_(new QMenu("&View", this)) {
    map_->setObjectName("map");
    overview_->setObjectName("overview");
    overview_->setBackgroundRole(QPalette::Base);
    overview_->hide();
    // Until a dock takes them.
    for (QWidget* const spare : std::array<QWidget*, 2>{chart_, counter_}) {
        spare->setParent(this);
        spare->hide();
    }
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* const banner : banners)
        column->addWidget(banner);
    column->addWidget(goalBar_);
    column->addWidget(map_, 1);
    column->addWidget(overview_, 1);
    column->addWidget(promptBar_);
    setCentralWidget(centre);

    saveState_->setObjectName("saveState");
    saveState_->setContentsMargins(theme::margin - 2, 0, 0, 3);
    saveState_->setFixedWidth(104);
    QLabel* keys = theme::label(hints(session.view().pack()), theme::font(12), theme::muted);
    keys->setContentsMargins(0, 0, 0, 3);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setAutoFillBackground(true);
    statusBar()->addPermanentWidget(saveState_);
    statusBar()->addPermanentWidget(keys);
    quest_->setObjectName("quest");
    quest_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    theme::pad(quest_, {theme::margin, 0, theme::margin, 3});
    quest_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addPermanentWidget(quest_, 1);
    levelName_->setObjectName("levelName");
    levelName_->setContentsMargins(0, 0, theme::margin, 3);
    statusBar()->addPermanentWidget(levelName_);

    install({.hero = hero_, .list = list_, .messages = log_, .inView = inView_});
    buildViewMenu();
    restoreSettings();

    const auto answer = [this](char32_t code) { Q_EMIT clicked({.code = code}); };
    connect(list_, &RowList::answered, this, answer);
    connect(promptBar_, &PromptBar::answered, this, answer);
    for (const RowList* const list : {list_, counter_})
        connect(list, &RowList::ordered, this, &PlayView::ordered);
    for (const LevelChart* const chart : {chart_, overview_}) {
        connect(chart, &LevelChart::clicked, this, [this] {
            setOverview(!showsOverview());
            refresh();
        });
    }
    connect(map_, &MapCanvas::moved, this, [this] { chart_->setFrame(map_->visibleCells()); });
    connect(map_, &MapCanvas::cellClicked, this, &PlayView::clickCell);
    connect(map_, &MapCanvas::hoverChanged, this, &PlayView::refreshPointer);
    connect(inView_, &RowList::hoverChanged, this, &PlayView::refreshPointer);
    connect(map_, &MapCanvas::zoomChanged, this, [this] {
        if (const std::optional<int> zoom = map_->zoom())
            QSettings().setValue(zoomSetting, *zoom);
        else
            QSettings().remove(zoomSetting);
    });
}

void PlayView::buildViewMenu() {
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, auto act) {
        QAction* action = viewMenu_->addAction(text);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    classicLook_ = add("&Classic look", {Qt::Key_F2}, [this](bool classic) {
        map_->setLook(classic ? MapLook::Classic : MapLook::Drawn);
        QSettings().setValue(classicSetting, classic);
        refresh();
    });
    classicLook_->setCheckable(true);
    classicLook_->setAutoRepeat(false);
    viewMenu_->addAction(goalBar_->briefingAction());
    add("What &unknown items can be", {Qt::Key_F4}, [this] {
        setListed(listed_ == DockList::Odds ? DockList::Pack : DockList::Odds);
        refresh();
    })->setAutoRepeat(false);
    viewMenu_->addSeparator();
    add("Zoom &in", {Qt::Key_Plus, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [this] { map_->zoomBy(1); });
    add("Zoom &out", {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}, [this] { map_->zoomBy(-1); });
    add("Fit what is &known", {Qt::CTRL | Qt::Key_0}, [this] { map_->setZoom(std::nullopt); });
    add("Fit the &whole level", {Qt::CTRL | Qt::Key_9}, [this] {
        if (roams(session_->view()))
            map_->zoomToFit();
        else
            map_->setZoom(0);
    });
    viewMenu_->addSeparator();
    add("Scroll &back", {Qt::ALT | Qt::Key_Up}, [this] { scrollPages(-1); });
    add("Scroll o&n", {Qt::ALT | Qt::Key_Down}, [this] { scrollPages(1); });
    if (keyFor(session_->view().pack(), {Action::Journal})) {
        const auto withJournal = [this]() -> JournalPanel& {
            setJournal(true);
            return *journal_;
        };
        add("&Search the journal", {Qt::CTRL | Qt::Key_F}, [withJournal] { withJournal().beginSearch(); });
        add("&Previous chapter", {Qt::ALT | Qt::Key_Left}, [withJournal] { withJournal().turn(-1); });
        add("Ne&xt chapter", {Qt::ALT | Qt::Key_Right}, [withJournal] { withJournal().turn(1); });
    }
    add("&Reset the docks", {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [this] { resetDocks(); });
}

void PlayView::restoreSettings() {
    const QSettings settings;
    classicLook_->setChecked(settings.value(classicSetting).toBool());
    map_->setLook(classicLook_->isChecked() ? MapLook::Classic : MapLook::Drawn);
    if (settings.contains(zoomSetting))
        map_->setZoom(settings.value(zoomSetting).toInt());
}

void PlayView::refresh() {
    const HeroView view = session_->view();
    const Prompt prompt = session_->prompt();
    takeMessages();
    refreshCounter(view, prompt);
    refreshMap(view, prompt);
    hero_->present(view);
    goalBar_->present(view);
    levelName_->setText(levelTitle(view.levelName()));
    quest_->setText(toQt(printable(view.quest())));
    inView_->setRows(inViewRows(view));
    refreshList(view, prompt);
    promptBar_->present(prompt, remark(view));
    if (journalOpen_)
        journal_->present(view.journal());
    saveState_->setText(session_->saveFailure().empty() && !session_->path().empty() ? "Saved" : "Not saved");
    refreshPointer();
}

void PlayView::refreshMap(const HeroView& view, const Prompt& prompt) {
    MapScene scene = sceneWithGoal(view);
    explored_ = extended(std::exchange(depth_, view.depth()) == view.depth() ? explored_ : Rect{}, scene);
    Focus focus{prompt.kind == PromptKind::Cell ? prompt.cursor : view.position(), explored_, roams(view)};
    include(focus.surroundings, focus.cell);
    if (prompt.kind != PromptKind::None)
        setOverview(false);
    if (showsOverview())
        overview_->setScene(scene);
    showChart(chart_, focus.roams);
    if (focus.roams)
        chart_->setScene(scene);
    map_->setScene(std::move(scene), focus);
}

void PlayView::refreshCounter(const HeroView& view, const Prompt& prompt) {
    const std::optional<Counter> counter = view.status() == Status::Playing ? view.counter() : std::nullopt;
    showCounter(counter_, counter ? levelTitle(counter->name) : QString());
    counter_->setRows(counter ? counterRows(*counter, view, prompt) : std::vector<ListRow>());
}

bool PlayView::showsOverview() const {
    return !overview_->isHidden();
}

void PlayView::setOverview(bool shown) {
    if (shown == showsOverview())
        return;
    map_->setHidden(shown);
    overview_->setVisible(shown);
}

void PlayView::setJournal(bool open) {
    if (std::exchange(journalOpen_, open) == open)
        return;
    if (journal_ == nullptr) {
        journal_ = new JournalPanel;
        connect(journal_, &JournalPanel::keyboardFreed, this, &PlayView::keyboardFreed);
    }
    if (open)
        journal_->present(session_->view().journal());
    else
        Q_EMIT keyboardFreed();
    showJournal(journal_, open);
}

void PlayView::takeMessages() {
    const std::span<const Message> messages = session_->messages();
    const std::size_t count = session_->messageCount();
    log_->append(messages.last(std::min(messages.size(), count - std::exchange(messagesTaken_, count))));
}

void PlayView::age() {
    log_->age();
    hero_->age();
    recalled_.clear();
    // A pointer left lying on the map must not keep a label over the game.
    map_->ignorePointer();
}

void PlayView::setListed(DockList listed) {
    if (std::exchange(listed_, listed) != listed)
        list_->scrollToTop();
}

void PlayView::scrollPages(int pages) {
    const Prompt prompt = session_->prompt();
    if (listed_ != DockList::Pack || (prompt.kind != PromptKind::None && !prompt.deals))
        list_->scrollPages(pages);
    else if (journalOpen_)
        journal_->scrollPages(pages);
    else if (counter_->rows().empty())
        log_->scrollPages(pages);
    else
        counter_->scrollPages(pages);
}

void PlayView::recall(std::size_t back) {
    recalled_ = log_->recall(back);
    if (recalled_.isEmpty())
        recalled_ = "There is no earlier message.";
}

void PlayView::refreshList(const HeroView& view, const Prompt& prompt) {
    const auto list = [this](const QString& title, std::vector<ListRow> rows) {
        setListTitle(title);
        list_->setRows(std::move(rows));
    };
    if (!PromptBar::holds(prompt) && !prompt.deals) {
        list("Choose", choiceRows(prompt));
    } else if (showsOverview() && view.depth() == 0 && listed_ == DockList::Pack) {
        list("Signs  ·  Esc closes", signRows(view.pack()));
    } else if (prompt.kind == PromptKind::Item || listed_ == DockList::Pack) {
        std::vector<ListRow> rows = packRows(view, prompt, session_->deductions());
        addUnderfootRows(rows, view, prompt);
        list(QString("Pack  %1 / %2").arg(view.sheet().load).arg(view.pack().rules.packLimit),
             std::move(rows));
    } else if (listed_ == DockList::Odds) {
        list("Unknown items  ·  Esc closes", oddsRows(view, session_->deductions()));
    } else if (listed_ == DockList::Spells) {
        list("Spells  ·  Esc closes", spellRows(view));
    } else if (listed_ == DockList::Equipment) {
        list("Equipment  ·  Esc closes", equipmentRows(view));
    } else if (listed_ == DockList::Keys) {
        std::vector<ListRow> rows = keyRows(view.pack());
        addShortcutRows(rows, *viewMenu_);
        list("Keys  ·  Alt+↓ scrolls, Esc closes", std::move(rows));
    } else {
        list("Discoveries  ·  Esc closes", discoveryRows(view));
    }
}

void PlayView::refreshPointer() {
    const HeroView view = session_->view();
    const ListRow* const row = inView_->hoveredRow();
    const Prompt prompt = session_->prompt();
    std::optional<Point> cell = row != nullptr ? row->cell : map_->hoveredCell();
    if (!cell && prompt.kind == PromptKind::Cell)
        cell = prompt.cursor;
    map_->setCard(cell ? describeCell(view, *cell) : std::nullopt);
    // A path that is being aimed must not be mistaken for the goal.
    std::vector<Mark> aim = aimMarks(view, prompt, cell);
    map_->setMarks(aim.empty() ? goalMarks(view) : std::move(aim));
}

void PlayView::clickCell(Point cell) {
    const HeroView view = session_->view();
    const Prompt prompt = session_->prompt();
    const PromptKind asked = prompt.kind;
    if (asked == PromptKind::Cell) {
        Q_EMIT clicked({.cell = cell});
        return;
    }
    if (asked == PromptKind::Direction && cell == view.position() && !prompt.choices.empty()) {
        Q_EMIT clicked({.code = prompt.choices.front().key});
        return;
    }
    if (asked == PromptKind::Symbol) {
        if (const std::optional<CellCard> card = describeCell(view, cell))
            Q_EMIT clicked({.code = card->glyph});
        return;
    }
    // A stray click further off must not spend a turn.
    const bool steps = asked == PromptKind::None && adjacent(cell, view.position());
    if (cell != view.position() && (steps || asked == PromptKind::Direction))
        Q_EMIT clicked({.direction = bearing(view.position(), cell)});
}

QString PlayView::remark(const HeroView& view) const {
    if (view.status() != Status::Playing)
        return epilogue_;
    if (!recalled_.isEmpty())
        return recalled_;
    if (showsOverview())
        return "The whole level, as far as you know it. Escape brings back the map.";
    if (const std::string gate = describeGateHere(view); !gate.empty())
        return toQt(gate);
    return map_->look() == MapLook::Classic ? toQt(view.statusLine()) : QString();
}

} // namespace yendor
