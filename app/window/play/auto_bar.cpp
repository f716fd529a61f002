#include "app/window/play/auto_bar.h"

#include "app/window/pages/page_layout.h"
#include "editor/base/announce.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "engine/store/adviser.h"

#include <QComboBox>
#include <QDeadlineTimer>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace yendor {
namespace {

using namespace std::chrono_literals;

constexpr const char* speedSetting = "play/autoSpeed";
/// Moves a second. At 0, as many as fit between frames.
constexpr std::array speeds{1, 3, 10, 30, 100, 300, 0};
constexpr int usualSpeed = 2;
constexpr int framesASecond = 50;
constexpr auto botSlice = 15ms;

} // namespace

AutoBar::AutoBar(Session& session, std::function<bool()> scored)
    : session_(&session), scored_(std::move(scored)), menu_(new QMenu(tr("A&uto-player"), this)),
      headline_(wrappedLabel("autoAim", theme::font(13, QFont::Bold), theme::accent)),
      detail_(wrappedLabel("autoReason", theme::font(), theme::text)), speed_(new QComboBox),
      takeOver_(theme::button("takeOver", tr("Take over (any key)"), false)) {
    for (const int speed : speeds)
        speed_->addItem(speed > 0 ? tr("%1 a second").arg(speed) : tr("Flat out"), speed);
    speed_->setObjectName("autoSpeed");
    speed_->setAccessibleName(tr("Moves a second"));
    speed_->setCurrentIndex(
        std::clamp(QSettings().value(speedSetting, usualSpeed).toInt(), 0, speed_->count() - 1));
    theme::makeCompact(takeOver_);
    auto* line = new QHBoxLayout;
    line->addWidget(headline_, 1);
    for (QWidget* const control : std::array<QWidget*, 2>{speed_, takeOver_}) {
        control->setFocusPolicy(Qt::NoFocus); // Keys are for the dungeon.
        theme::fixHeight(control, theme::controlHeight);
        line->addWidget(control);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, 8, theme::margin, 8);
    column->addLayout(line);
    column->addWidget(detail_);
    setAutoFillBackground(true);
    hide();

    const auto faster = [this](int steps) {
        return [this, steps] {
            speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1));
        };
    };
    watch_ = addMenuEntry(*menu_, "watchAutoPlayer", tr("&Watch it play, or take over"), Qt::Key_F8, this,
                          [this] { toggleWatching(); });
    hint_ = addMenuEntry(*menu_, "hint", tr("Ask for a &hint"), Qt::Key_F9, this, [this] { hint(); });
    addMenuEntry(*menu_, "autoFaster", tr("&Faster"), Qt::CTRL | Qt::Key_BracketRight, this, faster(1));
    addMenuEntry(*menu_, "autoSlower", tr("&Slower"), Qt::CTRL | Qt::Key_BracketLeft, this, faster(-1));
    const auto setPace = [this] {
        const int speed = speed_->currentData().toInt();
        pace_.setInterval(speed > 0 ? 1000 / std::min(speed, framesASecond) : 0);
    };
    setPace();
    connect(speed_, &QComboBox::currentIndexChanged, this, [setPace](int index) {
        QSettings().setValue(speedSetting, index);
        setPace();
    });
    connect(&pace_, &QTimer::timeout, this, &AutoBar::playOn);
    connect(takeOver_, &QPushButton::clicked, this, &AutoBar::takeOver);
    educate();
}

void AutoBar::educate() {
    if (session_->path().empty())
        return;
    using Pupil = std::optional<std::pair<Bot, Digest>>;
    teacher_.run(
        [path = session_->path()](const std::stop_token& stop) -> Pupil {
            try {
                const History history(path);
                return std::pair(adviserFor(history, stop), digestOf(history.latest().game.state()));
            } catch (const Error&) {
                return std::nullopt; // The adviser then knows only what it sees from now on.
            }
        },
        [this, asked = session_->digest()](Pupil pupil) {
            if (pupil && pupil->second == session_->digest()) {
                session_->setAdviser(std::move(pupil->first));
                Q_EMIT played();
            } else if (session_->digest() != asked && !watching()) {
                educate();
            }
        });
}

void AutoBar::say(const QString& headline, const QString& detail) {
    headline_->setText(headline);
    yendor::say(detail_, detail);
    speed_->setVisible(watching());
    takeOver_->setVisible(watching());
    show();
    if (!watching())
        announce(this, headline + ' ' + detail);
}

bool AutoBar::takeOver() {
    const bool was = watching();
    pace_.stop();
    warnedOf_ = nullptr;
    hide();
    return was;
}

/// Nobody is watching a game on another tab, but a window that is only minimised plays on.
void AutoBar::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        takeOver();
}

bool AutoBar::agreed(const QAction& help) {
    if (!scored_() || std::exchange(warnedOf_, &help) == &help)
        return true;
    const QString key = keyText(help.shortcut());
    say(tr("An assisted game stays off the score list, and solves no scenario."),
        key.isEmpty() ? tr("Ask again to go ahead, or play on alone.")
                      : tr("Press %1 again to go ahead, or play on alone.").arg(key));
    return false;
}

void AutoBar::toggleWatching() {
    if (watching()) {
        takeOver();
    } else if (agreed(*watch_)) {
        stall_.emplace(session_->view());
        pace_.start();
        playOn();
    }
}

void AutoBar::hint() {
    pace_.stop();
    if (!agreed(*hint_))
        return;
    if (const std::optional<Decision> decision = session_->advise())
        say(tr("Hint: %1.").arg(translated(printable(adviceText(*decision, session_->view())))),
            translated(printable(reasonText(*decision, session_->view()))));
    Q_EMIT played();
}

void AutoBar::playOn() {
    const int speed = speed_->currentData().toInt();
    const QDeadlineTimer frame(botSlice);
    std::string aim;
    int left = speed > 0 ? std::max(speed / framesASecond, 1) : largestNumber;
    for (bool last = false; !last && watching() && stall_;) {
        const std::optional<Decision> decision = session_->advise();
        last = --left == 0 || frame.hasExpired();
        if (decision && last)
            aim = aimText(*decision, session_->view());
        if (!decision || !session_->obey(decision->command))
            takeOver();
        stall_->note(session_->view());
        if (stall_->stalled()) {
            pace_.stop();
            say(tr("The auto-player can find no way on."), tr("The game is yours again."));
        }
    }
    if (watching())
        say(tr("Auto-player: %1").arg(translated(printable(aim))));
    Q_EMIT played();
}

} // namespace yendor
