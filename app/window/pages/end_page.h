#pragma once

#include "app/window/shelf.h"
#include "editor/theme/theme.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace yendor {

class ScoreTable;

/// How a game ended: its summary, the pack identified, and the top ten, or after a scenario those that are
/// solved. It has the keyboard only once Tab or a click has brought it there.
class EndPage : public QWidget {
    Q_OBJECT

public:
    /// The session's game must be over. It is scored, if it has not been.
    EndPage(const Session& session, Shelf shelf);

    /// Says what came of a request.
    void remark(const QString& text, theme::Paint paint);

Q_SIGNALS:
    void inspectAsked();
    /// For one of the top ten.
    void endAsked(const std::filesystem::path& save);
    void scoresAsked();
    void copyAsked();
    void leaveAsked();
    void mapAsked();
    void retryAsked(bool sameSeed);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTopTen(const Session& session, const Ranking& ranking);
    void addButtons(QBoxLayout& column, const Session& session);
    void openScore(const ScoreTable& table);

    Shelf shelf_;
    QLabel* remark_;
    bool remarked_ = false; ///< Until then, the remark says why the game is on no list.
};

} // namespace yendor
