#include "app/window/play/game_page.h"

#include "app/window/keys/key_choices.h"
#include "app/window/keys/keyboard.h"
#include "app/window/pages/end_page.h"
#include "app/window/play/auto_bar.h"
#include "app/window/play/game_menus.h"
#include "app/window/play/goal_bar.h"
#include "app/window/play/play_guards.h"
#include "app/window/play/play_view.h"
#include "app/window/play/play_voice.h"
#include "app/window/play/save_bar.h"
#include "app/window/settings/play_settings.h"
#include "editor/base/qt_text.h"
#include "editor/base/setting.h"
#include "editor/saves/save_files.h"
#include "editor/theme/theme.h"
#include "engine/store/disk.h"

#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QMenu>

namespace yendor {
namespace {

using namespace std::chrono_literals;

/// Long enough for an ordinary run to end before the next key is read, so that typing ahead is safe; short
/// enough that a long rest still paints and can be stopped.
constexpr auto activitySlice = 25ms;
constexpr auto journeyFrame = 14ms;
/// From the first turn that the `.ysave` lacks, not the last, so that steady play settles too.
constexpr auto settleDelay = 700ms;

std::unique_ptr<Session> withChosenKeys(std::unique_ptr<Session> session) {
    session->setKeymap(chosenKeys());
    return session;
}

QString epilogueFor(Stakes stakes) {
    return stakes == Stakes::Real ? tr("This game is over. Enter goes back to the summary.")
                                  : tr("This playtest is over. Enter plays another, and Escape goes back.");
}

} // namespace

GamePage::GamePage(std::unique_ptr<Session> session, Shelf shelf, Stakes stakes)
    : session_(withChosenKeys(std::move(session))), shelf_(std::move(shelf)), stakes_(stakes),
      saveBar_(new SaveBar), autoBar_(new AutoBar(*session_, [this] { return isScored(); })),
      view_(new PlayView(*session_, {saveBar_, autoBar_}, epilogueFor(stakes))),
      guards_(new PlayGuards(*session_, view_->map())) {
    setFocusPolicy(Qt::StrongFocus);
    introduceGame(*this, *session_);
    addWidget(view_);
    const GameMenus game = makeGameMenus(session_->keymap(), this, [this](Meaning meaning) {
        perform({.action = meaning.action, .direction = meaning.direction});
    });
    takeSettings();
    whenSettingsChange(this, [this, game] {
        takeSettings();
        session_->setKeymap(chosenKeys());
        showKeys(game, session_->keymap());
        view_->refresh();
    });
    menus_ = {game.game, game.actions, autoBar_->menu(), view_->viewMenu(), game.help};
    if (stakes_ == Stakes::Real && session_->firstLevel())
        addRetries(*game.game);
    if (session_->marks().has(GameMark::Practice))
        addTakingBack(*game.game);

    activityTimer_.setSingleShot(true);
    settleTimer_.setSingleShot(true);
    connect(&activityTimer_, &QTimer::timeout, this, &GamePage::carryOn);
    connect(&settleTimer_, &QTimer::timeout, this, &GamePage::settle);
    connectView();
    connect(autoBar_, &AutoBar::played, this, [this] {
        // After the end, the page stays as the player has left it.
        if (!ended_)
            refresh();
    });
    connect(saveBar_, &SaveBar::retryAsked, this, &GamePage::retrySave);
    connect(saveBar_, &SaveBar::moveAsked, this, &GamePage::moveSave);
    connect(&saveWatch_, &SaveWatch::stirred, this, [this] {
        if (!settleTimer_.isActive() && session_->saveFailure().empty())
            settleTimer_.start(settleDelay);
    });
    refresh();
}

GamePage::~GamePage() {
    // It refers to the session, which would otherwise go first.
    delete view_;
}

void GamePage::connectView() {
    connect(view_, &PlayView::keyed, this, &GamePage::press);
    connect(view_, &PlayView::ordered, this, &GamePage::performAndAnswer);
    connect(view_, &PlayView::commanded, this, [this](const Order& order) {
        if (!autoBar_->takeOver())
            perform(order);
    });
    connect(view_, &PlayView::interrupted, this, [this] {
        if (autoBar_->takeOver() || session_->busy()) {
            session_->interrupt();
            refresh();
        }
    });
    connect(view_, &PlayView::continued, this, [this] {
        if (stakes_ == Stakes::Trial)
            Q_EMIT anotherAsked();
        else if (end_ != nullptr)
            setCurrentWidget(end_);
    });
    connect(view_, &PlayView::keyboardFreed, this, [this] { setFocus(); });
}

void GamePage::takeSettings() {
    animated_ = settings::animation.get();
    session_->setGathering(settings::gathering.get());
}

void GamePage::addRetries(QMenu& menu) {
    menu.addSeparator();
    lasting_ = {
        menu.addAction(tr("Retry, with new dice"), Qt::Key_F5, this, [this] { Q_EMIT retryAsked(false); }),
        menu.addAction(tr("Retry, with the same seed"), Qt::SHIFT | Qt::Key_F5, this,
                       [this] { Q_EMIT retryAsked(true); })};
    for (QAction* retry : std::as_const(lasting_))
        retry->setAutoRepeat(false);
    view_->goalBar().offer(lasting_.front(), "retryNow", tr("Retry"));
}

void GamePage::addTakingBack(QMenu& menu) {
    menu.addSeparator();
    lasting_ << menu.addAction(tr("Take back a move"), QKeySequence::Undo, this, [this] {
        view_->age();
        autoBar_->takeOver();
        session_->takeBack();
        autoBar_->educate();
        refresh();
    });
}

void GamePage::complain(const QString& failure) {
    view_->goalBar().complain(failure);
    setCurrentWidget(view_);
}

void GamePage::pause() {
    autoBar_->takeOver();
    session_->interrupt();
    session_->settle();
}

bool GamePage::mayLeave() {
    pause();
    if (session_->saveFailure().empty() || std::exchange(warnedOfLoss_, true))
        return true;
    refresh();
    saveBar_->advise(tr("Leaving now may lose this game. Save it first, or leave again to go anyway."));
    return false;
}

bool GamePage::isScored() const {
    return stakes_ == Stakes::Real && session_->marks().empty() &&
           !shelf_.profile().seenThrough().contains(session_->id());
}

bool GamePage::playing() const {
    return session_->saveFailure().empty() && session_->view().status() == Status::Playing;
}

/// Escape first closes whatever the game has open.
bool GamePage::leavesTrial(const QKeyEvent& event) const {
    if (stakes_ != Stakes::Trial || !cancels(event))
        return false;
    return !playing() || (session_->prompt().kind == PromptKind::None && !session_->busy() &&
                          !view_->hasSomethingOpen() && !session_->targeting().chosen(session_->view()));
}

std::optional<Key> GamePage::keyFrom(const QKeyEvent& event) const {
    const std::optional<Key> key = keyOf(event, takesText(session_->prompt().kind));
    // A chord that nothing is bound to is the window's.
    return key && key->code >= Key::firstNamed && !session_->keymap().meaningOf(*key) ? std::nullopt : key;
}

bool GamePage::event(QEvent* event) {
    const auto* keyEvent = dynamic_cast<QKeyEvent*>(event);
    if (keyEvent != nullptr && event->type() == QEvent::ShortcutOverride) {
        const std::optional<Key> key = keyFrom(*keyEvent);
        if (key && gameWants(*key, session_->keymap(), session_->prompt().kind)) {
            event->accept();
            return true;
        }
    }
    // Qt would move the keyboard on.
    if (keyEvent != nullptr && event->type() == QEvent::KeyPress && hasFocus() && playing() &&
        (keyEvent->key() == Qt::Key_Tab || keyEvent->key() == Qt::Key_Backtab) && keyFrom(*keyEvent)) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    return QStackedWidget::event(event);
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    const std::optional<Key> key = keyFrom(*event);
    // The key that takes over is not played, since the map may have changed under the player's finger.
    if (key && autoBar_->watching())
        autoBar_->takeOver();
    else if (key && key->code != Key::escape && guards_->dropsKey())
        return;
    else if (leavesTrial(*event))
        Q_EMIT leaveAsked();
    else if (!session_->saveFailure().empty())
        pressWhileUnsaved(*event);
    else if (!playing())
        pressAfterEnd(*event);
    else if (key)
        press(*key);
    else
        event->ignore();
}

/// Accented and composed characters of a nickname arrive here.
void GamePage::inputMethodEvent(QInputMethodEvent* event) {
    for (const char32_t character : event->commitString().toStdU32String())
        press({.code = character});
}

void GamePage::press(Key key) {
    if (autoBar_->takeOver() || !playing())
        return;
    const bool asking = session_->prompt().kind != PromptKind::None;
    if (key.code == Key::escape && !asking && !key.repeat)
        view_->closeAll();
    // A held key that danger has stopped must not fade the news of that danger.
    if (!key.repeat)
        view_->age();
    grant(session_->press(key));
}

void GamePage::perform(const Order& order) {
    autoBar_->takeOver();
    if (!playing())
        return;
    view_->age();
    grant(session_->perform(order));
}

void GamePage::performAndAnswer(Action action, char32_t answer) {
    // A question of the game's own must not get the answer that was meant for this.
    const bool questioned = session_->view().question().kind != QuestionKind::None;
    perform({action});
    if (answer != 0 && !questioned && session_->prompt().kind != PromptKind::None)
        press({.code = answer});
}

void GamePage::pressAfterEnd(const QKeyEvent& event) {
    if (cancels(event))
        setCurrentWidget(view_);
    else if (confirms(event) && stakes_ == Stakes::Trial)
        Q_EMIT anotherAsked();
    else if (confirms(event) && currentWidget() == view_)
        setCurrentWidget(end_);
    else if (confirms(event))
        Q_EMIT leaveAsked();
}

void GamePage::pressWhileUnsaved(const QKeyEvent& event) {
    if (confirms(event))
        saveBar_->confirm();
    else if (event.key() == Qt::Key_Escape)
        setFocus();
}

void GamePage::grant(Request request) {
    view_->grant(request);
    if (request == Request::Leave)
        Q_EMIT leaveAsked();
    journeyFrames_ = 0;
    carryOn();
}

bool GamePage::showsJourney() const {
    return session_->journeying() && animated_;
}

void GamePage::carryOn() {
    const QDeadlineTimer slice(activitySlice);
    // A journey gathers speed, so that the eye can follow its start and the longest takes under a second.
    int steps = showsJourney() ? (++journeyFrames_ + 1) / 2 : largestNumber;
    while (playing() && session_->busy() && steps-- > 0 && !slice.hasExpired())
        session_->advance();
    refresh();
}

void GamePage::refresh() {
    const bool saved = session_->saveFailure().empty();
    view_->refresh();
    std::vector<Spectacle> spectacles = session_->takeSpectacles();
    if (autoBar_->hurries())
        spectacles.clear();
    view_->animate(std::move(spectacles));
    guards_->review();
    saveBar_->present(session_->saveFailure(), session_->path());
    saveWatch_.follow(saved ? session_->path() : std::filesystem::path());
    // An input method would swallow the game's letters, so it is on only for text.
    if (const bool typing = session_->prompt().kind == PromptKind::Text;
        typing != testAttribute(Qt::WA_InputMethodEnabled))
        setAttribute(Qt::WA_InputMethodEnabled, typing);
    if (playing() && session_->busy())
        activityTimer_.start(showsJourney() ? journeyFrame : 0ms);
    if (saved && session_->unsettled() && !settleTimer_.isActive())
        settleTimer_.start(settleDelay);
    if (saved) {
        warnedOfLoss_ = false;
        showEnd();
    } else {
        setCurrentWidget(view_);
    }
    Q_EMIT changed();
}

void GamePage::enableMenus() {
    QMenu* const lastingMenu = lasting_.empty() ? nullptr : menus_.front();
    for (QMenu* menu : std::as_const(menus_))
        menu->menuAction()->setEnabled(!ended_ || menu == view_->viewMenu() || menu == lastingMenu);
    for (QAction* entry : menus_.front()->actions())
        entry->setEnabled(!ended_ || lasting_.contains(entry));
}

void GamePage::showEnd() {
    const std::optional<Score> score = session_->score();
    if (std::exchange(ended_, score.has_value()) != score.has_value())
        enableMenus();
    if (!score && end_ != nullptr) { // The last move has been taken back.
        setCurrentWidget(view_);
        std::exchange(end_, nullptr)->deleteLater();
        setFocus();
    }
    if (!score || stakes_ == Stakes::Trial)
        return;
    if (end_ == nullptr) {
        end_ = new EndPage(*session_, shelf_);
        connect(end_, &EndPage::endAsked, this, &GamePage::endAsked);
        connect(end_, &EndPage::scoresAsked, this, &GamePage::scoresAsked);
        connect(end_, &EndPage::leaveAsked, this, &GamePage::leaveAsked);
        connect(end_, &EndPage::mapAsked, this, [this] { setCurrentWidget(view_); });
        connect(end_, &EndPage::retryAsked, this, &GamePage::retryAsked);
        connect(end_, &EndPage::inspectAsked, this, &GamePage::inspectAsked);
        connect(end_, &EndPage::copyAsked, this, &GamePage::sendCopy);
        addWidget(end_);
    }
    setCurrentWidget(end_);
    setFocus();
}

void GamePage::sendCopy() {
    try {
        if (const std::optional<std::filesystem::path> copy = saveCopyToSend(this, session_->path()))
            end_->remark(tr("The copy is in %1.").arg(toQt(shown(*copy))), theme::muted);
    } catch (const Error& error) {
        end_->remark(translated(error.what()), theme::red);
    }
}

void GamePage::settle() {
    session_->settle();
    if (!session_->saveFailure().empty())
        refresh();
    else if (session_->unsettled()) // Someone is reading the file.
        settleTimer_.start(settleDelay);
}

void GamePage::retrySave() {
    // Our own folder is ours to make again. Any other may be on a disk that is only unplugged.
    if (std::error_code ignored; session_->path().parent_path() == shelf_.savesFolder())
        std::filesystem::create_directories(shelf_.savesFolder(), ignored);
    if (!session_->retrySave())
        saveBar_->advise(
            tr("That did not work either. Put it right and try again, or choose another place."));
    refresh();
    setFocus();
}

void GamePage::moveSave(const std::filesystem::path& path) {
    try {
        session_->saveAs(path);
    } catch (const Error& error) {
        saveBar_->advise(translated(error.what()));
        return;
    }
    if (stakes_ == Stakes::Real)
        shelf_.remember(path);
    refresh();
    setFocus();
}

} // namespace yendor
