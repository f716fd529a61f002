#include "editor/saves/transport.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/saves/open_save.h"
#include "editor/saves/timeline.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace yendor {
namespace {

constexpr std::array speeds{1, 4, 16, 64, 256};
constexpr double commandsASecond = 4; ///< At a speed of 1.
constexpr int frameMs = 30;
constexpr int stride = 100;

} // namespace

Transport::Transport(OpenSave& save, QMenu& menu)
    : save_(&save), timeline_(new Timeline(save)), speed_(new QComboBox), turn_(new QLineEdit),
      lastTurn_(theme::label("", theme::font(13, QFont::Bold), theme::text)) {
    addCommands(menu);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(theme::margin, 12, theme::margin, 0);
    bar->setSpacing(6);
    for (const auto& [name, sign] : {std::pair("toStart", "|◀"),
                                     {"stepBack", "◀"},
                                     {"playSave", ""},
                                     {"stepOn", "▶"},
                                     {"toEnd", "▶|"}}) {
        QAction* const action = *std::ranges::find(commands_, name, &QAction::objectName);
        QPushButton* const button = theme::button(QString(name) + "Button", sign, false);
        theme::makeCompact(button, 4);
        theme::leastWidth(button, action->objectName() == "playSave" ? 58 : 36);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoRepeat(action->autoRepeat());
        button->setToolTip(action->iconText() + "  " + action->shortcut().toString());
        button->setAccessibleName(action->iconText());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
        bar->addWidget(button);
    }
    for (const int speed : speeds)
        speed_->addItem(QString("%1×").arg(speed), speed);
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setCurrentIndex(1);
    theme::fixHeight(speed_, theme::controlHeight);
    speed_->setFocusPolicy(Qt::TabFocus);
    turn_->setObjectName("turn");
    turn_->setAccessibleName(tr("Turn"));
    turn_->setProperty("compact", true);
    turn_->setFont(theme::font(13, QFont::Bold));
    turn_->setAlignment(Qt::AlignRight);
    theme::fixWidth(turn_, 82);
    theme::fixHeight(turn_, theme::controlHeight);
    lastTurn_->setObjectName("lastTurn");
    bar->addWidget(speed_);
    bar->addSpacing(12);
    bar->addWidget(theme::label(tr("Turn"), theme::font(13, QFont::Bold), theme::text));
    bar->addWidget(turn_);
    bar->addWidget(lastTurn_);
    bar->addWidget(makeTimelineLegend(), 1);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(bar);
    column->addWidget(timeline_, 1);
    play_ = findChild<QPushButton*>("playSaveButton");

    frame_.setInterval(frameMs);
    connect(&frame_, &QTimer::timeout, this, &Transport::playOn);
    connect(turn_, &QLineEdit::returnPressed, this, &Transport::goToTypedTurn);
    connect(save_, &OpenSave::changed, this, &Transport::refresh);
    refresh();
}

void Transport::addCommands(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, bool repeats,
                         auto act) {
        QAction* const action = menu.addAction(text, key, this, act);
        action->setObjectName(name);
        action->setAutoRepeat(repeats);
        commands_ << action;
    };
    const auto by = [this](int commands) {
        return [this, commands] { save_->seek(save_->command() + commands); };
    };
    const auto faster = [this](int steps) {
        return [this, steps] {
            speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1));
        };
    };
    add("stepBack", tr("Step &back"), Qt::Key_Left, true, by(-1));
    add("stepOn", tr("Step &on"), Qt::Key_Right, true, by(1));
    add("strideBack", tr("A hundred back"), Qt::CTRL | Qt::Key_Left, true, by(-stride));
    add("strideOn", tr("A hundred on"), Qt::CTRL | Qt::Key_Right, true, by(stride));
    add("lastEvent", tr("P&revious event"), Qt::SHIFT | Qt::Key_Left, true,
        [this] { save_->seekMilestone(-1); });
    add("nextEvent", tr("&Next event"), Qt::SHIFT | Qt::Key_Right, true, [this] { save_->seekMilestone(1); });
    add("toStart", tr("The &start"), Qt::Key_Home, false, [this] { save_->seek(0); });
    add("toEnd", tr("The &end"), Qt::Key_End, false, [this] { save_->seek(save_->history().lastCommand()); });
    add("jump", tr("&Jump to a turn"), Qt::CTRL | Qt::Key_J, false, [this] {
        setPlaying(false);
        turn_->setFocus();
        turn_->selectAll();
    });
    menu.addSeparator();
    add("playSave", tr("&Play or pause"), Qt::Key_Space, false, [this] { setPlaying(!frame_.isActive()); });
    add("faster", tr("&Faster"), Qt::Key_BracketRight, false, faster(1));
    add("slower", tr("S&lower"), Qt::Key_BracketLeft, false, faster(-1));
}

void Transport::setPlaying(bool playing) {
    if (playing && save_->atEnd())
        save_->seek(0);
    owed_ = 1;
    sinceFrame_.start();
    playing ? frame_.start() : frame_.stop();
    play_->setText(playing ? tr("Pause") : tr("Play"));
}

void Transport::playOn() {
    constexpr double msASecond = 1000;
    owed_ += static_cast<double>(sinceFrame_.restart()) / msASecond * commandsASecond *
             speed_->currentData().toInt();
    const int due = qFloor(owed_);
    if (due == 0)
        return;
    owed_ -= due;
    const std::int64_t before = save_->command();
    stepping_ = true;
    save_->seek(before + due);
    stepping_ = false;
    if (save_->atEnd() || save_->command() <= before)
        setPlaying(false);
}

void Transport::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void Transport::refresh() {
    if (!stepping_)
        setPlaying(false);
    const bool free = save_->isOpen() && !save_->editing();
    for (QAction* const command : std::as_const(commands_))
        command->setEnabled(free);
    turn_->setEnabled(free);
    theme::setInvalid(turn_, false);
    if (save_->isOpen()) {
        turn_->setText(grouped(save_->game().state().turn));
        lastTurn_->setText(tr("of %1").arg(grouped(save_->history().latest().game.state().turn)));
        // Playback goes too fast to be read out.
        if (std::exchange(said_, save_->command()) != save_->command() && !stepping_ && readerActive())
            announce(this, timeline_->reading());
    }
}

void Transport::goToTypedTurn() {
    const std::optional<int> turn =
        parseNumber<int>(turn_->text().remove(numberStyle().groupSeparator()).remove(' ').toStdString());
    theme::setInvalid(turn_, !turn);
    if (!turn)
        return;
    save_->seekTurn(*turn);
    timeline_->setFocus();
    refresh();
}

} // namespace yendor
