#include "app/window/row_list.h"

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace yendor {
namespace {

constexpr int tightestRow = 17;
constexpr int loosestRow = 24;
constexpr int glyphWidth = 22;
constexpr int gap = 10;

} // namespace

ScrollingPanel::ScrollingPanel() {
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(160, 44);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
}

void ScrollingPanel::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

void RowList::setRows(std::vector<ListRow> rows) {
    if (rows == rows_)
        return;
    // Ticking a row leaves the list where it is.
    const auto ticks = [](const ListRow& was, const ListRow& is) {
        return was.answer != 0 && was.answer == is.answer && was.text == is.text;
    };
    const bool sameList = std::ranges::equal(rows_, rows, ticks);
    rows_ = std::move(rows);
    const QFontMetrics metrics(theme::font());
    keyWidth_ = 0;
    for (const ListRow& row : rows_) {
        if (!row.key.isEmpty())
            keyWidth_ = std::max({keyWidth_, metrics.horizontalAdvance(row.key) + gap, glyphWidth});
    }
    fitRows();
    const auto offered = std::ranges::find(rows_, Emphasis::Offered, &ListRow::emphasis);
    if (const QRect first = rectOf(static_cast<std::size_t>(offered - rows_.begin()));
        !sameList && offered != rows_.end() && !viewport()->rect().contains(first))
        verticalScrollBar()->setValue(verticalScrollBar()->value() + first.top());
    if (pointer_)
        QToolTip::hideText();
    viewport()->update();
}

const ListRow* RowList::hoveredRow() const {
    if (!pointer_ || pointer_->y() < 0)
        return nullptr;
    const auto index = static_cast<std::size_t>((pointer_->y() + verticalScrollBar()->value()) / rowHeight_);
    return index < rows_.size() ? &rows_[index] : nullptr;
}

QRect RowList::rectOf(std::size_t row) const {
    return {0, static_cast<int>(row) * rowHeight_ - verticalScrollBar()->value(), viewport()->width(),
            rowHeight_};
}

void RowList::scrollPages(int pages) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pages * (viewport()->height() - rowHeight_));
}

void RowList::scrollToTop() {
    verticalScrollBar()->setValue(0);
}

void RowList::fitRows() {
    const int count = static_cast<int>(rows_.size());
    const int room = viewport()->height();
    rowHeight_ = std::clamp(room / std::max(1, count), tightestRow, loosestRow);
    verticalScrollBar()->setRange(0, std::max(0, count * rowHeight_ - room));
    verticalScrollBar()->setSingleStep(rowHeight_);
    verticalScrollBar()->setPageStep(room);
}

void RowList::movePointer(std::optional<QPoint> position) {
    const ListRow* const before = hoveredRow();
    pointer_ = position;
    if (hoveredRow() == before)
        return;
    viewport()->update();
    Q_EMIT hoverChanged();
}

bool RowList::viewportEvent(QEvent* event) {
    if (const auto* move = dynamic_cast<QMouseEvent*>(event)) {
        movePointer(move->position().toPoint());
    } else if (event->type() == QEvent::Leave) {
        movePointer(std::nullopt);
    } else if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        // The row may be cut short. One with a cell is spelt out on the map instead.
        const ListRow* const row = hoveredRow();
        const bool tells = row != nullptr && !row->cell && !row->text.isEmpty();
        QToolTip::showText(help->globalPos(),
                           tells ? plainToolTip((row->text + "  " + row->note).trimmed()) : "");
        return true;
    }
    return ScrollingPanel::viewportEvent(event);
}

void RowList::resizeEvent(QResizeEvent* /*event*/) {
    fitRows();
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const ListRow* const row = hoveredRow();
    if (row == nullptr || event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Action> action = row->action)
        Q_EMIT ordered(*action, row->answer);
    else if (row->answer != 0)
        Q_EMIT answered(row->answer);
}

void RowList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click has answered, and the second must not answer whatever is asked next.
}

void RowList::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (const QRect box = rectOf(index); box.intersects(event->rect()))
            paintRow(painter, rows_[index], box);
    }
}

void RowList::paintRow(QPainter& painter, const ListRow& row, QRect box) const {
    const bool offered = row.emphasis == Emphasis::Offered;
    const bool pointedAt = &row == hoveredRow() && (row.answer != 0 || row.cell || row.action);
    painter.setOpacity(row.emphasis == Emphasis::Dimmed ? 0.45 : 1);
    if (offered || pointedAt) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(offered ? theme::mix(theme::panel, theme::accent, pointedAt ? 0.28F : 0.13F)
                                 : theme::line);
        painter.drawRoundedRect(box.adjusted(theme::margin / 2, 1, -theme::margin / 2, 0), 4, 4);
    }
    box.adjust(theme::margin, 0, -theme::margin, 0);
    if (row.emphasis == Emphasis::Heading) {
        const int taken = theme::drawLine(painter, box, row.text, theme::headingFont(), theme::blue);
        theme::drawLine(painter, box.adjusted(taken + gap, 0, 0, 0), row.note, theme::font(11), theme::muted,
                        Qt::AlignRight);
        return;
    }
    if (!row.key.isEmpty()) {
        theme::drawLine(painter, box, row.key, theme::font(),
                        offered || row.glyph == 0 ? theme::accent : theme::muted);
        box.adjust(keyWidth_, 0, 0, 0);
    }
    if (row.glyph != 0) {
        theme::drawLine(painter, box, toQt(row.glyph), theme::glyphFont(15), theme::colorOf(row.color));
        box.adjust(glyphWidth, 0, 0, 0);
    }
    // A long note takes what the text leaves, and at most half of the row from it.
    const int spare = box.width() - QFontMetrics(theme::font()).horizontalAdvance(row.text) - gap;
    const QRect noteBox = box.adjusted(box.width() - std::max(spare, box.width() / 2), 0, 0, 0);
    const int noteWidth =
        theme::drawLine(painter, noteBox, row.note, theme::font(12), theme::muted, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, noteWidth > 0 ? -noteWidth - gap : 0, 0), row.text,
                    theme::font(), theme::text);
}

} // namespace yendor
