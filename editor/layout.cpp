#include "editor/layout.h"

#include <QCoreApplication>
#include <QSettings>

namespace yendor {
namespace {

/// Splitters and columns; the window and its drawer; the docks around the map.
constexpr std::array layoutSettings{"tables", "window", "play/docks"};

/// There is one, which the application owns.
class LayoutHerald : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

Q_SIGNALS:
    void reset();
};

LayoutHerald* herald() {
    auto* const found = qApp->findChild<LayoutHerald*>(QString(), Qt::FindDirectChildrenOnly);
    return found != nullptr ? found : new LayoutHerald(qApp);
}

} // namespace

void resetLayout() {
    for (const char* const setting : layoutSettings)
        QSettings().remove(setting);
    Q_EMIT herald()->reset();
}

void whenLayoutIsReset(QObject* owner, const std::function<void()>& react) {
    QObject::connect(herald(), &LayoutHerald::reset, owner, react);
}

} // namespace yendor

#include "layout.moc"
