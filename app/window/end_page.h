#pragma once

#include "app/window/shelf.h"

#include <QWidget>

class QLabel;

namespace yendor {

/// How a game ended: its summary, the pack identified, and the top ten, or after a scenario those that are
/// solved. It takes no keys of its own.
class EndPage : public QWidget {
    Q_OBJECT

public:
    /// The session's game must be over.
    EndPage(const Session& session, const Ranking& ranking);

    /// Says what came of a request.
    void remark(const QString& text, const QColor& color);

Q_SIGNALS:
    void inspectAsked();
    void copyAsked();
    void leaveAsked();
    void mapAsked();
    void retryAsked(bool sameSeed);

private:
    QLabel* remark_;
};

} // namespace yendor
