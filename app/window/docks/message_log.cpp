#include "app/window/docks/message_log.h"

#include "editor/base/accessible.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace yendor {
namespace {

constexpr std::size_t mostParagraphs = 200;
constexpr double fadedOpacity = 0.7;

int lineHeight() {
    return theme::scaled(21);
}

} // namespace

MessageLog::MessageLog() {
    const auto paragraphAt = [this](int index) {
        const Passage& passage = paragraphs_.at(static_cast<std::size_t>(index)).passage;
        return SpokenPart{passage.text + passage.repeatsText(), QAccessible::ListItem};
    };
    expose(this, {QAccessible::List, [this] { return static_cast<int>(paragraphs_.size()); }, paragraphAt});
    theme::follow(this, [this] { layOutAll(); });
}

void MessageLog::append(std::span<const Message> messages) {
    if (messages.empty())
        return;
    for (Passage& passage : passagesOf(messages))
        add(std::move(passage));
    for (Paragraph& added : paragraphs_) {
        if (!added.layout)
            layOut(added);
    }
    scrollToEnd();
    viewport()->update();
}

void MessageLog::add(Passage passage) {
    if (!paragraphs_.empty() && fold(paragraphs_.back().passage, passage)) {
        paragraphs_.back().layout.reset();
        fresh_ = std::max<std::size_t>(fresh_, 1);
        return;
    }
    paragraphs_.push_back({std::move(passage)});
    ++fresh_;
    if (paragraphs_.size() > mostParagraphs)
        paragraphs_.pop_front();
}

void MessageLog::age() {
    if (std::exchange(fresh_, 0) > 0)
        viewport()->update();
}

QString MessageLog::recall(std::size_t back) const {
    return back < paragraphs_.size() ? paragraphs_[paragraphs_.size() - 1 - back].passage.text : QString();
}

void MessageLog::layOut(Paragraph& paragraph) const {
    const Passage& passage = paragraph.passage;
    QList<QTextLayout::FormatRange> tones;
    for (const auto& [start, length, tone] : passage.sentences)
        tones.push_back({static_cast<int>(start), static_cast<int>(length), formatOf(tone)});
    paragraph.layout = std::make_unique<QTextLayout>(passage.text + passage.repeatsText(), theme::font());
    QTextLayout& text = *paragraph.layout;
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text.setTextOption(wrapping);
    text.setFormats(tones);
    text.setCacheEnabled(true);
    text.beginLayout();
    for (QTextLine line = text.createLine(); line.isValid(); line = text.createLine()) {
        // The margin leaves room for the scroll bar, so its coming and going rewraps nothing.
        line.setLineWidth(width() - 2 * theme::margin);
        line.setPosition({0, static_cast<double>(line.lineNumber() * lineHeight())});
    }
    text.endLayout();
}

void MessageLog::scrollToEnd() {
    int lines = 0;
    for (const Paragraph& paragraph : paragraphs_)
        lines += paragraph.layout->lineCount();
    const int visible = std::max(1, viewport()->height() / lineHeight());
    verticalScrollBar()->setRange(0, std::max(0, lines - visible));
    verticalScrollBar()->setPageStep(visible);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void MessageLog::resizeEvent(QResizeEvent* /*event*/) {
    layOutAll();
}

void MessageLog::layOutAll() {
    for (Paragraph& paragraph : paragraphs_)
        layOut(paragraph);
    scrollToEnd();
}

void MessageLog::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme::panel);
    painter.setPen(theme::muted);
    const int bottom = verticalScrollBar()->pageStep() * lineHeight();
    painter.setClipRect(0, 0, width(), bottom);
    const bool fades = verticalScrollBar()->value() == verticalScrollBar()->maximum() &&
                       theme::scheme() == theme::Scheme::Dark;
    int top = -verticalScrollBar()->value() * lineHeight();
    std::size_t left = paragraphs_.size();
    for (const Paragraph& paragraph : paragraphs_) {
        const int height = paragraph.layout->lineCount() * lineHeight();
        if (top + height > 0 && top < bottom) {
            painter.setOpacity(fades && left > fresh_ ? fadedOpacity : 1);
            paragraph.layout->draw(&painter, QPoint(theme::margin, top + 2));
            if (left <= fresh_)
                theme::fillSharp(painter, QRectF(theme::margin / 3.0, top + 2, 2, height - 4), theme::muted);
        }
        top += height;
        --left;
    }
}

} // namespace yendor
