#include "app/window/message_log.h"

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace yendor {
namespace {

constexpr int lineHeight = 21;
constexpr std::size_t mostParagraphs = 200;
constexpr double fadedOpacity = 0.6;

QTextCharFormat formatOf(Tone tone) {
    QTextCharFormat format;
    switch (tone) {
    case Tone::Plain: format.setForeground(theme::text); break;
    case Tone::Faint: format.setForeground(theme::mix(theme::muted, theme::text, 0.3F)); break;
    case Tone::Good: format.setForeground(theme::green); break;
    case Tone::Bad: format.setForeground(theme::red); break;
    case Tone::Notable: format.setForeground(theme::accent); break;
    }
    return format;
}

} // namespace

void MessageLog::append(std::span<const Message> messages) {
    if (messages.empty())
        return;
    Paragraph paragraph;
    for (std::size_t index = 0; index < messages.size(); ++index) {
        const Message& message = messages[index];
        const QString sentence = toQt(message.text).simplified();
        paragraph.tones.push_back({static_cast<int>(paragraph.text.size()), static_cast<int>(sentence.size()),
                                   formatOf(message.tone)});
        paragraph.text += sentence;
        if (index + 1 < messages.size() && messages[index + 1].turn == message.turn)
            paragraph.text += "  ";
        else
            add(std::exchange(paragraph, {}));
    }
    for (Paragraph& added : paragraphs_) {
        if (!added.layout)
            layOut(added);
    }
    scrollToEnd();
    viewport()->update();
}

void MessageLog::add(Paragraph paragraph) {
    if (!paragraphs_.empty() && paragraphs_.back().text == paragraph.text) {
        ++paragraphs_.back().repeats;
        paragraphs_.back().layout.reset();
        fresh_ = std::max<std::size_t>(fresh_, 1);
        return;
    }
    paragraphs_.push_back(std::move(paragraph));
    ++fresh_;
    if (paragraphs_.size() > mostParagraphs)
        paragraphs_.pop_front();
}

void MessageLog::age() {
    if (std::exchange(fresh_, 0) > 0)
        viewport()->update();
}

QString MessageLog::recall(std::size_t back) const {
    return back < paragraphs_.size() ? paragraphs_[paragraphs_.size() - 1 - back].text : QString();
}

void MessageLog::scrollPages(int pages) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pages * verticalScrollBar()->pageStep());
}

void MessageLog::layOut(Paragraph& paragraph) const {
    const QString count = paragraph.repeats > 1 ? QString("  ×%1").arg(paragraph.repeats) : QString();
    paragraph.layout = std::make_unique<QTextLayout>(paragraph.text + count, theme::font());
    QTextLayout& text = *paragraph.layout;
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text.setTextOption(wrapping);
    text.setFormats(paragraph.tones);
    text.setCacheEnabled(true);
    text.beginLayout();
    for (QTextLine line = text.createLine(); line.isValid(); line = text.createLine()) {
        // The margin leaves room for the scroll bar, so its coming and going rewraps nothing.
        line.setLineWidth(width() - 2 * theme::margin);
        line.setPosition({0, static_cast<double>(line.lineNumber() * lineHeight)});
    }
    text.endLayout();
}

void MessageLog::scrollToEnd() {
    int lines = 0;
    for (const Paragraph& paragraph : paragraphs_)
        lines += paragraph.layout->lineCount();
    const int visible = std::max(1, viewport()->height() / lineHeight);
    verticalScrollBar()->setRange(0, std::max(0, lines - visible));
    verticalScrollBar()->setPageStep(visible);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void MessageLog::resizeEvent(QResizeEvent* /*event*/) {
    for (Paragraph& paragraph : paragraphs_)
        layOut(paragraph);
    scrollToEnd();
}

void MessageLog::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme::panel);
    painter.setPen(theme::muted);
    const int bottom = verticalScrollBar()->pageStep() * lineHeight;
    painter.setClipRect(0, 0, width(), bottom);
    const bool lookingBack = verticalScrollBar()->value() < verticalScrollBar()->maximum();
    int top = -verticalScrollBar()->value() * lineHeight;
    std::size_t left = paragraphs_.size();
    for (const Paragraph& paragraph : paragraphs_) {
        const int height = paragraph.layout->lineCount() * lineHeight;
        if (top + height > 0 && top < bottom) {
            painter.setOpacity(lookingBack || left <= fresh_ ? 1 : fadedOpacity);
            paragraph.layout->draw(&painter, QPoint(theme::margin, top + 2));
        }
        top += height;
        --left;
    }
}

} // namespace yendor
