#pragma once

#include "editor/theme/theme.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QVBoxLayout;

/// The furniture of an editor's tab.
namespace yendor {

/// The second widget starts at `size`, a width of which grows with the size of text, and keeps whatever size
/// the user gives it.
QSplitter* splitterOf(Qt::Orientation way, const QString& name, QWidget* first, QWidget* second, int size);
/// Until the user sizes it, keeps the second widget within `most`, and a share of the whole.
void restrain(QSplitter& splitter, int whole, int most, int share);

/// Stacks widgets, with no margin. With no owner, the layout is to go into another.
QVBoxLayout* columnIn(QWidget* owner, int spacing = 0);
/// An empty label that wraps its words, and lets its panel be as narrow as it likes.
QLabel* wrappedLabel(const QString& name, const QFont& type, theme::Paint paint);

/// Puts controls side by side, and goes on to another line when one is full.
QLayout* flowLayout(int spacing);

/// The line at the foot: figures on the left, and a hint or a fault on the right.
class StatusLine : public QWidget {
public:
    StatusLine();

    void say(const QStringList& counts, const QString& note, theme::Paint noteColor);
    const QString& counts() const { return counts_; }
    const QString& note() const { return note_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString counts_;
    QString note_;
    theme::Paint noteColor_ = theme::muted;
};

} // namespace yendor
