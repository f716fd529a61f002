#include "app/window/docks/row_list.h"

#include "editor/base/accessible.h"
#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/canvas/cell_card.h"
#include "editor/theme/theme.h"

#include <QApplication>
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

constexpr int proseFlags = Qt::TextWordWrap | Qt::AlignVCenter;

QFont proseFont() {
    return theme::font(12);
}

/// So that it hides none of the rows to come. A tip's size is not known until it is shown.
void showTipBeside(const QWidget& list, int top, const QString& text) {
    const bool onTheRight = list.mapTo(list.window(), list.rect().center()).x() > list.window()->width() / 2;
    const QPoint corner = list.mapToGlobal(QPoint(onTheRight ? 0 : list.width(), top));
    QToolTip::showText(corner, text);
    for (QWidget* const tip : QApplication::topLevelWidgets()) {
        if (onTheRight && tip->windowType() == Qt::ToolTip && tip->isVisible())
            tip->move(corner.x() - tip->width(), tip->y());
    }
}

} // namespace

QString spokenText(const ListRow& row) {
    QStringList parts{row.key.trimmed(), row.text, row.note};
    parts.removeAll(QString());
    return parts.join(", ");
}

RowList::RowList() {
    theme::follow(this, [this] { fitRows(); });
    const auto rowAt = [this](int index) {
        const auto place = static_cast<std::size_t>(index);
        const ListRow& row = rows_.at(place);
        SpokenPart part{spokenText(row), row.isActive() ? QAccessible::ListItem : QAccessible::StaticText,
                        rectOf(place)};
        if (row.isActive())
            part.press = [this, place] { activate(place); };
        part.selected = currentRow() == place;
        return part;
    };
    expose(this, {QAccessible::List, [this] { return static_cast<int>(rows_.size()); }, rowAt});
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
    picked_.reset();
    fitRows();
    const auto offered = std::ranges::find(rows_, Emphasis::Offered, &ListRow::emphasis);
    if (!sameList && offered != rows_.end()) {
        current_ = static_cast<std::size_t>(offered - rows_.begin());
        if (const QRect first = rectOf(current_); !viewport()->rect().contains(first))
            verticalScrollBar()->setValue(verticalScrollBar()->value() + first.top());
    }
    current_ = std::min(current_, rows_.empty() ? 0 : rows_.size() - 1);
    if (pointer_ || hasFocus())
        QToolTip::hideText();
    viewport()->update();
}

void RowList::pickOut(std::optional<Point> cell) {
    const auto row = cell ? std::ranges::find(rows_, cell, &ListRow::cell) : rows_.end();
    std::optional<std::size_t> index;
    if (row != rows_.end())
        index = static_cast<std::size_t>(row - rows_.begin());
    if (std::exchange(picked_, index) == index)
        return;
    if (index)
        reveal(*index);
    viewport()->update();
}

std::optional<std::size_t> RowList::currentRow() const {
    return hasFocus() && current_ < rows_.size() ? std::optional(current_) : std::nullopt;
}

std::optional<std::size_t> RowList::hoveredRow() const {
    if (!pointer_ || pointer_->y() < 0)
        return std::nullopt;
    const auto below = std::ranges::upper_bound(tops_, pointer_->y() + verticalScrollBar()->value());
    return below == tops_.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(below - tops_.begin() - 1));
}

const ListRow* RowList::pointedRow() const {
    const std::optional<std::size_t> index = hasFocus() ? currentRow() : hoveredRow();
    return index ? &rows_[*index] : nullptr;
}

QRect RowList::rectOf(std::size_t row) const {
    return {0, tops_.at(row) - verticalScrollBar()->value(), viewport()->width(),
            tops_.at(row + 1) - tops_.at(row)};
}

void RowList::activate(std::size_t row, bool forMenu) {
    QToolTip::hideText();
    // A copy, since whatever it leads to may change the rows.
    const ListRow chosen = rows_.at(row);
    const QRect box = rectOf(row);
    if (chosen.isActive())
        Q_EMIT activated(chosen, {viewport()->mapToGlobal(box.topLeft()), box.size()}, forMenu);
}

void RowList::scrollPages(int pages) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pages * (viewport()->height() - rowHeight_));
}

void RowList::scrollToTop() {
    current_ = 0;
    verticalScrollBar()->setValue(0);
}

void RowList::fitRows() {
    const QFontMetrics metrics(theme::font());
    const int room = viewport()->height();
    // The margin leaves room for the scroll bar, so its coming and going rewraps nothing.
    const auto heightOfProse = [this](const ListRow& row) {
        const QRect page(0, 0, std::max(1, width() - 2 * theme::margin), QWIDGETSIZE_MAX);
        return QFontMetrics(proseFont()).boundingRect(page, Qt::TextWordWrap, row.text).height() + 4;
    };
    int prose = 0;
    int lines = 0;
    keyWidth_ = 0;
    for (const ListRow& row : rows_) {
        if (row.prose)
            prose += heightOfProse(row);
        else
            ++lines;
        if (!row.key.isEmpty())
            keyWidth_ = std::max({keyWidth_, metrics.horizontalAdvance(row.key) + theme::scaled(gap),
                                  theme::scaled(glyphWidth)});
    }
    rowHeight_ = std::clamp((room - prose) / std::max(1, lines), theme::scaled(tightestRow),
                            theme::scaled(loosestRow));
    tops_.assign(1, 0);
    for (const ListRow& row : rows_)
        tops_.push_back(tops_.back() + (row.prose ? heightOfProse(row) : rowHeight_));
    verticalScrollBar()->setRange(0, std::max(0, tops_.back() - room));
    verticalScrollBar()->setSingleStep(rowHeight_);
    verticalScrollBar()->setPageStep(room);
}

void RowList::movePointer(std::optional<QPoint> position) {
    const std::optional<std::size_t> before = hoveredRow();
    pointer_ = position;
    if (hoveredRow() == before)
        return;
    viewport()->update();
    Q_EMIT pointedRowChanged();
}

void RowList::reveal(std::size_t row) {
    QScrollBar* const bar = verticalScrollBar();
    bar->setValue(std::min(std::max(bar->value(), tops_.at(row + 1) - viewport()->height()), tops_.at(row)));
}

void RowList::moveTo(std::ptrdiff_t row) {
    if (rows_.empty())
        return;
    current_ = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(row, 0, std::ssize(rows_) - 1));
    reveal(current_);
    viewport()->update();
    const ListRow& current = rows_[current_];
    showTipBeside(*this, rectOf(current_).top(), current.item ? tipFor(current) : QString());
    Q_EMIT pointedRowChanged();
}

/// The row may be cut short. One with a cell is spelt out on the map instead.
QString RowList::tipFor(const ListRow& row) const {
    if (row.cell || row.prose || row.text.isEmpty())
        return {};
    const QString details = row.item && describe_ ? describe_(row.item) : QString();
    return plainToolTip(((row.text + "  " + row.note).trimmed() + '\n' + details).trimmed());
}

bool RowList::viewportEvent(QEvent* event) {
    if (const auto* move = dynamic_cast<QMouseEvent*>(event)) {
        movePointer(move->position().toPoint());
    } else if (event->type() == QEvent::Leave) {
        movePointer(std::nullopt);
    } else if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        const std::optional<std::size_t> row = hoveredRow();
        QToolTip::showText(help->globalPos(), row ? tipFor(rows_[*row]) : QString(), viewport(),
                           row ? rectOf(*row) : QRect());
        return true;
    }
    return ScrollingPanel::viewportEvent(event);
}

void RowList::resizeEvent(QResizeEvent* /*event*/) {
    fitRows();
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> row = hoveredRow();
    if (row && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton))
        activate(*row, event->button() == Qt::RightButton);
    // A menu takes the pointer without a word of its leaving.
    if (QApplication::activePopupWidget() != nullptr)
        movePointer(std::nullopt);
}

void RowList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click has answered, and the second must not answer whatever is asked next.
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const auto current = static_cast<std::ptrdiff_t>(current_);
    const int page = std::max(1, viewport()->height() / rowHeight_ - 1);
    switch (event->key()) {
    case Qt::Key_Up: moveTo(current - 1); break;
    case Qt::Key_Down: moveTo(current + 1); break;
    case Qt::Key_PageUp: moveTo(current - page); break;
    case Qt::Key_PageDown: moveTo(current + page); break;
    case Qt::Key_Home: moveTo(0); break;
    case Qt::Key_End: moveTo(std::ssize(rows_)); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
    case Qt::Key_Menu:
        if (currentRow() && !event->isAutoRepeat())
            activate(current_, true);
        break;
    default: event->ignore(); break;
    }
}

void RowList::focusInEvent(QFocusEvent* event) {
    ScrollingPanel::focusInEvent(event);
    moveTo(static_cast<std::ptrdiff_t>(current_));
}

void RowList::focusOutEvent(QFocusEvent* event) {
    ScrollingPanel::focusOutEvent(event);
    QToolTip::hideText();
    viewport()->update();
    Q_EMIT pointedRowChanged();
}

void RowList::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (const QRect box = rectOf(index); box.intersects(event->rect())) {
            paintGround(painter, index);
            paintRow(painter, rows_[index], box.adjusted(theme::margin, 0, -theme::margin, 0));
        }
    }
}

void RowList::paintGround(QPainter& painter, std::size_t index) const {
    const ListRow& row = rows_[index];
    const bool offered = row.emphasis == Emphasis::Offered;
    const bool pointedAt = index == hoveredRow() && row.isActive();
    const bool chosen = index == picked_ || index == currentRow();
    if (!offered && !pointedAt && !chosen)
        return;
    const QRect box = rectOf(index).adjusted(theme::margin / 2, 1, -theme::margin / 2, 0);
    const QColor wash = theme::mix(theme::panel, theme::accent, pointedAt ? 0.28F : 0.13F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(chosen ? theme::chosen() : offered ? wash : theme::raised.color());
    painter.drawRoundedRect(box, 4, 4);
    if (chosen || offered)
        theme::fillSharp(painter, QRect(box.topLeft(), QSize(chosen ? 4 : 2, box.height())), theme::accent);
}

void RowList::paintRow(QPainter& painter, const ListRow& row, QRect box) const {
    const int space = theme::scaled(gap);
    const bool dimmed = row.emphasis == Emphasis::Dimmed;
    if (row.prose) {
        box.setWidth(width() - 2 * theme::margin);
        painter.setFont(proseFont());
        painter.setPen(paintOf(row.noteTone).color());
        painter.drawText(box, proseFlags, row.text);
        return;
    }
    if (row.emphasis == Emphasis::Heading) {
        const int taken = theme::drawLine(painter, box, row.text, theme::headingFont(), theme::blue);
        theme::drawLine(painter, box.adjusted(taken + space, 0, 0, 0), row.note, theme::font(11),
                        theme::muted, Qt::AlignRight);
        return;
    }
    const auto shade = [dimmed](const QColor& color) {
        return dimmed ? theme::mix(theme::faint(), theme::muted, 0.6F) : color;
    };
    if (!row.key.isEmpty()) {
        const bool offered = row.emphasis == Emphasis::Offered;
        theme::drawLine(painter, box, row.key, theme::font(),
                        shade(offered || row.glyph == 0 ? theme::accent : theme::muted));
        box.adjust(keyWidth_, 0, 0, 0);
    }
    if (row.glyph != 0) {
        theme::drawLine(painter, box, toQt(row.glyph), theme::glyphFont(15),
                        shade(theme::colorOf(row.color)));
        box.adjust(theme::scaled(glyphWidth), 0, 0, 0);
    }
    // A long note takes what the text leaves, and at most half of the row from it.
    const int spare = box.width() - QFontMetrics(theme::font()).horizontalAdvance(row.text) - space;
    const QRect noteBox = box.adjusted(box.width() - std::max(spare, box.width() / 2), 0, 0, 0);
    const theme::Paint notePaint = row.noteTone == Tone::Plain ? theme::muted : paintOf(row.noteTone);
    const int noteWidth =
        theme::drawLine(painter, noteBox, row.note, theme::font(12), shade(notePaint), Qt::AlignRight);
    QFont font = theme::font();
    font.setItalic(dimmed);
    theme::drawLine(painter, box.adjusted(0, 0, noteWidth > 0 ? -noteWidth - space : 0, 0), row.text, font,
                    shade(theme::text));
}

} // namespace yendor
