#include "editor/base/announce.h"

#include "editor/base/accessible.h"

#include <QWidget>

#include <deque>

namespace yendor {
namespace {

constexpr const char* announcerName = "announcer";

class Audience : public QAccessible::ActivationObserver {
public:
    Audience() { QAccessible::installActivationObserver(this); }
    ~Audience() override { QAccessible::removeActivationObserver(this); }
    Q_DISABLE_COPY_MOVE(Audience)

    bool present() const { return present_; }
    void accessibilityActiveChanged(bool active) override { present_ = active; }

private:
    bool present_ = QAccessible::isActive();
};

/// Gathers what one window has to say, and says it once the event in hand is over.
class Announcer : public QObject {
public:
    explicit Announcer(QWidget* window) : QObject(window), window_(window) { setObjectName(announcerName); }

    void add(const QString& text) {
        if (pending_.empty())
            QMetaObject::invokeMethod(
                this, [this] { speak(std::exchange(pending_, {}).join('\n')); }, Qt::QueuedConnection);
        if (!pending_.contains(text))
            pending_ << text;
    }

private:
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    void speak(const QString& text) {
        QAccessibleAnnouncementEvent event(window_, text);
        QAccessible::updateAccessibility(&event);
    }
#else
    /// Before 6.8, Qt has no event for this, and its bridge to AT-SPI drops alerts. What Orca does read out,
    /// wherever the focus is, is a notification that comes into view. It asks for the words later, so the
    /// last few are kept.
    void speak(const QString& text) {
        constexpr std::size_t mostKept = 16;
        auto* const notification = new QWidget(window_);
        notification->setGeometry(-1, -1, 1, 1);
        expose(notification, {.role = QAccessible::Notification});
        notification->setAccessibleName(text);
        notification->show();
        said_.push_back(notification);
        if (said_.size() > mostKept) {
            delete said_.front();
            said_.pop_front();
        }
    }

    std::deque<QWidget*> said_;
#endif
    QWidget* window_;
    QStringList pending_;
};

} // namespace

bool readerActive() {
    static Audience audience;
    return audience.present();
}

void announce(QWidget* widget, const QString& text) {
    if (!readerActive() || text.isEmpty() || !widget->isVisible())
        return;
    QWidget* const window = widget->window();
    auto* const known =
        dynamic_cast<Announcer*>(window->findChild<QObject*>(announcerName, Qt::FindDirectChildrenOnly));
    (known != nullptr ? known : new Announcer(window))->add(text);
}

} // namespace yendor
