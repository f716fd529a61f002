#pragma once

#include <QWidget>

class QPushButton;

namespace yendor {

/// A toolbar of one line: a field, then a button for each command. Those that find no room go into a menu.
class CommandRow : public QWidget {
public:
    /// The field takes what room is left, within its own limits.
    CommandRow(QWidget* field, const QList<QAction*>& commands);

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    QWidget* field_;
    QList<QAction*> commands_;
    QList<QPushButton*> buttons_;
    QPushButton* more_;
};

} // namespace yendor
