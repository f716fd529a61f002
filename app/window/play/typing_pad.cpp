#include "app/window/play/typing_pad.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QGridLayout>
#include <QToolButton>

namespace yendor {
namespace {

constexpr int columns = 10;
constexpr std::u32string_view plainKeys = U"1234567890qwertyuiopasdfghjkl-zxcvbnm,.+";
constexpr std::u32string_view shiftedKeys = U"!?/)]=%*:^QWERTYUIOPASDFGHJKL'ZXCVBNM@#$";

} // namespace

TypingPad::TypingPad() {
    setObjectName("typingPad");
    setAccessibleName(tr("Keys to click"));
    hide();
}

void TypingPad::present(PromptKind asked) {
    if (std::exchange(asked_, asked) == asked)
        return;
    const bool wanted = takesText(asked) || asked == PromptKind::Symbol;
    if (wanted) {
        if (keys_.empty())
            build();
        shift_->setChecked(asked == PromptKind::Symbol);
        label();
    }
    setVisible(wanted);
}

void TypingPad::build() {
    theme::style(this, "QToolButton { background: @raised; padding: 2px 0; } "
                       "QToolButton:hover, QToolButton:checked { background: @chosen; }");
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(theme::margin / 2, 4, theme::margin / 2, theme::margin / 2);
    grid->setSpacing(2);
    const auto add = [&](const QString& text, int index, int span) {
        auto* const button = new QToolButton;
        button->setText(text);
        button->setFocusPolicy(Qt::NoFocus); // Whoever has a keyboard just types.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, index / columns, index % columns, 1, span);
        return button;
    };
    const int count = static_cast<int>(plainKeys.size());
    for (int index = 0; index < count; ++index) {
        connect(keys_.emplace_back(add({}, index, 1)), &QToolButton::clicked, this, [this, index] {
            const char32_t key =
                (shift_->isChecked() ? shiftedKeys : plainKeys).at(static_cast<std::size_t>(index));
            shift_->setChecked(false);
            Q_EMIT typed(key);
        });
    }
    shift_ = add(tr("Shift"), count, 3);
    shift_->setCheckable(true);
    connect(shift_, &QToolButton::toggled, this, &TypingPad::label);
    space_ = add(tr("Space"), count + 3, 4);
    connect(space_, &QToolButton::clicked, this, [this] { Q_EMIT typed(U' '); });
    connect(add(tr("Erase"), count + 7, 3), &QToolButton::clicked, this,
            [this] { Q_EMIT typed(Key::backspace); });
}

void TypingPad::label() {
    const bool letters = asked_ != PromptKind::Number;
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        keys_[index]->setText(toQt((shift_->isChecked() ? shiftedKeys : plainKeys)[index]));
        keys_[index]->setVisible(letters || std::cmp_less(index, columns));
    }
    shift_->setVisible(letters);
    space_->setVisible(letters);
}

} // namespace yendor
