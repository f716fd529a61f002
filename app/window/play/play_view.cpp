#include "app/window/play/play_view.h"

#include "app/window/docks/hero_lists.h"
#include "app/window/docks/hero_panel.h"
#include "app/window/docks/listings.h"
#include "app/window/docks/message_log.h"
#include "app/window/play/action_bar.h"
#include "app/window/play/goal_bar.h"
#include "app/window/play/map_marks.h"
#include "app/window/play/map_pointer.h"
#include "app/window/play/play_voice.h"
#include "app/window/play/prompt_bar.h"
#include "app/window/play/typing_pad.h"
#include "app/window/settings/map_settings.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/element_colors.h"
#include "editor/canvas/level_chart.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"
#include "engine/input/describe/information.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>

namespace yendor {
namespace {

/// A level that is larger either way cannot be read as a whole, so the map follows the hero.
constexpr Point largestFramed{120, 60};

} // namespace

PlayView::PlayView(const Session& session, std::initializer_list<QWidget*> banners, QString epilogue)
    : session_(&session), epilogue_(std::move(epilogue)), goalBar_(new GoalBar), map_(new MapCanvas),
      overview_(new LevelChart), chart_(new LevelChart), promptBar_(new PromptBar), hero_(new HeroPanel),
      list_(new RowList), inView_(new RowList), counter_(new RowList), log_(new MessageLog),
      pad_(new TypingPad), actions_(new ActionBar),
      pointer_(new MapPointer(session, *map_, *overview_, *inView_)),
      voice_(new PlayVoice(session, *map_, *list_)),
      saveState_(theme::label("", theme::font(12), theme::muted)),
      levelName_(theme::label("", theme::font(12), theme::text)),
      quest_(theme::label("", theme::font(12), theme::muted)), viewMenu_(new QMenu(tr("&View"), this)) {
    map_->setObjectName("map");
    map_->setAccessibleName(tr("Map"));
    overview_->setAccessibleName(tr("The whole level"));
    counter_->setObjectName("counter");
    overview_->setObjectName("overview");
    overview_->setBackgroundRole(QPalette::Base);
    overview_->hide();
    // Until a dock takes them.
    for (QWidget* const spare : std::array<QWidget*, 2>{chart_, counter_}) {
        spare->setParent(this);
        spare->hide();
    }
    auto* centre = new QWidget;
    QVBoxLayout* const column = columnIn(centre);
    for (QWidget* const banner : banners)
        column->addWidget(banner);
    column->addWidget(goalBar_);
    column->addWidget(map_, 1);
    column->addWidget(overview_, 1);
    column->addWidget(promptBar_);
    setCentralWidget(centre);

    buildStatusBar();
    install({.hero = hero_, .list = list_, .underList = pad_, .messages = log_, .inView = inView_});
    followMapSettings(*map_);
    buildViewMenu();

    connect(map_, &MapCanvas::moved, this, [this] { chart_->setFrame(map_->visibleCells()); });
    connectInput();
}

void PlayView::buildStatusBar() {
    saveState_->setObjectName("saveState");
    theme::pad(saveState_, {theme::margin - 2, 0, 4, 0});
    quest_->setObjectName("quest");

    theme::pad(quest_, {4, 0, theme::margin, 0});
    quest_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    levelName_->setObjectName("levelName");
    theme::pad(levelName_, {0, 0, theme::margin, 0});
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setAutoFillBackground(true);
    statusBar()->addPermanentWidget(saveState_);
    statusBar()->addPermanentWidget(actions_, 2);
    statusBar()->addPermanentWidget(quest_, 1);
    statusBar()->addPermanentWidget(levelName_);
}

void PlayView::refresh() {
    const HeroView view = session_->view();
    const Prompt prompt = session_->prompt();
    goalBar_->present(view);
    takeMessages();
    refreshCounter(view, prompt);
    refreshMap(view, prompt);
    hero_->present(view);
    levelName_->setText(levelTitle(view.levelName()));
    if (const QString quest = goalBar_->tells(view.quest()) ? QString() : translated(printable(view.quest()));
        quest != quest_->text()) {
        quest_->setText(quest);
        quest_->setToolTip(plainToolTip(quest));
    }
    quest_->setHidden(quest_->text().isEmpty());
    inView_->setRows(inViewRows(view, session_->recall()));
    Listing listing = listingFor(listed_, *session_, prompt, showsOverview(), *viewMenu_);
    setListTitle(listing.title, listing.closable);
    list_->setRows(std::move(listing.rows));
    promptBar_->present(prompt, remark(view), session_->keymap());
    pad_->present(prompt.kind);
    actions_->present(view);
    watchForClicks(session_->busy());
    if (panel_ != nullptr) {
        panel_->present(*session_);
        showBeside(panel_, panel_->title(), true);
    }
    saveState_->setText(session_->saveFailure().empty() && !session_->path().empty() ? tr("Saved")
                                                                                     : tr("Not saved"));
    pointer_->refresh();
    voice_->speak({prompt.kind == PromptKind::None ? promptBar_->text() : QString(),
                   listing.closable ? listing.title : QString(),
                   panel_ != nullptr ? panel_->title() : QString()});
}

void PlayView::refreshMap(const HeroView& view, const Prompt& prompt) {
    MapScene scene = sceneWithGoal(view);
    explored_ = extended(std::exchange(depth_, view.depth()) == view.depth() ? explored_ : Rect{}, scene);
    const Point looked = session_->targeting().chosen(view).value_or(Target{view.position()}).at;
    Focus focus{prompt.kind == PromptKind::Cell ? prompt.cursor : looked, explored_, roams()};
    include(focus.surroundings, focus.cell);
    // The game's own question about a cell may be answered with any, known or not.
    scene.gridded = prompt.kind == PromptKind::Cell && view.question().kind != QuestionKind::None;
    if (scene.gridded)
        focus.surroundings = view.bounds();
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
    if (counter)
        showBeside(counter_, levelTitle(counter->name), false);
    else
        hideBeside(counter_);
    counter_->setRows(counter ? counterRows(*counter, view, prompt) : std::vector<ListRow>());
}

bool PlayView::roams() const {
    const Rect bounds = session_->view().bounds();
    return bounds.width() > largestFramed.x || bounds.height() > largestFramed.y;
}

void PlayView::takeMessages() {
    const std::span<const Message> messages = session_->messages();
    const std::size_t count = session_->messageCount();
    std::vector<Message> fresh;
    // The history has the briefing too, but here it would only repeat the bar above the map.
    std::ranges::remove_copy_if(
        messages.last(std::min(messages.size(), count - std::exchange(messagesTaken_, count))),
        std::back_inserter(fresh), [this](const Message& each) { return goalBar_->briefs(each.text); });
    log_->append(fresh);
}

void PlayView::animate(std::vector<Spectacle> spectacles) {
    const HeroView view = session_->view();
    for (Spectacle& spectacle : spectacles)
        colorByElement(spectacle, view.pack());
    if (std::exchange(animatedTurn_, view.turn()) != view.turn() || !spectacles.empty())
        map_->animate(std::move(spectacles));
}

void PlayView::age() {
    pointedAt_ = map_->card() ? std::optional(map_->card()->at) : std::nullopt;
    map_->stopAnimating();
    log_->age();
    hero_->age();
    recalled_.clear();
    // A pointer left lying on the map must not keep a label over the game.
    map_->ignorePointer();
}

QString PlayView::remark(const HeroView& view) const {
    if (view.status() != Status::Playing)
        return epilogue_;
    if (!recalled_.isEmpty())
        return recalled_;
    if (showsOverview())
        return tr("The whole level, as you know it. Click a place to go there; Escape brings back the map.");
    if (const std::string gate = describeGateHere(view); !gate.empty())
        return translated(gate);
    return map_->look() == MapLook::Classic ? translated(view.statusLine()) : QString();
}

} // namespace yendor
