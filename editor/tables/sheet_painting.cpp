#include "editor/tables/sheet_painting.h"

#include "editor/base/qt_text.h"
#include "editor/forms/cell_hints.h"
#include "editor/frame/signs.h"
#include "editor/tables/row_sheet.h"
#include "editor/theme/theme.h"

#include <QPainter>
#include <QTableView>

namespace yendor {
namespace {

constexpr int padding = 8;
constexpr int iconWidth = 20; ///< A swatch, a row's glyph or a problem's sign, with its gap.
constexpr int glyphWidth = 38;
constexpr int percentWidth = 38;
constexpr int oddsWidth = 116;

/// What stands in a cell, from left to right.
struct CellLook {
    QString text;
    QFont font = theme::font();
    QColor color = theme::text;
    QString icon = {};
    QColor iconColor = {};
    QString aside = {}; ///< In a quiet colour, if there is room.
    std::optional<bool> tick = {};
};

QFont titleFont() {
    return theme::font(12, QFont::Bold);
}

/// The value of a row's column, if its table has one of that name and type.
template <typename Value>
std::optional<Value> fieldOf(const Pack& pack, const TableSchema& table, std::size_t row,
                             std::string_view name) {
    const Column* const column = table.column(name);
    if (column == nullptr)
        return std::nullopt;
    const CellValue value = table.value(pack, row, *column);
    return std::holds_alternative<Value>(value) ? std::optional(std::get<Value>(value)) : std::nullopt;
}

QColor colorOfRow(const Pack& pack, const TableSchema& table, std::size_t row) {
    return theme::colorOf(fieldOf<Color>(pack, table, row, "color").value_or(Color{}));
}

void showGlyphOf(const Pack& pack, Reference reference, CellLook& look) {
    const TableSchema& table = schemaOf(reference.table);
    const std::optional<std::size_t> row = table.rowWithId(pack, reference.id);
    if (const auto glyph = row ? fieldOf<char32_t>(pack, table, *row, "glyph") : std::nullopt) {
        look.icon = toQt(*glyph);
        look.iconColor = colorOfRow(pack, table, *row);
    }
}

CellLook lookOf(const SheetModel& sheet, const CellAt& cell, QString text) {
    const Pack& pack = sheet.pack();
    CellLook look{text.replace('\n', ' ')};
    const auto asCode = [&] { look.font = theme::glyphFont(12, QFont::Normal); };
    std::visit(Overloaded{
                   [&](bool set) { look = {.text = {}, .tick = set}; },
                   [&](char32_t glyph) {
                       look = {glyph == U' ' ? "␣" : toQt(glyph), theme::glyphFont(15),
                               colorOfRow(pack, cell.table, cell.row)};
                   },
                   [&](Color color) {
                       look.icon = "●";
                       look.iconColor = QColor::fromRgb(color.rgb);
                   },
                   [&](Reference reference) { showGlyphOf(pack, reference, look); },
                   [&](Dice) { look.aside = hintFor(pack, cell).replace(tr("%1 to %2").arg("", ""), "–"); },
                   [&](const Traits&) { look.color = theme::muted; },
                   [&](const Powers&) { asCode(); },
                   [&](const Effects&) { asCode(); },
                   [](const auto&) {},
               },
               cell.table.value(pack, cell.row, cell.column));
    return look;
}

CellLook lookOf(const SheetModel& sheet, const QModelIndex& at) {
    const QString text = at.data().toString();
    if (const std::optional<CellAt> cell = sheet.cellOf(at))
        return lookOf(sheet, *cell, text);
    switch (sheet.partAt(at)) {
    case SheetModel::Part::Heading: return {text, theme::headingFont(), theme::accent};
    case SheetModel::Part::Help: return {text, theme::font(12), theme::muted};
    default: return {text};
    }
}

bool isGlyphColumn(const SheetModel& sheet, int column) {
    return column == 0 && sheet.fieldIn(0) != nullptr && sheet.fieldIn(0) != sheet.table().columns().data();
}

void drawTick(QPainter& painter, QRect box, bool set) {
    theme::drawBox(painter, box, set ? theme::raised : theme::background, set ? theme::muted : theme::line);
    if (!set)
        return;
    const QPointF middle = QRectF(box).center();
    const double unit = box.width() / 17.0;
    painter.setPen(QPen(theme::green.color(), 2 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{middle + unit * QPointF(-4, 0), middle + unit * QPointF(-1, 3),
                                   middle + unit * QPointF(4, -3)});
}

void drawLook(QPainter& painter, QRect box, const CellLook& look) {
    if (!look.icon.isEmpty()) {
        theme::drawLine(painter, box, look.icon, theme::glyphFont(15), look.iconColor);
        box.setLeft(box.left() + theme::scaled(iconWidth));
    }
    box.setLeft(box.left() + theme::drawLine(painter, box, look.text, look.font, look.color) + padding);
    if (!look.aside.isEmpty() && QFontMetrics(theme::font(12)).horizontalAdvance(look.aside) <= box.width())
        theme::drawLine(painter, box, look.aside, theme::font(12), theme::muted);
}

void drawWinChance(QPainter& painter, QRect box, const QString& text, RowSheet::WinChance chance) {
    const auto dimmed = [&](const QColor& color) {
        return chance.stale ? theme::mix(color, theme::background, 0.55F) : color;
    };
    const QRectF bar(box.left(), box.center().y() - theme::scaled(4),
                     box.width() - theme::scaled(percentWidth) - 4, theme::scaled(9));
    const auto fill = [&](double share, const QColor& color) {
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())), 4, 4);
    };
    // The colour tells of danger, and a thief that runs off is none.
    const double survives = chance.share + chance.draws;
    painter.setPen(Qt::NoPen);
    fill(1, theme::raised);
    painter.fillRect(
        QRectF(bar.left() + 2, bar.center().y() - 1.5, std::max(bar.width() * survives - 4, 0.0), 3),
        dimmed(theme::faint()));
    fill(chance.share, dimmed(survives >= 0.7 ? theme::green : survives >= 0.3 ? theme::accent : theme::red));
    theme::drawLine(painter, box, text, theme::font(), dimmed(theme::text), Qt::AlignRight);
}

/// Behind a selected cell, or the rest of its line.
QColor litGround(bool selected) {
    if (theme::scheme() == theme::Scheme::Light)
        return theme::mix(theme::background, theme::chosen(), selected ? 1 : 0.5F);
    return theme::mix(theme::background, theme::accent, selected ? 0.2F : 0.11F);
}

void drawChangeMark(QPainter& painter, QRect cell) {
    const int side = theme::scaled(8);
    const QPoint corner = cell.topLeft() + QPoint(1, 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::blue.color());
    painter.drawPolygon(QPolygon({corner, corner + QPoint(side, 0), corner + QPoint(0, side)}));
}

} // namespace

QRect tickBoxIn(QRect cell) {
    const int side = theme::scaled(17);
    return {cell.left() + padding, cell.center().y() - side / 2, side, side};
}

WantedWidth widthWantedBy(const SheetModel& sheet, const QModelIndex& at) {
    const CellLook look = lookOf(sheet, at);
    const std::optional<CellAt> cell = sheet.cellOf(at);
    const int bare = 2 * padding + QFontMetrics(look.font).horizontalAdvance(look.text) + 1 +
                     (look.icon.isEmpty() ? 0 : theme::scaled(iconWidth)) +
                     (cell && sheet.shareOf(*cell) ? theme::scaled(percentWidth) + 2 * padding : 0);
    return {bare, bare + (look.aside.isEmpty()
                              ? 0
                              : padding + QFontMetrics(theme::font(12)).horizontalAdvance(look.aside))};
}

int titleWidthOf(const SheetModel& sheet, int column) {
    if (isGlyphColumn(sheet, column))
        return theme::scaled(glyphWidth);
    if (!sheet.table().single() && sheet.fieldIn(column) == nullptr)
        return theme::scaled(oddsWidth);
    const QString title = sheet.headerData(column, Qt::Horizontal).toString();
    return 2 * padding + 4 + QFontMetrics(titleFont()).horizontalAdvance(title);
}

CellPainter::CellPainter(const SheetModel& sheet, QTableView* view)
    : QAbstractItemDelegate(view), sheet_(&sheet), view_(view) {}

void CellPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& at) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawGround(*painter, option, at);

    QRect box = option.rect.adjusted(padding + (at.column() == 0 ? 6 : 0), 0, -padding / 2, 0);
    const std::optional<CellAt> cell = sheet_->cellOf(at);
    if (const auto problems = sheet_->problemsAt(at); !problems.empty()) {
        const bool grave = problems.front()->severity == Severity::Error;
        theme::drawLine(*painter, box, grave ? errorSign : warningSign, theme::font(11),
                        grave ? theme::red : theme::accent, Qt::AlignRight);
        box.setRight(box.right() - theme::scaled(iconWidth) / 2 - 2);
    }
    if (cell && sheet_->isChanged(*cell))
        drawChangeMark(*painter, option.rect);
    if (const std::optional<double> share = cell ? sheet_->shareOf(*cell) : std::nullopt) {
        theme::drawLine(*painter, box.adjusted(0, 0, -padding, 0),
                        QString::number(*share * 100, 'f', 1) + '%', theme::font(12), theme::muted,
                        Qt::AlignRight);
    }

    const CellLook look = lookOf(*sheet_, at);
    if (look.tick) {
        drawTick(*painter, tickBoxIn(option.rect), *look.tick);
    } else if (sheet_->partAt(at) != SheetModel::Part::HeroWins) {
        drawLook(*painter, box, look);
    } else if (const auto chance =
                   qobject_cast<const RowSheet*>(sheet_)->winChanceOf(sheet_->keyOn(at.row()))) {
        drawWinChance(*painter, box.adjusted(0, 0, -padding, 0), look.text, *chance);
    }
    painter->restore();
}

QSize CellPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& at) const {
    return {widthWantedBy(*sheet_, at).full, theme::scaled(sheetLineHeight)};
}

void CellPainter::drawGround(QPainter& painter, const QStyleOptionViewItem& option,
                             const QModelIndex& at) const {
    const QModelIndex current = view_->currentIndex();
    const QItemSelectionModel& selection = *view_->selectionModel();
    const bool onLine =
        at.row() == current.row() || selection.isSelected(at.siblingAtColumn(current.column()));
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    QColor ground =
        at.row() % 2 == 0 ? theme::background.color() : theme::mix(theme::background, theme::panel, 0.5F);
    if (selected || onLine)
        ground = litGround(selected);
    theme::fillSharp(painter, option.rect, ground);

    if (at.column() == 0 && onLine)
        theme::fillSharp(painter, QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                         theme::accent);
    // The change may be in a column that is not shown.
    if (at.column() == 0 && sheet_->isLineChanged(at.row())) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::blue.color());
        painter.drawEllipse(QPointF(option.rect.left() + 8, QRectF(option.rect).center().y()), 2.5, 2.5);
    }
    const QRect face = option.rect.adjusted(0, 1, 0, -1);
    if (at == current && view_->hasFocus())
        theme::drawFocus(painter, face);
    else if (at == current || (selected && theme::scheme() == theme::Scheme::HighContrast))
        theme::drawBox(painter, face, Qt::transparent, theme::faint());
}

SheetHeader::SheetHeader(const SheetModel& sheet, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), sheet_(&sheet) {
    setSectionsClickable(!sheet.table().single());
    setAccessibleName(tr("Columns"));
    setMinimumSectionSize(glyphWidth);
}

QSize SheetHeader::sizeHint() const {
    return {0, theme::scaled(sheetLineHeight)};
}

void SheetHeader::paintSection(QPainter* painter, const QRect& box, int column) const {
    painter->fillRect(box, theme::raised.color());
    if (theme::scheme() == theme::Scheme::HighContrast)
        theme::fillSharp(*painter, QRect(box.left(), box.bottom(), box.width(), 1), theme::line);
    const QVariant order = sheet_->headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole);
    const QString title =
        isGlyphColumn(*sheet_, column) ? "" : sheet_->headerData(column, Qt::Horizontal).toString();
    const QRect room = box.adjusted(padding + (column == 0 ? 6 : 0), 0, 0, 0);
    const int used =
        theme::drawLine(*painter, room, title, titleFont(), order.isValid() ? theme::text : theme::muted);
    if (order.isValid()) {
        theme::drawArrow(*painter, {room.left() + used + 1, box.top(), theme::scaled(12), box.height()},
                         order.value<Qt::SortOrder>() == Qt::AscendingOrder ? Qt::UpArrow : Qt::DownArrow,
                         theme::accent);
    }
}

} // namespace yendor
