#include "editor/canvas/cell_card.h"

#include "editor/base/qt_text.h"

#include <QPainter>

namespace yendor {
namespace {

// Each is a length before it is scaled.
constexpr int cardPadding = 12;
constexpr int titleHeight = 22;
constexpr int lineGap = 4;
constexpr int glyphWidth = 20;
constexpr int widestCard = 340;
constexpr int clearance = 6;

constexpr int wrapping = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;

QFont titleFont() {
    return theme::font(14, QFont::Bold);
}

QFont lineFont() {
    return theme::font(12);
}

QFont footerFont() {
    return theme::font(11);
}

/// A line may break between two keys, and never inside one.
QString footerOf(const CellCard& card) {
    QStringList keys = card.keys;
    return keys.replaceInStrings(" ", QString(QChar::Nbsp)).join("      ");
}

int heightOf(const QString& text, const QFont& font, int width) {
    if (text.isEmpty())
        return 0;
    return QFontMetrics(font).boundingRect(0, 0, width, 0, wrapping, text).height() + theme::scaled(lineGap);
}

int titleWidth(const CellCard& card) {
    return theme::scaled(glyphWidth) + QFontMetrics(titleFont()).horizontalAdvance(card.title) + 2;
}

int headingWidth(const CellCard& card) {
    if (card.state.isEmpty())
        return titleWidth(card);
    return titleWidth(card) + 2 * theme::scaled(cardPadding) +
           QFontMetrics(lineFont()).horizontalAdvance(card.state);
}

/// A state with no room beside the title has a line of its own.
QString stateBelow(const CellCard& card, int width) {
    return headingWidth(card) > width ? card.state : QString();
}

QSize sizeOf(const CellCard& card, QSize room) {
    const int edge = theme::scaled(cardPadding);
    const QFontMetrics metrics(lineFont());
    int width =
        std::max(headingWidth(card), QFontMetrics(footerFont()).horizontalAdvance(footerOf(card)) + 2);
    for (const CardLine& line : card.lines)
        width = std::max(width, metrics.horizontalAdvance(line.text) + 2);
    width = std::min({width, theme::scaled(widestCard), room.width() - 2 * edge});

    int height = edge + theme::scaled(titleHeight) + heightOf(stateBelow(card, width), lineFont(), width) +
                 heightOf(footerOf(card), footerFont(), width);
    for (const CardLine& line : card.lines)
        height += heightOf(line.text, lineFont(), width);
    return {width + 2 * edge, std::min(height, room.height())};
}

} // namespace

QString CellCard::text() const {
    QStringList all{title};
    if (!state.isEmpty())
        all << state;
    for (const CardLine& line : lines)
        all << line.text;
    return all.join('\n');
}

theme::Paint paintOf(Tone tone) {
    switch (tone) {
    case Tone::Faint: return theme::muted;
    case Tone::Good: return theme::green;
    case Tone::Bad: return theme::red;
    case Tone::Notable: return theme::accent;
    case Tone::Plain: break;
    }
    return theme::text;
}

QRect placeCard(const CellCard& card, QRect cell, QRect canvas, Point busy) {
    QRect box({}, sizeOf(card, canvas.size()));
    const QRect around = cell.adjusted(-clearance, -clearance, clearance, clearance);
    const auto side = [](int before, int after, int length, int room, bool prefersBefore) {
        const bool fitsBefore = before >= length;
        const bool fitsAfter = after + length <= room;
        const int start = (fitsBefore == fitsAfter ? prefersBefore : fitsBefore) ? before - length : after;
        return std::max(0, std::min(start, room - length));
    };
    box.moveTo(side(around.left(), around.right(), box.width(), canvas.width(), busy.x > card.at.x),
               side(around.top(), around.bottom(), box.height(), canvas.height(), busy.y >= card.at.y));
    // With no room on any side, it gives up its last lines and not the cell.
    const int above = around.top();
    const int below = canvas.height() - around.bottom();
    if (box.intersects(cell))
        box = above > below ? QRect(box.x(), 0, box.width(), above)
                            : QRect(box.x(), around.bottom(), box.width(), below);
    return box;
}

void paintCard(QPainter& painter, const CellCard& card, QRectF cell, QRect box) {
    painter.setPen(QPen(theme::accent.color(), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cell.adjusted(-1, -1, 1, 1), 3, 3);

    painter.setPen(theme::mix(theme::line, theme::muted, 0.2F));
    painter.setBrush(theme::raised.color());
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    const int edge = theme::scaled(cardPadding);
    QRect rest = box.adjusted(edge, edge / 2, -edge, -edge / 2);
    const QRect heading(rest.topLeft(), QSize(rest.width(), theme::scaled(titleHeight)));
    const QString below = stateBelow(card, rest.width());
    theme::drawLine(painter, heading, toQt(card.glyph), theme::glyphFont(15), theme::colorOf(card.color));
    theme::drawLine(painter, heading.adjusted(theme::scaled(glyphWidth), 0, 0, 0), card.title, titleFont(),
                    theme::text);
    if (below.isEmpty())
        theme::drawLine(painter, heading, card.state, lineFont(), theme::blue, Qt::AlignRight);
    rest.setTop(heading.bottom() + 1);

    const auto write = [&](const QString& text, const QFont& font, theme::Paint paint, int reserved) {
        const int height = heightOf(text, font, rest.width());
        if (height > rest.height() - reserved + 1)
            return;
        painter.setFont(font);
        painter.setPen(paint.color());
        painter.drawText(rest.adjusted(0, theme::scaled(lineGap) / 2, 0, 0), wrapping, text);
        rest.adjust(0, height, 0, 0);
    };
    const QString footer = footerOf(card);
    const int footerHeight = heightOf(footer, footerFont(), rest.width());
    write(below, lineFont(), theme::blue, footerHeight);
    for (const CardLine& line : card.lines)
        write(line.text, lineFont(), paintOf(line.tone), footerHeight);
    write(footer, footerFont(), theme::muted, 0);
}

} // namespace yendor
