#pragma once

#include <QAbstractButton>

#include <functional>
#include <optional>

class QHBoxLayout;

/// The form's small widgets. They paint themselves, which keeps them compact and their text plain.
namespace yendor::form {

inline constexpr int gap = 4;
inline constexpr int briefTitleWidth = 104;

class Button : public QAbstractButton {
public:
    enum class Look : std::uint8_t {
        Choice, ///< Shows a value, and opens a picker.
        Link,
        Mark, ///< One faint character.
        Up,
        Down,
    };

    Button(Look look, const QString& name, const QString& words = {});

    /// Shows any text as it is. `alarming` is for a value that names nothing.
    void setWords(const QString& words, std::optional<QColor> swatch = {}, bool alarming = false);
    /// Where it is on the screen, for a picker to open under.
    QRect anchor() const { return {mapToGlobal(QPoint()), size()}; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    /// If set, is given any character typed on the button.
    std::function<void(const QString&)> typed;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintChoice(QPainter& painter) const;

    Look look_;
    QString words_;
    std::optional<QColor> swatch_;
    bool alarming_ = false;
};

/// A line of small text that takes what room is left.
class Caption : public QWidget {
public:
    explicit Caption(const QString& name);
    void setText(const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Lays widgets out side by side, with no margin. With no owner, the layout is to go into another.
QHBoxLayout* lineIn(QWidget* owner, std::initializer_list<QWidget*> widgets = {});

} // namespace yendor::form
