#include "app/window/play_workspace.h"

#include "app/window/game_page.h"
#include "app/window/start_page.h"
#include "editor/qt_text.h"

#include <QBoxLayout>

namespace yendor {

PlayWorkspace::PlayWorkspace(Shelf shelf) : shelf_(std::move(shelf)) {
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
}

QList<QMenu*> PlayWorkspace::menus() const {
    return game_ != nullptr ? game_->menus() : QList<QMenu*>();
}

bool PlayWorkspace::mayClose() {
    return game_ == nullptr || game_->mayLeave();
}

const Session* PlayWorkspace::session() const {
    return game_ != nullptr ? &game_->session() : nullptr;
}

void PlayWorkspace::play(std::unique_ptr<Session> session) {
    if (start_ != nullptr) {
        // It is the caller, as a rule, and so must outlive this call.
        start_->hide();
        std::exchange(start_, nullptr)->deleteLater();
    }
    delete game_;
    game_ = new GamePage(std::move(session), shelf_);
    connect(game_, &GamePage::changed, this, &PlayWorkspace::announce);
    // Queued, because leaving destroys the page that asks.
    connect(game_, &GamePage::leaveAsked, this, [this] { showStart(); }, Qt::QueuedConnection);
    present(game_);
}

bool PlayWorkspace::showStart(std::optional<std::uint64_t> seed) {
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
    start_->returnTo(std::move(left));
    if (ended)
        start_->offerAnother(ended->packId);
    present(start_);
    return true;
}

void PlayWorkspace::open(const std::filesystem::path& path) {
    if (showStart())
        start_->resume(path);
}

void PlayWorkspace::goBack() {
    if (start_ != nullptr)
        start_->goBack();
}

void PlayWorkspace::present(QWidget* page) {
    layout()->addWidget(page);
    page->show();
    setFocusProxy(page);
    page->setFocus();
    Q_EMIT menusChanged();
    if (const Session* open = session()) {
        const HeroView view = open->view();
        Q_EMIT subjectChanged(toQt(view.sheet().name + " in " + view.pack().about.title));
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
    Q_EMIT detailChanged(
        QString("%1  ·  seed %2  ·  turn %3")
            .arg(toQt(view.pack().about.title), QString::number(open->seed()), grouped(view.turn())));
}

} // namespace yendor
