#include "editor/theme/theme.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

#include <cmath>

namespace yendor::theme {
namespace {

void restyle(QWidget* widget, const char* property, bool value) {
    if (widget->property(property).toBool() == value)
        return;
    widget->setProperty(property, value);
    // A style sheet reads properties only as it polishes a widget.
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

/// The nearest box whose edges lie between the device's pixels. It covers at least one.
QRectF onPixels(const QPainter& painter, const QRectF& box) {
    const QTransform& toDevice = painter.deviceTransform();
    const QRectF exact = toDevice.mapRect(box);
    const QPointF corner(std::round(exact.left()), std::round(exact.top()));
    // Neighbouring boxes must meet, and thin lines must all be alike wherever they fall.
    const auto extent = [](qreal from, qreal length) {
        return length < 2 ? 1 : std::round(from + length) - std::round(from);
    };
    const QSizeF size(extent(exact.left(), exact.width()), extent(exact.top(), exact.height()));
    return toDevice.inverted().mapRect(QRectF(corner, size));
}

void drawRounded(QPainter& painter, QRect box, const QBrush& fill, const QColor& edge, int thickness) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const qreal width = std::max(std::floor(thickness * ratio), 1.0) / ratio;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, width));
    painter.setBrush(fill);
    painter.drawRoundedRect(onPixels(painter, box) - QMarginsF(1, 1, 1, 1) * (width / 2), radius, radius);
    painter.restore();
}

} // namespace

void drawBox(QPainter& painter, QRect box, const QColor& fill, const QColor& edge) {
    drawRounded(painter, box, fill, edge, 1);
}

void drawFocus(QPainter& painter, QRect box) {
    drawRounded(painter, box, Qt::NoBrush, accent, scheme() == Scheme::HighContrast ? 2 : 1);
}

void fillSharp(QPainter& painter, const QRectF& box, const QColor& color) {
    if (!box.isEmpty())
        painter.fillRect(onPixels(painter, box), color);
}

void drawArrow(QPainter& painter, QRect box, Qt::ArrowType way, const QColor& color) {
    const bool upright = way == Qt::UpArrow || way == Qt::DownArrow;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(box).center());
    painter.rotate((upright ? 0 : 90) + (way == Qt::UpArrow || way == Qt::RightArrow ? 180 : 0));
    painter.scale(scaled(100) / 100.0, scaled(100) / 100.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF(QList<QPointF>{{-3.5, -2}, {3.5, -2}, {0, 2.5}}));
    painter.restore();
}

int drawLine(QPainter& painter, QRect box, const QString& words, const QFont& type, const QColor& color,
             Qt::Alignment side) {
    if (words.isEmpty())
        return 0;
    painter.setFont(type);
    painter.setPen(color);
    const QFontMetrics metrics = painter.fontMetrics();
    // No more characters than there are pixels can show, and a name may have thousands.
    QString shown = words.left(std::max(box.width(), 1));
    int width = metrics.horizontalAdvance(shown);
    if (width > box.width()) {
        shown = metrics.elidedText(shown, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(shown);
    }
    const int spare = box.width() - width;
    const int indent = side == Qt::AlignLeft ? 0 : spare / (side == Qt::AlignRight ? 1 : 2);
    painter.drawText(box.x() + indent, box.y() + (box.height() - metrics.height()) / 2 + metrics.ascent(),
                     shown);
    return width;
}

QLabel* label(const QString& words, const QFont& type, Paint paint) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(words);
    result->setFont(type);
    tint(result, paint);
    return result;
}

QPushButton* button(const QString& name, const QString& words, bool primary) {
    auto* result = new QPushButton(words);
    result->setObjectName(name);
    result->setProperty("primary", primary);
    return result;
}

void setPrimary(QPushButton* button, bool primary) {
    restyle(button, "primary", primary);
}

void setInvalid(QWidget* editor, bool invalid) {
    restyle(editor, "invalid", invalid);
}

} // namespace yendor::theme
