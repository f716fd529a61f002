#pragma once

#include "editor/odds/odds.h"
#include "editor/theme/theme.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace yendor {

class ChartView;

/// What the figures say about one row, for its side form. It works only while it is visible.
class Insight : public QWidget {
    Q_OBJECT

Q_SIGNALS:
    void playtestAsked();
    void labAsked();

protected:
    static QString blockedNote();

    explicit Insight(PackDocument& document);

    /// Brings the figures up to date, now or when next shown.
    void refresh();
    virtual void work() = 0;
    virtual void rest() { worker_.cancel(); }
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QLabel* addHeading(const QString& words);
    QLabel* addNote(const QString& name, theme::Paint color);
    ChartView* addChart(const QString& name, const QString& heading, int height);
    /// `words` have a %1 for its key.
    void addPlaytestButton(const QString& name, const QString& words);

    PackDocument& document() const { return *document_; }
    Worker& worker() { return worker_; }

private:
    PackDocument* document_;
    Worker worker_;
};

/// A monster's charts: the hero's chance by level, as saved and as edited, and where it appears. It holds the
/// controls for the assumed hero.
class MonsterInsight : public Insight {
    Q_OBJECT

public:
    MonsterInsight(PackDocument& document, Odds& odds);
    void showMonster(MonsterId monster);

private:
    void work() override;
    void rest() override;

    void addHeroControls();
    void assumeChosen();
    void showHero();
    void showOdds();
    /// `levelBefore` is 0 if it is the level that is assumed now.
    QString verdict(const DuelTally* before, int levelBefore) const;

    Odds* odds_;
    MonsterId monster_;
    ChartView* wins_ = nullptr;
    QLabel* verdict_ = nullptr;
    QLabel* assumption_ = nullptr;
    QComboBox* hero_ = nullptr;
    QComboBox* race_ = nullptr;
    QSpinBox* level_ = nullptr;
    ChartView* depths_ = nullptr;
    QLabel* depthNote_ = nullptr;
};

/// An item's charts, as saved and as edited: what it does for the hero's duels if it is wielded or worn, and
/// the chance of having found one by each depth.
class ItemInsight : public Insight {
    Q_OBJECT

public:
    ItemInsight(PackDocument& document, Odds& odds);
    void showItem(ItemKindId item);

private:
    void work() override;
    void rest() override;
    void showWorth(bool shown);

    Odds* odds_;
    ItemKindId item_;
    QLabel* worthHeading_ = nullptr;
    ChartView* worth_ = nullptr;
    QLabel* worthNote_ = nullptr;
    Worker fighter_;
    ChartView* finds_ = nullptr;
    QLabel* note_ = nullptr;
};

} // namespace yendor
