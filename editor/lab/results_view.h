#pragma once

#include "editor/lab/outlook.h"

#include <QWidget>

class QScrollArea;
class QStackedLayout;
class QTabBar;

namespace yendor {

class ChartsPage;
class GamesPage;
class StudyRunner;
class SortedTable;

/// What a study has found: a sentence, and pages of charts and tables under it.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Charts, Figures, Monsters, Games };
    static constexpr std::array pageNames{QT_TR_NOOP("Charts"), QT_TR_NOOP("Figures"), QT_TR_NOOP("Monsters"),
                                          QT_TR_NOOP("Games")};

    explicit ResultsView(const StudyRunner& runner);

    void turnTo(Page page);
    /// The sentence and all of the charts, at twice their size on the screen.
    QImage picture();

Q_SIGNALS:
    /// By its place among the runner's endings.
    void gameChosen(std::size_t index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBanner();
    void begin();
    void refresh();
    void showBanner();
    void showGames(const GameFilter& filter);
    void chooseValue(int value);

    const StudyRunner* runner_;
    std::size_t chosen_ = 0;
    QLabel* subject_;
    QLabel* headline_;
    QLabel* detail_;
    QWidget* banner_;
    QTabBar* tabs_;
    QStackedLayout* pages_;
    ChartsPage* charts_;
    SortedTable* figures_;
    SortedTable* monsters_;
    GamesPage* games_;
    std::vector<GameFilter> gamesOfFigures_;
};

} // namespace yendor
