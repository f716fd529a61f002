#pragma once

#include "engine/input/prompt.h"

#include <QWidget>

namespace yendor {

/// The line under the map where the game asks things. It is always there, so the map never jumps.
class PromptBar : public QWidget {
    Q_OBJECT

public:
    /// These stand for the buttons that change a number, which are no one key.
    static constexpr char32_t fewer = Key::firstNamed + 0x100;
    static constexpr char32_t more = fewer + 1;
    static constexpr char32_t all = fewer + 2;

    struct Button {
        char32_t key = 0;
        QString keyName;
        QString label;

        bool operator==(const Button&) const = default;
    };

    PromptBar();

    /// Whether a prompt's choices are few and short enough for the bar; otherwise they need a list.
    static bool holds(const Prompt& prompt);

    /// `remark` is shown while nothing is asked.
    void present(const Prompt& prompt, const QString& remark, const Keymap& keymap);
    const QString& text() const { return shown_.text; }
    const QString& typed() const { return shown_.typed; }
    const QString& hint() const { return shown_.hint; }
    const std::vector<Button>& buttons() const { return shown_.buttons; }
    /// The button that stands for a key; empty if there is none.
    QRect rectOf(char32_t key) const;
    /// As a click on that button would.
    void press(char32_t key);

Q_SIGNALS:
    void answered(char32_t key);
    /// In place of all that has been typed so far.
    void retyped(const QString& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Shown {
        PromptKind kind = PromptKind::None;
        QString text;
        QString typed;
        QString hint;
        std::vector<Button> buttons = {};

        bool operator==(const Shown&) const = default;
    };

    char32_t keyAt(QPoint position) const;
    void paintQuestion(QPainter& painter, QRect box) const;

    Shown shown_;
};

} // namespace yendor
