#include "editor/setting.h"

#include <QCoreApplication>

namespace yendor {
namespace {

/// There is one, which the application owns.
class SettingsHerald : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

Q_SIGNALS:
    void changed();
};

SettingsHerald* herald() {
    auto* const found = qApp->findChild<SettingsHerald*>(QString(), Qt::FindDirectChildrenOnly);
    return found != nullptr ? found : new SettingsHerald(qApp);
}

} // namespace

void whenSettingsChange(QObject* owner, const std::function<void()>& react) {
    QObject::connect(herald(), &SettingsHerald::changed, owner, react);
}

void announceSettings() {
    Q_EMIT herald()->changed();
}

} // namespace yendor

#include "setting.moc"
