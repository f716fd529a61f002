#include "app/window/prompt_bar.h"

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace yendor {
namespace {

constexpr int barHeight = 36;
constexpr int padding = 9;
constexpr std::size_t mostChoices = 2;
constexpr std::size_t longestLabel = 20;

QFont keyFont() {
    return theme::font(12, QFont::Bold);
}

QString hintFor(const Prompt& prompt) {
    if (prompt.deals)
        return "Type its letter, after a number for several, or click it.";
    switch (prompt.kind) {
    case PromptKind::Count: return "Then press the key to repeat.";
    case PromptKind::Item:
        return prompt.counts ? "Type its letter, after a number for only so many."
                             : "Type its letter, or click it in the pack.";
    case PromptKind::Direction: return "Press a direction, or click on the map.";
    case PromptKind::Symbol: return "Type it, or click it on the map.";
    case PromptKind::Cell: return "Move the cursor, type a symbol to go to, or click.";
    case PromptKind::Several: return "Pick by letter or class; a comma picks all.";
    case PromptKind::Choice: return PromptBar::holds(prompt) ? "" : "Type its key, or click it in the list.";
    case PromptKind::Number:
    case PromptKind::Consent:
    case PromptKind::None:
    case PromptKind::Text: break;
    }
    return {};
}

} // namespace

PromptBar::PromptBar() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(barHeight);
}

bool PromptBar::holds(const std::vector<Choice>& choices) {
    return choices.size() <= mostChoices && std::ranges::all_of(choices, [](const Choice& choice) {
               return choice.label.size() <= longestLabel && choice.note.empty();
           });
}

bool PromptBar::holds(const Prompt& prompt) {
    return prompt.kind != PromptKind::Several && holds(prompt.choices);
}

void PromptBar::present(const Prompt& prompt, const QString& remark) {
    const bool asking = prompt.kind != PromptKind::None;
    const bool picking = prompt.kind == PromptKind::Several;
    Shown shown{prompt.kind, asking ? toQt(prompt.text) : remark, picking ? QString() : toQt(prompt.typed),
                hintFor(prompt)};
    if (holds(prompt)) {
        for (const Choice& choice : prompt.choices)
            shown.buttons.push_back({choice.key, toQt(choice.key), toQt(choice.label)});
    }
    if (picking)
        shown.buttons.push_back({U',', ",", "All"});
    if (takesText(prompt.kind) || picking || prompt.kind == PromptKind::Cell)
        shown.buttons.push_back({Key::enter, "Enter", prompt.kind == PromptKind::Cell ? "Here" : "Done"});
    if (asking && prompt.kind != PromptKind::Consent)
        shown.buttons.push_back({Key::escape, "Esc", toQt(prompt.refusal)});
    if (shown == shown_)
        return;
    shown_ = std::move(shown);
    setAccessibleDescription(shown_.text);
    update();
}

QRect PromptBar::rectOf(char32_t key) const {
    int right = width() - padding;
    for (auto button = shown_.buttons.rbegin(); button != shown_.buttons.rend(); ++button) {
        const int length = QFontMetrics(keyFont()).horizontalAdvance(button->keyName) +
                           QFontMetrics(theme::font(12)).horizontalAdvance(button->label) + 3 * padding;
        if (button->key == key)
            return {right - length, 5, length, barHeight - 10};
        right -= length + padding;
    }
    return {};
}

void PromptBar::mousePressEvent(QMouseEvent* event) {
    const auto hit = std::ranges::find_if(
        shown_.buttons, [&](const Button& button) { return rectOf(button.key).contains(event->pos()); });
    if (hit != shown_.buttons.end() && event->button() == Qt::LeftButton)
        Q_EMIT answered(hit->key);
}

void PromptBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect line = rect().adjusted(theme::margin, 0, -theme::margin, 0);
    if (shown_.kind == PromptKind::None) {
        painter.fillRect(rect(), theme::background);
        theme::drawLine(painter, line, shown_.text, theme::glyphFont(14, QFont::Normal), theme::text);
        return;
    }
    painter.fillRect(rect(), theme::mix(theme::panel, theme::accent, 0.14F));
    painter.fillRect(0, 0, 3, barHeight, theme::accent);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Button& button : shown_.buttons) {
        const QRect box = rectOf(button.key);
        line.setRight(std::min(line.right(), box.left() - padding));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::panel);
        painter.drawRoundedRect(box, theme::radius, theme::radius);
        const QRect inside = box.adjusted(padding, 0, -padding, 0);
        theme::drawLine(painter, inside, button.keyName, keyFont(), theme::accent);
        theme::drawLine(painter, inside, button.label, theme::font(12), theme::text, Qt::AlignRight);
    }

    // What is being typed matters more than the end of the question.
    const QFont typedFont = theme::font(14);
    const int typedWidth = QFontMetrics(typedFont).horizontalAdvance(shown_.typed) + 2 * padding;
    const int asked = theme::drawLine(painter, line.adjusted(0, 0, -typedWidth, 0), shown_.text,
                                      theme::font(14, QFont::Bold), theme::accent);
    line.adjust(asked + padding, 0, 0, 0);
    line.adjust(theme::drawLine(painter, line, shown_.typed, typedFont, theme::text), 0, 0, 0);
    if (takesText(shown_.kind) || shown_.kind == PromptKind::Count)
        painter.fillRect(line.x() + 1, padding, 2, barHeight - 2 * padding, theme::text);
    theme::drawLine(painter, line.adjusted(padding, 0, 0, 0), shown_.hint, theme::font(12), theme::muted);
}

} // namespace yendor
