#pragma once

#include "engine/content/diff.h"

#include <QTableView>

namespace yendor {

/// Rows added and removed, and cells changed, one to a line.
class DifferenceView : public QTableView {
    Q_OBJECT

public:
    DifferenceView();

    void setDifferences(std::vector<Difference> differences);

Q_SIGNALS:
    /// By a double click, or Enter.
    void chosen(const yendor::Difference& difference);

private:
    class Model;

    Model* model_;
};

/// "2 rows added, 1 changed, 3 removed.", or `none`.
QString summaryOf(std::span<const Difference> differences, const QString& none);

} // namespace yendor
