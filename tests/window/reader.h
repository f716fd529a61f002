#pragma once

#include <QAccessible>
#include <QStringList>

class QWidget;

/// The window as a screen reader and a keyboard find it.
namespace yendor::test {

/// While it lasts, a screen reader is active, and this keeps what it is told.
class Listener : public QObject {
public:
    Listener();
    ~Listener() override;
    Q_DISABLE_COPY_MOVE(Listener)

    /// All that has been announced since the last call, a line for each announcement.
    QString heard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QStringList log_;
};

/// For a test's report: "QLineEdit seed in startPage".
QString labelOf(const QObject* object);
/// The names of a widget's accessible children.
QStringList partsOf(QWidget& widget);
/// Presses the one whose name holds some text, as a reader would. Returns false if that cannot be done.
bool pressPart(QWidget& widget, const QString& text);

/// Each control in a window's accessibility tree whose name has no word in it.
QStringList unnamedIn(QWidget& window);
/// Goes round a window with Tab, and back with Shift+Tab. Gives each control that is missed, and each step
/// that goes against the order of reading.
QStringList tabFaultsIn(QWidget& window);

} // namespace yendor::test
