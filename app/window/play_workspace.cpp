#include "app/window/play_workspace.h"

#include "app/window/pages/pack_page.h"
#include "app/window/pages/scores_page.h"
#include "app/window/pages/start_page.h"
#include "app/window/play/game_page.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "engine/store/disk.h"

#include <QBoxLayout>

namespace yendor {

PlayWorkspace::PlayWorkspace(Shelf shelf) : shelf_(std::move(shelf)) {
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
}

QList<QMenu*> PlayWorkspace::menus() const {
    return game_ != nullptr && cover_ == nullptr ? game_->menus() : QList<QMenu*>();
}

bool PlayWorkspace::mayClose() {
    return game_ == nullptr || game_->mayLeave();
}

const Session* PlayWorkspace::session() const {
    return game_ != nullptr ? &game_->session() : nullptr;
}

void PlayWorkspace::play(std::unique_ptr<Session> session) {
    uncover();
    if (start_ != nullptr) {
        // It is the caller, as a rule, and so must outlive this call.
        start_->hide();
        std::exchange(start_, nullptr)->deleteLater();
    }
    delete game_;
    game_ = new GamePage(std::move(session), shelf_);
    connect(game_, &GamePage::changed, this, &PlayWorkspace::announce);
    connect(game_, &GamePage::endAsked, this, &PlayWorkspace::endAsked);
    connect(game_, &GamePage::scoresAsked, this, &PlayWorkspace::showScores);
    // Queued, because leaving destroys the page that asks.
    connect(game_, &GamePage::leaveAsked, this, [this] { showStart(); }, Qt::QueuedConnection);
    connect(game_, &GamePage::retryAsked, this, &PlayWorkspace::retry, Qt::QueuedConnection);
    connect(game_, &GamePage::inspectAsked, this, [this] { Q_EMIT inspectAsked(game_->session().path()); });
    present(game_);
    Q_EMIT gameChanged();
}

void PlayWorkspace::retry(bool sameSeed) {
    if (game_ == nullptr || !game_->mayLeave())
        return;
    const Session& last = game_->session();
    const HeroView view = last.view();
    // A win is worth keeping, and so is a game that has gone on to other depths.
    const bool spent = view.status() == Status::Playing
                           ? view.depth() == view.pack().levels[last.firstLevel()].depth
                           : view.status() != Status::Won;
    const std::filesystem::path file = last.path();
    try {
        play(
            shelf_.begin(last.sharedPack(), sameSeed ? std::optional(last.seed()) : std::nullopt,
                         {.heroName = view.sheet().name,
                          .hero = view.sheet().role,
                          .level = last.firstLevel(),
                          .race = view.sheet().race},
                         last.marks().has(GameMark::Practice) ? GameMarks{GameMark::Practice} : GameMarks{}));
    } catch (const Error& error) {
        game_->complain(tr("It cannot be retried. %1").arg(translated(error.what())));
        return;
    }
    if (spent)
        shelf_.retire(file);
}

bool PlayWorkspace::showStart(std::optional<std::uint64_t> seed) {
    uncover();
    if (start_ != nullptr)
        return true;
    if (!mayClose())
        return false;
    const std::optional<Score> ended = game_ != nullptr ? session()->score() : std::nullopt;
    std::filesystem::path left = game_ != nullptr && !ended ? session()->path() : "";
    // The file must be closed before it is listed, or it would seem to be open elsewhere.
    delete std::exchange(game_, nullptr);
    start_ =
        new StartPage(shelf_, seed, [this](std::unique_ptr<Session> opened) { play(std::move(opened)); });
    connect(start_, &StartPage::editAsked, this, &PlayWorkspace::editAsked);
    connect(start_, &StartPage::scoresAsked, this, &PlayWorkspace::showScores);
    start_->returnTo(std::move(left));
    if (ended)
        start_->offerAnother(*ended);
    present(start_);
    Q_EMIT gameChanged();
    return true;
}

void PlayWorkspace::open(const std::filesystem::path& path) {
    if (showStart())
        start_->resume(path);
}

void PlayWorkspace::introduce(const std::filesystem::path& path) {
    const std::optional<ReceivedPack> received =
        waitOrCancel(window(), tr("Opening %1…").arg(pathText(path.filename())),
                     [shelf = shelf_, path] { return shelf.receive(path); });
    if (!received)
        return;
    uncover();
    introduced_ = received->about ? received->file : "";
    auto* const page = new PackPage(*received, shelf_);
    connect(page, &PackPage::leaveAsked, this, &PlayWorkspace::uncover);
    connect(page, &PackPage::editAsked, this, [this, path] {
        uncover();
        Q_EMIT editAsked(path);
    });
    connect(page, &PackPage::playAsked, this, [this](LevelPlanId level) {
        if (showStart())
            start_->begin(introduced_, level);
    });
    cover(page);
}

void PlayWorkspace::showScores() {
    uncover();
    introduced_.clear();
    const Session* const open = session();
    const std::filesystem::path chosen = start_ != nullptr ? start_->chosenPack() : "";
    auto* const page = open != nullptr ? new ScoresPage(shelf_, open->view().pack().about.id, open->id())
                                       : new ScoresPage(shelf_, listingOf({}, chosen).about.id, {});
    connect(page, &ScoresPage::leaveAsked, this, &PlayWorkspace::uncover);
    connect(page, &ScoresPage::endAsked, this, &PlayWorkspace::endAsked);
    cover(page);
}

void PlayWorkspace::beginTutorial() {
    if (showStart())
        start_->beginTutorial();
}

void PlayWorkspace::cover(QWidget* page) {
    if (game_ != nullptr)
        game_->pause();
    for (QWidget* behind : std::array<QWidget*, 2>{game_, start_}) {
        if (behind != nullptr)
            behind->hide();
    }
    cover_ = page;
    present(page);
}

void PlayWorkspace::uncover() {
    if (cover_ == nullptr)
        return;
    cover_->hide();
    std::exchange(cover_, nullptr)->deleteLater();
    if (game_ != nullptr) {
        present(game_);
    } else if (start_ != nullptr) {
        start_->offer(introduced_);
        present(start_);
    }
}

PackChoice PlayWorkspace::packInView() const {
    if (cover_ != nullptr && !introduced_.empty())
        return {.file = introduced_};
    if (const Session* open = session())
        return shelf_.sourceOf(open->view().pack());
    return {.file = start_ != nullptr ? start_->chosenPack() : ""};
}

void PlayWorkspace::offer(const std::filesystem::path& pack) {
    if (start_ != nullptr && !pack.empty())
        start_->offer(targetOf(pack));
}

void PlayWorkspace::goBack() {
    if (start_ != nullptr)
        start_->goBack();
}

void PlayWorkspace::present(QWidget* page) {
    layout()->addWidget(page);
    page->show();
    setFocusProxy(page);
    if (isVisibleTo(window()))
        page->setFocus();
    Q_EMIT menusChanged();
    if (const Session* open = session()) {
        const HeroView view = open->view();
        Q_EMIT subjectChanged(
            tr("%1 in %2").arg(toQt(view.sheet().name), translated(view.pack().about.title)));
    } else {
        Q_EMIT subjectChanged({});
    }
    announce();
}

void PlayWorkspace::announce() {
    const Session* open = session();
    if (open == nullptr) {
        Q_EMIT detailChanged("Yendor " YENDOR_VERSION);
        return;
    }
    const HeroView view = open->view();
    const QString marks =
        open->marks().empty() ? "" : translated(capitalized(toText(open->marks()))) + "  ·  ";
    Q_EMIT detailChanged(
        marks + tr("%1  ·  %2  ·  turn %3")
                    .arg(translated(view.pack().about.title), seedText(open->seed()), grouped(view.turn())));
}

} // namespace yendor
