#pragma once

#include <QWidget>

#include <optional>

namespace yendor {

/// A chart whose parts stand in a line. The pointer or the arrow keys point at one, and a click or Enter
/// chooses it.
class Pointable : public QWidget {
protected:
    Pointable(const QString& name, Qt::Orientation way);

    virtual int partCount() const = 0;
    virtual std::optional<int> partAt(QPointF position) const = 0;
    /// The one that is pointed at when the keyboard comes.
    virtual int firstPart() const { return 0; }
    virtual void choose(int part) = 0;
    /// Shows what is pointed at, and makes that the accessible description.
    virtual void showPointed() = 0;

    std::optional<int> pointed() const { return pointed_; }
    void point(std::optional<int> part);

    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Qt::Orientation way_;
    std::optional<int> pointed_;
};

} // namespace yendor
