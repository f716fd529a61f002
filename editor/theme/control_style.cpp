#include "editor/theme/control_style.h"

#include "editor/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace yendor::theme {
namespace {

constexpr int indicatorSide = 16;

bool is(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

QColor markColor(const QStyleOption& option) {
    return is(option, QStyle::State_Enabled) ? muted.color() : faint();
}

void drawIndicator(QPainter& painter, const QStyleOption& option, bool round) {
    const bool on = is(option, QStyle::State_On);
    const bool mixed = is(option, QStyle::State_NoChange);
    const QColor lit = is(option, QStyle::State_Enabled) ? accent.color() : faint();
    const QColor edge = on || mixed ? lit : faint();
    const bool focused = is(option, QStyle::State_HasFocus);
    const QPointF centre;
    QRectF box(0, 0, indicatorSide - 1, indicatorSide - 1);
    box.moveCenter(centre);
    const qreal growth = static_cast<qreal>(scaled(indicatorSide)) / indicatorSide;
    const qreal corner = round ? indicatorSide / 2.0 : 3;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(option.rect).center());
    painter.scale(growth, growth);
    painter.setPen(focused ? QPen(text.color(), 2) : QPen(edge));
    painter.setBrush(on && !round ? lit : background.color());
    painter.drawRoundedRect(focused ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, corner, corner);
    painter.setBrush(lit);
    painter.setPen(
        QPen(on && !round ? background.color() : lit, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mixed)
        painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    else if (on && round)
        painter.drawEllipse(centre, 3, 3);
    else if (on)
        painter.drawPolyline(
            QPolygonF(QList{centre + QPointF(-4, 0), centre + QPointF(-1, 3), centre + QPointF(4, -3)}));
    painter.restore();
}

} // namespace

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* answer) const {
    switch (hint) {
    // Otherwise the menu bar keeps the keyboard after a tap of Alt or a closed menu, and h opens Help.
    case SH_MenuBar_AltKeyNavigation:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return scaled(indicatorSide);
    case PM_MessageBoxIconSize: return scaled(32);
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_SliderThickness:
    case PM_SliderLength: return scaled(QProxyStyle::pixelMetric(metric, option, widget));
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                     const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_ComboBox || type == CT_SpinBox)
        return {size.width() + 2 * radius, std::max(size.height(), scaled(controlHeight))};
    return size;
}

QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                   const QWidget* widget) const {
    const QRect box = QProxyStyle::subControlRect(control, option, part, widget);
    const bool holdsText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                           (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return holdsText ? box.adjusted(radius, 0, 0, 0) : box;
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    const auto arrow = [&](Qt::ArrowType way) { drawArrow(*painter, option->rect, way, markColor(*option)); };
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: drawIndicator(*painter, *option, false); break;
    case PE_IndicatorRadioButton: drawIndicator(*painter, *option, true); break;
    case PE_IndicatorArrowUp: arrow(Qt::UpArrow); break;
    case PE_IndicatorArrowDown: arrow(Qt::DownArrow); break;
    case PE_IndicatorArrowLeft: arrow(Qt::LeftArrow); break;
    case PE_IndicatorArrowRight: arrow(Qt::RightArrow); break;
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            arrow(header->sortIndicator == QStyleOptionHeader::SortDown ? Qt::UpArrow : Qt::DownArrow);
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                      QPainter* painter, const QWidget* widget) const {
    const auto arrow = [&](SubControl part, Qt::ArrowType way, int drop) {
        drawArrow(*painter, subControlRect(control, option, part, widget).translated(0, drop), way,
                  markColor(*option));
    };

    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        const QColor face = is(*option, State_MouseOver) ? hovered() : raised.color();
        drawBox(*painter, option->rect, combo->editable ? background.color() : face, line);
        arrow(SC_ComboBoxArrow, Qt::DownArrow, 0);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawBox(*painter, option->rect, background, line);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            arrow(SC_SpinBoxUp, Qt::UpArrow, 1);
            arrow(SC_SpinBoxDown, Qt::DownArrow, -1);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    if (is(*option, State_HasFocus))
        drawFocus(*painter, option->rect);
}

} // namespace yendor::theme
