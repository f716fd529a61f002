#pragma once

#include "editor/lab/outlook.h"

#include <QWidget>

class QCheckBox;

namespace yendor {

class StudyRunner;
class SortedTable;

/// The list of a study's games, or of some of them.
class GamesPage : public QWidget {
    Q_OBJECT

public:
    explicit GamesPage(const StudyRunner& runner);

    /// Of the first variant and this one.
    void present(std::size_t chosen);
    /// It takes effect at the next `present`.
    void setFilter(GameFilter filter);
    /// Call when the runner drops its games.
    void clear();

Q_SIGNALS:
    /// By its place among the runner's endings.
    void gameChosen(std::size_t index);

private:
    void list();

    const StudyRunner* runner_;
    std::size_t chosen_ = 0;
    GameFilter filter_;
    std::vector<std::size_t> listed_;
    QLabel* count_;
    QPushButton* showAll_;
    QCheckBox* differing_;
    QPushButton* open_;
    SortedTable* table_;
};

} // namespace yendor
