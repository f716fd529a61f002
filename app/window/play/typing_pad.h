#pragma once

#include "engine/input/prompt.h"

#include <QWidget>

class QToolButton;

namespace yendor {

/// Keys to click, for a prompt that wants text, a number or a symbol. It is hidden at any other.
class TypingPad : public QWidget {
    Q_OBJECT

public:
    TypingPad();

    void present(PromptKind asked);

Q_SIGNALS:
    void typed(char32_t key);

private:
    void build();
    void label();

    std::vector<QToolButton*> keys_; ///< Made when they are first wanted.
    QToolButton* shift_ = nullptr;
    QToolButton* space_ = nullptr;
    PromptKind asked_ = PromptKind::None;
};

} // namespace yendor
