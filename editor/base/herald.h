#pragma once

#include <QObject>

namespace yendor {

/// Carries one kind of news to every window. The application owns it.
class Herald : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static Herald* of(const QString& news);

Q_SIGNALS:
    void told();
};

} // namespace yendor
