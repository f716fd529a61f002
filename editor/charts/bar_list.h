#pragma once

#include "editor/charts/chart.h"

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
class BarList : public QWidget {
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
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int groupHeight() const;
    int groupsShown() const;
    void point(int group);

    std::vector<BarGroup> groups_;
    int pointed_ = -1;
};

} // namespace yendor
