#pragma once

#include "engine/content/diff.h"

#include <QTableView>

namespace yendor {

/// Rows added and removed, and cells changed, one to a line.
class DifferenceView : public QTableView {
    Q_OBJECT

public:
    DifferenceView();

    /// `advice` is shown in their place if there are none.
    void setDifferences(std::vector<Difference> differences, const QString& advice = {});

Q_SIGNALS:
    /// By a double click, or Enter.
    void chosen(const yendor::Difference& difference);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    void fitRows();

    Model* model_;
};

} // namespace yendor
