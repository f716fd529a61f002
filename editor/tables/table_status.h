#pragma once

#include <QWidget>

namespace yendor {

class SheetView;

/// The line below a table: its counts, the next undo, and the current cell's hint, problem or fault.
class TableStatus : public QWidget {
    Q_OBJECT

public:
    TableStatus();

    void describe(const SheetView& view);
    const QString& counts() const { return counts_; }
    const QString& note() const { return note_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString counts_;
    QString note_;
    QColor noteColor_;
};

} // namespace yendor
