#pragma once

#include "editor/charts/plot.h"
#include "editor/charts/pointable.h"

namespace yendor {

/// A share from 0 to 1.
struct Bar {
    theme::Paint color = theme::accent;
    double value = 0;
    Band band;
    QString text; ///< The value alone, for where there is no room for its interval.

    bool operator==(const Bar&) const = default;
};

struct BarGroup {
    QString name;
    std::vector<Bar> bars;

    bool operator==(const BarGroup&) const = default;
};

/// Named groups of level bars, each with a whisker for its interval. It shows as many of the first as fit.
/// Only the last bar of a group is solid.
class BarList : public Pointable {
    Q_OBJECT

public:
    explicit BarList(const QString& name);

    const std::vector<BarGroup>& groups() const { return groups_; }
    void setGroups(std::vector<BarGroup> groups);
    /// Where a group is drawn.
    QRect boxOf(int group) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    /// By a click, or by Enter.
    void groupChosen(int group);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Only those that fit.
    int partCount() const override;
    std::optional<int> partAt(QPointF position) const override;
    void choose(int part) override;
    void showPointed() override;

private:
    int groupHeight() const;
    /// Its name, then each bar with its interval.
    QStringList readingOf(int group) const;

    std::vector<BarGroup> groups_;
};

} // namespace yendor
