#include "editor/forms/buttons.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace yendor::form {
namespace {

constexpr int padding = 7;
constexpr int arrowWidth = 16;
constexpr int markWidth = 20;
constexpr int swatchWidth = 20;
constexpr int narrowestLink = 72;
constexpr int longestCaption = 400;

} // namespace

Button::Button(Look look, const QString& name, const QString& words) : look_(look) {
    setObjectName(name);
    setWords(words);
    setAttribute(Qt::WA_Hover);
    setFont(theme::font(look == Look::Link ? 12 : 13));
    setFocusPolicy(look == Look::Up || look == Look::Down ? Qt::NoFocus : Qt::StrongFocus);
    setSizePolicy(look == Look::Choice ? QSizePolicy::Preferred : QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (look == Look::Link) {
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        setCursor(Qt::PointingHandCursor);
    }
}

void Button::setWords(const QString& words, std::optional<QColor> swatch, bool alarming) {
    swatch_ = swatch;
    alarming_ = alarming;
    // A long link is cut short in a narrow form.
    const bool ownTip = toolTip().isEmpty() || toolTip() == plainToolTip(words_);
    words_ = words;
    if (look_ == Look::Link && ownTip)
        setToolTip(sizeHint().width() > theme::scaled(narrowestLink) ? plainToolTip(words) : QString());
    setText(withoutMnemonics(words));
    update();
}

QSize Button::sizeHint() const {
    const int wide = fontMetrics().horizontalAdvance(words_) + 1;
    switch (look_) {
    case Look::Choice:
        return {padding + (swatch_ ? theme::scaled(swatchWidth) : 0) + wide + theme::scaled(arrowWidth) + gap,
                theme::scaled(theme::controlHeight)};
    case Look::Link: return {wide + 2 * gap, theme::scaled(22)};
    case Look::Mark: return {theme::scaled(markWidth), theme::scaled(22)};
    case Look::Up:
    case Look::Down: break;
    }
    return {theme::scaled(14), theme::scaled(theme::controlHeight) / 2};
}

QSize Button::minimumSizeHint() const {
    if (look_ == Look::Link)
        return sizeHint().boundedTo({theme::scaled(narrowestLink), QWIDGETSIZE_MAX});
    return look_ == Look::Choice
               ? sizeHint().boundedTo({theme::scaled(56), theme::scaled(theme::controlHeight)})
               : sizeHint();
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (look_ == Look::Choice) {
        paintChoice(painter);
        return;
    }
    const bool lit = underMouse() && isEnabled();
    if (lit || hasFocus() || isChecked())
        theme::drawBox(painter, rect(), isChecked() ? theme::chosen() : theme::raised.color(), theme::line);
    if (hasFocus())
        theme::drawFocus(painter, rect());
    const QColor quiet = lit ? theme::text : theme::muted;
    const QColor ink = !isEnabled() ? theme::faint() : look_ == Look::Link ? theme::accent.color() : quiet;
    if (look_ == Look::Up || look_ == Look::Down)
        theme::drawArrow(painter, rect(), look_ == Look::Up ? Qt::UpArrow : Qt::DownArrow, ink);
    else
        theme::drawLine(painter, rect(), words_, font(), ink, Qt::AlignHCenter);
}

void Button::paintChoice(QPainter& painter) const {
    theme::drawBox(painter, rect(), underMouse() ? theme::hovered() : theme::raised.color(), theme::line);
    if (hasFocus())
        theme::drawFocus(painter, rect());
    QRect room = rect().adjusted(padding, 0, -theme::scaled(arrowWidth) - 1, 0);
    if (swatch_) {
        const int side = theme::scaled(14);
        theme::drawBox(painter, {room.x(), (height() - side) / 2, side, side}, *swatch_, theme::line);
        room.setLeft(room.x() + theme::scaled(swatchWidth));
    }
    theme::drawLine(painter, room, words_, font(),
                    !isEnabled() ? theme::faint()
                    : alarming_  ? theme::red
                                 : theme::text);
    theme::drawArrow(painter,
                     {width() - theme::scaled(arrowWidth) - 2, 0, theme::scaled(arrowWidth), height()},
                     Qt::DownArrow, theme::muted);
}

void Button::keyPressEvent(QKeyEvent* event) {
    const bool chord =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const QString text = event->text();
    if (chord)
        event->ignore();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (typed && !text.isEmpty() && text.front().isPrint() && event->key() != Qt::Key_Space)
        typed(text);
    else
        QAbstractButton::keyPressEvent(event);
}

Caption::Caption(const QString& name) {
    setObjectName(name);
    theme::fixHeight(this, 16);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Caption::setText(const QString& words) {
    const QString shown = abridged(words, longestCaption);
    if (shown == accessibleName())
        return;
    setAccessibleName(shown);
    setToolTip(shown.isEmpty() ? QString() : plainToolTip(shown));
    update();
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::drawLine(painter, rect(), accessibleName(), theme::font(11), theme::muted);
}

QHBoxLayout* lineIn(QWidget* owner, std::initializer_list<QWidget*> widgets) {
    auto* line = new QHBoxLayout(owner);
    line->setContentsMargins({});
    line->setSpacing(gap);
    for (QWidget* widget : widgets)
        line->addWidget(widget);
    return line;
}

} // namespace yendor::form
