#include "app/window/play/prompt_bar.h"

#include "app/window/keys/keyboard.h"
#include "editor/base/accessible.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/map_colors.h"
#include "editor/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace yendor {
namespace {

constexpr int barHeight = 36;
constexpr std::size_t mostChoices = 2;
constexpr std::size_t longestLabel = 20;

int padding() {
    return theme::scaled(8);
}

QFont keyFont() {
    return theme::font(12, QFont::Bold);
}

int widthOf(const QString& text, const QFont& font) {
    return QFontMetrics(font).horizontalAdvance(text);
}

int widthOf(const PromptBar::Button& button) {
    const int gaps = button.keyName.isEmpty() || button.label.isEmpty() ? 2 : 3;
    return widthOf(button.keyName, keyFont()) + widthOf(button.label, theme::font(12)) + gaps * padding();
}

/// If even that is too long, its start is what shows.
void drawWrapped(QPainter& painter, QRect box, const QString& text, const QFont& font, const QColor& color) {
    const bool fits = QFontMetrics(font).boundingRect(box, Qt::TextWordWrap, text).height() <= box.height();
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, Qt::TextWordWrap | (fits ? Qt::AlignVCenter : Qt::AlignTop), text);
}

QString hintFor(const Prompt& prompt) {
    if (!prompt.remark.empty())
        return translated(prompt.remark);
    if (prompt.deals)
        return tr("Type its letter, after a number for several, or click it.");
    switch (prompt.kind) {
    case PromptKind::Count: return tr("Then press the key to repeat.");
    case PromptKind::Item:
        return prompt.counts ? tr("Type its letter, after a number for only so many.")
                             : tr("Type its letter, or click it in the pack.");
    case PromptKind::Direction: return tr("Press a direction, or click on the map.");
    case PromptKind::Symbol: return tr("Type it, or click it on the map.");
    case PromptKind::Cell: return tr("Move the cursor, type a symbol to go to, or click.");
    case PromptKind::Several: return tr("Pick by letter or class; a comma picks all.");
    case PromptKind::Choice:
        return PromptBar::holds(prompt) ? QString() : tr("Type its key, or click it in the list.");
    case PromptKind::Number:
    case PromptKind::Consent:
    case PromptKind::None:
    case PromptKind::Text: break;
    }
    return {};
}

std::vector<PromptBar::Button> buttonsFor(const Prompt& prompt, const Keymap& keymap) {
    std::vector<PromptBar::Button> buttons;
    const auto add = [&](char32_t key, const QString& label) {
        buttons.push_back({key, keyText(KeyCode{key}), label});
    };
    if (prompt.counts || prompt.kind == PromptKind::Number)
        buttons = {{PromptBar::fewer, "−", {}}, {PromptBar::more, "+", {}}};
    if (prompt.counts && !prompt.deals)
        buttons.push_back({PromptBar::all, {}, tr("All")});
    if (PromptBar::holds(prompt)) {
        for (const Choice& choice : prompt.choices)
            add(choice.key, translated(choice.label));
    }
    const std::optional<KeyCode> next = keymap.keyFor({Action::NextTarget});
    if (next && (prompt.inLine || prompt.kind == PromptKind::Cell))
        add(next->code, tr("Next"));
    if (prompt.kind == PromptKind::Several)
        add(U',', tr("All"));
    if (prompt.inLine)
        add(Key::enter, tr("Fire"));
    if (prompt.kind == PromptKind::Cell)
        add(Key::enter, tr("Here"));
    if (takesText(prompt.kind) || prompt.kind == PromptKind::Several)
        add(Key::enter, tr("Done"));
    if (prompt.kind != PromptKind::Consent)
        add(Key::escape, translated(prompt.refusal));
    return buttons;
}

} // namespace

PromptBar::PromptBar() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Prompt"));
    theme::fixHeight(this, barHeight);
    expose(this, QAccessible::Grouping, [this] {
        std::vector<SpokenPart> parts;
        for (const QString& line : {shown_.text, shown_.typed, shown_.hint}) {
            if (!line.isEmpty())
                parts.push_back({line});
        }
        for (const Button& button : shown_.buttons) {
            const QString name = button.key == fewer  ? tr("Fewer")
                                 : button.key == more ? tr("More")
                                                      : (button.label + ' ' + button.keyName).trimmed();
            parts.push_back(
                {name, QAccessible::Button, rectOf(button.key), [this, key = button.key] { press(key); }});
        }
        return parts;
    });
}

bool PromptBar::holds(const Prompt& prompt) {
    const auto isShort = [](const Choice& choice) {
        return choice.label.size() <= longestLabel && choice.note.empty();
    };
    return prompt.kind != PromptKind::Several && !prompt.subject && prompt.choices.size() <= mostChoices &&
           std::ranges::all_of(prompt.choices, isShort);
}

void PromptBar::present(const Prompt& prompt, const QString& remark, const Keymap& keymap) {
    Shown shown{.text = remark};
    if (prompt.kind != PromptKind::None)
        shown = {prompt.kind, translated(prompt.text),
                 prompt.kind == PromptKind::Several ? QString() : toQt(prompt.typed), hintFor(prompt),
                 buttonsFor(prompt, keymap)};
    if (shown == shown_)
        return;
    shown_ = std::move(shown);
    setAccessibleDescription(shown_.text);
    update();
}

QRect PromptBar::rectOf(char32_t key) const {
    const int inset = theme::scaled(5);
    int right = width() - padding();
    for (auto button = shown_.buttons.rbegin(); button != shown_.buttons.rend(); ++button) {
        const int length = widthOf(*button);
        if (button->key == key)
            return {right - length, inset, length, height() - 2 * inset};
        right -= length + inset;
    }
    return {};
}

void PromptBar::press(char32_t key) {
    if (key == all) {
        Q_EMIT retyped({});
    } else if (key == fewer || key == more) {
        const qint64 number = shown_.typed.toLongLong() + (key == more ? 1 : -1);
        Q_EMIT retyped(QString::number(std::max<qint64>(number, 1)));
    } else {
        Q_EMIT answered(key);
    }
}

char32_t PromptBar::keyAt(QPoint position) const {
    const auto hit = std::ranges::find_if(
        shown_.buttons, [&](const Button& button) { return rectOf(button.key).contains(position); });
    return hit == shown_.buttons.end() ? 0 : hit->key;
}

bool PromptBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const QString whole = (shown_.text + '\n' + shown_.hint).trimmed();
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       whole.isEmpty() ? whole : plainToolTip(whole));
    return true;
}

void PromptBar::mousePressEvent(QMouseEvent* event) {
    if (const char32_t key = keyAt(event->pos()); key != 0 && event->button() == Qt::LeftButton)
        press(key);
}

/// Only what leaves the question open can be clicked twice, or the second click would answer the next.
void PromptBar::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const char32_t key = keyAt(event->pos()); key >= Key::firstNamed)
        mousePressEvent(event);
}

void PromptBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect line = rect().adjusted(theme::margin, 0, -theme::margin, 0);
    if (shown_.kind == PromptKind::None) {
        painter.fillRect(rect(), QColor(MapColors(theme::scheme()).page()));
        const QFont font = theme::glyphFont(14, QFont::Normal);
        if (widthOf(shown_.text, font) <= line.width())
            theme::drawLine(painter, line, shown_.text, font, theme::text);
        else
            drawWrapped(painter, line, shown_.text, theme::font(12), theme::text);
        return;
    }
    painter.fillRect(rect(), theme::mix(theme::panel, theme::accent, 0.14F));
    painter.fillRect(0, 0, 3, height(), theme::accent);
    for (const Button& button : shown_.buttons) {
        const QRect box = rectOf(button.key);
        line.setRight(std::min(line.right(), box.left() - padding()));
        theme::drawBox(painter, box, theme::panel, theme::line);
        const QRect inside = box.adjusted(padding(), 0, -padding(), 0);
        theme::drawLine(painter, inside, button.keyName, keyFont(), theme::accent);
        theme::drawLine(painter, inside, button.label, theme::font(12), theme::text, Qt::AlignRight);
    }
    paintQuestion(painter, line);
}

/// On one line if it fits, and otherwise in smaller type on two.
void PromptBar::paintQuestion(QPainter& painter, QRect box) const {
    const bool typing = takesText(shown_.kind) || shown_.kind == PromptKind::Count;
    const auto lengthAt = [&](int size) {
        return widthOf(shown_.text, theme::font(size, QFont::Bold)) +
               widthOf(shown_.typed, theme::font(size)) + 2 * padding();
    };
    const bool roomy = lengthAt(14) + widthOf(shown_.hint, theme::font(12)) <= box.width();
    const int size = roomy ? 14 : 12;
    if (lengthAt(size) > box.width() && !typing && shown_.typed.isEmpty()) {
        drawWrapped(painter, box, shown_.text, keyFont(), theme::accent);
        return;
    }
    const int half = box.height() / 2;
    const QRect lower = box.adjusted(0, half - 1, 0, -1);
    QRect line = roomy ? box : box.adjusted(0, 1, 0, 1 - half);
    // What is being typed matters more than the end of the question.
    const bool typedBelow = !roomy && shown_.hint.isEmpty();
    const int kept = typedBelow ? 0 : widthOf(shown_.typed, theme::font(size)) + 2 * padding();
    const int asked = theme::drawLine(painter, line.adjusted(0, 0, -kept, 0), shown_.text,
                                      theme::font(size, QFont::Bold), theme::accent);
    line = typedBelow ? lower : line.adjusted(asked + padding(), 0, 0, 0);
    const QString tail =
        QFontMetrics(theme::font(size)).elidedText(shown_.typed, Qt::ElideLeft, line.width());
    line.adjust(theme::drawLine(painter, line, tail, theme::font(size), theme::text), 0, 0, 0);
    if (const int caret = theme::scaled(size + 2); typing)
        painter.fillRect(line.x() + 1, line.center().y() - caret / 2, 2, caret, theme::text);
    theme::drawLine(painter, roomy ? line.adjusted(padding(), 0, 0, 0) : lower, shown_.hint, theme::font(12),
                    theme::muted);
}

} // namespace yendor
