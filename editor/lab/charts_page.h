#pragma once

#include "editor/lab/outlook.h"

#include <QWidget>

namespace yendor {

class BarList;
class ChartView;

/// A study's charts. Each leads to the games behind it.
class ChartsPage : public QWidget {
    Q_OBJECT

public:
    ChartsPage();

    void present(const Outlook& outlook);

Q_SIGNALS:
    void gamesAsked(const yendor::GameFilter& filter);
    /// Of a sweep.
    void valueChosen(int value);

private:
    void showSweep(const Outlook& outlook);
    void showBars(const Outlook& outlook);

    ChartView* sweptDepth_;
    ChartView* sweptWins_;
    ChartView* survival_;
    ChartView* level_;
    ChartView* food_;
    BarList* outcomes_;
    BarList* killers_;
    QWidget* sweep_;
    QWidget* arrivals_;
    std::vector<std::string> killerNames_;
};

} // namespace yendor
