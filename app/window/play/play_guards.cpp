#include "app/window/play/play_guards.h"

#include "app/window/settings/play_settings.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/map_canvas.h"
#include "editor/theme/theme.h"
#include "engine/store/session.h"

#include <QEvent>
#include <QLabel>

namespace yendor {
namespace {

using namespace std::chrono_literals;

/// Nobody sees something and acts on it sooner.
constexpr auto timeToSee = 250ms;
/// Someone in the rhythm of a fight takes longer to stop.
constexpr auto timeToStop = 600ms;

} // namespace

PlayGuards::PlayGuards(Session& session, MapCanvas& map)
    : QObject(&map), session_(&session), map_(&map),
      warning_(theme::label({}, theme::font(14, QFont::Bold), theme::red)),
      over_(session.view().status() != Status::Playing) {
    warning_->setObjectName("guardWarning");
    warning_->setParent(&map);
    warning_->setAttribute(Qt::WA_TransparentForMouseEvents);
    theme::style(warning_,
                 "background: @raised; border: 2px solid @red; border-radius: 6px; padding: 4px 10px;");
    map.installEventFilter(this);
    takeSettings();
    whenSettingsChange(this, [this] { takeSettings(); });
    theme::follow(this, [this] { placeWarning(); });
}

void PlayGuards::takeSettings() {

    session_->setSafeguards({.lowHealth = settings::healthWarning.get() ? settings::lowHealthLevel() : 0,
                             .caution = settings::askBeforeFatalActs.get() ? Caution::Full : Caution::None});
    dropping_ = settings::dropQueuedKeys.get();
    showWarning();
}

void PlayGuards::review() {
    const Alarm alarm = session_->takeAlarm();
    const bool over = session_->view().status() != Status::Playing;
    // Nor must the keys of a last fight hurry past the summary.
    const bool justEnded = !std::exchange(over_, over) && over;
    if (justEnded || alarm != Alarm::None)
        deaf_ =
            std::max(deaf_, QDeadlineTimer(justEnded || alarm == Alarm::LowHealth ? timeToStop : timeToSee));
    dropped_ = false;
    showWarning();
}

bool PlayGuards::dropsKey() {
    if (!dropping_ || deaf_.hasExpired())
        return false;
    dropped_ = true;
    showWarning();
    return true;
}

void PlayGuards::showWarning() {
    const HeroView view = session_->view();
    QStringList parts;
    if (const int most = Senses(view).maxHp(); session_->safeguards().isLow(view.hp(), most))
        parts << tr("Low health: %1 of %2").arg(grouped(view.hp()), grouped(most));
    if (dropped_)
        parts << tr("Danger: keys typed ahead were dropped");
    warning_->setVisible(!over_ && !parts.empty());
    if (const QString text = "⚠  " + parts.join("  ·  "); !parts.empty() && text != warning_->text())
        warning_->setText(text);
    if (!parts.empty())
        placeWarning();
}

/// At the top or the foot of the map, whichever the hero is further from.
void PlayGuards::placeWarning() {
    warning_->adjustSize();
    QRect box(QPoint((map_->width() - warning_->width()) / 2, theme::margin / 2), warning_->size());
    if (map_->rectOf(session_->view().position()).top() < map_->height() / 2.0)
        box.moveBottom(map_->height() - theme::margin / 2);
    warning_->move(box.topLeft());
}

bool PlayGuards::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        placeWarning();
    return false;
}

} // namespace yendor
