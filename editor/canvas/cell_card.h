#pragma once

#include "editor/theme/theme.h"
#include "engine/base/grid.h"
#include "engine/play/narrator.h"

#include <QList>
#include <QStringList>

namespace yendor {

struct CardLine {
    QString text;
    Tone tone = Tone::Faint;

    bool operator==(const CardLine&) const = default;
};

/// A label beside a cell. All of its text is plain, and its lines wrap.
struct CellCard {
    Point at;
    char32_t glyph = U' ';
    Color color;
    QString title;
    QString state;
    QList<CardLine> lines = {};
    QStringList keys = {}; ///< Its footer: "t: throw".

    /// All that it says but its keys, a line at a time.
    QString text() const;
    bool operator==(const CellCard&) const = default;
};

theme::Paint paintOf(Tone tone);

/// At the cell's corner that faces away from `busy`, unless an edge of the canvas is in the way. It never
/// covers the cell if there is room anywhere else.
QRect placeCard(const CellCard& card, QRect cell, QRect canvas, Point busy);
/// Rings the cell, and draws the card in the box that `placeCard` gave. Lines that do not fit are left out.
void paintCard(QPainter& painter, const CellCard& card, QRectF cell, QRect box);

} // namespace yendor
